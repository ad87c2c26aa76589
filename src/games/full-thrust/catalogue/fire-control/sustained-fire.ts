import { integers } from '../../../../core/memory.js';
import { Mistake } from '../../../../core/problems.js';
import { note, tracing } from '../../../../core/trace.js';
import type { Build } from '../../compile/build.js';
import { Contact, contacts, Contacts, volleyAt } from '../../resolver/contacts.js';
import {
  onActivation,
  onAttack,
  onBlow,
  onTargetsDeclared,
  onTurnStart,
  onWeaponFired,
  listen,
  Priority,
} from '../../resolver/hooks.js';
import { nameOf } from '../../resolver/narration.js';
import { firstShip, freeFirecons, nextShip, ready } from '../../resolver/ships.js';
import {
  Fight,
  Ship,
  shipField,
  state,
  System,
  SystemSpacing,
  tables,
  type ShipAt,
  type SystemAt,
  type ContactAt,
} from '../../resolver/state.js';
import { countUse, ruleNumber, Use } from '../../resolver/uses.js';
import { blow, Blow, onDie, Volley } from '../../resolver/volley.js';
import { natureOf, rollsToHit, screenRule, type Weapon } from '../../weapons/weapon.js';
import { comingRange } from '../../services/leading.policy.js';
import { currentLevel, NO_CHECK } from '../manoeuvres/current-level.js';
import { NEW_ISRAEL, type WholeRule } from '../rule.js';
import { checkStrained } from '../../services/boxes.js';
import { AIM, Aim, aimOf, dedicate, isDedicated, meanAt, meanWith, mountOf } from './aim.js';

const ID = 'sustained-fire';
const RAKING = 'raking-fire';
const TACTIC = ruleNumber(ID);
const BONUS = 2;
const CIRCUITRY_COST = 1.25;
/** A weapon that burns out is reckoned to miss this many turns of fire. */
const TURNS_LOST = 2;

/** Firecons set aside this turn. */
const HELD = shipField();
/** Set while a ship with no other firecon borrows one, so that its turn to fire is not skipped. */
const BORROWED = shipField();

/** The weapon now firing. */
const enum Shot {
  HighestDie,
  Damage,
  Size,
}
const shot = integers(Shot.Size);

function clearShot(): void {
  shot[Shot.HighestDie] = 0;
  shot[Shot.Damage] = 0;
}

function watchDie(_: number, natural: number): void {
  shot[Shot.HighestDie] = Math.max(shot[Shot.HighestDie], natural);
}

function watchBlow(): void {
  shot[Shot.Damage] += blow[Blow.Rolled];
}

/** A die that screens stopped is still a hit. */
function hasHit(system: SystemAt, contact: ContactAt): boolean {
  if (shot[Shot.Damage] > 0) return true;
  const screens = contacts[contact + Contact.Screens];
  if (screens === 0 || shot[Shot.HighestDie] === 0) return false;
  contacts[contact + Contact.Screens] = 0;
  const unscreened = volleyAt(system, contact);
  contacts[contact + Contact.Screens] = screens;
  return unscreened !== 0 && tables[unscreened + Volley.Faces + shot[Shot.HighestDie]] !== 0;
}

function sustaining(system: SystemAt): boolean {
  const aim = state[system + AIM];
  return aim !== 0 && state[aim + Aim.SustainedTurn] === state[Fight.Turn];
}

function afterShot(system: SystemAt, contact: ContactAt): void {
  const aim = state[system + AIM];
  if (aim !== 0 && state[aim + Aim.SteadyMount] !== 0) {
    const raked = tables[volleyAt(system, contact) + Volley.Mode] === state[aim + Aim.Raking];
    if (!raked && hasHit(system, contact)) {
      state[aim + Aim.Target] = contacts[contact + Contact.Target];
      state[aim + Aim.Turn] = state[Fight.Turn];
      state[aim + Aim.Arc] = contacts[contact + Contact.Arc];
      state[aim + Aim.Screens] = contacts[contact + Contact.Screens];
      state[aim + Aim.ExtraRange] = contacts[contact + Contact.Range] - contacts[contact + Contact.Distance];
    }
    if (sustaining(system) && state[aim + Aim.Circuitry] === 0) checkStrained(system, 'may burn out');
  }
  clearShot();
}

/** What sustaining should add to the ship's damage, less what it risks. */
function gainOf(ship: ShipAt, system: SystemAt, aim: number): number {
  const guess = Contacts.Spare;
  contacts[guess + Contact.Range] = Math.max(
    0,
    comingRange(ship, state[aim + Aim.Target]) + state[aim + Aim.ExtraRange],
  );
  contacts[guess + Contact.Arc] = state[aim + Aim.Arc];
  contacts[guess + Contact.Screens] = state[aim + Aim.Screens];
  contacts[guess + Contact.Modifier] = 0;
  const usual = meanAt(system, guess);
  // In sixths, for the chance of burning out.
  let gain = 6 * (meanWith(system, guess, state[aim + Aim.SteadyMount], BONUS) - usual);
  if (state[aim + Aim.Circuitry] === 0) gain -= usual * TURNS_LOST * (NO_CHECK - currentLevel(ship));
  const left = freeFirecons(ship) - 1;
  if (left >= state[ship + Ship.FireconGroups]) return gain;
  const last = state[ship + Ship.WeaponsEnd];
  for (let other = state[ship + Ship.Systems]; other < last; other += SystemSpacing.Stride) {
    if (other !== system && ready(other) && !sustaining(other)) gain -= (left === 0 ? 6 : 3) * meanAt(other, guess);
  }
  // With its last firecon tied to one target, a ship that loses the target does not fire at all.
  return left === 0 && state[Fight.Moving] !== 0 ? gain - 2 * usual : gain;
}

function bestToSustain(ship: ShipAt): number {
  let best = 0;
  let bestGain = 0;
  const last = state[ship + Ship.WeaponsEnd];
  for (let system = state[ship + Ship.Systems]; system < last; system += SystemSpacing.Stride) {
    const aim = state[system + AIM];
    if (aim === 0 || state[aim + Aim.Target] === 0 || state[aim + Aim.Turn] !== state[Fight.Turn] - 1) continue;
    if (!ready(system) || sustaining(system) || state[state[aim + Aim.Target] + Ship.Fighting] === 0) continue;
    const gain = gainOf(ship, system, aim);
    if (gain <= bestGain && (best !== 0 || state[aim + Aim.Use] !== Use.Always)) continue;
    best = system;
    bestGain = gain;
  }
  return best;
}

function setAsideFirecons(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) {
    state[ship + HELD] = 0;
    state[ship + BORROWED] = 0;
    while (freeFirecons(ship) > 0) {
      const system = bestToSustain(ship);
      if (system === 0) break;
      state[state[system + AIM] + Aim.SustainedTurn] = state[Fight.Turn];
      state[ship + Ship.FireconsInUse]++;
      state[ship + HELD]++;
      if (tracing()) note(`${nameOf(ship)} sets a firecon aside to sustain the fire of its ${nameOf(system)}.`);
    }
  }
}

function activate(ship: ShipAt): void {
  if (state[ship + HELD] === 0) return;
  // Firecons knocked out since the turn began are the spare ones first.
  const lost = Math.min(state[ship + HELD], Math.max(0, 0 - freeFirecons(ship)));
  state[ship + HELD] -= lost;
  state[ship + Ship.FireconsInUse] -= lost;
  if (state[ship + HELD] === 0 || freeFirecons(ship) > 0) return;
  state[ship + BORROWED] = 1;
  state[ship + Ship.FireconsInUse]--;
}

function contactWith(target: ShipAt, end: number): number {
  for (let contact: ContactAt = Contacts.First; contact < end; contact += Contact.Size) {
    if (contacts[contact + Contact.Target] === target) return contact;
  }
  return 0;
}

function aimSustained(ship: ShipAt, end: number): void {
  const borrowed = state[ship + BORROWED] !== 0;
  if (borrowed) {
    state[ship + Ship.FireconsInUse] = state[ship + Ship.Firecons];
    for (let contact: ContactAt = Contacts.First; contact < end; contact += Contact.Size)
      contacts[contact + Contact.Groups] = 0;
  }
  let held = state[ship + HELD];
  const last = state[ship + Ship.WeaponsEnd];
  for (let system = state[ship + Ship.Systems]; system < last; system += SystemSpacing.Stride) {
    if (borrowed) state[system + System.Contact] = 0;
    if (!sustaining(system)) continue;
    const aim = state[system + AIM];
    const contact = held > 0 && ready(system) ? contactWith(state[aim + Aim.Target], end) : 0;
    if (contact !== 0 && meanWith(system, contact, state[aim + Aim.SteadyMount], BONUS) > 0) {
      held--;
      dedicate(system, state[aim + Aim.SteadyMount], BONUS);
      state[system + System.Contact] = contact;
      contacts[contact + Contact.Groups] |= 1 << state[system + System.FireconGroup];
      countUse(TACTIC, ship);
      if (tracing()) note(`${nameOf(ship)} sustains the fire of its ${nameOf(system)}, at +${BONUS}.`);
    }
    if (!isDedicated(system)) state[aim + Aim.SustainedTurn] = 0;
  }
}

function isBeam(weapon: Weapon | undefined): boolean {
  return (
    weapon !== undefined && !rollsToHit(weapon) && natureOf(weapon) === 'energy' && screenRule(weapon) !== 'ignore'
  );
}

function install(build: Build): void {
  // Ahead of the listener that takes the bonus off again.
  listen(onWeaponFired, afterShot, Priority.First);
  for (const system of build.ships.flatMap((ship) => ship.systems)) {
    const { plan, ship } = system;
    const { policies, fireModes } = build.plan.sides[ship.side];
    const circuitry = plan.rules.includes(ID);
    const policy = policies[ID] ?? (circuitry ? 'auto' : 'never');
    if (policy === 'never' || !isBeam(plan.weapon)) continue;
    const aim = aimOf(build, system);
    state[aim + Aim.Use] = policy === 'always' ? Use.Always : Use.WhenItPays;
    state[aim + Aim.Circuitry] = Number(circuitry);
    state[aim + Aim.SteadyMount] = mountOf(build, ship.side, plan, (mode) => mode !== RAKING);
    const rakes = fireModes.some(({ id }) => id === RAKING);
    state[aim + Aim.Raking] = rakes ? build.counter('uses', ship.side, RAKING) + 1 : -1;
  }
  listen(onTurnStart, setAsideFirecons);
  listen(onActivation, activate);
  listen(onTargetsDeclared, aimSustained);
  listen(onAttack, clearShot);
  listen(onDie, watchDie);
  listen(onBlow, watchBlow);
}

export const sustainedFire: WholeRule = {
  id: ID,
  title: 'Sustained fire',
  kind: 'option',
  source: { document: NEW_ISRAEL, heading: 'Sustained Fire' },
  summary:
    'A beam that hit, even on a screen, may fire at the same target next turn at +2, if a firecon is set aside for it as that turn starts. It then takes a check for burnout, unless it has the circuitry.',
  cost: 'Free. The circuitry, `sustained-fire: true` on a beam’s line, adds 25% to its points.',
  reading:
    'The check follows each sustained shot. If the target is out of arc or range, the firecon is wasted and the beam may share another. A raking shot neither starts sustained fire nor is sustained. A beam with the circuitry may sustain even if its fleet does not list the rule.',
  policy:
    'A firecon is set aside when the +2 should add more damage than is lost by the weapons left without a firecon and by the risk of burnout, counted as two turns of fire.',
  trial: {
    line: { type: 'beam', class: 3, arcs: 3, [ID]: true },
    carrying: [{ type: 'beam', class: 3, arcs: 3 }],
    houseRules: [ID],
    dependsOn: ['current-level'],
  },
  refit: {
    keys: { [ID]: { flag: true, about: 'sustained fire circuitry, which spares a beam the check for burnout' } },
    apply(fitting) {
      if (!isBeam(fitting.weapon))
        throw new Mistake(`A ${fitting.name} cannot sustain fire.`, 'Fit the circuitry only to beams.', [ID]);
      return { ...fitting, points: fitting.points * CIRCUITRY_COST, cpv: fitting.cpv && fitting.cpv * CIRCUITRY_COST };
    },
  },
  modifiesRolls: true,
  install,
};
