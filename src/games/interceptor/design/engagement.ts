/** Two fleets and their conditions into a plan. */
import { distinct } from '../../../core/distinct.js';
import type { Setup } from '../../../core/game.js';
import type { Fielded } from '../../kit/fleets.js';
import { sum } from '../../../core/sum.js';
import { PROCEDURES, weaponProcedures } from '../data/procedures.js';
import { INVENTED_MOVEMENT, INVENTED_TABLES, MEETING, TABLES } from '../data/tables.js';
import type { Conditions, InterceptorData, Orders } from '../input/schema.js';
import { ARCS, EFFECTS, WEDGES, type InterceptorPlan, type RulesPlan, type SidePlan } from '../plan.js';
import type { BuiltDesign } from './build.js';
import { standIn } from './inherit.js';
import type { WeaponTypes } from './weapons.js';

export interface BuiltFleet extends Orders {
  name: string;
  ships: Fielded<BuiltDesign>[];
}

/** What every part of an opened scenario can draw on. */
export interface Rulebook {
  data: InterceptorData;
  weaponTypes: WeaponTypes;
  /** A design of the scenario's, or a built-in one. Throws a Mistake. */
  designCalled(name: string): BuiltDesign;
}

function rulesOf({ rules, tables: given }: InterceptorData): RulesPlan {
  const tables = { ...TABLES, ...given };
  const { front, rear, 'front-quarter': fore, 'rear-quarter': aft } = tables.angles;
  const arcs = { ...TABLES.arcs, ...given.arcs };
  return {
    bothSlower: rules['equal-speeds'] === 'both-slower',
    quarterAngles: rules['two-hex-angles'] === 'quarters',
    winnerMovesFirst: tables['first-move'] === 'winner',
    safeThrust: tables['thrust-limit'] === 'safe',
    adriftIsOut: tables.adrift === 'out',
    speedCost: tables['speed-cost'],
    facingCost: tables['facing-cost'],
    wounds: tables.wounds,
    toHit: tables['to-hit'],
    angles: [front, fore, aft, rear, aft, fore],
    arcs: ARCS.map((arc) => sum(WEDGES.map((wedge, bit) => (arcs[arc]!.includes(wedge) ? 1 << bit : 0)))),
    internal: tables['internal-damage'].map((effect) => EFFECTS.indexOf(effect)),
  };
}

/** The biggest ships deploy and move first. Neither names, costs nor the order of listing come into it. */
function sideOf({ name, doctrine, priority, ships }: BuiltFleet): SidePlan {
  const ranked = ships
    .map(({ design: { plan }, count }) => ({ plan, count, key: JSON.stringify({ ...plan, name: '', cost: 0 }) }))
    .sort((a, b) => b.plan.structure - a.plan.structure || Number(a.key > b.key) - Number(a.key < b.key));
  return { name, doctrine, priority, ships: ranked.map(({ plan, count }) => ({ design: plan, count })) };
}

export function setUp(conditions: Conditions, fleets: BuiltFleet[], { data, weaponTypes }: Rulebook): Setup {
  const { range = MEETING.range, velocity = MEETING.velocity, turns = MEETING.turns, spread } = conditions;
  const moving = conditions.movement === 'thrust';
  const designs = fleets.flatMap(({ ships }) => ships.map(({ design }) => design));
  const carried = new Set(designs.flatMap(({ plan }) => plan.weapons.map(({ name }) => name)));
  const plan: InterceptorPlan = {
    ...{ game: 'interceptor', turns, range, spread, velocity, moving },
    rules: rulesOf(data),
    weapons: [...carried].sort().map((name) => weaponTypes.get(name)!.plan),
    sides: fleets.map(sideOf),
  };
  const tables = [...INVENTED_TABLES, ...(moving ? INVENTED_MOVEMENT : [])].filter((key) =>
    key === 'arcs' ? ARCS.some((arc) => !data.tables.arcs?.[arc]) : data.tables[key] === undefined,
  );
  const start = (['range', 'velocity', 'turns'] as const).filter(
    (key) => conditions[key] === undefined && (moving || key !== 'velocity'),
  );
  const apart = `${range}${spread > 0 ? ` to ${range + spread}` : ''} hexes`;
  return {
    plan,
    conditions: `${moving ? `from ${apart} at velocity ${velocity}` : `held nose to nose at ${apart}`}, ${turns} turns`,
    standIns: distinct([
      ...standIn('tables', tables),
      ...standIn('engagement', start),
      ...designs.flatMap(({ standIns }) => standIns),
      PROCEDURES.combat,
      ...(moving ? [PROCEDURES.movement] : []),
      ...(designs.some((design) => design.plan.patrol) ? [PROCEDURES.patrolCraft] : []),
      ...weaponProcedures(plan.weapons.map(({ role }) => role)),
    ]),
  };
}
