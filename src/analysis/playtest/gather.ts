/** `playtest test`: pricing rules, and keeping what was found. */
import { respelt } from '../../core/spelling.js';
import { InputError } from '../../core/input-error.js';
import type { Estimate } from '../../stats/estimate.js';
import { checkRunOptions, withPool, type RunOptions } from '../options.js';
import type { Fingerprint } from '../price/fingerprint.js';
import { price } from '../price/index.js';
import type { ContextResult, PriceResult, Status } from '../price/result.js';
import { trialSkill, withSkill } from '../skill.js';
import { entryOf, openBook, record, revisionName, signature, today, type Book, type LedgerOptions } from './book.js';
import { bandsOf, type Entry, type Evidence } from './ledger.js';
import { isWaived, currentFingerprint, standingOf, testedSkill } from './standing.js';
import type { LedgerResult } from './result.js';
import { outcome } from './status.js';

export interface TestOptions extends LedgerOptions, RunOptions {
  /** With no ids: every rule, and not only those that need it. */
  all?: boolean;
  /** Called when a rule's evidence has been saved. */
  onTested?: (result: PriceResult, done: number, total: number) => void;
}

const USUAL_PRECISION = 0.01;

/** Five digits are more than any interval here supports, and keep diffs readable. */
function brief(value: number): number {
  return Number(value.toPrecision(5));
}

export function briefly({ estimate, low, high }: Estimate): Estimate {
  return { estimate: brief(estimate), low: brief(low), high: brief(high) };
}

/** The flags that made the test less precise than usual. A cap on fights counts only if it was hit. */
function loosenedBy({ fights, precision }: RunOptions, result: PriceResult): string | undefined {
  const flags = [
    precision !== undefined && precision > USUAL_PRECISION && `--precision ${precision}`,
    fights !== undefined &&
      !result.precision.reached &&
      halfWidth(result.edge) > USUAL_PRECISION &&
      `--fights ${fights}`,
  ];
  return flags.filter(Boolean).join(' ') || undefined;
}

function halfWidth({ low, high }: Estimate): number {
  return (high - low) / 2;
}

function evidenceOf(result: PriceResult): Omit<Evidence, 'fingerprint'> {
  const { status, reasons, priced, listed, fair, edge, bound, situational, readings, standIns, seed, fights } = result;
  const context = ({ host, opponent, edge }: ContextResult): Evidence['best'] => ({
    host,
    opponent,
    edge: brief(edge.estimate),
  });
  const rivals = readings.map(({ name, status, edge, fair }) => ({
    name,
    status,
    edge: brief(edge.estimate),
    fair: fair && brief(fair.estimate),
  }));
  return {
    ...{ date: today(), status, reasons, priced, listed, fair: fair && briefly(fair), edge: briefly(edge), bound },
    ...{ situational, best: context(result.best), worst: context(result.worst) },
    readings: rivals.length > 0 ? rivals : undefined,
    'stand-ins': standIns.length > 0 ? standIns : undefined,
    ...{ seed, fights },
  };
}

/** `asked` is the fingerprint at the skill to be tested. Unless a skill was given, fresh evidence from experts stands. */
async function needsTest(
  { ledger, scenario }: Book,
  id: string,
  asked: Fingerprint,
  { fights, precision, skill }: RunOptions,
): Promise<boolean> {
  const entry = entryOf(ledger, id);
  const isOwn = skill !== undefined || testedSkill(scenario, entry) === asked.skill;
  const now = isOwn ? asked : await currentFingerprint(scenario, id, entry);
  const usual = fights === undefined && precision === undefined;
  return standingOf(ledger, entry, now).needs.some(
    ({ kind }) =>
      kind === 'untested' || kind === 'stale' || (kind === 'loosened' && usual) || (kind === 'novices' && !skill),
  );
}

/** Evidence can make a rule red, or lift a red. Only a person makes one green. */
function statusAfter(entry: Entry, measured: Status | null, now: Fingerprint): Status {
  if (measured !== 'red') return entry.status === 'red' ? 'blue' : entry.status;
  return entry.status === 'green' && isWaived(entry, 'red', now) ? 'green' : 'red';
}

/** With no ids it takes the rules that need it. Each is saved as soon as it is done. */
export function playtestTest(ids: string[] = [], options: TestOptions = {}): Promise<LedgerResult> {
  return gatherEvidence(ids, options, price);
}

export async function gatherEvidence(ids: string[], options: TestOptions, pricer: typeof price): Promise<LedgerResult> {
  checkRunOptions(options);
  const book = await openBook(options, 'refuse');
  const { ledger } = book;
  const scenario = withSkill(book.scenario, options.skill);
  const skill = trialSkill(scenario) ?? undefined;
  const { by } = signature(options);
  const notes: string[] = [];
  const due = new Map<string, Fingerprint>();
  for (const id of ids.length > 0 ? ids.map((typed) => respelt(typed, ledger.rules.keys())) : ledger.rules.keys()) {
    const entry = entryOf(ledger, id);
    const now = await currentFingerprint(scenario, id, entry, skill);
    if (typeof now === 'string' && ids.length > 0) throw new InputError(now);
    if (typeof now === 'string') notes.push(`Skipped ${id}. ${now}`);
    else if (ids.length > 0 || options.all || (await needsTest(book, id, now, { ...options, skill: scenario.skill })))
      due.set(id, now);
  }
  // An empty update, so that an unwritable ledger fails before any fights.
  await book.update(() => undefined);
  if (due.size === 0) return outcome(book, [], [...notes, 'No rule needs testing. --all tests them all again.']);

  const { bands } = ledger.settings;
  await withPool(options, async (pool) => {
    for (const [index, [id, now]] of [...due].entries()) {
      const { request } = entryOf(ledger, id);
      const { fights, precision, seed, signal, onProgress } = options;
      const run = { fights, precision, seed, signal, onProgress, pool };
      const result = await pricer(scenario, id, { ...run, ...request, relative: false, bands: bandsOf(bands) });
      const evidence: Evidence = {
        ...{ ...evidenceOf(result), loosened: loosenedBy(options, result), request },
        asked: (fights ?? precision) === undefined ? undefined : { fights, precision },
        ...{ bands: Object.keys(bands).length > 0 ? bands : undefined, fingerprint: now },
      };
      const note = await book.update((latest, editor) => {
        const entry = latest.rules.get(id);
        if (!entry) return `${id} was taken out of the ledger meanwhile, so its evidence was not kept.`;
        const outdated = standingOf(latest, { ...entry, evidence }, now).changes.length > 0;
        const status = outdated ? entry.status : statusAfter(entry, result.status, now);
        editor.set(['rules', id, 'evidence'], evidence);
        const event = { date: evidence.date, by, what: 'tested', status, revision: revisionName(now) } as const;
        record(editor, id, { ...event, measured: result.status, seed: result.seed });
        return entry.status === 'green' && status === 'red' ? `${id} was green, and is now red.` : undefined;
      });
      if (note) notes.push(note);
      options.onTested?.(result, index + 1, due.size);
    }
  });
  return outcome(book, [...due.keys()], notes);
}
