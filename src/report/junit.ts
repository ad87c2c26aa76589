/** A report as JUnit XML. A case fails only where `report --gate` does, and passes only on a good result. */
import { gateOf, missOf, wasRun, type Fault } from '../analysis/baseline/gate.js';
import type { Comparison } from '../analysis/baseline/result.js';
import type { LedgerRule } from '../analysis/playtest/result.js';
import type { ClaimResult, Report } from '../analysis/results.js';
import { harmless } from '../core/harmless.js';

interface Case {
  name: string;
  outcome: 'passed' | 'failure' | 'skipped';
  text: string;
}

const ACCEPTED = 'The gate allows this, as nothing of it has moved since the baseline.';

function claimCase(claim: ClaimResult, isFault: boolean): Case {
  const miss = missOf(claim);
  const isOpen = !wasRun(claim) || claim.verdict === 'untestable';
  return {
    name: claim.id,
    outcome: miss && isFault ? 'failure' : miss || isOpen ? 'skipped' : 'passed',
    text: [miss, miss && !isFault && ACCEPTED, claim.summary].filter(Boolean).join(' '),
  };
}

function ruleCase({ id, status, gate, needs }: LedgerRule, isFault: boolean): Case {
  if (gate.length > 0)
    return {
      name: id,
      outcome: isFault ? 'failure' : 'skipped',
      text: [...gate, ...(isFault ? [] : [ACCEPTED])].join(' '),
    };
  const text = [`It is ${status}.`, ...needs.map((need) => need.text)].join(' ');
  return { name: id, outcome: status === 'green' ? 'passed' : 'skipped', text };
}

function baselineCases({ moves, compared, summary }: Comparison): Case[] {
  const cases = moves.map(({ file, kind, name, measure, summary: text }): Case => {
    return { name: `${file && `${file}: `}${kind} ${name}: ${measure}`, outcome: 'failure', text };
  });
  if (compared > 0 && moves.length > 0) return cases;
  return [{ name: 'comparison', outcome: compared > 0 ? 'passed' : 'failure', text: summary }, ...cases];
}

function suitesOf(report: Report): { name: string; cases: Case[] }[] {
  const { faults } = gateOf(report);
  const isFault = (kind: Fault['kind'], file: string, name: string): boolean =>
    faults.some((fault) => fault.kind === kind && fault.file === file && fault.name === name);
  return [
    ...(report.comparison ? [{ name: 'baseline', cases: baselineCases(report.comparison) }] : []),
    ...report.scenarios.flatMap(({ file, title, claims, prices = [] }) => [
      {
        name: `${file || title}: claims`,
        cases: (claims?.claims ?? []).map((claim) => claimCase(claim, isFault('claim', file, claim.id))),
      },
      {
        name: `${file || title}: prices`,
        cases: prices.map(({ id, status, summary }): Case => {
          return { name: id, outcome: status === 'green' ? 'passed' : 'skipped', text: summary };
        }),
      },
    ]),
    ...(report.ledgers ?? []).map(({ file, board }) => ({
      name: `${file || 'Built-in ledger'}: rules`,
      cases: board.rules.map((rule) => ruleCase(rule, isFault('rule', file, rule.id))),
    })),
  ].filter(({ cases }) => cases.length > 0);
}

/** XML 1.0 cannot hold most control characters, lone surrogates or U+FFFE and U+FFFF, even as references. */
function xml(text: string): string {
  return harmless(text)
    .replace(/[\p{Cs}\ufffe\uffff]/gu, '\ufffd')
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function totals(cases: Case[]): string {
  const count = (outcome: Case['outcome']): number => cases.filter((one) => one.outcome === outcome).length;
  return `tests="${cases.length}" failures="${count('failure')}" errors="0" skipped="${count('skipped')}"`;
}

/** Every time is 0 and there are no dates, so that the same input gives the same bytes. */
export function junitXml(report: Report): string {
  const suites = suitesOf(report);
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites name="Shakedown" ${totals(suites.flatMap(({ cases }) => cases))} time="0">`,
    ...suites.flatMap(({ name: suite, cases }) => [
      `  <testsuite name="${xml(suite)}" ${totals(cases)} time="0">`,
      ...cases.flatMap(({ name, outcome, text }) => [
        `    <testcase classname="${xml(suite)}" name="${xml(name)}" time="0">`,
        outcome === 'passed'
          ? `      <system-out>${xml(text)}</system-out>`
          : `      <${outcome} message="${xml(text)}">${xml(text)}</${outcome}>`,
        '    </testcase>',
      ]),
      '  </testsuite>',
    ]),
    '</testsuites>',
    '',
  ].join('\n');
}
