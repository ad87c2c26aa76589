/** Where YAML would silently read something other than what was meant: 200.000, { fights: 200,000 }, name: 007. */
import { isCollection, isMap, isPair, isScalar, type Node, type Pair, type Scalar } from 'yaml';
import { doubtAbout } from '../core/numbers.js';

export type Report = (offset: number, cause: string, suggestion: string) => undefined;

/** Keys whose values are names or prose, in any game or ledger. */
export const TEXT_KEYS = new Set(
  `name title id says source about reading untestable sides side engagement fleet type extends like weapon carries mode
  applies-to against hosts opponents prices include scenario players notes by reason revision rule`.split(/\s+/),
);

function isNumeral(node: unknown): node is Scalar<number> & { source: string } {
  return isScalar(node) && typeof node.value === 'number' && node.type === 'PLAIN';
}

/** Mends the document in place, and reports what has two meanings. */
export function settleScalars(node: unknown, report: Report, key = '', inExpect = false): void {
  if (isScalar(node) && node.type === 'PLAIN' && TEXT_KEYS.has(key) && !inExpect) {
    if (typeof node.value === 'number' && String(node.value) !== node.source) node.value = node.source;
  } else if (isNumeral(node) && !inExpect) {
    const doubt = doubtAbout(node.source);
    if (doubt) report(node.range![0], `${node.source} can be read in two ways.`, doubt);
  }
  if (!isCollection(node)) return;
  if (node.flow && isMap(node)) node.items = joinedPairs(node.items);
  else if (node.flow) node.items = joinedItems(node.items, report);
  for (const item of node.items) {
    if (!isPair(item)) settleScalars(item, report, key, inExpect);
    else {
      const inner = isScalar(item.key) ? String(item.key.value).toLowerCase() : '';
      // Under "ships" and the like, the keys are the user's names.
      settleScalars(item.value, report, key === 'ships' ? '' : inner, inExpect || inner === 'expect');
    }
  }
}

/** Digits that follow other digits with only a comma between. */
function runsOn(before: unknown, after: unknown): boolean {
  if (!isScalar(before) || !isScalar(after) || before.type !== 'PLAIN' || after.type !== 'PLAIN') return false;
  return before.range![1] + 1 === after.range![0] && /^[+-]?\d/.test(before.source!) && /^\d/.test(after.source!);
}

function join(first: Scalar, next: Scalar): void {
  first.value = first.source = `${first.source},${next.source}`;
  first.range![1] = next.range![1];
}

/** In { fights: 200,000 } the 000 is a key with no value, which is of no use as that. */
function joinedPairs(pairs: Pair[]): Pair[] {
  const kept: Pair[] = [];
  for (const pair of pairs) {
    const before = kept.at(-1)?.value;
    if (pair.value === null && runsOn(before, pair.key)) join(before as Scalar, pair.key as Scalar);
    else kept.push(pair);
  }
  return kept;
}

/** [2,000] is one number and [12,24,36] is three, but [1,500] could be either. */
function joinedItems(items: unknown[], report: Report): unknown[] {
  const runs: unknown[][] = [];
  items.forEach((item, index) => (runsOn(items[index - 1], item) ? runs.at(-1)!.push(item) : runs.push([item])));
  return runs.flatMap((run) => {
    if (run.length === 1) return run;
    const parts = run as Scalar[];
    const text = parts.map(({ source }) => source).join();
    if (!/^[1-9]\d{0,2}(,\d{3})+$/.test(text)) return run;
    if (text.includes(',0')) {
      for (const part of parts.slice(1)) join(parts[0], part);
      return [parts[0]];
    }
    if (runs.length > 1 || text.indexOf(',') < 3) {
      const suggestion = `Write ${text.replaceAll(',', '')}, or put a space after each comma.`;
      report((run[0] as Node).range![0], `${text} could be one number or several.`, suggestion);
    }
    return run;
  });
}
