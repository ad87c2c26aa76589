/** Compares what is exact: parts, designs, fleets and damage. A dearer part is reported once, not in every design. */
import { formatNumber } from '../../stats/format.js';
import { exact } from '../../stats/estimate.js';
import { differs } from './noise.js';
import { fromTo, groupBy, pairUp, someOf, type Figure, type Differences } from './differences.js';
import type { DesignSnapshot, ScenarioSnapshot } from './snapshot.js';

type Part = DesignSnapshot['parts'][number];
type Check = NonNullable<ScenarioSnapshot['check']>;

export function exactFigure(measure: string, before: number, after: number): Figure {
  return { measure, unit: 'number', before: exact(before), after: exact(after) };
}

/** A line such as "4 × torpedo" is read as the cost of one. */
function partsOf({ parts }: DesignSnapshot): (Part & { count: number })[] {
  return parts.map(({ name, mass, points }) => {
    const [, many = '1', one = name] = /^([1-9]\d*) × (.+)$/s.exec(name) ?? [];
    const count = Number(many);
    return { name: one, mass: mass / count, points: points / count, count };
  });
}

function refit(before: DesignSnapshot, after: DesignSnapshot): { recosted: [Part, Part][]; swaps: string[] } {
  const [earlier, later] = [before, after].map(partsOf);
  const whole = ({ name, mass, points }: Part): string => JSON.stringify([name, mass, points.toPrecision(10)]);
  const { added, removed } = pairUp(earlier, later, [whole]);
  // If a design has only one part, a new cost is reported for the design and not the part.
  const recosted = later.length > 1 ? pairUp(removed, added, [({ name }) => name]).pairs : [];
  const signed = [...later, ...earlier.map((part) => ({ ...part, count: -part.count }))];
  const swaps = [...groupBy(signed, ({ name }) => name)].flatMap(([name, parts]) => {
    const gain = parts.reduce((sum, { count }) => sum + count, 0);
    return gain === 0 ? [] : [`${formatNumber(Math.abs(gain))} ${gain > 0 ? 'more' : 'fewer'} "${name}"`];
  });
  return { recosted, swaps };
}

/** Call after `comparePrices`, so that a priced weapon's new cost is not reported twice. */
export function compareCosts(differences: Differences, before?: Check, after?: Check): void {
  const entries = <T>(map?: Map<string, T>): [string, T][] => [...(map ?? [])];
  const designs = differences.match(entries(before?.designs), entries(after?.designs), ([name]) => `Design "${name}"`);
  const refits = designs.map(([[, was], [name, now]]) => ({ name, was, now, ...refit(was, now) }));

  const changes = refits.flatMap((design) => design.recosted.map(([was, now]) => ({ design, was, now })));
  for (const [name, mounts] of groupBy(changes, ({ now }) => now.name)) {
    const carriers = [...new Set(mounts.map(({ design }) => design))].map(({ name, was, now }) => {
      const { measure, ...points } = exactFigure('points', was.points, now.points);
      return differs(was.points, now.points) ? `"${name}" (${fromTo(points)} ${measure})` : `"${name}"`;
    });
    const detail = `This changes ${someOf(carriers)}.`;
    const priced = differences.subjects.find((subject) => subject.kind === 'price' && subject.name === name);
    const [{ was, now }] = mounts;
    const figures = [exactFigure('cost', was.points, now.points), exactFigure('mass', was.mass, now.mass)];
    const isTold = priced?.figures.some(({ before: a, after: b }) => a.low === a.high && differs(a.low, b.estimate));
    if (priced && isTold) priced.detail = detail;
    else differences.subjects.push({ kind: 'cost', name, label: `"${name}"`, figures, detail });
  }

  for (const { name, was, now, recosted, swaps } of refits) {
    const isTold = recosted.length > 0 && swaps.length === 0;
    const others = [...now.figures].flatMap(([key, value]) =>
      was.figures.has(key) ? [exactFigure(key, was.figures.get(key)!, value)] : [],
    );
    const mass = exactFigure('mass', was.mass, now.mass);
    differences.subjects.push({
      ...{ kind: 'cost', name, label: `Design "${name}"` },
      figures: isTold ? [mass] : [exactFigure('cost', was.points, now.points), mass, ...others],
      ...(swaps.length > 0 && { detail: `It has ${someOf(swaps)}.` }),
    });
  }

  const changed = new Set(
    refits.flatMap(({ name, was, now }) =>
      JSON.stringify(totalsOf(was)) === JSON.stringify(totalsOf(now)) ? [] : name,
    ),
  );
  const fleets = differences.match(entries(before?.fleets), entries(after?.fleets), ([name]) => `Fleet "${name}"`);
  for (const [[, was], [name, now]] of fleets) {
    const roster = ({ ships }: typeof was): string => String(ships.map((line) => JSON.stringify(line)).sort());
    if (roster(was) === roster(now) && now.ships.some(({ design }) => changed.has(design))) continue;
    const figures = [exactFigure('cost', was.points, now.points)];
    differences.subjects.push({ kind: 'cost', name, label: `Fleet "${name}"`, figures });
  }
}

function totalsOf({ points, figures }: DesignSnapshot): number[] {
  return [points, ...figures.values()];
}

/** Bands may have moved, so the two are read at the far end of every band that either has. */
export function compareDamage(
  differences: Differences,
  before: ScenarioSnapshot['damage'],
  after: ScenarioSnapshot['damage'],
): void {
  const [earlier, later] = [before, after].map((damage) => groupBy(damage?.bands ?? [], ({ weapon }) => weapon));
  for (const [name, now] of later) {
    const was = earlier.get(name) ?? [];
    const shared = [...groupBy([...was, ...now], ({ defence }) => defence)].filter(([defence]) =>
      [was, now].every((bands) => bands.some((band) => band.defence === defence)),
    );
    const figures = shared.flatMap(([defence, bands]) =>
      [...new Set(bands.map(({ to }) => to))]
        .sort((a, b) => a - b)
        .map((range) => {
          const meanOf = (own: typeof now): number =>
            own.find((band) => band.defence === defence && band.from <= range && range <= band.to)?.mean ?? 0;
          const measure = `mean damage at ${formatNumber(range)} ${after!.rangeUnit} against ${defence}`;
          return exactFigure(measure, meanOf(was), meanOf(now));
        }),
    );
    differences.subjects.push({ kind: 'rule', name, label: `"${name}"`, figures });
  }
}
