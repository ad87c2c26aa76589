/** What the terminal's board and the report's both say of a rule's evidence. */
import { formatGain, formatNumber } from '../../stats/format.js';
import { priceRange } from '../price/figures.js';
import { EXPERT, REGULAR } from '../skill.js';
import type { LedgerRule } from './result.js';

type Shown = NonNullable<LedgerRule['evidence']>;

export function confirmationMark(evidence: Shown | null): string | undefined {
  if (evidence?.confirmed === false) return 'experts differ';
  return evidence?.skill && !evidence.confirmed ? 'unconfirmed' : undefined;
}

export function loadingMark(evidence: Shown | null): string | undefined {
  return evidence?.loading?.name === 'light' ? 'priced on few ships' : undefined;
}

/** Stale evidence is no ground for advice, and nor is a price that is fair already. */
export function priceToList({ evidence, stale }: LedgerRule): number | undefined {
  return !stale && evidence?.status === 'red' ? evidence.recommended : undefined;
}

/** "edge +3.0%, worth 12 to 15", or nothing if that skill did not fly. */
export function skillFigures({ bySkill }: Shown, skill: string): string {
  const found = bySkill?.[skill];
  if (!found) return '';
  return `edge ${formatGain(found.edge.estimate)}${found.fair ? `, worth ${priceRange(found.fair, undefined)}` : ''}`;
}

export function relativeNote({ relative }: Shown): string {
  if (!relative) return '';
  const { id, listed, fair, match } = relative;
  const worth =
    fair.low === fair.high ? 'what other prices are measured against' : `worth ${priceRange(fair, undefined)}`;
  const matching =
    match === undefined || match === 0 || fair.low <= 0
      ? ''
      : ` At ${formatNumber(match)} this would be as good a buy.`;
  return `Its nearest rulebook relative, ${id}, is listed at ${formatNumber(listed)} and is ${worth}.${matching}`;
}

/** The advice, the loading, both skills and the relative, each in a sentence or two. */
export function evidenceNotes(rule: LedgerRule): string[] {
  const { evidence } = rule;
  if (!evidence) return [];
  const price = priceToList(rule);
  const advice = (points: number): string =>
    evidence.fair && evidence.fair.high < 0
      ? 'Make it lighter or stronger: even at no cost it is not worth its room.'
      : `List it at ${formatNumber(points)}.`;
  const skills = Object.entries({ Regulars: REGULAR, Experts: EXPERT }).flatMap(([name, skill]) => {
    const found = evidence.bySkill?.[skill];
    return found ? `${name}: ${found.status ?? 'no status'}, ${skillFigures(evidence, skill)}.` : [];
  });
  return [
    price === undefined ? '' : advice(price),
    evidence.loading ? `It is priced ${evidence.loading.words}.` : '',
    skills.join(' '),
    relativeNote(evidence),
  ].filter(Boolean);
}
