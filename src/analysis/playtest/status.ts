/** The board: every rule of a ledger, as it stands today. */
import { respelt } from '../../core/spelling.js';
import { currencyOf } from '../currency.js';
import type { Fingerprint } from '../price/fingerprint.js';
import { FORMAT_VERSION } from '../results.js';
import { inBrief } from '../rules.js';
import { describePilots } from '../skill.js';
import { entryOf, openBook, revisionName, type Book, type LedgerOptions } from './book.js';
import { bandsOf, type Entry, type Evidence, type Ledger } from './ledger.js';
import { quickFingerprints } from './prepared.js';
import type { LedgerResult, LedgerRule } from './result.js';
import { gateFaults, promotionOf, standingOf, testedSkill } from './standing.js';

function evidenceOf(
  { 'stand-ins': standIns = [], 'by-skill': bySkill, ...rest }: Evidence,
  skill?: string,
): LedgerRule['evidence'] {
  return { ...rest, bySkill, skill: skill === undefined ? null : [skill, skill], standIns };
}

function describeRule(
  ledger: Ledger,
  entry: Entry,
  now: Fingerprint | string,
  skill?: string,
): Omit<LedgerRule, 'id' | 'title' | 'origin'> {
  const standing = standingOf(ledger, entry, now);
  const { changes, needs, games, agreement } = standing;
  const count = (result: string): number => games.filter((game) => game.result === result).length;
  const promotion = entry.status === 'green' ? promotionOf(entry) : undefined;
  return {
    status: entry.status,
    authorStatus: entry['author-status'] ?? null,
    measured: entry.evidence?.status ?? null,
    stale: changes.length > 0,
    changes,
    revision: typeof now === 'string' ? null : revisionName(now),
    needs,
    gate: gateFaults(entry, standing, now),
    override: promotion?.waived ? { by: promotion.by, date: promotion.date, reason: promotion.reason ?? '' } : null,
    request: entry.request ?? {},
    evidence: entry.evidence ? evidenceOf(entry.evidence, skill) : null,
    games: {
      ...{ wins: count('win'), losses: count('loss'), draws: count('draw') },
      ...{ otherRevisions: entry.games.length - games.length, agreement },
    },
    played: entry.games,
    history: entry.history,
  };
}

export async function boardOf(
  { ledger, scenario, builtIn }: Pick<Book, 'ledger' | 'scenario' | 'builtIn'>,
  ids: string[],
): Promise<LedgerResult> {
  const sheets = [...scenario.game.catalogue(), ...(scenario.armoury.ownRules?.() ?? [])];
  const fingerprintOf = await quickFingerprints(scenario);
  const rules: LedgerRule[] = [];
  for (const id of new Set(ids.map((typed) => respelt(typed, ledger.rules.keys())))) {
    const entry = entryOf(ledger, id);
    const sheet = sheets.findLast((known) => known.id === id);
    const rule = describeRule(ledger, entry, await fingerprintOf(id, entry), testedSkill(scenario, entry));
    rules.push({
      id,
      title: sheet?.title ?? id,
      ...(sheet && { does: inBrief(sheet) }),
      origin: sheet?.origin ?? null,
      ...rule,
      authorStatus: rule.authorStatus ?? sheet?.authorStatus ?? null,
    });
  }
  const [tableGames, bands] = [ledger.settings['table-games'], bandsOf(ledger.settings.bands)];
  const pilots = describePilots(
    rules.flatMap(({ evidence }) => (evidence ? { skill: evidence.skill?.[0] ?? null } : [])),
  );
  return {
    formatVersion: FORMAT_VERSION,
    game: ledger.game,
    ...currencyOf(scenario),
    builtIn,
    tableGames,
    bands,
    pilots,
    rules,
    notes: [],
  };
}

/** With no ledger of the user's own, it shows the built-in one. */
export async function playtestStatus(options: LedgerOptions & { only?: string[] } = {}): Promise<LedgerResult> {
  const book = await openBook(options, 'built-in');
  return boardOf(book, options.only?.length ? options.only : [...book.ledger.rules.keys()]);
}

/** The rules that a command touched, as they stand after it. */
export async function outcome(book: Book, ids: string[], notes: string[]): Promise<LedgerResult> {
  const ledger = await book.reread();
  const kept = ids.filter((id) => ledger.rules.has(id));
  return { ...(await boardOf({ ...book, ledger }, kept)), notes };
}
