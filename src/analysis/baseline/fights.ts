/** Compares engagements, sweeps and matchups. */
import { sideNames } from '../side-names.js';
import type { Estimate } from '../../stats/estimate.js';
import { planLooks } from '../../stats/stopping.js';
import { mapEstimate } from '../price/worth.js';
import type { Measurement } from './noise.js';
import { pairUp, type Figure, type Differences } from './differences.js';
import type { BoutSnapshot, ScenarioSnapshot } from './snapshot.js';

type Sweep = ScenarioSnapshot['sweeps'][number];

/** Sides are paired by place, so that a fleet may be renamed, unless the same two have changed places. */
function aligned(earlier: BoutSnapshot, after: BoutSnapshot): BoutSnapshot {
  const isSwapped = sideNames(earlier).every((name, side) => name === sideNames(after)[1 - side]);
  return isSwapped ? { ...earlier, sides: earlier.sides.toReversed() } : earlier;
}

function figuresOf(earlier: BoutSnapshot, after: BoutSnapshot, where = ''): Figure[] {
  const names = sideNames(after);
  const before = aligned(earlier, after);
  const figure = (
    measure: string,
    unit: Figure['unit'],
    read: (bout: BoutSnapshot) => Measurement | undefined,
  ): Figure[] => {
    const [was, now] = [before, after].map(read);
    return was && now ? [{ measure: measure + where, unit, before: was, after: now }] : [];
  };
  const rate = ({ fights, precision }: BoutSnapshot, hits: number, shown: Estimate): Measurement => ({
    ...shown,
    count: { hits, trials: fights, looks: precision ? planLooks(precision.asked).length : 1 },
  });
  return [
    ...names.flatMap((name, side) =>
      figure(`the win rate of "${name}"`, 'rate', (bout) =>
        rate(bout, bout.sides[side].wins, bout.sides[side].winRate),
      ),
    ),
    ...figure('the rate of draws', 'rate', (bout) => rate(bout, bout.draws, bout.drawRate)),
    ...figure('the rate of timeouts', 'rate', (bout) => rate(bout, bout.timeouts, bout.timeoutRate)),
    ...figure('the mean length in turns', 'number', (bout) => bout.length?.mean),
    // As a share, so that a new cost alone does not move it.
    ...names.flatMap((name, side) =>
      figure(`the share of its points that "${name}" lost`, 'rate', ({ sides: { [side]: own } }) =>
        own.pointsLost && own.points > 0 ? mapEstimate(own.pointsLost, (lost) => lost / own.points) : undefined,
      ),
    ),
  ];
}

function nameSweep({ parameters, engagement, equalPoints }: Sweep): string {
  return `${parameters.map(({ path }) => path).join(' and ')} in "${engagement}"${equalPoints ? ' at equal points' : ''}`;
}

function nameMatchup({ sides }: BoutSnapshot): string {
  return sides
    .map(({ fleet }) => `"${fleet}"`)
    .sort()
    .join(' against ');
}

export function compareFights(differences: Differences, before: ScenarioSnapshot, after: ScenarioSnapshot): void {
  const otherPilots = (was: BoutSnapshot, now: BoutSnapshot): string | undefined => {
    const [earlier, later] = [aligned(was, now), now].map(({ sides }) => sides.map(({ skill }) => skill));
    return differences.otherPilots(earlier, later);
  };
  const engagement = ({ name }: BoutSnapshot): string => `Engagement "${name}"`;
  for (const [was, now] of differences.match(before.run?.engagements ?? [], after.run?.engagements ?? [], engagement))
    differences.subjects.push({
      kind: 'engagement',
      name: now.name,
      label: engagement(now),
      detail: otherPilots(was, now),
      figures: figuresOf(was, now),
    });

  const sweep = (one: Sweep): string => `The sweep of ${nameSweep(one)}`;
  for (const [was, now] of differences.match(before.sweeps, after.sweeps, sweep)) {
    const [earlier, later] = [was, now].map(({ cells }) => cells.filter(({ result }) => result));
    const { pairs, added, removed } = pairUp(earlier, later, [({ values }) => JSON.stringify(values)]);
    if (added.length + removed.length > 0)
      differences.notes.push(
        `${sweep(now)} has other cells than before. The ${pairs.length} that both have were compared.`,
      );
    const figures = pairs.flatMap(([a, b]) => figuresOf(a.result!, b.result!, ` at ${b.values.join(', ')}`));
    const detail = pairs.map(([a, b]) => otherPilots(a.result!, b.result!)).find(Boolean);
    differences.subjects.push({ kind: 'sweep', name: nameSweep(now), label: sweep(now), figures, detail });
  }

  const matchup = (bout: BoutSnapshot): string => `The matchup ${nameMatchup(bout)}`;
  for (const [was, now] of differences.match(before.matrix?.matchups ?? [], after.matrix?.matchups ?? [], matchup))
    differences.subjects.push({
      kind: 'matchup',
      name: nameMatchup(now),
      label: matchup(now),
      detail: otherPilots(was, now),
      figures: figuresOf(was, now),
    });
}
