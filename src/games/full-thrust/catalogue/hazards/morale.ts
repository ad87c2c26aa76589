/** The base game's two morale rules: a ship that surrenders, and a fleet that withdraws. */
import { d6 } from '../../../../core/dice.js';
import { note, tracing } from '../../../../core/trace.js';
import type { SidePlan } from '../../plan.js';
import { listen, onThreshold, onTurnEnd } from '../../resolver/hooks.js';
import { nameOf } from '../../resolver/narration.js';
import { perPlan } from '../../resolver/per-plan.js';
import { loseShip } from '../../resolver/ships.js';
import { allowSparing, spareShip } from '../../resolver/spared.js';
import { Ship, Side, Sides, state, type ShipAt, type SideAt } from '../../resolver/state.js';
import { bothSidesStand } from '../../resolver/turn.js';
import { countUse, ruleNumber } from '../../resolver/uses.js';
import type { Mechanics } from '../rule.js';

const SHIP_MORALE = ruleNumber('ship-morale');
const WITHDRAWAL = ruleNumber('withdrawal');

function testMorale(ship: ShipAt, failsOn: number): void {
  if (state[ship + Ship.Fighting] === 0) return;
  countUse(SHIP_MORALE, ship);
  if (d6() >= failsOn) loseShip(ship, 'fails its morale check and surrenders');
  else if (tracing()) note(`${nameOf(ship)} passes its morale check, which fails on ${failsOn}+.`);
}

/** By side: it withdraws with this much mass left in the fight, or less. */
const breakingMass = perPlan<number>();

function shareOf(side: SidePlan): number {
  return Number(side.data['withdraws-at'] ?? 1);
}

function broken(side: SideAt): boolean {
  let mass = 0;
  for (let ship = state[side + Side.FirstShip]; ship !== 0; ship = state[ship + Ship.Next])
    mass += state[ship + Ship.Mass];
  return mass <= breakingMass[state[side + Side.Index]];
}

function withdraw(side: SideAt): void {
  countUse(WITHDRAWAL, state[side + Side.FirstShip]);
  if (tracing()) note(`${nameOf(side)} has lost too much of its mass to fight on.`);
  while (state[side + Side.FirstShip] !== 0) spareShip(state[side + Side.FirstShip], 'withdraws');
}

function countLosses(): void {
  if (!bothSidesStand()) return;
  if (broken(Sides.First)) withdraw(Sides.First);
  if (broken(Sides.Second)) withdraw(Sides.Second);
}

export const shipMoraleMechanics: Mechanics = {
  inPlay: (plan) => plan.switches['ship-morale'],
  install: () => listen(onThreshold, testMorale),
};

export const withdrawalMechanics: Mechanics = {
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
