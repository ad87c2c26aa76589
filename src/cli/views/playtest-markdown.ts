/** The findings: which rules are balanced, which are not, and what they should cost. */
import { currencyNote } from '../../analysis/currency.js';
import type { LedgerResult, LedgerRule } from '../../analysis/playtest/result.js';
import { relativeNote, skillFigures } from '../../analysis/playtest/words.js';
import { EXPERT } from '../../analysis/skill.js';
import { plain } from '../../report/markdown.js';
import { blocks, lines } from '../terminal.js';
import { authorOf, bandsNote, EDGE_NOTE, figuresOf, LEGEND, legendOf, marksOf, requestText } from './playtest.js';

const HEADINGS = {
  balanced: 'Balanced',
  strong: 'Too strong for the price',
  weak: 'Too weak for the price',
  tilting: 'Not balanced, with no price to change',
  open: 'Not settled',
  stale: 'Changed since they were tested',
  untested: 'Not tested',
};

/** The headings and notes say these in full. */
const UNMARKED = ['stale', 'override', 'own test'];

function findingOf({ evidence, stale, measured }: LedgerRule): keyof typeof HEADINGS {
  if (!evidence || stale) return stale ? 'stale' : 'untested';
  if (measured !== 'red') return measured === 'green' ? 'balanced' : 'open';
  if (!evidence.fair) return 'tilting';
  return evidence.fair.low > evidence.listed ? 'strong' : 'weak';
}

function row(rule: LedgerRule): string[] {
  const { id, title, status, evidence, override } = rule;
  const marks = marksOf(rule).filter((mark) => mark in LEGEND && !UNMARKED.includes(mark));
  const explained = findingOf(rule) === 'open' || findingOf(rule) === 'tilting';
  const notes = [
    marks.length > 0 && `(${marks.join(', ')})`,
    evidence?.fair && evidence.priced !== id ? `For ${evidence.priced}.` : '',
    requestText(rule),
    explained && evidence?.reasons.join(' '),
    evidence !== null && relativeNote(evidence),
    evidence?.fair && evidence.fair.high < 0 ? 'It is not worth its mass.' : '',
    override !== null && `Green by override of ${override.by}: "${override.reason}".`,
  ];
  return [
    title === id ? id : `${title} (${id})`,
    authorOf(rule),
    status,
    ...figuresOf(rule),
    evidence ? skillFigures(evidence, EXPERT) : '',
    lines(notes, ' '),
  ];
}

export function playtestMarkdown(result: LedgerResult): string {
  const line = (cells: string[]): string => `| ${cells.map(plain).join(' | ')} |`;
  const sections = Object.entries(HEADINGS).flatMap(([finding, heading]) => {
    const rules = result.rules.filter((rule) => findingOf(rule) === finding);
    const head = line(['Rule', 'Author', 'Ledger', 'Listed', 'Should cost', 'List at', 'Edge', 'Experts', 'Notes']);
    const grid = lines([head, '|---|---|---|--:|---|--:|---|---|---|', ...rules.map((rule) => line(row(rule)))]);
    return rules.length > 0 ? [`## ${heading} (${rules.length})`, grid] : [];
  });
  const legend = legendOf(result).filter(([mark]) => !UNMARKED.includes(mark));
  return blocks([
    ...sections,
    EDGE_NOTE,
    'Ranges are 95% intervals, for the luck of the dice alone. "At least" and "at most" are bounds: an even fight lay beyond the fleets that can be fielded.',
    lines(legend.map(([mark, meaning]) => `- *${mark}*: ${meaning}.`)),
    result.pilots,
    currencyNote(result),
    bandsNote(result),
  ]);
}
