/** A matrix's finding, and then what qualifies it. */
import { formatEstimate, formatNumber, formatRate } from '../../stats/format.js';
import { cautions } from '../sweep/bouts.js';
import { isCoarse, leftOut } from '../sweep/budget.js';
import { matchupOf, type MatrixResult } from './result.js';

type Table = Pick<MatrixResult, 'fleets' | 'matchups' | 'cycles' | 'points'>;

const CYCLES_TOLD = 5;
const MIXTURES_TOLD = 4;

/**
 * In a round robin, ratings are in the order of total scores, so the totals are compared. The ratings' own intervals
 * would hide a sure lead: they move together, and a clean sweep stretches them.
 */
function surelyOutrates({ fleets, matchups }: Table, leader: string, rival: string): boolean {
  const direct = matchupOf(matchups, leader, rival).score;
  let lead = 2 * direct.estimate - 1;
  const doubts = [2 * (direct.estimate - direct.low)];
  for (const { fleet } of fleets.filter(({ fleet }) => fleet !== leader && fleet !== rival)) {
    const [ours, theirs] = [leader, rival].map((side) => matchupOf(matchups, side, fleet).score);
    lead += ours.estimate - theirs.estimate;
    doubts.push(ours.estimate - ours.low, theirs.high - theirs.estimate);
  }
  return lead > Math.hypot(...doubts);
}

function findings(table: Table): string[] {
  const { fleets, matchups, points } = table;
  const names = fleets.map(({ fleet }) => fleet);
  const [best, ...rest] = names;
  const rivals = rest.filter((fleet) => !surelyOutrates(table, best, fleet));
  const unbeaten = names.find((fleet) =>
    names.every((other) => other === fleet || matchupOf(matchups, fleet, other).ahead === 0),
  );
  const at = `At ${formatNumber(points)} points,`;
  const close = [best, ...rivals].join(', ');
  if (rivals.length === 0) {
    return [
      `${at} ${best} has the top rating, ${formatEstimate(fleets[0].rating, 'number')}.`,
      ...(unbeaten === undefined ? [] : [`Every other fleet loses to ${unbeaten}.`]),
    ];
  }
  return unbeaten === undefined
    ? [`${at} the top ratings are too close to call: ${close}.`]
    : [`${at} every other fleet loses to ${unbeaten}.`, `The ratings, which also count margins, are close: ${close}.`];
}

/** Where whole ships fit the budget badly. */
function roughPurchases({ fleets, points }: Table): string[] {
  const coarse = fleets.filter(({ bought }) => isCoarse(bought, points));
  const mixtures = coarse.map(
    ({ fleet, bought: [under, over] }) =>
      `Whole ships make this budget coarse for ${fleet}: it fields ${formatNumber(under.points)} points in ${formatRate(under.share, 0)} of fights, and ${formatNumber(over.points)} in the rest.`,
  );
  const together = `Whole ships make this budget coarse for ${coarse.map(({ fleet }) => fleet).join(', ')}: each is a mixture of a fleet under the budget and one over it. A larger --points would match them more closely.`;
  return [
    ...(coarse.length > MIXTURES_TOLD ? [together] : mixtures),
    ...fleets.flatMap(({ fleet, bought }) => {
      const missing = leftOut(bought);
      return missing.length > 0 ? [`This budget leaves ${missing.join(', ')} out of ${fleet}.`] : [];
    }),
  ];
}

export function summarise(table: Table): string[] {
  const { fleets, matchups, cycles } = table;
  return [
    ...findings(table),
    ...cycles
      .slice(0, CYCLES_TOLD)
      .map(([first, ...others]) => `A cycle: ${first} beats ${[...others, first].join(', which beats ')}.`),
    ...(cycles.length > CYCLES_TOLD ? [`The JSON lists all ${cycles.length} cycles.`] : []),
    ...(cycles.length > 0 ? ['A rating cannot show a cycle, so read the matchups.'] : []),
    ...(cycles.length === 0 && fleets.length > 2 ? ['No rock-paper-scissors cycle was found.'] : []),
    ...cautions(matchups, 'matchup'),
    ...roughPurchases(table),
  ];
}
