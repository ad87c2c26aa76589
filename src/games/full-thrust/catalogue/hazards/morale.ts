/** The base game's two morale rules: a ship that surrenders, and a fleet that withdraws. */
import { d6 } from '../../../../core/dice.js';
import { note, routine, tracing } from '../../../../core/trace.js';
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
  else if (tracing()) routine(`${nameOf(ship)} passes its morale check, which fails on ${failsOn}+.`);
}

/** By side: it withdraws with this much mass, or these points, left in the fight, or less. */
const breakingMass = perPlan<number>();
const breakingPoints = perPlan<number>();

function sharesOf({ data }: SidePlan): number[] {
  return [Number(data['withdraws-at'] ?? 1), Number(data['withdraws-at-points'] ?? 1)];
}

function leftOf(side: SideAt, figure: Ship.Mass | Ship.Points): number {
  let left = 0;
  for (let ship = state[side + Side.FirstShip]; ship !== 0; ship = state[ship + Ship.Next])
    left += state[ship + figure];
  return left;
}

function withdrawIfBroken(side: SideAt): void {
  const byMass = leftOf(side, Ship.Mass) <= breakingMass[state[side + Side.Index]];
  if (!byMass && leftOf(side, Ship.Points) > breakingPoints[state[side + Side.Index]]) return;
  countUse(WITHDRAWAL, state[side + Side.FirstShip]);
  if (tracing())
    note(`${nameOf(side)} has lost too ${byMass ? 'much of its mass' : 'many of its points'} to fight on.`);
  while (state[side + Side.FirstShip] !== 0) spareShip(state[side + Side.FirstShip], 'withdraws');
}

function countLosses(): void {
  if (!bothSidesStand()) return;
  withdrawIfBroken(Sides.First);
  withdrawIfBroken(Sides.Second);
}

export const shipMoraleMechanics: Mechanics = {
  inPlay: (plan) => plan.switches['ship-morale'],
  install: () => listen(onThreshold, testMorale),
};

export const withdrawalMechanics: Mechanics = {
  inPlay: (plan) => plan.sides.flatMap(sharesOf).some((share) => share < 1),
  install(build) {
    const after = (whole: number, share: number): number => (whole - Math.ceil(whole * share - 1e-9)) | 0;
    [Sides.First, Sides.Second].forEach((side, index) => {
      const [ofMass, ofPoints] = sharesOf(build.plan.sides[index]);
      breakingMass[index] = after(leftOf(side, Ship.Mass), ofMass);
      breakingPoints[index] = after(leftOf(side, Ship.Points), ofPoints);
    });
    allowSparing(build.ships);
    listen(onTurnEnd, countLosses);
  },
};
