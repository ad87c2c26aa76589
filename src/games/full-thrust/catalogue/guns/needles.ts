/** Needle beams, which aim at one system. */
import { d6 } from '../../../../core/dice.js';
import { integers } from '../../../../core/memory.js';
import { note, tracing } from '../../../../core/trace.js';
import type { Build } from '../../compile/build.js';
import { Contact, contacts, volleyAt } from '../../resolver/contacts.js';
import { loseSystem, writeOff } from '../../resolver/damage.js';
import { landVolley } from '../../resolver/fire.js';
import { effects, onAttack, onDamage, listen } from '../../resolver/hooks.js';
import { nameOf } from '../../resolver/narration.js';
import {
  Ship,
  shipField,
  state,
  System,
  systemField,
  SystemSpacing,
  tables,
  type ShipAt,
  type SystemAt,
  type ContactAt,
} from '../../resolver/state.js';
import { countUse, ruleNumber } from '../../resolver/uses.js';
import { pack, scoreDie, Volley } from '../../resolver/volley.js';
import { BEAM_FACES, type WeaponForm } from '../../weapons/weapon.js';
import { weaponType } from '../fitting.js';
import { BASE_GAME, NEW_ISRAEL, type WholeRule } from '../rule.js';

const NEEDLE = ruleNumber('needle-beam');
const HEAVY_NEEDLE = ruleNumber('heavy-needle-beam');
/** Sixes on a system that wait for the attack to end, and whether its ship has any. */
const STRUCK = systemField();
const ANY_STRUCK = shipField();
const LAST_FIRECON_WORTH = 1000;

const enum Aim {
  /** What this attack's needles are aimed at, or 0 before the first fires. */
  System,
  Cutting,
  Rerolls,
  Size,
}
const aim = integers(Aim.Size);

/** The system whose loss would hurt the ship most, or 0. Core systems are out of reach. */
export function needleTarget(ship: ShipAt): number {
  let weapons = 0;
  let best = 0;
  let bestWorth = 0;
  const firecons = state[ship + Ship.Firecons];
  for (
    let system = state[ship + Ship.Systems];
    system < state[ship + Ship.SystemsEnd];
    system += SystemSpacing.Stride
  ) {
    if (state[system + System.Working] <= state[system + STRUCK] || state[system + System.Sturdiness] !== 0) continue;
    let worth = 1 + state[system + System.RepairWorth];
    if (system < state[ship + Ship.WeaponsEnd]) weapons += worth;
    if (state[system + System.Provides] === Ship.Firecons)
      worth = firecons === 1 ? LAST_FIRECON_WORTH : weapons >> (firecons - 1);
    if (worth > bestWorth) {
      best = system;
      bestWorth = worth;
    }
  }
  return best;
}

/** The system fails as at a threshold check, and cannot be repaired. */
export function needleOut(system: SystemAt): void {
  if (state[system + System.Working] === 0) return;
  aim[Aim.Cutting] = 1;
  loseSystem(system);
  aim[Aim.Cutting] = 0;
  writeOff(system);
}

/** Whether the system being lost just now is lost to a needle. */
export function lostToNeedle(): boolean {
  return aim[Aim.Cutting] === 1;
}

function cutStruckSystems(ship: ShipAt): void {
  if (state[ship + ANY_STRUCK] === 0) return;
  state[ship + ANY_STRUCK] = 0;
  for (
    let system = state[ship + Ship.Systems];
    system < state[ship + Ship.SystemsEnd];
    system += SystemSpacing.Stride
  ) {
    for (; state[system + STRUCK] > 0; state[system + STRUCK]--) needleOut(system);
  }
}

function doubleSixDamage(): number {
  let damage = 1;
  for (let natural = 6; natural === 6 && aim[Aim.Rerolls] === 1;) {
    natural = d6();
    damage += BEAM_FACES[natural - 1];
  }
  return damage;
}

function fireNeedle(system: SystemAt, contact: ContactAt, heavy: boolean): void {
  const target = contacts[contact + Contact.Target];
  const volley = volleyAt(system, contact);
  const aimed = (aim[Aim.System] ||= needleTarget(target));
  if (tracing() && aimed !== 0) note(`The ${nameOf(system)} aims at the ${nameOf(aimed)}.`);
  const modifier = contacts[contact + Contact.Modifier] + state[system + System.Bonus];
  let damage = 0;
  let sixes = 0;
  for (let dice = tables[volley + Volley.Dice]; dice > 0; dice--) {
    const natural = d6();
    damage += scoreDie(volley, natural, target);
    if (natural === 6) sixes++;
    if (aimed === 0 || natural === 1 || natural + modifier < 6) continue;
    state[aimed + STRUCK]++;
    state[target + ANY_STRUCK] = 1;
  }
  if (heavy && sixes === 2 && aimed !== state[target + Ship.Drive]) damage += pack(0, doubleSixDamage());
  countUse(heavy ? HEAVY_NEEDLE : NEEDLE, state[system + System.Ship]);
  landVolley(system, volley, damage, target);
}

function forgetAim(): void {
  aim[Aim.System] = 0;
}

const fireLight = (system: SystemAt, contact: ContactAt): void => fireNeedle(system, contact, false);
const fireHeavy = (system: SystemAt, contact: ContactAt): void => fireNeedle(system, contact, true);

function install(build: Build, id: string, fire: typeof fireLight): void {
  const effect = effects.push(fire);
  for (const { at } of build.systemsOf(id)) state[at + System.Effect] = effect;
  aim[Aim.Rerolls] = Number(build.plan.switches.rerolls);
  if (onAttack.includes(forgetAim)) return;
  listen(onAttack, forgetAim);
  listen(onDamage, cutStruckSystems);
}

const NEEDLE_FORM: WeaponForm = {
  mass: 2,
  cost: 6,
  bands: [{ to: 12, dice: 1 }],
  die: [0, 0, 0, 0, 1, 1],
  armour: 'ignore',
  firecon: 'needle',
  nature: 'energy',
  sideEffect: 3,
};

const needleBeam: WholeRule = {
  id: 'needle-beam',
  title: 'Needle beam',
  kind: 'system',
  source: { document: BASE_GAME, heading: 'Other direct-fire weapons' },
  summary:
    'Rolls one die out to 12" at a named system, under a firecon of its own. A 5 or 6 does 1 damage past screens and armour, and a 6 also wrecks the system for good.',
  cost: 'Mass 2, 6 points, one arc.',
  reading:
    'All of a ship’s needles at one target aim at one system: its last firecon, or else whatever it would miss most.',
  system: weaponType('needle beam', NEEDLE_FORM),
  install: (build) => install(build, 'needle-beam', fireLight),
};

const heavyNeedleBeam: WholeRule = {
  id: 'heavy-needle-beam',
  title: 'Heavy needle beam',
  kind: 'system',
  source: { document: NEW_ISRAEL, heading: 'Heavy Needle Beam' },
  summary:
    'Two needle dice at one system out to 12", and one out to 24". Two 6s destroy a main drive outright; against anything else they add 1 damage and a beam reroll.',
  cost: 'Mass 5, 15 points, one arc.',
  reading:
    'The extra point is on top of the two that the needles do. It and the reroll need natural 6s, whatever the modifier. Its odds are for a target other than the drive.',
  system: weaponType('heavy needle beam', {
    ...NEEDLE_FORM,
    mass: 5,
    cost: 15,
    bands: [
      { to: 12, dice: 2 },
      { to: 24, dice: 1 },
    ],
    doubleSix: true,
  }),
  install: (build) => install(build, 'heavy-needle-beam', fireHeavy),
};

export const NEEDLE_RULES = [needleBeam, heavyNeedleBeam];
