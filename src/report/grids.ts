/** The tables of a sweep, a matrix and damage by range, for the terminal and the page alike. */
import { matchupOf, type MatrixResult, type Standing } from '../analysis/matrix/result.js';
import type { Bout, SweepResult } from '../analysis/sweep/result.js';
import type { DamageBand } from '../core/game.js';
import { formatCount, formatEstimate, formatNumber, formatPoint, formatRate } from '../stats/format.js';

export interface Grid {
  head: string[];
  rows: string[][];
  textColumns: number[];
}

export function alignmentOf({ head, textColumns }: Grid): string {
  return head.map((_, column) => (textColumns.includes(column) ? 'l' : 'r')).join('');
}

export function aheadText({ ahead, sides }: Bout): string {
  return ahead === null ? 'too close' : sides[0].fleet === sides[1].fleet ? `side ${ahead + 1}` : sides[ahead].fleet;
}

const BOUT_HEAD = ['Draws', 'Timeouts', 'Fights', 'Ahead'];

function boutCells(bout: Bout): string[] {
  const { sides, drawRate, timeoutRate, fights } = bout;
  return [
    sides.map(({ points }) => formatNumber(points)).join(' v '),
    formatEstimate(sides[0].winRate, 'rate'),
    formatPoint(sides[1].winRate, 'rate'),
    formatRate(drawRate.estimate),
    formatRate(timeoutRate.estimate),
    formatCount(fights),
    aheadText(bout),
  ];
}

export function sweepTable({ parameters, cells, sides }: SweepResult): Grid {
  const head = [...parameters.map(({ path }) => path), 'Points', ...sides.map((side) => `${side} wins`), ...BOUT_HEAD];
  const rows = cells.map(({ values, result }) => [
    ...values.map(String),
    ...(result ? boutCells(result) : ['', '', '', '', '', '', 'illegal']),
  ]);
  return { head, rows, textColumns: [...parameters.keys(), head.length - 1] };
}

/** One for each reason. */
export function illegalNotes({ cells }: SweepResult): string[] {
  return [...new Set(cells.flatMap(({ illegal }) => illegal ?? []))].map((reason) => {
    const where = cells.filter(({ illegal }) => illegal === reason).map(({ values }) => values.join(' and '));
    return `Illegal at ${where.join(', ')}: ${reason}`;
  });
}

export function standingTable({ fleets }: MatrixResult): Grid {
  return {
    head: ['Fleet', 'Rating', 'Worst matchup', 'Score in it'],
    rows: fleets.map(({ fleet, rating, worst }) => [
      fleet,
      formatEstimate(rating, 'number'),
      worst.opponent,
      formatEstimate(worst.score, 'rate'),
    ]),
    textColumns: [0, 2],
  };
}

/** Each pair once, the better rated first. */
export function matchupTable({ fleets, matchups }: MatrixResult): Grid {
  const rows = fleets.flatMap(({ fleet }, rank) =>
    fleets.slice(rank + 1).map((other) => [fleet, other.fleet, ...boutCells(matchupOf(matchups, fleet, other.fleet))]),
  );
  return { head: ['Fleet', 'Opponent', 'Points', 'Wins', 'Losses', ...BOUT_HEAD], rows, textColumns: [0, 1, 8] };
}

export function boughtText({ fleet, bought: [under, over] }: Standing): string {
  const ships = under.ships.flatMap(({ design, count }) => (count > 0 ? `${count} ${design}` : [])).join(', ');
  const last = over?.ships.find(({ count }, index) => count > under.ships[index].count);
  return `${fleet} fields ${ships}${last ? `, and one more ${last.design} in ${formatRate(over.share, 0)} of fights` : ''}.`;
}

export function bandText({ from, to }: DamageBand): string {
  return `${formatNumber(from)} to ${formatNumber(to)}`;
}

export function damageTable(bands: DamageBand[], rangeUnit: string): Grid {
  const defences = [...new Set(bands.map(({ defence }) => defence))];
  const rows = [...new Set(bands.map(({ weapon }) => weapon))].flatMap((name) => {
    const own = bands.filter(({ weapon }) => weapon === name);
    return [...new Set(own.map(bandText))].map((range) => [
      name,
      range,
      ...defences.map((defence) => {
        const band = own.find((band) => band.defence === defence && bandText(band) === range);
        return band ? formatNumber(band.mean) : '';
      }),
    ]);
  });
  return { head: ['Weapon', `Range (${rangeUnit})`, ...defences], rows, textColumns: [0] };
}

/** What each weapon's figures assume. */
export function damageNotes(bands: DamageBand[]): string[] {
  return [...new Set(bands.flatMap(({ weapon, note }) => (note ? `${weapon}: ${note}.` : [])))];
}
