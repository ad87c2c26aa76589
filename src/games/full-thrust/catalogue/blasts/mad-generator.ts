/** The MAD generator: it charges for some turns, and then its ship must be standing still. */
import { d6, roll } from '../../../../core/dice.js';
import { note, tracing } from '../../../../core/trace.js';
import type { Build } from '../../compile/build.js';
import { expend, inflict, settle } from '../../resolver/damage.js';
import { distance, rangeBetween } from '../../resolver/geometry.js';
import * as hooks from '../../resolver/hooks.js';
import { giveOrder } from '../../resolver/movement.js';
import { nameOf } from '../../resolver/narration.js';
import { onLaunch } from '../../resolver/pieces.js';
import { barred, boxesLeft, firstShip, loseShip, nextShip, thrustOf } from '../../resolver/ships.js';
import {
  Bar,
  Expected,
  Fight,
  Inch,
  Ship,
  state,
  System,
  tables,
  type ShipAt,
  type SystemAt,
} from '../../resolver/state.js';
import { chooses, countUse, ruleNumber } from '../../resolver/uses.js';
import { damageIn, Volley } from '../../resolver/volley.js';
import { Chart, helm, Helm } from '../../pilots/helm.js';
import { NEW_RULES, type Key, type WholeRule } from '../rule.js';
import { Burst, BURST_KEYS, burstOf, checkBands, compileBurst, harmWithin, meanOf, Ring, setOff } from './burst.js';
import { strikeOf, type BurstForm } from './burst.js';
import { inRatio } from '../../services/vectors.js';
import { listen } from '../../resolver/hooks.js';
import { perPlan } from '../../resolver/per-plan.js';
import { onOrder, onWeighOrder } from '../../pilots/hooks.js';

const ID = 'mad-generator';
const MAD = ruleNumber(ID);
const POWER: Key = { whole: [1, 100], default: 12, about: 'the total of dice at which it is charged' };
const BANDS = [6, 12, 24, 36].map((to, band) => ({ to, damage: `${4 - band}d6` }));

const enum Generator {
  System,
  Ship,
  Burst,
  Charges,
  Needed,
  /** Turns from the order to the blast, on average. */
  Wait,
  /** Power still to be rolled; IDLE while it is not charging. */
  Short,
  /** The turn in which it goes off, once it is charged. */
  DueTurn,
  /** Its charges have blown up, and the damage is not yet marked off. */
  Blown,
  Size,
}

const IDLE = -1;
/** Pilots suppose that a fight, once joined, is fought at this range. */
const MELEE = 9 * Inch.Units;
const generators = perPlan<number>();

export function meanTurnsToCharge(power: number): number {
  const turns = [0];
  for (let short = 1; short <= power; short++) turns[short] = 1 + turns.slice(-6).reduce((sum, t) => sum + t, 0) / 6;
  return turns[power];
}

function charging(generator: number): boolean {
  return state[generator + Generator.Short] !== IDLE && state[state[generator + Generator.Ship] + Ship.Fighting] !== 0;
}

/** The fewest moves that follow this turn's before the blast. */
function movesInHand(short: number): number {
  return inRatio(short + 5, 1, 6);
}

function pays(generator: number, ship: ShipAt): boolean {
  const wait = state[generator + Generator.Wait];
  const moves = 1 + movesInHand(state[generator + Generator.Needed]);
  const thrust = thrustOf(ship);
  if (state[ship + Ship.Velocity] > thrust + Math.imul(moves - 1, thrust >> 1)) return false;
  if (state[Fight.Turn] + moves - 1 > state[Fight.Turns]) return false;
  const burst = state[generator + Generator.Burst];
  const moving = state[Fight.Moving] !== 0;
  let balance = 0;
  for (let other = firstShip(); other !== 0; other = nextShip(other)) {
    const friend = state[other + Ship.Side] === state[ship + Ship.Side];
    if (other === ship || (friend && tables[burst + Burst.HurtsFriends] === 0)) continue;
    const closing = Math.imul(wait, state[other + Ship.Velocity] + (state[ship + Ship.Velocity] >> 1)) << Inch.Shift;
    const now = rangeBetween(ship, other);
    const range = moving ? Math.max(MELEE, friend ? now : now - closing) : now;
    const harm = Math.min(harmWithin(burst, range, other), boxesLeft(other) << Expected.Shift);
    balance += friend ? 0 - harm : harm;
  }
  return balance > 0;
}

function announce(): void {
  for (let index = 0; index < generators.length; index++) {
    const generator = generators[index];
    const ship = state[generator + Generator.Ship];
    if (state[generator + Generator.Charges] === 0 || state[generator + Generator.Short] !== IDLE) continue;
    if (state[ship + Ship.Fighting] === 0 || barred(ship, Bar.Orders | Bar.Launch)) continue;
    if (!chooses(MAD, ship, pays(generator, ship))) continue;
    state[generator + Generator.Short] = state[generator + Generator.Needed];
    if (tracing()) note(`${nameOf(ship)} announces that it is charging its MAD generator.`);
    countUse(MAD, ship);
  }
}

/** A charging ship keeps slow enough to stop on half its thrust. Others see the surge, and keep their distance. */
function weighOrder(ship: ShipAt): void {
  for (let index = 0; index < generators.length; index++) {
    const generator = generators[index];
    if (!charging(generator)) continue;
    const owner = state[generator + Generator.Ship];
    const moves = movesInHand(state[generator + Generator.Short]);
    const burst = state[generator + Generator.Burst];
    if (owner === ship) {
      helm[Helm.Hazard] += 2 * Chart.Peak * Math.max(0, helm[Helm.Velocity] - Math.imul(moves, thrustOf(ship) >> 1));
    } else if (
      moves < 2 &&
      (tables[burst + Burst.HurtsFriends] !== 0 || state[owner + Ship.Side] !== state[ship + Ship.Side])
    ) {
      const range = distance(helm[Helm.X] - state[owner + Ship.X], helm[Helm.Y] - state[owner + Ship.Y]);
      const boxes = Math.max(1, boxesLeft(ship)) << Expected.Shift;
      helm[Helm.Hazard] += inRatio(Math.min(harmWithin(burst, range, ship), boxes), 2 * Chart.Peak, boxes) >> moves;
    }
  }
}

/** Whatever else the pilot had in mind, it brakes rather than overload. */
function brake(ship: ShipAt): void {
  for (let index = 0; index < generators.length; index++) {
    const generator = generators[index];
    if (state[generator + Generator.Ship] !== ship || !charging(generator)) continue;
    const slowest = Math.max(0, state[ship + Ship.Velocity] - thrustOf(ship));
    const fastest = Math.imul(movesInHand(state[generator + Generator.Short]), thrustOf(ship));
    if (state[ship + Ship.OrderedVelocity] > Math.max(slowest, fastest)) giveOrder(ship, 0, 0, slowest);
  }
}

function charge(): void {
  for (let index = 0; index < generators.length; index++) {
    const generator = generators[index];
    if (!charging(generator) || state[generator + Generator.Short] === 0) continue;
    const short = Math.max(0, state[generator + Generator.Short] - d6());
    state[generator + Generator.Short] = short;
    if (short === 0) state[generator + Generator.DueTurn] = state[Fight.Turn] + 1;
    if (!tracing()) continue;
    const progress = short === 0 ? 'is charged, and goes off next turn' : `needs ${short} more power`;
    note(`${nameOf(state[generator + Generator.Ship])}'s MAD generator ${progress}.`);
  }
}

function discharge(): void {
  for (let index = 0; index < generators.length; index++) {
    const generator = generators[index];
    if (!charging(generator) || state[generator + Generator.DueTurn] !== state[Fight.Turn]) continue;
    const ship = state[generator + Generator.Ship];
    const system = state[generator + Generator.System];
    state[generator + Generator.Short] = IDLE;
    if (state[ship + Ship.Velocity] !== 0) {
      loseShip(ship, 'has not stopped, and is destroyed as its MAD charge overloads');
      continue;
    }
    if (tracing()) note(`${nameOf(ship)} sets off a MAD charge.`);
    setOff(state[generator + Generator.Burst], system, state[ship + Ship.X], state[ship + Ship.Y], 1, ship);
    if (--state[generator + Generator.Charges] === 0) expend(system);
    hooks.run(onLaunch, ship, 0);
  }
}

/** The charges are inside the ship, so no shield lessens them. */
function blowUp(system: SystemAt): void {
  for (let index = 0; index < generators.length; index++) {
    const generator = generators[index];
    if (state[generator + Generator.System] !== system) continue;
    const burst = state[generator + Generator.Burst];
    const volley = tables[burst + Burst.Bands + Ring.Volleys];
    for (; state[generator + Generator.Charges] > 0; state[generator + Generator.Charges]--) {
      let sum = 0;
      for (let dice = tables[volley + Volley.DamageDice]; dice > 0; dice--)
        sum += roll(tables[volley + Volley.DamageSides]);
      const damage = damageIn(tables[tables[volley + Volley.DamageTable] + sum]) >> 1;
      if (tracing()) note(`A MAD charge blows up aboard ${nameOf(state[system + System.Ship])}, for ${damage} damage.`);
      inflict(state[system + System.Ship], damage, 0, tables[burst + Burst.OwnGoals]);
    }
    state[generator + Generator.Short] = IDLE;
    state[generator + Generator.Blown] = 1;
    expend(system);
  }
}

/** An accident is marked off when the check that caused it is over. */
function settleAccidents(ship: ShipAt): void {
  for (let index = 0; index < generators.length; index++) {
    const generator = generators[index];
    const owner = state[generator + Generator.Ship];
    if (state[generator + Generator.Blown] === 0 || (ship !== 0 && ship !== owner)) continue;
    state[generator + Generator.Blown] = 0;
    if (state[owner + Ship.Fighting] !== 0) settle(owner);
  }
}

function install(build: Build): void {
  for (const system of build.systemsOf(ID)) {
    const { burst, charges, power } = system.plan.data as { burst: BurstForm; charges: number; power: number };
    const generator = build.record(Generator.Size);
    state[generator + Generator.System] = system.at;
    state[generator + Generator.Ship] = system.ship.at;
    state[generator + Generator.Burst] = compileBurst(build, system, burst);
    state[generator + Generator.Charges] = charges;
    state[generator + Generator.Needed] = power;
    state[generator + Generator.Wait] = Math.round(meanTurnsToCharge(power)) + 1;
    state[generator + Generator.Short] = IDLE;
    generators.push(generator);
  }
  listen(hooks.onTurnStart, announce);
  listen(onWeighOrder, weighOrder);
  listen(onOrder, brake);
  listen(hooks.onOrdersWritten, charge);
  listen(hooks.onOrdnanceAttack, discharge);
  listen(hooks.onSystemLost, blowUp);
  listen(hooks.onThreshold, settleAccidents);
  listen(hooks.onAfterFire, settleAccidents);
  listen(hooks.onTurnEnd, settleAccidents);
}

export const madGenerator: WholeRule = {
  id: ID,
  title: 'MAD generator',
  kind: 'system',
  source: { document: NEW_RULES, heading: 'MAD Generators' },
  summary:
    'Rolls a die each turn until it has 12. Next turn a charge does 4d6 to every other ship within 6", 3d6 to 12", 2d6 to 24" and 1d6 to 36"; but if its ship has not stopped, the ship is destroyed. A hit on the generator blows up every charge aboard.',
  cost: 'Mass 10 and 50 points, and 50 points for each charge.',
  reading:
    'Charges have no mass. Charging cannot be called off, and the ship need only be still for the blast, which comes with missile attacks. It ignores screens, takes armour first and hits friends. An accident does half of 4d6, rounded down, for each charge.',
  policy:
    'Charges when the ship can stop in time, and the blast should hurt enemies more than friends. The ship then keeps slow enough to stop on half its thrust, and other ships shy away as the blast nears.',
  system: {
    keys: {
      charges: { whole: [1, 20], default: 1, about: 'the charges carried' },
      'charge-cost': { decimal: [0, 100_000], default: 50, about: 'the points for each charge' },
      power: POWER,
      bands: { free: true, default: BANDS, about: 'a list of { to, damage } outward from the ship' },
      ...BURST_KEYS,
      screens: { oneOf: ['ignore', 'damage'], default: 'ignore', about: '`damage`: each level takes 1 off' },
    },
    fit({ options }) {
      const [charges, power] = [Number(options.charges), Number(options.power)];
      const burst = burstOf(checkBands(options.bands, options.screens), options);
      const cycle = meanTurnsToCharge(power) + 1;
      return {
        name: 'MAD generator',
        mass: 10,
        points: 50 + charges * Number(options['charge-cost']),
        worth: 30,
        menace: {
          bands: burst.bands.map((band) => ({ to: band.to, mean: meanOf(burst, band) / cycle })),
          limited: true,
        },
        strike: strikeOf(burst, burst.bands, 1),
        oddsNote: 'one charge, to each ship at that range',
        data: { burst, charges, power },
      };
    },
  },
  trial: { once: true },
  measures: { 'mad-charge-turns': { keys: { power: POWER }, value: ({ power }) => meanTurnsToCharge(Number(power)) } },
  install,
};
