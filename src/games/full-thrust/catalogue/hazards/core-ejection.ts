/** What a crew may do about a damaged power core: stay and repair it, abandon ship, or eject it. */
import { d6 } from '../../../../core/dice.js';
import { integers } from '../../../../core/memory.js';
import { Mistake } from '../../../../core/problems.js';
import { mark, note, tracing } from '../../../../core/trace.js';
import type { Build } from '../../compile/build.js';
import { compileVolley } from '../../compile/weapons.js';
import { settle } from '../../resolver/damage.js';
import { bothSidesStand } from '../../resolver/turn.js';
import { squared, stepX, stepY } from '../../resolver/geometry.js';
import { onAfterFire, onAfterMovement, onMap, onTurnEnd, listen } from '../../resolver/hooks.js';
import { onWeighOrder } from '../../pilots/hooks.js';
import { nameOf } from '../../resolver/narration.js';
import { MOST_PARTIES, partiesOf } from '../../resolver/repair.js';
import { barred, boxesLeft, firstShip, loseShip, nextShip } from '../../resolver/ships.js';
import { allowSparing, spareShip } from '../../resolver/spared.js';
import { Bar, Fight, Inch, Ship, shipField, Side, state, type ShipAt } from '../../resolver/state.js';
import { chooses, countUse, ruleNumber } from '../../resolver/uses.js';
import { blow, Blow, damageIn, land, rollDamage, Trait } from '../../resolver/volley.js';
import { Chart, helm, Helm } from '../../pilots/helm.js';
import { volleyOf } from '../../weapons/volley.js';
import { ownGoals } from '../../services/own-goals.js';
import { NEW_RULES, type WholeRule } from '../rule.js';
import { inPlainSight } from '../../services/sight.js';
import { CORE_EXPLODES_ON, powerCoreHit } from './core-systems.js';

const ID = 'core-ejection';
const EJECTION = ruleNumber(ID);
const THROW = 6;
const BLAST_RADIUS = 6 * Inch.Units;
const BLAST_DICE = 3;
/** A ship's `Loose` record. */
const LOOSE = shipField();

/** A core that nobody tends: ejected, or in an abandoned ship. */
const enum Loose {
  Next,
  Ship,
  /** Whether its crew would abandon ship rather than eject. */
  Abandons,
  /** 0 before it is let go, and after it has gone up. */
  ExplodesOn,
  X,
  Y,
  Velocity,
  Counter,
  OwnGoals,
  Size,
}

const enum Setting {
  /** The place in `state` of the head of the list of loose cores. */
  List,
  Volley,
  SparesShip,
  Size,
}
const settings = integers(Setting.Size);

function firstLoose(): number {
  return state[settings[Setting.List]];
}

function inBlast(ship: ShipAt, x: number, y: number): boolean {
  const near = squared(state[ship + Ship.X] - x, state[ship + Ship.Y] - y) <= BLAST_RADIUS * BLAST_RADIUS;
  return near && !barred(ship, Bar.BeingAttacked) && inPlainSight(ship, x, y);
}

/** Weighs boxes: those that the first roll should blow off the enemy, against those that a repair should save. */
function ejectionPays(ship: ShipAt, x: number, y: number): boolean {
  const side = state[ship + Ship.Side];
  if (state[side + Side.Ships] === 1) return false;
  let blast = 0;
  for (let other = firstShip(); other !== 0; other = nextShip(other)) {
    if (other === ship || !inBlast(other, x, y)) continue;
    const harm = Math.min(boxesLeft(other), (7 * BLAST_DICE) >> 1);
    blast += state[other + Ship.Side] === side ? 0 - harm : harm;
  }
  const lastTurn = state[Fight.Turn] === state[Fight.Turns] && state[Fight.OnPoints] !== 0;
  if (lastTurn && settings[Setting.SparesShip] !== 0) return blast >= 0;
  // The blast comes a third of the time. A ship that stays is worth its boxes, and more the likelier the repair.
  const parties = state[Fight.DamageControl] === 0 ? 0 : Math.min(MOST_PARTIES, partiesOf(ship));
  return blast > Math.imul(boxesLeft(ship), 2 + parties);
}

function decide(ship: ShipAt): void {
  const core = state[ship + LOOSE];
  const abandons = state[core + Loose.Abandons] !== 0;
  const behind = abandons ? 0 : THROW;
  const x = state[ship + Ship.X] - stepX(state[ship + Ship.Course], behind);
  const y = state[ship + Ship.Y] - stepY(state[ship + Ship.Course], behind);
  if (!chooses(EJECTION, ship, !abandons && ejectionPays(ship, x, y))) return;
  countUse(EJECTION, ship);
  state[core + Loose.X] = x;
  state[core + Loose.Y] = y;
  state[core + Loose.Velocity] = abandons ? state[ship + Ship.Velocity] : 0;
  state[core + Loose.ExplodesOn] = CORE_EXPLODES_ON;
  state[core + Loose.Next] = firstLoose();
  state[settings[Setting.List]] = core;
  if (abandons) loseShip(ship, 'is abandoned');
  else if (settings[Setting.SparesShip] !== 0) spareShip(ship, 'ejects its core and drifts out of the fight');
  else loseShip(ship, 'ejects its core, and counts as lost');
}

function decideAll(): void {
  if (!bothSidesStand()) return;
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) if (powerCoreHit(ship)) decide(ship);
}

function drift(): void {
  for (let core = firstLoose(); core !== 0; core = state[core + Loose.Next]) {
    if (state[core + Loose.Velocity] === 0) continue;
    const velocity = --state[core + Loose.Velocity];
    const course = state[state[core + Loose.Ship] + Ship.Course];
    state[core + Loose.X] += stepX(course, velocity);
    state[core + Loose.Y] += stepY(course, velocity);
  }
}

function shockWave(core: number): void {
  const volley = settings[Setting.Volley];
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) {
    if (!inBlast(ship, state[core + Loose.X], state[core + Loose.Y])) continue;
    blow[Blow.FromX] = state[core + Loose.X];
    blow[Blow.FromY] = state[core + Loose.Y];
    const damage = rollDamage(volley, 1, ship);
    if (tracing()) note(`The shock wave does ${damageIn(damage)} damage to ${nameOf(ship)}.`);
    const friend = state[ship + Ship.Side] === state[state[core + Loose.Ship] + Ship.Side];
    land(volley, damage, ship, state[core + (friend ? Loose.OwnGoals : Loose.Counter)]);
    settle(ship);
  }
}

function nameOfCore(core: number): string {
  return `${state[core + Loose.Abandons] === 0 ? 'ejected' : 'abandoned'} core of ${nameOf(state[core + Loose.Ship])}`;
}

function rollForLoose(): void {
  for (let core = firstLoose(); core !== 0; core = state[core + Loose.Next]) {
    const needed = state[core + Loose.ExplodesOn];
    if (needed === 0) continue;
    const explodes = d6() >= needed;
    state[core + Loose.ExplodesOn] = explodes ? 0 : needed - 1;
    if (tracing()) note(`The ${nameOfCore(core)}, needing ${needed}+, ${explodes ? 'explodes' : 'holds'}.`);
    if (explodes && state[core + Loose.Abandons] === 0) shockWave(core);
  }
}

function keepClear(): void {
  for (let core = firstLoose(); core !== 0; core = state[core + Loose.Next]) {
    if (state[core + Loose.ExplodesOn] === 0 || state[core + Loose.Abandons] !== 0) continue;
    const gap = squared(helm[Helm.X] - state[core + Loose.X], helm[Helm.Y] - state[core + Loose.Y]);
    if (gap <= BLAST_RADIUS * BLAST_RADIUS) helm[Helm.Hazard] += Chart.Peak;
  }
}

function markLoose(): void {
  for (let core = firstLoose(); core !== 0; core = state[core + Loose.Next]) {
    if (state[core + Loose.ExplodesOn] === 0) continue;
    const ship = state[core + Loose.Ship];
    mark({
      name: nameOfCore(core),
      side: state[state[ship + Ship.Side] + Side.Index],
      x: state[core + Loose.X] / Inch.Units,
      y: state[core + Loose.Y] / Inch.Units,
      heading: state[ship + Ship.Course] * 30,
      strength: 1,
      ...(state[core + Loose.Abandons] === 0 ? { kind: 'core', radius: BLAST_RADIUS / Inch.Units } : { kind: 'hulk' }),
    });
  }
}

function install(build: Build): void {
  const band = { to: BLAST_RADIUS / Inch.Units, hit: 1 };
  const volley = volleyOf({ bands: [band], damage: `${BLAST_DICE}d6`, armour: 'first' }, band, {
    screens: 0,
    rerolls: false,
  });
  settings[Setting.List] = build.record(1);
  settings[Setting.Volley] = compileVolley(build, volley, Trait.Blast);
  settings[Setting.SparesShip] = Number(!build.reads(ID, 'counts-as-lost'));
  for (const { at, side } of build.ships) {
    const { data, policies } = build.plan.sides[side];
    const core = (state[at + LOOSE] = build.record(Loose.Size));
    state[core + Loose.Ship] = at;
    state[core + Loose.Abandons] = Number(data['damaged-core'] === 'abandon');
    if ((policies[ID] ?? 'never') === 'never') continue;
    state[core + Loose.Counter] = build.counter('damage', side, 'ejected core');
    state[core + Loose.OwnGoals] = ownGoals(build, side, 'ejected core');
  }
  allowSparing(build.ships);
  listen(onAfterFire, decideAll);
  listen(onAfterMovement, drift);
  listen(onTurnEnd, rollForLoose);
  listen(onWeighOrder, keepClear);
  listen(onMap, markLoose);
}

function explodedWithin(turns: number): number {
  let holds = 1;
  for (let turn = 0; turn < turns && holds > 0; turn++) holds *= (CORE_EXPLODES_ON - turn - 1) / 6;
  return 1 - holds;
}

export const coreEjection: WholeRule = {
  id: ID,
  title: 'Ejecting the core',
  kind: 'option',
  source: { document: NEW_RULES, heading: 'Ejecting Your Core' },
  summary:
    'Each turn a crew with a damaged power core may stay and repair it, abandon ship, or eject it 6" astern. An untended core explodes on 5+, and on one less each turn. An ejected one then does 3d6 to every ship within 6".',
  cost: 'Free. It needs the `core-systems` switch.',
  reading:
    'The choice comes before repairs, and the first roll at the end of that turn. An ejected core lies still; its blast is rolled for each ship, ignores screens and takes armour first. Its ship drifts clear and out of the fight, and counts only its damage as lost. An abandoned ship counts as lost at once, slows by 1 a turn, and harms nobody when it goes up.',
  policy:
    'A crew stays, unless the blast should cost the enemy more than the ship is still worth, or it is the last turn of a fight on points. A fleet’s last ship always stays. Crews score nothing, so abandoning never pays: force it with `always` and the fleet key `damaged-core: abandon`.',
  defaultReading: 'ship-saved',
  switches: { 'counts-as-lost': 'A ship that has ejected its core counts as wholly lost.' },
  gaps: 'The blast does not touch fighters or missiles.',
  trial: { houseRules: [ID], rules: { 'core-systems': true } },
  fleetKeys: {
    'damaged-core': {
      oneOf: ['eject', 'abandon'],
      default: 'eject',
      about: 'what a crew does when it gives up on its power core, under core-ejection',
    },
  },
  measures: {
    'core-explosion-chance': {
      keys: { turns: { whole: [0, 1000], about: 'turns since the core was abandoned or ejected' } },
      value: ({ turns }) => explodedWithin(Number(turns)),
    },
  },
  checkPlan(plan) {
    if (!plan.switches['core-systems'])
      throw new Mistake(
        'A fleet lists "core-ejection", but ships have no power core without core systems.',
        'Add "core-systems: true" under "rules".',
      );
  },
  install,
};
