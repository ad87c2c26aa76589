/** Gathers what a report shows: the ledgers, and each scenario's costs, fights, claims, prices and sweeps. */
import { InputError } from '../core/input-error.js';
import { asTyped, exists } from '../core/paths.js';
import { withMemory } from '../run/remember.js';
import type { Scenario } from '../scenario/scenario.js';
import { followAgenda } from './agenda.js';
import { check } from './check.js';
import { loadBuiltInClaims, testClaims, testQuickClaims } from './claims/index.js';
import { withPool, type RunOptions } from './options.js';
import { exampleFiles, openSubjects } from './paths.js';
import { builtInLedger, openBook, type Book } from './playtest/book.js';
import { boardOf } from './playtest/status.js';
import { replay } from './replay.js';
import { FORMAT_VERSION, type LedgerReport, type Report, type RunResult, type ScenarioReport } from './results.js';
import { runScenario } from './run.js';
import { allWithSkill } from './skill.js';

/** What `init` writes. */
const OWN_SCENARIO = 'scenario.yaml';
/** A fight with more marks than this makes an unreadable map and a heavy page. */
const MOST_MARKS = 1500;

/**
 * Takes files, and folders to search. With none, it reports on `scenario.yaml` if there is one here, and else on the
 * built-in ledger, the quick built-in claims and the examples. `onSkip` is called for each YAML file in a folder that is
 * plainly no scenario.
 */
export async function buildReport(
  paths: string[] = [],
  { onSkip, skill, ...options }: RunOptions & { onSkip?: (file: string) => void } = {},
): Promise<Report> {
  if (paths.length === 0 && exists(OWN_SCENARIO)) return buildReport([OWN_SCENARIO], { ...options, skill });
  const builtIn = paths.length === 0;
  return withPool(options, async (pool) => {
    const subjects = await openSubjects(builtIn ? exampleFiles() : paths);
    const { books, skipped } = subjects;
    for (const file of skipped) onSkip?.(file);
    if (builtIn && exists(builtInLedger()))
      books.push({ ...(await openBook({ ledger: builtInLedger() }, 'refuse')), builtIn });

    const builtInClaims = allWithSkill(builtIn ? await loadBuiltInClaims() : [], skill);
    const own = allWithSkill(subjects.scenarios, skill);
    if (skill !== undefined && own.length === 0)
      throw new InputError('--skill: a report fights nothing for a ledger. Give it to "playtest test" instead.');

    // A claim about an engagement or a price asks for the same batches as the run or the price did.
    const ofScenario = async (scenario: Scenario): Promise<ScenarioReport> => ({
      ...(await reportOn(scenario, { ...options, skill: scenario.skill, pool: withMemory(pool) })),
      ...(builtIn && { example: true }),
    });
    // These are many small fights, which leave cores idle, so they go on beside the examples. One bar shows progress.
    const ofClaims = async (claims: Scenario): Promise<ScenarioReport> => ({
      ...heading(undefined, { ...options, skill: claims.skill }),
      ...gameOf(claims),
      title: `Built-in claims: ${claims.game.title}`,
      claims: await testQuickClaims(claims, { ...options, onProgress: undefined, pool }),
    });
    const [claims, fought, ledgers] = await Promise.all([
      inTurn(builtInClaims, ofClaims),
      inTurn(own, ofScenario),
      inTurn(books, describeLedger),
    ]);
    return { formatVersion: FORMAT_VERSION, scenarios: [...claims, ...fought], ...(ledgers.length > 0 && { ledgers }) };
  });
}

async function inTurn<T, R>(items: T[], action: (item: T) => Promise<R>): Promise<R[]> {
  const results: R[] = [];
  for (const item of items) results.push(await action(item));
  return results;
}

function gameOf({ game }: Scenario): Pick<ScenarioReport, 'game' | 'gameTitle'> {
  return { game: game.id, gameTitle: game.title };
}

async function reportOn(scenario: Scenario, options: RunOptions): Promise<ScenarioReport> {
  const described = describeScenario(scenario, options);
  const run = scenario.engagements.length > 0 ? await runScenario(scenario, options) : undefined;
  const warn = (warning: string): void => {
    described.check!.warnings = [...described.check!.warnings, warning];
  };
  return {
    ...described,
    ...(run && { run, ...(await sampleOf(scenario, run)) }),
    ...(scenario.claims.length > 0 && { claims: await testClaims(scenario, options) }),
    ...(await followAgenda(scenario, options, warn)),
  };
}

/** The typical fight of the first engagement in which anything moves. */
async function sampleOf(scenario: Scenario, run: RunResult): Promise<Pick<ScenarioReport, 'sample'>> {
  for (const { name, replays } of run.engagements) {
    // eslint-disable-next-line @typescript-eslint/no-unused-vars -- the shots are only left out
    const { lines, shots, ...sample } = await replay(scenario, {
      engagement: name,
      fight: replays.typical,
      seed: run.seed,
    });
    const pieces = new Set(sample.marks.map(({ side, name }) => `${side} ${name}`));
    const places = new Set(sample.marks.map(({ side, name, x, y }) => `${side} ${name} ${x} ${y}`));
    if (lines.length > 0 && places.size > pieces.size && sample.marks.length <= MOST_MARKS) return { sample };
  }
  return {};
}

export async function describeLedger(book: Book): Promise<LedgerReport> {
  return {
    file: book.builtIn ? '' : asTyped(book.file),
    ...(book.ledger.scenario !== undefined && { scenario: asTyped(book.scenario.file) }),
    gameTitle: book.scenario.game.title,
    board: await boardOf(book, [...book.ledger.rules.keys()]),
  };
}

/** The part of a scenario's report that takes no fights. */
export function describeScenario(scenario: Scenario, options: RunOptions = {}): ScenarioReport {
  const { armoury } = scenario;
  const bands = armoury.damageBands();
  return {
    ...heading(scenario, options),
    check: check(scenario),
    ...(bands.length > 0 && { damage: { rangeUnit: armoury.rangeUnit, bands } }),
  };
}

/** With no scenario, it heads the built-in claims, whose command takes no file. */
export function heading(scenario: Scenario | undefined, options: RunOptions): ScenarioReport {
  return {
    file: scenario ? asTyped(scenario.file) : '',
    title: scenario?.title ?? 'Built-in claims',
    ...(scenario && gameOf(scenario)),
    flags: (['fights', 'precision', 'seed', 'skill'] as const).flatMap((flag) =>
      options[flag] === undefined ? [] : [`--${flag}`, String(options[flag])],
    ),
  };
}
