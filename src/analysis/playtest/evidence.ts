/** What a ledger keeps of a price. */
import type { Estimate } from '../../stats/estimate.js';
import type { RunOptions } from '../options.js';
import type { ContextResult, PriceResult } from '../price/result.js';
import { today } from './book.js';
import type { Evidence } from './ledger.js';

const USUAL_PRECISION = 0.01;

/** Five digits are more than any interval here supports, and keep diffs readable. */
function brief(value: number): number {
  return Number(value.toPrecision(5));
}

export function briefly({ estimate, low, high }: Estimate): Estimate {
  return { estimate: brief(estimate), low: brief(low), high: brief(high) };
}

/** The flags that made the test less precise than usual. A cap on fights counts only if it was hit. */
export function loosenedBy({ fights, precision }: RunOptions, result: PriceResult): string | undefined {
  const flags = [
    precision !== undefined && precision > USUAL_PRECISION && `--precision ${precision}`,
    fights !== undefined &&
      !result.precision.reached &&
      halfWidth(result.edge) > USUAL_PRECISION &&
      `--fights ${fights}`,
  ];
  return flags.filter(Boolean).join(' ') || undefined;
}

function halfWidth({ low, high }: Estimate): number {
  return (high - low) / 2;
}

function skillsOf({ bySkill, confirmed = null }: PriceResult): Pick<Evidence, 'confirmed' | 'by-skill'> {
  if (!bySkill) return {};
  const figures = Object.entries(bySkill).flatMap(([skill, found]) => {
    if (!found) return [];
    const { status, fair, edge, fights } = found;
    return [[skill, { status, fair: fair && briefly(fair), edge: briefly(edge), fights }] as const];
  });
  return { confirmed, 'by-skill': confirmed === null ? undefined : Object.fromEntries(figures) };
}

function adviceOf({
  recommended,
  loading,
  loadings,
  relative,
}: PriceResult): Pick<Evidence, 'recommended' | 'loading' | 'relative'> {
  const priced = loadings?.find(({ name }) => name === loading);
  return {
    recommended: recommended ?? undefined,
    loading: priced && { name: priced.name, words: priced.words },
    relative: relative
      ? { id: relative.id, listed: relative.listed, fair: briefly(relative.fair), match: relative.match?.recommended }
      : undefined,
  };
}

function untriedIn({ status, contexts, bands }: PriceResult): Evidence['untried'] {
  if (status !== 'blue' || contexts.length === 0) return undefined;
  if (contexts.some(({ undecided }) => undecided > bands.undecided)) return 'stalled';
  return contexts.every(({ usesPerFight }) => usesPerFight === 0) ? 'unused' : undefined;
}

export function evidenceOf(result: PriceResult): Omit<Evidence, 'fingerprint'> {
  const { status, reasons, priced, listed, fair, edge, bound, situational, readings, standIns, seed, fights } = result;
  const context = ({ host, opponent, edge }: ContextResult): Evidence['best'] => ({
    host,
    opponent,
    edge: brief(edge.estimate),
  });
  const rivals = readings.map(({ name, status, edge, fair }) => ({
    name,
    status,
    edge: brief(edge.estimate),
    fair: fair && brief(fair.estimate),
  }));
  return {
    ...{ date: today(), status, reasons, priced, listed, fair: fair && briefly(fair), edge: briefly(edge), bound },
    ...adviceOf(result),
    ...skillsOf(result),
    ...{ situational, untried: untriedIn(result), best: context(result.best), worst: context(result.worst) },
    readings: rivals.length > 0 ? rivals : undefined,
    'stand-ins': standIns.length > 0 ? standIns : undefined,
    ...{ seed, fights },
  };
}
