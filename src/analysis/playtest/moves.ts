/** The moves that people make: entering a rule, promoting it and taking it back. */
import { dequal } from 'dequal';
import { respelt } from '../../core/spelling.js';
import { counted } from '../../stats/format.js';
import { InputError } from '../../core/input-error.js';
import { meantRequest } from '../price/request.js';
import { currentRevision, entryOf, openBook, record, revisionName, signature, type LedgerOptions } from './book.js';
import type { Request } from './ledger.js';
import { gateFaults, currentFingerprint, promotionOf, standingOf } from './standing.js';
import type { LedgerResult } from './result.js';
import { outcome } from './status.js';

export interface AddOptions extends LedgerOptions {
  /** Also enter every house rule of the game. */
  houseRules?: boolean;
  /** How to price these rules. For a rule already entered, it replaces the request that it had. */
  request?: Request;
}

export async function playtestAdd(ids: string[], options: AddOptions = {}): Promise<LedgerResult> {
  const book = await openBook(options, 'create');
  const sheets = options.houseRules ? book.scenario.game.catalogue() : [];
  const house = sheets.filter(({ origin, supporting }) => origin === 'house' && !supporting).map(({ id }) => id);
  const all = [...new Set([...ids.map((id) => meantRequest(book.scenario, { id }).id), ...house])];
  if (all.length === 0) throw new InputError('Name a rule to add, or give --house-rules.');
  const given = Object.entries(options.request ?? {}).filter(([, value]) => value !== undefined);
  const request: Request | undefined = given.length > 0 ? Object.fromEntries(given) : undefined;
  const revisions = all.map((id) => currentRevision(book.scenario, id, request ?? book.ledger.rules.get(id)?.request));
  const signed = signature(options);

  const notes = await book.update(({ rules }, editor) => {
    const fresh = all.filter((id) => !rules.has(id));
    const changed = all.filter((id) => request && rules.has(id) && !dequal(rules.get(id)!.request, request));
    for (const id of [...fresh, ...changed]) {
      const status = rules.get(id)?.status ?? 'blue';
      editor.set(['rules', id, 'status'], status);
      if (request) editor.set(['rules', id, 'request'], request);
      const what = rules.has(id) ? 'changed' : 'added';
      record(editor, id, { ...signed, what, status, revision: revisions[all.indexOf(id)] });
    }
    const same = all.length - fresh.length - changed.length;
    return [
      `Added ${counted(fresh.length, 'rule')} to ${book.file}${fresh.length > 0 ? ', as blue' : ''}.`,
      ...changed.map((id) => `Changed how ${id} is tested.`),
      ...(same > 0 ? [`${counted(same, 'rule was', 'rules were')} there already.`] : []),
    ];
  });
  return outcome(book, all, notes);
}

function written(flag: string, reason: string | undefined): string | undefined {
  if (reason?.trim() === '') throw new InputError(`--${flag} needs a written reason.`);
  return reason?.trim();
}

export async function playtestDemote(
  rule: string,
  options: LedgerOptions & { reason?: string } = {},
): Promise<LedgerResult> {
  const reason = written('reason', options.reason);
  const book = await openBook(options, 'refuse');
  const id = respelt(rule, book.ledger.rules.keys());
  const signed = signature(options);
  const note = await book.update((ledger, editor) => {
    const entry = entryOf(ledger, id);
    if (entry.status !== 'green' && !promotionOf(entry))
      return `${id} is ${entry.status}, so there is nothing to take back.`;
    const status = entry.status === 'red' ? 'red' : 'blue';
    record(editor, id, { ...signed, what: 'demoted', status, reason });
    return `${id} is demoted, and is ${status}.`;
  });
  return outcome(book, [id], [note]);
}

/** A refusal is a result: `promoted` is false, and the rule's `needs` say why. */
export async function playtestPromote(
  rule: string,
  options: LedgerOptions & { override?: string } = {},
): Promise<LedgerResult & { promoted: boolean }> {
  const reason = written('override', options.override);
  const book = await openBook(options, 'refuse');
  const id = respelt(rule, book.ledger.rules.keys());
  const seen = entryOf(book.ledger, id);
  const now = await currentFingerprint(book.scenario, id, seen);
  if (typeof now === 'string') throw new InputError(now);
  const signed = signature(options);

  const [promoted, note] = await book.update((ledger, editor): [boolean, string] => {
    const entry = entryOf(ledger, id);
    if (!dequal(entry.request, seen.request)) return [false, `Someone has just changed ${id}. Try again.`];
    const standing = standingOf(ledger, entry, now);
    const waived = standing.needs.map(({ kind }) => kind);
    const earlier = promotionOf(entry);
    // A green rule is promoted again if evidence can now replace an override, or if its revision has changed.
    const settled = waived.length > 0 || (!earlier?.waived && earlier?.revision === revisionName(now));
    if (entry.status === 'green' && settled && gateFaults(entry, standing, now).length === 0)
      return [true, `${id} is green already.`];
    if (waived.length > 0 && reason === undefined)
      return [false, `${id} is not promoted. Supply what it lacks, or give --override "reason".`];

    const { status: measured, seed, fights, listed, fair, edge } = entry.evidence ?? {};
    record(editor, id, {
      ...{ ...signed, what: 'promoted', status: 'green', revision: revisionName(now), reason },
      ...{ measured, seed, fights, listed, fair, edge, games: standing.games.length },
      ...(waived.length > 0 && { waived, fingerprint: now }),
    });
    return [true, `${id} is promoted to green by ${signed.by}${waived.length > 0 ? ', by override' : ''}.`];
  });
  return { ...(await outcome(book, [id], [note])), promoted };
}
