/** The worth of a whole design or fleet in plain sentences: what to do, then the evidence. */
import type { Estimate } from '../../stats/estimate.js';
import { formatCount, formatNumber } from '../../stats/format.js';
import { EXPERT } from '../skill.js';
import { percent, priceRange } from './figures.js';
import { USUAL_BANDS } from './result.js';
import type { WholePriceResult, WholeWorth } from './whole-result.js';

type Findings = Omit<WholePriceResult, 'summary'>;

const overlap = (a: Estimate, b: Estimate): boolean => a.low <= b.high && b.low <= a.high;
const times = (multiplier: number): string => formatNumber(multiplier, 2);

function boundOf({ low, high }: Estimate): Findings['bound'] {
  const [below, above] = [low <= 0, high === Infinity];
  return below && above ? 'unknown' : below ? 'at-most' : above ? 'at-least' : undefined;
}

export function fairText({ fair, multiplier }: WholeWorth): string {
  return priceRange(fair, boundOf(multiplier));
}

export function multiplierText({ multiplier }: WholeWorth): string {
  const { estimate, low, high } = multiplier;
  const bound = boundOf(multiplier);
  if (!bound) return `${times(estimate)} (${times(low)} to ${times(high)})`;
  return { unknown: 'unknown', 'at-most': `at most ${times(high)}`, 'at-least': `at least ${times(low)}` }[bound];
}

function advice({ kind, listed, fair, multiplier, bound, enoughFights, stalled, status, confirmed }: Findings): string {
  if (!enoughFights) return 'Too few fights: these figures are only a rough guide. Raise --fights.';
  if (stalled) return 'Too many fights were draws or timeouts to say what it should cost. Give the field more turns.';
  if (bound)
    return 'No price can be advised, as no number of its ships made an even fight with some opponent. Try another --opponent.';
  const have = formatNumber(listed);
  if (status === 'green')
    return `Keep it at ${have}: it is even with its opponents, to within ${percent(USUAL_BANDS.edge)}.`;
  const points = formatCount(fair.estimate);
  if (confirmed !== false && multiplier.low <= 1 && multiplier.high >= 1)
    return `Keep it at ${have} for now: these fights do not show it to be wrong.`;
  if (kind === 'design') return `List it at ${points} (you have ${have}).`;
  const budget = formatCount(1000 / multiplier.estimate);
  return `Multiply its costs by ${times(multiplier.estimate)}, which lists it at ${points} (you have ${have}). Or keep its costs, and give it ${budget} points for each 1,000 of the enemy's.`;
}

function extremes({ best, worst, opponents }: Findings): string | undefined {
  if (opponents.length < 2) return undefined;
  const both = `It does best against ${best.name} (${fairText(best)} points) and worst against ${worst.name} (${fairText(worst)}).`;
  return overlap(best.multiplier, worst.multiplier) ? `${both} That difference may be only the dice.` : both;
}

function coarseness({ opponents }: Findings): string | undefined {
  const coarse = opponents.find((one) => one.coarse);
  return (
    coarse &&
    `An even fight with ${coarse.name} takes only a few ships, so the figures are rougher than their ranges show. Larger opponents would give better ones.`
  );
}

function confirmation({ bySkill, confirmed }: Findings): string {
  const experts = bySkill[EXPERT];
  if (!experts) return 'Unconfirmed: expert pilots have not flown it. Add --confirm to ask them.';
  const [skill, first] = Object.entries(bySkill).find(([name, found]) => found && name !== EXPERT)!;
  const both = `${skill}s find a multiplier of ${multiplierText(first!)}, and experts ${multiplierText(experts)}`;
  if (!overlap(first!.multiplier, experts.multiplier)) return `Its worth depends on how well it is flown: ${both}.`;
  return confirmed && experts.status !== 'blue'
    ? `Confirmed: ${both}.`
    : `Not settled: ${both}. The two overlap, so more fights may settle it: ask for a finer --confirm-precision.`;
}

export function wholeSummary(result: Findings): string[] {
  const { name, listed, enoughFights, standIns } = result;
  return [
    advice(result),
    `${name} is worth ${fairText(result)} points, and is listed at ${formatNumber(listed)}: a multiplier of ${multiplierText(result)}.`,
    enoughFights ? extremes(result) : undefined,
    coarseness(result),
    confirmation(result),
    standIns.length > 0 ? 'It rests on stand-in numbers.' : undefined,
  ].filter((line) => line !== undefined);
}
