/** Fights one engagement at every value of one or two parameters. */
import type { FleetSheet } from '../../core/game.js';
import { streamOf } from '../../run/stream.js';
import { InputError } from '../../core/input-error.js';
import { patched, type Patch } from '../../scenario/patch.js';
import type { Scenario } from '../../scenario/scenario.js';
import { currencyOf } from '../currency.js';
import { checkRunOptions, type RunOptions } from '../options.js';
import { FORMAT_VERSION } from '../results.js';
import { chooseEngagements } from '../run.js';
import { describePilots, withSkill } from '../skill.js';
import { fightPairings, standInsOf, type Pairing } from './bouts.js';
import { findFlips, linesAlong, summarise } from './flips.js';
import { buy, fightable, lineUps, narrowed, refusalOf } from './budget.js';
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
  pairing?: Pairing;
  bought?: Purchase[];
  illegal?: string;
}

export async function sweep(given: Scenario, options: SweepOptions): Promise<SweepResult> {
  checkRunOptions(options);
  const scenario = withSkill(given, options.skill);
  const { equalPoints = false, seed = scenario.seed } = options;
  const [engagement] = chooseEngagements(scenario, options.engagement === undefined ? undefined : [options.engagement]);
  const index = scenario.engagements.indexOf(engagement);
  const parameters = (options.vary ?? []).map(readParameter);
  const grid = gridOf(parameters);
  const targets = parameters.map(({ path }) => findTarget(scenario, index, path));
  if (targets.length === 2 && JSON.stringify(targets[0].steps) === JSON.stringify(targets[1].steps))
    throw new InputError(`--vary names ${parameters[0].path} twice. Give all its values at once.`);
  const overruled = targets.findIndex(
    ({ steps }) => steps.length === 3 && steps[0] === 'fleets' && steps[2] === 'skill',
  );
  if (scenario.skill !== undefined && overruled >= 0)
    throw new InputError(
      `--vary ${parameters[overruled].path}: --skill sets every fleet's skill. Leave out one of the two.`,
    );

  const stream = streamOf(engagement.name);
  const drafts: Draft[] = [];
  for (const values of grid) {
    try {
      const variant = variantOf(scenario, index, targets, values);
      const { bought, ...pairing } = equalPoints ? await atEqualPoints(variant) : asListed(await fightable(variant));
      drafts.push({ values, pairing: { stream, ...pairing }, bought });
    } catch (error) {
      drafts.push({ values, illegal: refusalOf(error) });
    }
  }

  const pairings = drafts.flatMap(({ pairing }) => pairing ?? []);
  if (pairings.length === 0) {
    const first = parameters.map(({ path }, axis) => `${path}=${grid[0][axis]}`).join(' and ');
    const cause = targets.find(({ doubt }) => doubt)?.doubt ?? `With ${first}: ${drafts[0].illegal}`;
    throw new InputError(`--vary: no cell is legal. ${cause}`);
  }
  parameters.forEach(({ path }, axis) => refuseIdle(path, engagement.name, linesAlong(drafts, axis), equalPoints));

  const bouts = await fightPairings(engagement.name, pairings, { ...options, seed });
  const cells = drafts.map(({ values, pairing, bought, illegal = null }) => ({
    values,
    result: pairing ? bouts[pairings.indexOf(pairing)] : null,
    illegal,
    ...(bought && { bought }),
  }));
  const result = {
    formatVersion: FORMAT_VERSION,
    game: scenario.game.id,
    ...currencyOf(scenario),
    title: scenario.title,
    seed,
    engagement: engagement.name,
    conditions: scenario.armoury.setups.get(engagement.name)!.conditions,
    pilots: describePilots(bouts.flatMap(({ sides }) => sides)),
    sides: [0, 1].map((side) => {
      const { fleet } = pairings[0].sides[side];
      const isOwn = pairings.every(({ sides }) => sides[side].fleet === fleet && sides[1 - side].fleet !== fleet);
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

/** The scenario that a cell fought, so that its fights can be replayed. Not for a sweep at equal points. */
export function cellScenario(scenario: Scenario, { engagement, parameters }: SweepResult, values: Value[]): Scenario {
  const index = scenario.engagements.findIndex(({ name }) => name === engagement);
  const targets = parameters.map(({ path }) => findTarget(scenario, index, path));
  return variantOf(scenario, index, targets, values);
}

function variantOf(scenario: Scenario, engagement: number, targets: Target[], values: Value[]): Scenario {
  const data = withValues(scenario.written, targets, values);
  const { fleets = {}, ...rest } = narrowed(data, (data.engagements as Patch[])[engagement]);
  // `fleets` is merged by hand: `patched` would drop the `undefined` that tells `vary` to remove a fleet.
  return scenario.vary({ ...patched(data, rest), fleets: { ...(data.fleets as Patch), ...(fleets as Patch) } });
}

function sheetsOf({ engagements, armoury }: Scenario): { fleet: string; sheet: FleetSheet }[] {
  return engagements[0].sides.map((fleet) => ({ fleet, sheet: armoury.fleets.get(fleet)! }));
}

type Fielded = Omit<Pairing, 'stream'> & Pick<Draft, 'bought'>;

function asListed(variant: Scenario): Fielded {
  const { plan, skill, standIns } = variant.armoury.setups.get(variant.engagements[0].name)!;
  return {
    sides: sheetsOf(variant).map(({ fleet, sheet }) => ({ fleet, points: sheet.points })),
    lineUps: [{ plan, skill, standIns, share: 1, swapped: false }],
  };
}

async function atEqualPoints(variant: Scenario): Promise<Fielded> {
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
  const compared = lines
    .map((line) => line.flatMap(({ pairing }) => pairing ?? []))
    .filter((pairings) => pairings.length > 1);
  const varies = (view: (pairing: Pairing) => string): boolean =>
    compared.some((pairings) => new Set(pairings.map(view)).size > 1);
  const withoutCosts = (key: string, value: unknown): unknown =>
    typeof value === 'number' && (key === 'points' || key === 'cost') ? undefined : value;
  if (compared.length === 0 || varies((pairing) => JSON.stringify(pairing.lineUps, withoutCosts))) return;
  throw new InputError(
    !equalPoints && varies((pairing) => JSON.stringify(pairing.sides))
      ? `--vary ${path}: a cost alone changes no fight. Add --equal-points, which buys the second side to the first's points.`
      : `--vary ${path}: this changes nothing in the engagement "${engagement}". Check the path, or choose another with --engagement.`,
  );
}
