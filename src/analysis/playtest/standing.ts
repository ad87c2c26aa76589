/** Where one rule stands today: whether its evidence is stale, and what it lacks for green. */
import { dequal } from 'dequal';
import type { Estimate } from '../../stats/estimate.js';
import { counted } from '../../stats/format.js';
import { InputError } from '../../core/input-error.js';
import type { Scenario } from '../../scenario/scenario.js';
import { coversWholeTrial, fingerprint, type Fingerprint } from '../price/fingerprint.js';
import { NOVICE, trialSkill, withSkill } from '../skill.js';
import { agreementOf, combined, type Agreement } from './agreement.js';
import { revisionName } from './book.js';
import { bandsOf, type Entry, type Lack, type Ledger, type LedgerEvent, type TableGame } from './ledger.js';

export type Change = keyof Fingerprint | 'request' | 'bands';

export interface Need {
  kind: Lack;
  text: string;
}

export interface Standing {
  changes: Change[];
  needs: Need[];
  /** Of the current revision. */
  games: TableGame[];
  agreement: Agreement | null;
}

const CHANGES: Record<Change, string> = {
  rule: 'the rule',
  cost: 'its cost or mass',
  gauntlet: 'the ships, opponents or other rules in its test',
  engine: "the engine's results",
  skill: "the pilots' skill",
  expert: "the experts' play",
  request: 'how it is to be tested',
  bands: 'the limits for green',
};

/** Who flew the evidence. Undefined if there is none, or the game has no skills. */
export function testedSkill({ game }: Scenario, { evidence }: Entry): string | undefined {
  return evidence && game.skills && (evidence.fingerprint.skill ?? NOVICE);
}

/** The rule's fingerprint now, as it was tested unless told otherwise, or else why it cannot be priced any more. */
export async function currentFingerprint(
  scenario: Scenario,
  id: string,
  entry: Entry,
  skill = testedSkill(scenario, entry),
  confirm = entry.evidence?.fingerprint.expert !== undefined,
): Promise<Fingerprint | string> {
  try {
    const isUsual = skill === trialSkill(scenario);
    return await fingerprint(isUsual ? scenario : withSkill(scenario, skill), { id, ...entry.request }, confirm);
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

function differences(then: Fingerprint, now: Fingerprint): Change[] {
  const moved = (['rule', 'cost'] as const).filter((key) => then[key] !== now[key]);
  // A new rule or cost also changes `gauntlet`, and all the others change `engine`, so only the first cause is named.
  if (moved.length > 0) return moved;
  if (then.gauntlet !== now.gauntlet) return ['gauntlet'];
  if ((then.skill ?? NOVICE) !== (now.skill ?? NOVICE)) return ['skill'];
  if (then.engine !== now.engine) return ['engine'];
  return then.expert && now.expert && then.expert !== now.expert ? ['expert'] : [];
}

function changesOf({ settings }: Ledger, { evidence, request }: Entry, now: Fingerprint): Change[] {
  if (!evidence) return [];
  const changes = differences(evidence.fingerprint, now);
  if (!dequal(evidence.request ?? {}, request ?? {})) changes.push('request');
  if (!dequal(bandsOf(evidence.bands), bandsOf(settings.bands))) changes.push('bands');
  return changes;
}

function evidenceNeeds({ evidence }: Entry, changes: Change[], now: Fingerprint): Need[] {
  if (!evidence) return [{ kind: 'untested', text: 'It has not been tested.' }];
  if (changes.includes('gauntlet') && !coversWholeTrial(evidence.fingerprint)) {
    const text = 'Its evidence is stale: an earlier Shakedown recorded only part of what it rests on. Test it again.';
    return [{ kind: 'stale', text }];
  }
  if (changes.length > 0) {
    const what = changes.map((change) => CHANGES[change]).join(' and ');
    return [{ kind: 'stale', text: `Its evidence is stale: ${what} changed. Test it again.` }];
  }
  const { status, reasons, loosened, confirmed } = evidence;
  const needs: Need[] = [];
  if (status !== 'green') needs.push({ kind: status === 'red' ? 'red' : 'unproven', text: reasons.join(' ') });
  if (loosened) needs.push({ kind: 'loosened', text: `It was tested with ${loosened}. Test it at full precision.` });
  if (now.skill === NOVICE)
    needs.push({
      kind: 'novices',
      text: 'It was flown by novices, who misjudge many rules. Test it with better pilots.',
    });
  else if (now.skill !== undefined && typeof confirmed !== 'boolean')
    needs.push({
      kind: 'unconfirmed',
      text: 'Experts have not confirmed it. Run "shakedown playtest test", without --no-confirm.',
    });
  return needs;
}

function tableNeeds({ settings }: Ledger, { evidence }: Entry, played: number, agreement: Agreement | null): Need[] {
  const short = (wanted: number): string =>
    `${counted(wanted, 'table game')} of this revision, and has ${played === 0 ? 'none' : played}.`;
  const needs: Need[] = [];
  if (played < settings['table-games'])
    needs.push({ kind: 'games', text: `It needs ${short(settings['table-games'])}` });
  if (evidence?.['stand-ins']?.length && played < settings['stand-in-games'])
    needs.push({
      kind: 'stand-ins',
      text: `It rests on stand-ins (figures that we invented), so it needs ${short(settings['stand-in-games'])}`,
    });
  if (agreement?.verdict === 'disagrees')
    needs.push({ kind: 'disagrees', text: 'Its table games disagree with the simulation.' });
  return needs;
}

function edgeOf(entry: Entry | undefined, revision: string): Estimate | undefined {
  return entry?.evidence && revisionName(entry.evidence.fingerprint) === revision ? entry.evidence.edge : undefined;
}

export function standingOf(ledger: Ledger, entry: Entry, now: Fingerprint | string): Standing {
  const { evidence } = entry;
  if (typeof now === 'string')
    return { changes: evidence ? ['rule'] : [], needs: [{ kind: 'missing', text: now }], games: [], agreement: null };
  const revision = revisionName(now);
  const changes = changesOf(ledger, entry, now);
  const games = entry.games.filter((game) => game.revision === revision);
  const edgeIn = ({ with: others = [] }: TableGame): Estimate | undefined =>
    combined([edgeOf(entry, revision), ...others.map((other) => edgeOf(ledger.rules.get(other.rule), other.revision))]);
  const agreement = games.length > 0 ? agreementOf(games, edgeIn) : null;
  const needs = [...evidenceNeeds(entry, changes, now), ...tableNeeds(ledger, entry, games.length, agreement)];
  return { changes, needs, games, agreement };
}

/** The promotion that nobody has taken back. */
export function promotionOf({ history }: Entry): LedgerEvent | undefined {
  const last = history.findLast(({ what }) => what === 'promoted' || what === 'demoted');
  return last?.what === 'promoted' ? last : undefined;
}

/** An override excuses only the needs that it listed, and only until the fingerprint changes. */
export function isWaived(entry: Entry, kind: Lack, now: Fingerprint | string): boolean {
  const { waived, fingerprint: then } = promotionOf(entry) ?? {};
  return Boolean(waived?.includes(kind) && then && typeof now !== 'string' && differences(then, now).length === 0);
}

/** Why the gate fails on this rule. A green rule that a test has turned red fails until someone demotes it. */
export function gateFaults(entry: Entry, { needs }: Standing, now: Fingerprint | string): string[] {
  if (entry.status === 'green') return needs.filter(({ kind }) => !isWaived(entry, kind, now)).map(({ text }) => text);
  const fallen = promotionOf(entry) && entry.history.at(-1)?.status !== 'green';
  return fallen ? ['It was green until a test turned it red. Promote it again, or demote it to accept that.'] : [];
}
