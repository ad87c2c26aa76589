/** One of a trial's matchups as two legal fleets of a size that people play. */
import { dequal } from 'dequal';
import type { TableDraft, TableFight, TableShips, TableSide } from '../../../core/table-game.js';
import { evenSides, MOST_AT_TABLE } from '../../kit/table.js';
import { RULES } from '../catalogue/rules.js';
import { PUBLISHED_FLEETS } from '../data/fleets.js';
import { PUBLISHED } from '../data/ships.js';
import type { BuiltDesign } from '../design/build.js';
import { written } from '../design/reference.js';
import { RULE_FLEET_KEYS, type Line } from '../input/schema.js';
import type { Setting } from './arms.js';
import { PLAIN_FLEET, USUAL_FIELD, type Field, type Opponent } from './field.js';
import { HALF, type Host, type HostBuilder } from './hosts.js';
import type { Subject } from './subject.js';

const USUAL_POINTS = 1500;
/** A longer game than this is not played in an evening. */
const MOST_POINTS = 2500;
const MOST_CRAFT = 4;
const CRAFT_SHARE = 1 / 4;
const LIGHT_SHARE = 1 / 4;
/** The usual field's long table and random range serve measurement. People play on six feet by four. */
const CLUB_TABLE = { range: 48, 'range-spread': 0, table: { length: 72, width: 48 } };

interface Matchup {
  subject: Subject;
  host: Host;
  opponent: Opponent;
  light: boolean;
  /** In words, if the rule is a system. */
  yardstick: string;
}

function describeTerrain({ type, x = 0, y = 0, ...given }: Line): string {
  const { title, terrain } = RULES.find(({ id }) => id === type)!;
  const keys = Object.entries(terrain!.keys).flatMap(([key, { default: usual }]) =>
    (given[key] ?? usual) === undefined ? [] : `${key} ${written(given[key] ?? usual)}`,
  );
  const central = type === 'planet' && !given.centred ? 'just behind its own side' : 'at the centre';
  const place =
    x === 0 && y === 0
      ? central
      : `${written(x)}" past the centre and ${written(y)}" to port, seen from the first fleet`;
  return `${title}: place it ${place}${keys.length > 0 ? ` (${keys.join(', ')})` : ''}.`;
}

function describeTable({ movement, table, spacing, velocity, heading }: Field['meeting'], terrain: Line[]): string[] {
  if (movement === 'none') return [];
  const both = ([first, second]: number[]): string => (first === second ? `${first}` : `${first} and ${second}`);
  const facing = heading.some(Boolean) ? `${both(heading)} points to starboard of the enemy` : 'the enemy';
  return [
    `Use a table ${table.length}" by ${table.width}", with the fleets at equal distances from its centre, along its length.`,
    `Each fleet starts in line abreast, ${spacing}" apart, largest ship in the middle, facing ${facing} at velocity ${both(velocity)}.`,
    ...terrain.map(describeTerrain),
  ];
}

export function tableGameOf(matchup: Matchup, builder: HostBuilder, { field, designs }: Setting): TableDraft {
  const { subject, host, opponent, light } = matchup;
  const { id, kind, advice, lines } = subject;
  // Half a beam only evens out a measurement. A real ship has a class-1 beam in that mass.
  const legal = (design: BuiltDesign): object => {
    const { systems, ...rest } = builder.draftOf(design);
    return { ...rest, systems: systems.map((line) => (line.type === HALF ? { type: 'beam', class: 1 } : line)) };
  };
  const [armed, plain] = [host.withRule, host.control].map((design) => design.plan.points);
  const target = Math.min(MOST_POINTS, opponent.wholeFleet ? opponent.points : (field.points ?? USUAL_POINTS));
  const craft = host.craft
    ? Math.max(1, Math.min(MOST_CRAFT, Math.round((CRAFT_SHARE * target) / host.craft.design.plan.points)))
    : 0;
  const craftPoints = craft * (host.craft?.design.plan.points ?? 0);
  const bearersOf = (ships: number): number =>
    kind !== 'system' || craft ? 0 : light ? Math.max(1, Math.round(LIGHT_SHARE * ships)) : ships;
  const { ships, enemies } = evenSides(
    (count) => bearersOf(count) * armed + (count - bearersOf(count)) * plain + craftPoints,
    opponent.ships.map(({ design, count }) => ({ count, points: design.plan.points })),
    Math.max(1, (target - craftPoints) / (light ? plain : armed)),
    MOST_AT_TABLE - craft,
  );

  const theirs = opponent.ships.map(({ design, doctrine, damage }, index): TableShips => {
    const { name } = design.plan;
    const isKnown = dequal(builder.draftOf(design), designs.get(name));
    const line = { doctrine, damage };
    return {
      name: isKnown ? name : `enemy-${name}`,
      count: enemies[index],
      line,
      design: isKnown ? undefined : legal(design),
    };
  });
  const enemy: TableSide = {
    faction: PUBLISHED_FLEETS.get(opponent.name)?.navy,
    keys: {
      ...Object.fromEntries(
        Object.entries(opponent.fleet).filter(
          ([key, value]) => key in RULE_FLEET_KEYS && value !== Reflect.get(PLAIN_FLEET, key),
        ),
      ),
      doctrine: opponent.doctrines[0],
      'house-rules': opponent.fleet['house-rules'].size > 0 ? opponent.fleet['house-rules'] : undefined,
    },
    ships: theirs,
  };
  const meeting = field === USUAL_FIELD ? { ...field.meeting, ...CLUB_TABLE } : field.meeting;
  const hull = PUBLISHED.has(host.name) || designs.has(host.name) ? host.name : `${host.name}-hull`;
  const fight = (present: boolean): TableFight => {
    const bearers = present ? bearersOf(ships) : 0;
    const options = present ? [...new Set([...(advice.houseRules ?? []), ...(kind === 'option' ? [id] : [])])] : [];
    const own: TableShips[] = [
      { name: `${hull}-${id}`, count: bearers, design: legal(host.withRule) },
      { name: `${hull}-refit`, count: ships - bearers, design: legal(host.control) },
      ...(present && host.craft ? [{ name: `${id}-craft`, count: craft, design: legal(host.craft.design) }] : []),
    ];
    const keys = { doctrine: PLAIN_FLEET.doctrine, 'house-rules': options.length > 0 ? options : undefined };
    const terrain = [...meeting.terrain, ...(!present ? [] : kind === 'terrain' ? lines : (advice.terrain ?? []))];
    return { rules: advice.rules, sides: [{ keys, ships: own }, enemy], engagement: { ...meeting, terrain } };
  };
  const withRule = fight(true);
  return {
    opponent: opponent.name,
    withRule,
    control: fight(false),
    without: kind === 'system' && !craft ? `with ${matchup.yardstick} in its place` : 'without it',
    setUp: [
      ...describeTable(meeting, (withRule.engagement as Field['meeting']).terrain),
      ...(kind === 'option' ? [`The first fleet may use ${id}.`] : []),
    ],
  };
}
