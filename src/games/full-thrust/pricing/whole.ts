/** Puts a whole design or fleet on trial. Its control is each opponent's twin, which is even with it by symmetry. */
import { distinct } from '../../../core/distinct.js';
import { Mistake } from '../../../core/problems.js';
import {
  requireKnown,
  UnknownName,
  type Arm,
  type Trial,
  type TrialContext,
  type WholeRequest,
} from '../../../core/trial.js';
import { quote } from '../../../core/validate.js';
import type { Fielded } from '../../kit/fleets.js';
import { playstylesOf } from '../../kit/trial.js';
import type { BuiltDesign } from '../design/build.js';
import { standInsOf } from '../design/parts.js';
import { MOST_SHIPS, type Fleet } from '../input/schema.js';
import { planAgainst, type Setting } from './arms.js';
import { describeField } from './club-field.js';
import {
  boughtTo,
  costOf,
  doctrinesFor,
  fleetOpponent,
  namedOpponent,
  opponentNames,
  PLAIN_FLEET,
  sizeFor,
  type Opponent,
} from './field.js';
import { HostBuilder } from './hosts.js';

/** What is on trial. A design is a list of one ship. */
interface Entry {
  name: string;
  fleet: Fleet;
  list: Fielded<BuiltDesign>[];
  doctrines: string[];
}

const AS_BUILT = { advice: {} };
/** The points to which an opponent that is one design is made up, unless the field has a size. */
const USUAL_SIZES = [1500, 3000];

function entryOf({ kind, name }: WholeRequest, builder: HostBuilder, { designs, fleets }: Setting): Entry {
  const [known, other] = kind === 'design' ? [designs, fleets] : [fleets, designs];
  if (!known.has(name) && other.has(name)) {
    const actual = kind === 'design' ? 'fleet' : 'design';
    throw new Mistake(`It is a ${actual}, not a ${kind}.`, `Use --${actual}.`);
  }
  if (!known.has(name)) {
    const advice = `For a ${kind} of your own, add --in FILE.`;
    throw new UnknownName(`There is no ${kind} called ${quote(name)}.`, name, [...known.keys()], advice);
  }
  const build = (design: string): BuiltDesign => builder.build(design, designs.get(design)!);
  if (kind === 'design')
    return {
      name,
      fleet: PLAIN_FLEET,
      list: [{ design: build(name), count: 1 }],
      doctrines: doctrinesFor(build(name)),
    };
  const fleet = fleets.get(name)!;
  const list = [...fleet.ships].map(([design, line]) => ({ ...line, design: build(design) }));
  return { name, fleet, list, doctrines: [fleet.doctrine] };
}

/** One design as whole fleets, smallest first. */
function squadronsOf(one: Opponent, { field }: Setting): Opponent[] {
  const sizes = field.points === undefined ? USUAL_SIZES : [field.points];
  const counts = sizes.map((points) => Math.max(1, Math.min(Math.round(points / one.points), MOST_SHIPS)));
  return [...new Set(counts)].map((count) => ({
    ...one,
    name: `${count} × ${one.name}`,
    ships: [{ ...one.ships[0], count }],
    wholeFleet: true,
    points: count * one.points,
  }));
}

function opponentsOf(
  { kind, opponents }: WholeRequest,
  entry: Entry,
  builder: HostBuilder,
  setting: Setting,
): Opponent[] {
  requireKnown('design or fleet', opponents ?? [], opponentNames(setting));
  const groups = opponents
    ? [...new Set(opponents)].map((name) => [namedOpponent(name, AS_BUILT, builder, setting)])
    : setting.field.opponents.map((names) => names.map((name) => fleetOpponent(name, AS_BUILT, builder, setting)));
  return groups.flatMap((group) => {
    const { wholeFleet } = group[0];
    const sizes = wholeFleet ? group : squadronsOf(group[0], setting);
    if (kind === 'design') return sizeFor(sizes, costOf(entry.list));
    // A fleet keeps its doctrine, so one that it meets does too. Otherwise it would not be even with itself.
    return wholeFleet ? sizes.map((one) => ({ ...one, doctrines: [one.fleet.doctrine] })) : sizes;
  });
}

/** Its size is a budget, counted in its cheapest ships, so that each size buys more than the last. */
function armOf({ name, fleet, list, doctrines }: Entry, opponent: Opponent, setting: Setting): Arm {
  const unit = Math.min(...list.map(({ design }) => design.plan.points));
  const bought = (size: number): Fielded<BuiltDesign>[] => boughtTo(size * unit, name, list);
  return {
    playstyles: playstylesOf(doctrines),
    fleet: (size) => ({ points: size * unit, mounts: (size * unit) / costOf(list) }),
    fielded: (size) => costOf(bought(size)) / unit,
    plan(matchup) {
      const own = { fleet: { ...fleet, doctrine: matchup.playstyle.doctrine }, ships: bought(matchup.ships) };
      return planAgainst(own, opponent, matchup, setting);
    },
  };
}

function twinOf(opponent: Opponent, setting: Setting): Arm {
  return {
    playstyles: playstylesOf([opponent.doctrines[0]]),
    fleet: () => ({ points: opponent.points, mounts: 0 }),
    plan: (matchup) => planAgainst(opponent, opponent, matchup, setting),
    evenAt: 1,
  };
}

export function openWholeTrial(request: WholeRequest, setting: Setting): Trial {
  const { kind, name } = request;
  const builder = new HostBuilder(setting.book);
  const entry = entryOf(request, builder, setting);
  const opponents = opponentsOf(request, entry, builder, setting);
  const contexts = opponents.map((opponent): TrialContext => ({
    host: name,
    opponent: opponent.name,
    wholeFleet: true,
    enemyPoints: opponent.points,
    enemyDoctrines: opponent.doctrines,
    withRule: armOf(entry, opponent, setting),
    control: twinOf(opponent, setting),
  }));
  // Any mistake in a plan shows now, before a fight is fought.
  for (const { withRule, enemyDoctrines } of contexts)
    withRule.plan({ ships: 1, playstyle: withRule.playstyles[0], enemies: 1, enemyDoctrine: enemyDoctrines[0] });

  const fleets = [{ fleet: entry.fleet, ships: entry.list }, ...opponents];
  const houseRules = fleets.flatMap(({ fleet }) =>
    [...fleet['house-rules']].filter(([, policy]) => policy !== 'never'),
  );
  return {
    id: name,
    title: name,
    kind: 'system',
    listed: costOf(entry.list),
    mass: 0,
    priced: kind === 'design' ? 'one ship, with whatever it carries' : 'the fleet as it is listed',
    yardstick: 'the opponents at their listed points',
    standIns: distinct([
      ...standInsOf([...houseRules.map(([id]) => id), ...setting.field.meeting.terrain.map(({ type }) => type)]),
      ...fleets.flatMap(({ ships }) => ships.flatMap(({ design }) => design.sheet.standIns)),
    ]),
    readings: [],
    revision: entry.list.map(({ design, count }) => [{ ...design.plan, points: 0 }, count]),
    mostShips: MOST_SHIPS,
    contexts: () => contexts,
    field: () => describeField(setting, request.opponents),
    uses: ({ fights }) => fights,
  };
}
