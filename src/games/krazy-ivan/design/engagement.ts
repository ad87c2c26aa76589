/** Two fleets into a plan, and the stand-ins that their fight rests on. */
import { distinct } from '../../../core/distinct.js';
import type { Setup, StandIn } from '../../../core/game.js';
import type { Fielded } from '../../kit/fleets.js';
import { CIRCLING, CONDITIONS, fill, noteOf, OPEN_WATER } from '../data/stand-ins.js';
import type { Conditions, Orders } from '../input/schema.js';
import { GAME, type KrazyIvanPlan, type SidePlan, type TorpedoPlan } from '../plan.js';
import type { Design, Rulebook } from './rulebook.js';

export interface Fleet {
  name: string;
  orders: Orders;
  boats: Fielded<Design>[];
}

/** What a hit by any of these torpedoes on any of these armours rests on. */
export function hitStandIns(torpedoes: TorpedoPlan[], armours: number[], book: Rulebook): StandIn[] {
  const warheads = torpedoes.filter(({ damage }) => damage);
  const armoured = warheads.length > 0 && armours.some((armour) => armour > 0);
  const rounded = warheads.some(({ armour }) => armour === 'half') && armours.some((armour) => armour % 2 === 1);
  return [
    ...noteOf('submarine-armour', book.rules, [...(armoured ? ['armour'] : []), ...(rounded ? ['halved-armour'] : [])]),
    ...(warheads.length < torpedoes.length ? noteOf('electrostatic-table', book.electrostatic) : []),
  ];
}

export function designStandIns(design: Design): StandIn[] {
  return [
    ...noteOf(design.plan.name, design),
    ...design.carried.flatMap((torpedo) => noteOf(torpedo.plan.name, torpedo)),
  ];
}

function sideOf({ name, orders, boats }: Fleet): SidePlan {
  // Ties go to the earlier boat, so the order must come from neither the listing nor the points.
  const key = ({ plan }: Design): string => JSON.stringify({ ...plan, name: undefined, points: undefined }) + plan.name;
  return {
    name,
    doctrine: orders.doctrine,
    sonar: orders.sonar,
    circling: orders.circling,
    leastChance: orders['least-chance'],
    boats: boats
      .toSorted((a, b) => (key(a.design) < key(b.design) ? -1 : 1))
      .map(({ design, count }) => ({ design: design.plan, count })),
  };
}

/** A circling torpedo needs a second enemy to attack. */
function mayCircle(fleets: Fleet[]): boolean {
  const sizes = fleets.map(({ boats }) => boats.reduce((sum, { count }) => sum + count, 0));
  return fleets.some(({ orders }, side) => orders.circling && sizes.toReversed()[side] > 1);
}

export function setUp(fleets: Fleet[], given: Conditions, book: Rulebook): Setup {
  const conditions = fill(CONDITIONS, { range: given.range, turns: given.turns });
  const { range, turns } = conditions.values;
  const plan: KrazyIvanPlan = {
    game: GAME,
    turns,
    range,
    onPoints: given.victory === 'points',
    partingShots: book.rules.values['parting-shots'],
    armour: book.armour,
    sonar: book.sonar.values,
    electrostatic: Object.values(book.electrostatic.values),
    sides: fleets.map(sideOf),
  };
  const designs = fleets.map(({ boats }) => boats.map(({ design }) => design));
  const hits = hitStandIns(
    designs.flat().flatMap(({ carried }) => carried.map((torpedo) => torpedo.plan)),
    designs.flat().map((design) => design.plan.armour),
    book,
  );
  return {
    plan,
    conditions: `from ${range} inches, ${turns} turns, ${plan.onPoints ? 'decided on points' : 'fought until one side is sunk'}`,
    standIns: distinct([
      ...noteOf('submarine-turn', book.rules, ['turn-sequence', 'parting-shots']),
      ...noteOf('submarine-turn', conditions),
      OPEN_WATER,
      ...(mayCircle(fleets) ? [CIRCLING] : []),
      ...noteOf('sonar-acquisition', book.sonar),
      ...hits,
      ...designs.flat().flatMap(designStandIns),
    ]),
  };
}
