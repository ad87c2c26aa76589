/** The base game's two morale rules: a ship that surrenders, and a fleet that withdraws. */
import { d6 } from '../../../../core/dice.js';
import { note, tracing } from '../../../../core/trace.js';
import type { SidePlan } from '../../plan.js';
import { bothSidesStand } from '../../resolver/turn.js';
import { onThreshold, onTurnEnd, listen } from '../../resolver/hooks.js';
import { nameOf } from '../../resolver/narration.js';
import { loseShip } from '../../resolver/ships.js';
import { allowSparing, spareShip } from '../../resolver/spared.js';
import { Ship, Side, Sides, state, type ShipAt } from '../../resolver/state.js';
import { countUse, ruleNumber } from '../../resolver/uses.js';
import { integers } from '../../../../core/memory.js';
import { BASE_GAME, type WholeRule } from '../rule.js';

const SHIP_MORALE = ruleNumber('ship-morale');
const WITHDRAWAL = ruleNumber('withdrawal');
const source = { document: BASE_GAME, heading: 'Morale' };

function testMorale(ship: ShipAt, failsOn: number): void {
  if (state[ship + Ship.Fighting] === 0) return;
  countUse(SHIP_MORALE, ship);
  if (d6() >= failsOn) loseShip(ship, 'fails its morale check and surrenders');
  else if (tracing()) note(`${nameOf(ship)} passes its morale check, which fails on ${failsOn}+.`);
}

export const shipMorale: WholeRule = {
  id: 'ship-morale',
  title: 'Ship morale',
  kind: 'basic',
  source,
  summary:
    'Under the `ship-morale` switch, a ship rolls at each threshold check as if it were a system, and surrenders on a failure.',
  cost: 'None.',
  reading:
    'It rolls when an attack finishes a hull row, even with `thresholds` off, and at no other check. A ship that surrenders counts as lost.',
  trial: { rules: { 'ship-morale': true } },
  inPlay: (plan) => plan.switches['ship-morale'],
  install: () => void listen(onThreshold, testMorale),
};

/** By side: it withdraws with this much mass left in the fight, or less. */
const breakingMass = integers(2);

function shareOf(side: SidePlan): number {
  return Number(side.data['withdraws-at'] ?? 1);
}

function broken(side: number): boolean {
  let mass = 0;
  for (let ship = state[side + Side.FirstShip]; ship !== 0; ship = state[ship + Ship.Next])
    mass += state[ship + Ship.Mass];
  return mass <= breakingMass[state[side + Side.Index]];
}

function withdraw(side: number): void {
  countUse(WITHDRAWAL, state[side + Side.FirstShip]);
  if (tracing()) note(`${nameOf(side)} has lost too much of its mass to fight on.`);
  while (state[side + Side.FirstShip] !== 0) spareShip(state[side + Side.FirstShip], 'withdraws');
}

function countLosses(): void {
  if (!bothSidesStand()) return;
  if (broken(Sides.First)) withdraw(Sides.First);
  if (broken(Sides.Second)) withdraw(Sides.Second);
}

export const withdrawal: WholeRule = {
  id: 'withdrawal',
  title: 'Fleet withdrawal',
  kind: 'basic',
  source,
  summary:
    'A fleet with `withdraws-at` leaves the battle, and so loses it, once that share of its mass is gone. The book’s figure is 0.5; the default of 1 fights to the last ship.',
  cost: 'None.',
  reading:
    'Losses are counted at the end of each turn, by the whole mass of ships that are out of the fight for any reason. Ships that withdraw count only their damage in the share lost. If both fleets withdraw together, the fight is a draw.',
  gaps: 'The fleet leaves at once, with no pursuit.',
  fleetKeys: {
    'withdraws-at': {
      decimal: [0.01, 1],
      default: 1,
      about: 'the share of its mass that the fleet loses before it withdraws; the book’s figure is 0.5',
    },
  },
  inPlay: (plan) => plan.sides.some((side) => shareOf(side) < 1),
  install(build) {
    build.plan.sides.forEach((side, index) => {
      const mass = side.ships.reduce((sum, { design, count }) => sum + design.mass * count, 0);
      breakingMass[index] = mass - Math.ceil(mass * shareOf(side) - 1e-9);
    });
    allowSparing(build.ships);
    listen(onTurnEnd, countLosses);
  },
};
