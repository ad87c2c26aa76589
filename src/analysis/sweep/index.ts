/** Fights one engagement at every value of one or two parameters. */
import type { FleetSheet } from '../../core/game.js';
import { streamOf } from '../../run/stream.js';
import { InputError } from '../../core/input-error.js';
import { patched, type Patch } from '../../scenario/patch.js';
import type { Scenario } from '../../scenario/scenario.js';
import { checkRunOptions, type RunOptions } from '../options.js';
import { FORMAT_VERSION } from '../results.js';
import { chooseEngagements } from '../run.js';
import { fightCards, standInsOf, type Card } from './bouts.js';
import { findFlips, linesAlong, summarise } from './flips.js';
import { buy, fightable, lineUps, narrowed, refusalOf } from './muster.js';
import { findTarget, withValues, type Target } from '../../scenario/parameters/path.js';
import type { Purchase, SweepResult, Value } from './result.js';
import { MOST_CELLS, readParameter } from '../../scenario/parameters/values.js';

export interface SweepOptions extends RunOptions {
  /** One or two of PATH=VALUES, such as `range=6..48:6`. */
  vary: string[];
  /** The first, unless given. */
  engagement?: string;
  /** Buys the second side to the first's points in every cell. */
  equalPoints?: boolean;
}

interface Draft {
  values: Value[];
  card?: Card;
  bought?: Purchase[];
  illegal?: string;
}

export async function sweep(scenario: Scenario, options: SweepOptions): Promise<SweepResult> {
  checkRunOptions(options);
  const { equalPoints = false, seed = scenario.seed } = options;
  const [engagement] = chooseEngagements(scenario, options.engagement === undefined ? undefined : [options.engagement]);
  const index = scenario.engagements.indexOf(engagement);
  const parameters = (options.vary ?? []).map(readParameter);
  const grid = gridOf(parameters);
  const targets = parameters.map(({ path }) => findTarget(scenario, index, path));
  if (targets.length === 2 && JSON.stringify(targets[0].steps) === JSON.stringify(targets[1].steps))
    throw new InputError(`--vary names ${parameters[0].path} twice. Give all its values at once.`);

  const stream = streamOf(engagement.name);
  const drafts: Draft[] = [];
  for (const values of grid) {
    try {
      const variant = variantOf(scenario, index, targets, values);
      const { bought, ...card } = equalPoints ? await atEqualPoints(variant) : asListed(await fightable(variant));
      drafts.push({ values, card: { stream, ...card }, bought });
    } catch (error) {
      drafts.push({ values, illegal: refusalOf(error) });
    }
  }

  const cards = drafts.flatMap(({ card }) => card ?? []);
  if (cards.length === 0) {
    const first = parameters.map(({ path }, axis) => `${path}=${grid[0][axis]}`).join(' and ');
    const cause = targets.find(({ doubt }) => doubt)?.doubt ?? `With ${first}: ${drafts[0].illegal}`;
    throw new InputError(`--vary: no cell is legal. ${cause}`);
  }
  parameters.forEach(({ path }, axis) => refuseIdle(path, engagement.name, linesAlong(drafts, axis), equalPoints));

  const bouts = await fightCards(engagement.name, cards, { ...options, seed });
  const cells = drafts.map(({ values, card, bought, illegal = null }) => ({
    values,
    result: card ? bouts[cards.indexOf(card)] : null,
    illegal,
    ...(bought && { bought }),
  }));
  const result = {
    formatVersion: FORMAT_VERSION,
    game: scenario.game.id,
    title: scenario.title,
    seed,
    engagement: engagement.name,
    conditions: scenario.armoury.setups.get(engagement.name)!.conditions,
    sides: [0, 1].map((side) => {
      const { fleet } = cards[0].sides[side];
      const isOwn = cards.every(({ sides }) => sides[side].fleet === fleet && sides[1 - side].fleet !== fleet);
      return isOwn ? fleet : `side ${side + 1}`;
    }),
    parameters,
    equalPoints,
    scale: 1,
    cells,
    flips: findFlips({ parameters, cells }),
    standIns: standInsOf(bouts),
  };
  return { ...result, summary: summarise(result) };
}

function gridOf(parameters: SweepResult['parameters']): Value[][] {
  if (parameters.length < 1 || parameters.length > 2)
    throw new InputError('sweep needs one or two of --vary PATH=VALUES, such as --vary range=6..48:6.');
  const size = parameters.reduce((product, { values }) => product * values.length, 1);
  if (size > MOST_CELLS)
    throw new InputError(`--vary: that is ${size} cells, and a sweep has at most ${MOST_CELLS}. Use longer steps.`);
  return parameters.reduce<Value[][]>(
    (rows, { values }) => rows.flatMap((row) => values.map((value) => [...row, value])),
    [[]],
  );
}

function variantOf(scenario: Scenario, engagement: number, targets: Target[], values: Value[]): Scenario {
  const data = withValues(scenario.written, targets, values);
  const { fleets = {}, ...rest } = narrowed(data, (data.engagements as Patch[])[engagement]);
  // Spread, because patching would spend the `undefined` that removes a fleet.
  return scenario.vary({ ...patched(data, rest), fleets: { ...(data.fleets as Patch), ...(fleets as Patch) } });
}

function sheetsOf({ engagements, armoury }: Scenario): { fleet: string; sheet: FleetSheet }[] {
  return engagements[0].sides.map((fleet) => ({ fleet, sheet: armoury.fleets.get(fleet)! }));
}

type Mustered = Omit<Card, 'stream'> & Pick<Draft, 'bought'>;

function asListed(variant: Scenario): Mustered {
  const { plan, standIns } = variant.armoury.setups.get(variant.engagements[0].name)!;
  return {
    sides: sheetsOf(variant).map(({ fleet, sheet }) => ({ fleet, points: sheet.points })),
    lineUps: [{ plan, standIns, share: 1, swapped: false }],
  };
}

async function atEqualPoints(variant: Scenario): Promise<Mustered> {
  const sheets = sheetsOf(variant);
  const { points } = sheets[0].sheet;
  const purchases = sheets.map(({ fleet, sheet }) => buy(fleet, sheet, points));
  return {
    sides: sheets.map(({ fleet }) => ({ fleet, points })),
    lineUps: await lineUps(variant, purchases),
    bought: purchases[1],
  };
}

/** A flat line would read as "this does not matter", when the parameter never reached the fight. */
function refuseIdle(path: string, engagement: string, lines: Draft[][], equalPoints: boolean): void {
  const compared = lines.map((line) => line.flatMap(({ card }) => card ?? [])).filter((cards) => cards.length > 1);
  const varies = (view: (card: Card) => string): boolean => compared.some((cards) => new Set(cards.map(view)).size > 1);
  const withoutCosts = (key: string, value: unknown): unknown =>
    typeof value === 'number' && (key === 'points' || key === 'cost') ? undefined : value;
  if (compared.length === 0 || varies((card) => JSON.stringify(card.lineUps, withoutCosts))) return;
  throw new InputError(
    !equalPoints && varies((card) => JSON.stringify(card.sides))
      ? `--vary ${path}: a cost alone changes no fight. Add --equal-points, which buys the second side to the first's points.`
      : `--vary ${path}: this changes nothing in the engagement "${engagement}". Check the path, or choose another with --engagement.`,
  );
}
