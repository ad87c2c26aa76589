/** Fleets and engagements into plans. */
import { distinct } from '../../../core/distinct.js';
import type { Setup } from '../../../core/game.js';
import { attempt, didYouMean, Mistake, type Complain, type Path } from '../../../core/problems.js';
import type { Fielded, ReadShips } from '../../kit/fleets.js';
import { sum } from '../../../core/sum.js';
import { rulesInPlay } from '../catalogue/index.js';
import type { Options } from '../catalogue/rule.js';
import { RULES } from '../catalogue/rules.js';
import { readOptions } from '../input/keys.js';
import { MOST_DESIGNS, MOST_SHIPS, RULE_FLEET_KEYS, type Engagement, type Fleet, type Line } from '../input/schema.js';
import type { DesignPlan, FullThrustPlan, Rules, SidePlan, TerrainPlan } from '../plan.js';
import type { FireMode } from '../weapons/weapon.js';
import type { BuiltDesign } from './build.js';
import { standInsOf } from './parts.js';
import { checkMovement, describeMovement } from './movement.js';

export interface BuiltFleet {
  ships: Fielded<BuiltDesign>[];
  side: Omit<SidePlan, 'velocity' | 'heading'>;
}

const TERRAIN = new Map(RULES.flatMap(({ id, terrain }) => (terrain ? [[id, terrain]] : [])));
const PREPARATIONS = RULES.flatMap(({ prepare }) => prepare ?? []);
const CHOICES = RULES.filter((rule) => rule.kind === 'option' || rule.policy).map(({ id }) => id);
/** Rounded from timings of 1 to 120 ships a side. A launcher or a bay counts as a share of a ship. */
const EXPERT_EFFORT = 300;
const EXPERT_GROWTH = 1.5;
const LAUNCHER_SHARE = 0.25;

/** Largest first, whatever order they were listed in, whatever they are called and whatever they cost. */
function byPrecedence(a: BuiltDesign, b: BuiltDesign): number {
  const [first, second] = [a, b].map(({ plan }) => JSON.stringify({ ...plan, name: '', points: 0 }));
  return b.plan.mass - a.plan.mass || (first < second ? -1 : Number(first > second));
}

export function buildFleet(
  name: string,
  fleet: Fleet,
  readShips: ReadShips<BuiltDesign>,
  fireModes: ReadonlyMap<string, FireMode>,
  complain: Complain,
): BuiltFleet | undefined {
  const path = ['fleets', name];
  const known = [...new Set([...CHOICES, ...fireModes.keys()])];
  for (const id of fleet['house-rules'].keys()) {
    if (known.includes(id)) continue;
    const suggestion = RULES.some((rule) => rule.id === id)
      ? 'It needs no listing: fit it to a design, or place it as terrain.'
      : didYouMean(id, known);
    complain({
      path: [...path, 'house-rules', id],
      cause: `"${id}" is not a rule that a fleet can choose to use.`,
      suggestion,
    });
  }
  const ships = readShips(name, fleet.ships)?.filter(({ count }) => count > 0);
  if (!ships) return undefined;
  const total = ships.reduce((sum, { count }) => sum + count, 0);
  if (total === 0 || total > MOST_SHIPS || ships.length > MOST_DESIGNS) {
    const suggestion = `A fleet has from 1 to ${MOST_SHIPS} ships, of up to ${MOST_DESIGNS} designs.`;
    complain({
      path: [...path, 'ships'],
      cause: `This fleet has ${total} ships of ${ships.length} designs.`,
      suggestion,
    });
    return undefined;
  }
  const wrecks = ships.filter(({ design, damage = 0 }) => damage >= design.plan.hull);
  for (const { design, damage } of wrecks) {
    const { name: ship, hull } = design.plan;
    complain({
      path: [...path, 'ships', ship, 'damage'],
      cause: `${damage} damage would destroy "${ship}", which has ${hull} hull ${hull === 1 ? 'box' : 'boxes'}.`,
      suggestion: `Write "damage: ${hull - 1}" or less.`,
    });
  }
  if (wrecks.length > 0) return undefined;
  const data = Object.fromEntries(
    Object.entries(fleet).filter(([key]) => Object.hasOwn(RULE_FLEET_KEYS, key)),
  ) as Options;
  const side = {
    name,
    doctrine: fleet.doctrine,
    skill: fleet.skill,
    ships: ships
      .toSorted((a, b) => byPrecedence(a.design, b.design) || (a.damage ?? 0) - (b.damage ?? 0))
      .map(({ design, count, doctrine = fleet.doctrine, damage }) => ({
        design: PREPARATIONS.reduce((plan, prepare) => prepare(plan, data), design.plan),
        count,
        ...(doctrine !== fleet.doctrine && { doctrine }),
        ...(damage ? { damage } : {}),
      })),
    policies: Object.fromEntries(fleet['house-rules']),
    fireModes: [...fireModes.values()].filter(({ id }) => (fleet['house-rules'].get(id) ?? 'never') !== 'never'),
    data,
  };
  return { ships, side };
}

function placeTerrain({ type, ...given }: Line, { table, movement }: Engagement): TerrainPlan {
  const terrain = TERRAIN.get(type);
  if (!terrain) throw new Mistake(`There is no terrain called "${type}".`, didYouMean(type, TERRAIN.keys()), ['type']);
  if (movement === 'none' && type !== 'planet')
    throw new Mistake('Terrain needs fleets that move.', 'Use "movement: cinematic" or "movement: vector".');
  const place = {
    x: {
      decimal: [-table.length / 2, table.length / 2],
      default: 0,
      about: 'inches from the centre, toward the second side',
    },
    y: {
      decimal: [-table.width / 2, table.width / 2],
      default: 0,
      about: 'inches from the centre, to the first side’s port',
    },
  } as const;
  const { x, y, ...data } = readOptions({ ...place, ...terrain.keys }, given);
  return { rule: type, x: Number(x), y: Number(y), data: terrain.read?.(data) ?? data };
}

function conditionsOf(plan: FullThrustPlan): string {
  const { movement, readings, range, rangeSpread, turns, victory, terrain, sides } = plan;
  const damaged = sides.some(({ ships }) => ships.some(({ damage }) => damage));
  return [
    movement === 'none'
      ? `standing bow to bow at ${range}"`
      : `${describeMovement(movement, readings)} from ${range}${rangeSpread > 0 ? `" to ${range + rangeSpread}` : ''}"`,
    ...new Set(terrain.map(({ rule }) => rule.replaceAll('-', ' '))),
    ...(damaged ? ['some ships already damaged'] : []),
    `${turns} ${turns === 1 ? 'turn' : 'turns'}`,
    victory === 'points' ? 'decided on points' : 'fought to destruction',
    ...(plan.currency ? ['all points in CPV'] : []),
  ].join(', ');
}

/** An expert plays the whole table forward many times a turn, so its time grows with the ships and their ordnance. */
function effortOf(fleets: BuiltFleet[]): Pick<FullThrustPlan, 'effort'> {
  const experts = fleets.filter(({ side }) => side.skill === 'expert').length;
  if (experts === 0) return {};
  const sizeOf = ({ systems }: DesignPlan): number =>
    1 + LAUNCHER_SHARE * systems.filter(({ menace }) => menace).length;
  const size = sum(fleets.flatMap(({ side }) => side.ships.map(({ design, count }) => count * sizeOf(design))));
  return { effort: Math.ceil(experts * EXPERT_EFFORT * size ** EXPERT_GROWTH) };
}

export function setUp(
  engagement: Engagement,
  fleets: BuiltFleet[],
  rules: Rules,
  path: Path,
  complain: Complain,
): Setup {
  const { movement, range, turns, table, spacing, velocity, heading, 'range-spread': rangeSpread } = engagement;
  const furthest = range + rangeSpread;
  if (movement === 'none' && rangeSpread > 0) {
    complain({
      path: [...path, 'range-spread'],
      cause: 'Fleets that do not move have one range.',
      suggestion: 'Remove it, or sweep the range.',
    });
  }
  if (movement !== 'none' && furthest > table.length) {
    const cause = `The fleets start ${furthest} inches apart, on a table ${table.length} inches long.`;
    complain({
      path: [...path, 'range'],
      cause,
      suggestion: `Shorten the range, or add "table: { length: ${Math.min(360, Math.ceil(furthest) + 24)} }".`,
    });
  }
  const terrain = engagement.terrain.flatMap(
    (line, index) => attempt([...path, 'terrain', index], complain, () => placeTerrain(line, engagement)) ?? [],
  );
  const plan: FullThrustPlan = {
    game: 'full-thrust',
    turns,
    ...rules,
    movement,
    victory: engagement.victory ?? (movement === 'none' ? 'destruction' : 'points'),
    range,
    rangeSpread,
    spacing,
    table,
    terrain,
    sides: fleets.map(({ side }, index) => ({ ...side, velocity: velocity[index], heading: heading[index] })),
    ...effortOf(fleets),
  };
  const inPlay = rulesInPlay(plan);
  for (const rule of inPlay) attempt(path, complain, () => rule.sheet.checkPlan?.(plan));
  for (const rule of inPlay) attempt(path, complain, () => checkMovement(rule, plan));
  const standIns = [
    ...standInsOf(inPlay.map(({ id }) => id)),
    ...fleets.flatMap(({ ships }) => ships.flatMap(({ design }) => design.sheet.standIns)),
  ];
  return {
    plan,
    conditions: conditionsOf(plan),
    skill: plan.sides.map(({ skill }) => skill),
    standIns: distinct(standIns),
  };
}
