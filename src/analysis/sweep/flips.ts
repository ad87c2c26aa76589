/** Where the winner changes, and the sentences that say so. */
import { cautions } from './bouts.js';
import { isCoarse, leftOut } from './budget.js';
import type { Flip, SweepCell, SweepResult } from './result.js';

type Grid = Pick<SweepResult, 'parameters' | 'cells'>;

/** The runs of cells along one parameter: one for each value of the other. */
export function linesAlong<Cell extends Pick<SweepCell, 'values'>>(cells: Cell[], axis: number): Cell[][] {
  const others = new Set(cells.map(({ values }) => values[1 - axis]));
  return [...others].map((other) => cells.filter(({ values }) => values[1 - axis] === other));
}

/** Only cells with a sure winner count, so that noise makes no flip and a close cell widens the bracket. */
export function findFlips({ parameters, cells }: Grid): Flip[] {
  return parameters.flatMap((_, parameter) =>
    linesAlong(cells, parameter).flatMap((line) => {
      const called = line.flatMap(({ values, result }) =>
        result?.ahead == null ? [] : [{ values, ahead: result.ahead }],
      );
      return called.slice(1).flatMap((after, index): Flip[] => {
        const before = called[index];
        if (before.ahead === after.ahead) return [];
        const between: Flip['between'] = [before.values[parameter], after.values[parameter]];
        return [{ parameter, at: after.values[1 - parameter] ?? null, between, ahead: [before.ahead, after.ahead] }];
      });
    }),
  );
}

export function summarise({ parameters, cells, flips, sides, equalPoints }: Omit<SweepResult, 'summary'>): string[] {
  const bouts = cells.flatMap(({ result }) => result ?? []);
  const leaders = [...new Set(bouts.flatMap(({ ahead }) => ahead ?? []))];
  // Two parameters see the same frontier twice, so it is told along the first that shows it.
  const told = flips.filter(({ parameter }) => parameter === flips[0].parameter);
  const findings = told.map(({ parameter, at, between, ahead }) => {
    const where = at === null ? 'The' : `With ${parameters[1 - parameter].path} at ${at}, the`;
    return `${where} winner flips from ${sides[ahead[0]]} to ${sides[ahead[1]]} between ${parameters[parameter].path} ${between[0]} and ${between[1]}.`;
  });
  const noFlip = [
    'No flip was found: neither side is surely ahead in any cell.',
    `No flip was found: ${sides[leaders[0]]} is ahead in every cell that can be called.`,
    'Each side is ahead somewhere, but no row or column has a sure flip.',
  ][leaders.length];
  const unequal = bouts.some(({ sides: [first, second] }) => first.points !== second.points);
  const illegal = cells.length - bouts.length;
  return [
    ...(findings.length > 0 ? findings : [noFlip]),
    ...cautions(bouts, 'cell'),
    ...(illegal > 0 ? [`${illegal} of ${cells.length} cells ${illegal === 1 ? 'is' : 'are'} illegal.`] : []),
    ...(equalPoints ? [`In each cell, ${sides[1]} is bought to the points of ${sides[0]}.`] : []),
    ...roughPurchases(cells, sides[1]),
    ...(unequal ? ['The fleets differ in points; --equal-points would match them.'] : []),
  ];
}

/** Where whole ships fit the first side's points badly. */
function roughPurchases(cells: SweepCell[], fleet: string): string[] {
  const purchases = cells.flatMap(({ bought, result }) =>
    bought ? [{ bought, budget: result!.sides[0].points }] : [],
  );
  const coarse = purchases.filter(({ bought, budget }) => isCoarse(bought, budget));
  const steps = coarse.map(({ bought: [under, over], budget }) => (over.points - under.points) / budget);
  const missing = purchases.map(({ bought }) => leftOut(bought)).filter((designs) => designs.length > 0);
  const among = ({ length }: unknown[]): string => `In ${length} of ${purchases.length} cells,`;
  return [
    ...(coarse.length > 0
      ? [
          `${among(coarse)} whole ships make that coarse: the last ship of ${fleet} costs up to ${Math.round(100 * Math.max(...steps))}% of the budget, so fights with and without it are mixed. Larger fleets would match more closely.`,
        ]
      : []),
    ...(missing.length > 0
      ? [`${among(missing)} the budget leaves a design out of ${fleet}: ${[...new Set(missing.flat())].join(', ')}.`]
      : []),
  ];
}
