/** `playtest test`: pricing rules, and keeping what was found. */
import { respelt } from '../../core/spelling.js';
import { InputError } from '../../core/input-error.js';
import type { TrialRequest } from '../../core/trial.js';
import type { Scenario } from '../../scenario/scenario.js';
import { checkRunOptions, withPool, type RunOptions } from '../options.js';
import type { Fingerprint } from '../price/fingerprint.js';
import { price } from '../price/index.js';
import { allowsVerdict, USUAL } from '../price/measure.js';
import { trialOf } from '../price/request.js';
import type { PriceResult, Status } from '../price/result.js';
import { EXPERT, trialSkill, withSkill } from '../skill.js';
import { entryOf, openBook, record, revisionName, signature, type Book, type LedgerOptions } from './book.js';
import { evidenceOf, loosenedBy } from './evidence.js';
import { bandsOf, type Entry, type Evidence } from './ledger.js';
import { isWaived, currentFingerprint, standingOf, testedSkill } from './standing.js';
import type { LedgerResult } from './result.js';
import { outcome } from './status.js';

export interface TestOptions extends LedgerOptions, RunOptions {
  /** With no ids: every rule, and not only those that need it. */
  all?: boolean;
  /** With ids: only those of them that need it. */
  stale?: boolean;
  /** False leaves out the experts, whom green needs in a game that has skills. */
  confirm?: boolean;
  /** The experts' edge is measured to within this. */
  confirmPrecision?: number;
  /** Called when a rule's evidence has been saved. */
  onTested?: (result: PriceResult, done: number, total: number) => void;
}

/** While one rule waits for its last batches, the other keeps the cores busy. */
const RULES_AT_ONCE = 2;

/** Under a cap too low for any verdict there is nothing to confirm, and whoever set it wants a quick look. */
function asksExperts(
  scenario: Scenario,
  request: TrialRequest,
  { confirm, confirmPrecision, fights }: TestOptions,
): boolean {
  if (!scenario.game.skills || confirm === false) return false;
  if (confirmPrecision !== undefined) return true;
  try {
    return fights === undefined || allowsVerdict(trialOf(scenario, request).contexts(USUAL.loading), fights);
  } catch (error) {
    // The fingerprint says why the rule cannot be priced.
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** `asked` is the fingerprint at the skill to be tested. Unless a skill was given, fresh evidence from experts stands. */
async function needsTest(
  { ledger, scenario }: Book,
  id: string,
  asked: Fingerprint,
  { fights, precision, skill, confirm }: TestOptions,
): Promise<boolean> {
  const entry = entryOf(ledger, id);
  if (!entry.evidence) return true;
  const sameSkill = testedSkill(scenario, entry) === asked.skill;
  if (!sameSkill && skill !== undefined) return true;
  const lacksExpert = entry.evidence.fingerprint.expert !== undefined && asked.expert === undefined;
  const now = sameSkill && !lacksExpert ? asked : await currentFingerprint(scenario, id, entry);
  const usual = fights === undefined && precision === undefined;
  return standingOf(ledger, entry, now).needs.some(
    ({ kind }) =>
      kind === 'stale' ||
      (kind === 'unconfirmed' && confirm) ||
      (kind === 'loosened' && usual) ||
      (kind === 'novices' && !skill),
  );
}

/** Evidence can make a rule red, or lift a red. Only a person makes one green. */
function statusAfter(entry: Entry, measured: Status | null, now: Fingerprint): Status {
  if (measured !== 'red') return entry.status === 'red' ? 'blue' : entry.status;
  return entry.status === 'green' && isWaived(entry, 'red', now) ? 'green' : 'red';
}

/** Starts the tasks in order. After a failure it starts no more, but lets those under way finish and save. */
async function inTurn(tasks: (() => Promise<void>)[]): Promise<void> {
  const waiting = [...tasks];
  const failures: unknown[] = [];
  const work = async (): Promise<void> => {
    while (waiting.length > 0 && failures.length === 0)
      await waiting.shift()!().catch((error: unknown) => failures.push(error));
  };
  await Promise.all(Array.from({ length: RULES_AT_ONCE }, work));
  if (failures.length > 0) throw failures[0];
}

/** Returns a note, if there is anything to tell. */
function save(book: Book, id: string, evidence: Evidence, by: string): Promise<string | undefined> {
  const { date, status: measured, seed, fingerprint: now } = evidence;
  return book.update((latest, editor) => {
    const entry = latest.rules.get(id);
    if (!entry) return `${id} was taken out of the ledger meanwhile, so its evidence was not kept.`;
    const outdated = standingOf(latest, { ...entry, evidence }, now).changes.length > 0;
    const status = outdated ? entry.status : statusAfter(entry, measured, now);
    editor.set(['rules', id, 'evidence'], evidence);
    record(editor, id, { date, by, what: 'tested', status, revision: revisionName(now), measured, seed });
    return entry.status === 'green' && status === 'red' ? `${id} was green, and is now red.` : undefined;
  });
}

/** With no ids it takes the rules that need it. Each is saved as soon as it is done. */
export function playtestTest(ids: string[] = [], options: TestOptions = {}): Promise<LedgerResult> {
  return gatherEvidence(ids, options, price);
}

export async function gatherEvidence(ids: string[], options: TestOptions, pricer: typeof price): Promise<LedgerResult> {
  checkRunOptions(options);
  if (options.all && options.stale) throw new InputError('Give --all or --stale, not both.');
  if (options.confirm === false && options.confirmPrecision !== undefined)
    throw new InputError('Give --confirm-precision or --no-confirm, not both.');
  const book = await openBook(options, 'refuse');
  const { ledger } = book;
  const scenario = withSkill(book.scenario, options.skill);
  const skill = trialSkill(scenario) ?? undefined;
  if (options.confirm === false && skill === EXPERT)
    throw new InputError('Give --skill expert or --no-confirm, not both.');
  const regardless = options.all || (ids.length > 0 && !options.stale);
  const { by } = signature(options);
  const notes: string[] = [];
  const due = new Map<string, { now: Fingerprint; confirm: boolean }>();
  for (const id of ids.length > 0 ? ids.map((typed) => respelt(typed, ledger.rules.keys())) : ledger.rules.keys()) {
    const entry = entryOf(ledger, id);
    const confirm = asksExperts(scenario, { id, ...entry.request }, options);
    const now = await currentFingerprint(scenario, id, entry, skill, confirm);
    if (typeof now === 'string' && ids.length > 0) throw new InputError(now);
    if (typeof now === 'string') notes.push(`Skipped ${id}. ${now}`);
    else if (regardless || (await needsTest(book, id, now, { ...options, skill: scenario.skill, confirm })))
      due.set(id, { now, confirm });
  }
  // An empty update, so that an unwritable ledger fails before any fights.
  await book.update(() => undefined);
  if (due.size === 0) return outcome(book, [], [...notes, 'No rule needs testing. --all tests them all again.']);

  const { bands } = ledger.settings;
  const { fights, precision, confirmPrecision, seed, signal, onProgress, onInterim } = options;
  const underWay: string[] = [];
  const saved = new Map<string, string | undefined>();
  await withPool(options, (pool) =>
    inTurn(
      [...due].map(([id, { now, confirm }]) => async () => {
        const { request } = entryOf(ledger, id);
        underWay.push(id);
        const result = await pricer(scenario, id, {
          ...{ fights, precision, seed, signal, pool, confirm, confirmPrecision, ...request, bands: bandsOf(bands) },
          // There is one progress bar, and it follows the oldest rule.
          onProgress: (progress) => underWay[0] === id && onProgress?.(progress),
          onInterim: (figures) => underWay[0] === id && onInterim?.(figures),
        }).finally(() => underWay.splice(underWay.indexOf(id), 1));
        const evidence: Evidence = {
          ...{ ...evidenceOf(result), loosened: loosenedBy(options, result), request },
          asked:
            (fights ?? precision ?? confirmPrecision) === undefined
              ? undefined
              : { fights, precision, 'confirm-precision': confirmPrecision },
          ...{ bands: Object.keys(bands).length > 0 ? bands : undefined, fingerprint: now },
        };
        const note = await save(book, id, evidence, by);
        saved.set(id, note);
        options.onTested?.(result, saved.size, due.size);
      }),
    ),
  );
  const tested = [...due.keys()];
  return outcome(book, tested, [...notes, ...tested.flatMap((id) => saved.get(id) ?? [])]);
}
