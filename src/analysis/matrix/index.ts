/** Every fleet against every other, at equal points. */
import { formatNumber } from '../../stats/format.js';
import { streamOf } from '../../run/stream.js';
import { InputError } from '../../core/input-error.js';
import { didYouMean } from '../../core/problems.js';
import { matches } from '../../core/spelling.js';
import { quote } from '../../core/validate.js';
import { builtInEntries } from '../../scenario/built-in-fleets.js';
import type { Patch } from '../../scenario/patch.js';
import type { Scenario } from '../../scenario/scenario.js';
import { rate } from '../../stats/rating.js';
import { currencyOf } from '../currency.js';
import { checkRunOptions, type RunOptions } from '../options.js';
import { FORMAT_VERSION } from '../results.js';
import { chooseEngagements } from '../run.js';
import { describePilots, withSkill } from '../skill.js';
import { fightPairings, standInsOf, type Pairing } from '../sweep/bouts.js';
import { buy, lineUps, narrowed, refusalOf } from '../sweep/budget.js';
import { findCycles } from './cycles.js';
import { matchupOf, type MatrixResult } from './result.js';
import { summarise } from './summary.js';

export interface MatrixOptions extends RunOptions {
  /** The budget; the dearest fleet's points, unless given. */
  points?: number;
  /** Gives the conditions. The first, unless given; with none, the game's defaults. */
  engagement?: string;
  /** Built-in fleets to fight beside the scenario's, such as `nsl-1500`. */
  with?: string[];
}

const MOST_FLEETS = 24;

function withFleets(scenario: Scenario, names: string[] = []): Scenario {
  if (names.length === 0) return scenario;
  const { game, armoury } = scenario;
  const own = [...armoury.fleets.keys()];
  const fleets = builtInEntries(game, names, scenario.written);
  const stray = names.find((name) => matches(name, [...own, ...Object.keys(fleets)]).length === 0);
  if (stray === undefined) return scenario.vary({ fleets });
  const advice = game.builtInFleets ? didYouMean(stray, game.builtInFleets.keys()) : `${game.title} has none.`;
  throw new InputError(`--with: there is no built-in fleet ${quote(stray)}. ${advice}`);
}

export async function matrix(given: Scenario, options: MatrixOptions = {}): Promise<MatrixResult> {
  checkRunOptions(options);
  const scenario = withFleets(withSkill(given, options.skill), options.with);
  const { file, armoury, written } = scenario;
  const seed = options.seed ?? scenario.seed;
  // Sorted, so that the order of the file changes no figure.
  const names = [...armoury.fleets.keys()].sort();
  if (names.length < 2 || names.length > MOST_FLEETS)
    throw new InputError(`${file}: a matrix needs 2 to ${MOST_FLEETS} fleets, and this has ${names.length}.`);
  const sheets = names.map((fleet) => armoury.fleets.get(fleet)!);
  const points = options.points ?? Math.max(...sheets.map((sheet) => sheet.points));
  if (options.points !== undefined && !(Number.isFinite(points) && points >= 1))
    throw new InputError(`--points must be a number of 1 or more, not ${points}.`);
  const bought = names.map((fleet, index) => buy(fleet, sheets[index], points));

  const engagement =
    options.engagement === undefined
      ? scenario.engagements.at(0)
      : chooseEngagements(scenario, [options.engagement])[0];
  const setting = engagement
    ? (written.engagements as Patch[])[scenario.engagements.indexOf(engagement)]
    : { name: 'matrix' };
  let conditions = '';
  const meet = async (pair: number[], swapped: boolean): Promise<Pairing['lineUps']> => {
    const sides = pair.map((index) => names[index]);
    try {
      const variant = scenario.vary(narrowed(written, { ...setting, sides }));
      conditions ||= variant.armoury.setups.get(variant.engagements[0].name)!.conditions;
      return (await lineUps(variant, [bought[pair[0]], bought[pair[1]]])).map((lineUp) => ({
        ...lineUp,
        share: lineUp.share / 2,
        swapped,
      }));
    } catch (error) {
      throw new InputError(
        `${file}: "${sides[0]}" cannot fight "${sides[1]}" at ${formatNumber(points)} points. ${refusalOf(error)}`,
      );
    }
  };
  const pairs = names.flatMap((_, second) => names.slice(0, second).map((_, first) => [first, second]));
  const pairings: Pairing[] = [];
  for (const [first, second] of pairs) {
    pairings.push({
      sides: [first, second].map((index) => ({ fleet: names[index], points })),
      // Each fleet takes each end of the table in half the fights.
      lineUps: [...(await meet([first, second], false)), ...(await meet([second, first], true))],
      stream: streamOf(JSON.stringify([names[first], names[second]])),
    });
  }

  const matchups = await fightPairings('matrix', pairings, { ...options, seed });
  const ratings = rate(
    names.length,
    pairs.map(([first, second], index) => ({ first, second, score: matchups[index].score })),
  );
  const views = names.map((fleet) =>
    names.filter((other) => other !== fleet).map((other) => matchupOf(matchups, fleet, other)),
  );
  const fleets = names.map((fleet, index) => {
    const { sides, score } = views[index].reduce((a, b) => (b.score.estimate < a.score.estimate ? b : a));
    return { fleet, rating: ratings[index], worst: { opponent: sides[1].fleet, score }, bought: bought[index] };
  });
  const beats = views.map((bouts) =>
    bouts.filter(({ ahead }) => ahead === 0).map(({ sides }) => names.indexOf(sides[1].fleet)),
  );
  const result = {
    formatVersion: FORMAT_VERSION,
    game: scenario.game.id,
    ...currencyOf(scenario),
    title: scenario.title,
    seed,
    engagement: engagement?.name ?? null,
    conditions,
    pilots: describePilots(matchups.flatMap(({ sides }) => sides)),
    points,
    scale: 1,
    fleets: fleets.sort((a, b) => b.rating.estimate - a.rating.estimate),
    matchups,
    cycles: findCycles(beats).map((cycle) => cycle.map((index) => names[index])),
    standIns: standInsOf(matchups),
  };
  return { ...result, summary: summarise(result) };
}
