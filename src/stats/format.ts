/** How figures read, in the terminal and in the report. Nothing here depends on the machine's locale. */
import type { Estimate } from './estimate.js';

/** A gain prints as +71.4%, a rate as 52.1% and a number as 3.91. Gains and rates are given as fractions. */
export type Unit = 'gain' | 'rate' | 'number';

const MOST_DECIMALS = 6;
/** Differences this small are floating-point residue, not results. */
const RESIDUE = 1e-14;

function fixed(value: number, decimals: number): string {
  if (Number.isNaN(value)) return 'n/a';
  if (!Number.isFinite(value)) return value > 0 ? '∞' : '-∞';
  const [whole, fraction] = Math.abs(value).toFixed(decimals).split('.');
  const digits = whole.replace(/\B(?=(\d{3})+$)/g, ',') + (fraction ? `.${fraction}` : '');
  return value < 0 && /[1-9]/.test(digits) ? `-${digits}` : digits;
}

/** 1,000,000 */
export function formatCount(count: number): string {
  return fixed(count, 0);
}

/** A fleet's list, such as "2 × furious, 1 × victoria (5 damage)". */
export function formatShips(ships: { design: string; count: number; damage?: number }[]): string {
  return ships
    .map(({ count, design, damage }) => `${count} × ${design}${damage ? ` (${damage} damage)` : ''}`)
    .join(', ');
}

/** "1 fight", "2,000 fights" */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}

/** Without `decimals`: four significant digits, every whole digit, and no trailing zeros. */
export function formatNumber(value: number, decimals?: number): string {
  if (decimals !== undefined) return fixed(value, decimals);
  if (Math.abs(value) < RESIDUE) return '0';
  const needed = Math.max(0, 3 - Math.floor(Math.log10(Math.abs(value))));
  const text = fixed(value, needed);
  return text.includes('.') && !text.includes('e') ? text.replace(/\.?0+$/, '') : text;
}

/** Only a rate of exactly 0 or 1 prints as 0% or 100%: others get as many digits as it takes to show that. */
export function formatRate(rate: number, decimals = 1): string {
  if (Math.abs(rate) < RESIDUE) return '0%';
  if (Math.abs(rate - 1) < RESIDUE) return '100%';
  for (let digits = decimals; digits <= Math.max(decimals, MOST_DECIMALS); digits++) {
    const rounded = Math.abs(Number((rate * 100).toFixed(digits)));
    if (rounded !== 0 && rounded !== 100) return `${fixed(rate * 100, digits)}%`;
  }
  const step = 10 ** -MOST_DECIMALS;
  return rate < 0.5 ? `<${fixed(step, MOST_DECIMALS)}%` : `>${fixed(100 - step, MOST_DECIMALS)}%`;
}

/** +71.4%, -26.5%, and 0.0% without a sign. */
export function formatGain(gain: number, decimals = 1): string {
  const text = fixed(gain * 100, decimals);
  return `${gain > 0 && /[1-9∞]/.test(text) ? '+' : ''}${text}%`;
}

export function formatValue(value: number, unit: Unit, decimals?: number): string {
  if (unit === 'number') return formatNumber(value, decimals);
  return unit === 'rate' ? formatRate(value, decimals) : formatGain(value, decimals);
}

export function isExact({ low, high }: Estimate): boolean {
  return low === high;
}

/** Enough decimals to show the half-width as at least two steps of the last digit, and no more. */
function decimalsFor(figure: Estimate, unit: Unit): number | undefined {
  const halfWidth = ((figure.high - figure.low) / 2) * (unit === 'number' ? 1 : 100);
  if (!(halfWidth > 0 && Number.isFinite(halfWidth))) return undefined;
  return Math.min(MOST_DECIMALS, Math.max(0, Math.ceil(-Math.log10(halfWidth / 2))));
}

/** The estimate alone, to the digits that its interval supports: "52.1%". */
export function formatPoint(figure: Estimate, unit: Unit): string {
  return formatValue(figure.estimate, unit, decimalsFor(figure, unit));
}

/** The interval alone: "51.9% to 52.3%". */
export function formatInterval(figure: Estimate, unit: Unit): string {
  const decimals = decimalsFor(figure, unit);
  return `${formatValue(figure.low, unit, decimals)} to ${formatValue(figure.high, unit, decimals)}`;
}

/** "52.1% (51.9% to 52.3%)", or "+71.4%" when the interval has no width. */
export function formatEstimate(figure: Estimate, unit: Unit): string {
  const point = formatPoint(figure, unit);
  return isExact(figure) ? point : `${point} (${formatInterval(figure, unit)})`;
}

/** At most this many characters, the last an ellipsis if any were cut. */
export function clipped(text: string, most: number): string {
  const characters = [...text];
  return characters.length > most ? `${characters.slice(0, most - 1).join('')}…` : text;
}
