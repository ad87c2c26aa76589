/** Compares prices, claims and ledgers. A verdict can flip by luck, so it is the figures behind it that are tested. */
import { FEWEST_TRUSTED, MOST_PLANS } from '../price/measure.js';
import { exactFigure } from './costs.js';
import { expectedOf, missOf } from './gate.js';
import type { Measurement } from './noise.js';
import type { Figure, Differences } from './differences.js';
import type { ClaimSnapshot, LedgerSnapshot, ScenarioSnapshot, WorthSnapshot } from './snapshot.js';

/** The edge is tested only where there is no price: the two are one measurement, and the edge moves with the cost. */
function worthFigure(before: WorthSnapshot, after: WorthSnapshot): Figure {
  return before.fair && after.fair
    ? { measure: 'fair price', unit: 'number', before: before.fair, after: after.fair }
    : { measure: 'edge', unit: 'gain', before: before.edge, after: after.edge };
}

function flipOf(what: string, before: string | null, after: string | null): string | undefined {
  return before === after ? undefined : `Its ${what} went from ${before ?? 'none'} to ${after ?? 'none'}.`;
}

export function comparePrices(
  differences: Differences,
  before: ScenarioSnapshot['prices'],
  after: ScenarioSnapshot['prices'],
): void {
  for (const [was, now] of differences.match(before, after, ({ id }) => `The price of "${id}"`)) {
    const label = `"${now.id}"`;
    const isTrusted = [was, now].every(
      ({ fights, contexts, enoughFights }) => enoughFights ?? fights >= FEWEST_TRUSTED * MOST_PLANS * contexts.length,
    );
    if (!isTrusted) differences.notes.push(`${label} was priced on too few fights for its worth to be compared.`);
    const figures = [
      exactFigure('listed cost', was.listed, now.listed),
      exactFigure('mass', was.mass, now.mass),
      ...(isTrusted ? [worthFigure(was, now)] : []),
    ];
    differences.subjects.push({
      kind: 'price',
      name: now.id,
      label,
      figures,
      detail: differences.otherPilots(was.skill, now.skill),
      flip: flipOf('status', was.status, now.status),
    });
  }
}

/** What a claim asks for. While this is unchanged, a verdict that the baseline had too is no fault. */
function termsOf(claim: ClaimSnapshot): string {
  const conditions = claim.readings.filter((reading) => reading.default).map(({ expected }) => expected);
  return JSON.stringify([expectedOf(claim), conditions.sort()]);
}

export function compareClaims(differences: Differences, before: ClaimSnapshot[], after: ClaimSnapshot[]): void {
  const labelOf = ({ id }: ClaimSnapshot): string => `Claim "${id}"`;
  const accepted = new Set<ClaimSnapshot>();
  for (const [was, now] of differences.match(before, after, labelOf)) {
    const label = labelOf(now);
    const deciding = (claim: ClaimSnapshot): unknown[] =>
      claim.readings.flatMap((one) => (one.default ? one.name : []));
    // A lone reading may have been renamed.
    const isLone = [was, now].every((claim) => deciding(claim).length === 1);
    const readings = differences.match(was.readings, now.readings, ({ name }) => `${label}: the reading "${name}"`, [
      ({ name }) => name,
      (reading) => (isLone && reading.default ? 'deciding' : undefined),
    ]);
    const figures = readings.flatMap(([a, b]): Figure[] => {
      const measure = now.readings.length > 1 ? `the reading "${b.name}"` : 'its figure';
      if (!a.measured !== !b.measured)
        differences.notes.push(`${label}: ${measure} is known in only one of the reports.`);
      if (!a.measured || !b.measured) return [];
      const read = ({ measured, unit, fights }: typeof a): Measurement => ({
        ...measured!,
        ...(unit !== 'number' && { fights }),
      });
      return [{ measure, unit: b.unit, before: read(a), after: read(b) }];
    });
    differences.subjects.push({
      kind: 'claim',
      name: now.id,
      label,
      figures,
      detail: readings.map(([a, b]) => differences.otherPilots(a.skill, b.skill)).find(Boolean),
      flip: flipOf('verdict', was.verdict, now.verdict),
    });
    // Another reading may have been put first, which no figure would show.
    const isRecast = readings.some(([a, b]) => a.default !== b.default);
    if (termsOf(was) === termsOf(now) && !isRecast) accepted.add(now);
  }
  for (const claim of after) {
    const miss = missOf(claim);
    if (miss && !accepted.has(claim))
      differences.fault('claim', claim.id, 'verdict', `${labelOf(claim)} is new or rewritten. ${miss}`);
  }
}

type Rule = LedgerSnapshot['board']['rules'][number];

export function compareRules(differences: Differences, before: Rule[], after: Rule[]): void {
  const labelOf = ({ id }: Rule): string => `Ledger rule "${id}"`;
  const pairs = differences.match(before, after, labelOf);
  for (const [was, now] of pairs) {
    const [a, b] = [was.evidence, now.evidence];
    const figures = a && b ? [exactFigure('listed cost', a.listed, b.listed)] : [];
    if (a && b && !a.loosened && !b.loosened) figures.push(worthFigure(a, b));
    const flip = flipOf('status', was.status, now.status);
    const detail = a && b ? differences.otherPilots(a.skill, b.skill) : undefined;
    differences.subjects.push({ kind: 'rule', name: now.id, label: labelOf(now), figures, detail, flip });
  }
  const accepted = new Map(pairs.map(([was, now]) => [now, was.gate]));
  for (const rule of after) {
    const faults = rule.gate.filter((fault) => !accepted.get(rule)?.includes(fault));
    if (faults.length > 0) differences.fault('rule', rule.id, 'standing', `${labelOf(rule)}: ${faults.join(' ')}`);
  }
}
