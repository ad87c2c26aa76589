/** A status is a sign, a word and a colour, so that it never rests on colour alone. */
import { wasRun } from '../../analysis/baseline/gate.js';
import type { ClaimResult, Verdict } from '../../analysis/results.js';
import { html, type Markup } from './markup.js';

export interface Status {
  sign: string;
  word: string;
  tone: 'good' | 'bad' | 'open' | 'playtest' | 'plain';
}

export const TONES: Record<Status['tone'], string> = {
  good: '#14683c',
  bad: '#b3261e',
  open: '#7a5600',
  playtest: '#005a8f',
  plain: '#46525f',
};

export const VERDICTS: Record<Verdict, Status> = {
  holds: { sign: '✓', word: 'Holds', tone: 'good' },
  fails: { sign: '✗', word: 'Fails', tone: 'bad' },
  undecided: { sign: '?', word: 'Undecided', tone: 'open' },
  untestable: { sign: '–', word: 'Untestable', tone: 'plain' },
};

export const COLOURS: Record<'red' | 'blue' | 'green' | 'none', Status> = {
  red: { sign: '✗', word: 'Red', tone: 'bad' },
  blue: { sign: '?', word: 'Blue', tone: 'playtest' },
  green: { sign: '✓', word: 'Green', tone: 'good' },
  none: { sign: '–', word: 'No status', tone: 'plain' },
};

export const NOT_RUN: Status = { sign: '…', word: 'Not run here', tone: 'plain' };

/** A claim that was left out whole was never measured, which is not the same as undecided. */
export function claimStatus(claim: ClaimResult): Status {
  return wasRun(claim) ? VERDICTS[claim.verdict] : NOT_RUN;
}

export function badge({ sign, word, tone }: Status): Markup {
  return html`<span class="badge ${tone}"><span aria-hidden="true">${sign}</span> ${word}</span>`;
}
