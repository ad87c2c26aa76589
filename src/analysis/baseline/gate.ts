/** What `report --gate` goes by. The JUnit file and the summary say the same. */
import { counted } from '../../stats/format.js';
import type { Report } from '../results.js';
import type { Comparison, Move } from './result.js';

interface Judged {
  verdict: string;
  expected?: string;
  leftOut?: string[];
  readings: unknown[];
}

export type Fault = Pick<Move, 'file' | 'kind' | 'name' | 'summary'>;

export interface Gate {
  /** `idle` when there was nothing to check, which does not pass. */
  state: 'passed' | 'failed' | 'idle';
  summary: string;
  faults: Fault[];
}

export function expectedOf({ expected = 'holds' }: Judged): string {
  return expected;
}

/** False for a claim that was too slow for the report. */
export function wasRun({ leftOut, readings }: Judged): boolean {
  return !leftOut || readings.length > 0;
}

/** A sentence, if the verdict is not the expected one. */
export function missOf(claim: Judged): string | undefined {
  if (!wasRun(claim) || claim.verdict === expectedOf(claim)) return undefined;
  return `Its verdict is "${claim.verdict}", and "${expectedOf(claim)}" is expected.`;
}

export function howToAccept({ baseline }: Comparison): string {
  return `If you meant these changes, accept them: copy this run's report.json over ${baseline}, and commit it.`;
}

export function gateOf(report: Report): Gate {
  const gate = judge(report);
  const empty = report.ledgers?.find(({ board }) => board.rules.length === 0);
  if (!empty || gate.state !== 'passed') return gate;
  return { state: 'idle', summary: `${empty.file} has no rules to check. Restore it, or delete it.`, faults: [] };
}

function judge({ scenarios, ledgers = [], comparison }: Report): Gate {
  if (comparison) {
    const { passed, summary, moves } = comparison;
    return { state: passed ? 'passed' : 'failed', summary, faults: moves };
  }
  const claims = scenarios.flatMap(({ file, claims }) =>
    (claims?.claims ?? []).filter(wasRun).map((claim) => ({ file, name: claim.id, fault: missOf(claim) })),
  );
  const rules = ledgers.flatMap(({ file, board }) =>
    board.rules.map(({ id, gate }) => ({ file, name: id, fault: gate.join(' ') })),
  );
  if (claims.length + rules.length === 0)
    return { state: 'idle', summary: 'There is no claim, ledger rule or baseline to check.', faults: [] };

  const faultsOf = (items: typeof claims, kind: Fault['kind'], noun: string): Fault[] =>
    items.flatMap(({ file, name, fault }) =>
      fault ? { file, kind, name, summary: `${noun} "${name}": ${fault}` } : [],
    );
  const [missed, fallen] = [faultsOf(claims, 'claim', 'Claim'), faultsOf(rules, 'rule', 'Ledger rule')];
  const summary = [
    claims.length > 0 &&
      `${counted(claims.length, 'claim')} tested, ${missed.length || 'none'} with an unexpected verdict.`,
    rules.length > 0 && `${counted(rules.length, 'ledger rule')} checked, ${fallen.length || 'none'} at fault.`,
  ];
  const faults = [...missed, ...fallen];
  return { state: faults.length > 0 ? 'failed' : 'passed', summary: summary.filter(Boolean).join(' '), faults };
}
