import type { EngagementResult, RunResult, SideResult } from '../../analysis/results.js';
import { fightsToReplay } from '../../analysis/commands.js';
import { counted, formatCount, formatEstimate, formatInterval, formatNumber, formatPoint } from '../../stats/format.js';
import { byDamageTold, FATE_HEADINGS, fatesIn, fatesNote, hasHit, OUTCOME_WORDS } from '../../report/losses.js';
import { lineUp, sideNames } from '../../analysis/side-names.js';
import { fewerFightsNote } from '../../analysis/slow-fights.js';
import type { Estimate } from '../../stats/estimate.js';
import { blocks, harmless, lines, paragraph, standInNotes, table } from '../terminal.js';
import { figure } from './check.js';

export function runText({ title, seed, pilots, engagements }: RunResult, file: string, skill?: string): string {
  return blocks([
    lines([paragraph(`${title} (seed ${seed})`), pilots && paragraph(pilots)]),
    ...engagements.flatMap((engagement) => [engagementText(engagement), replayNotes(engagement, file, seed, skill)]),
  ]);
}

/** Commands are never folded, so that they can be copied. */
function replayNotes(engagement: EngagementResult, file: string, seed: number, skill?: string): string {
  return lines(
    fightsToReplay(engagement, file, seed, skill).map(({ label, command }) => `  ${label}:\n    ${harmless(command)}`),
  );
}

function engagementText(engagement: EngagementResult): string {
  const { name, conditions, fights, sides, length } = engagement;
  const outcome = (label: string, count: number, rate: Estimate): string[] => [
    label,
    formatCount(count),
    formatPoint(rate, 'rate'),
    formatInterval(rate, 'rate'),
  ];
  return blocks([
    lines([paragraph(`${name}: ${counted(fights, 'fight')}; ${conditions}`), paragraph(lineUp(engagement), '  ')]),
    table(['Outcome', 'Fights', 'Rate', '95% interval'], 'lrrl', [
      ...sides.map(({ fleet, wins, winRate }) => outcome(`Win for ${fleet}`, wins, winRate)),
      outcome('Draw', engagement.draws, engagement.drawRate),
      outcome('Timeout', engagement.timeouts, engagement.timeoutRate),
    ]),
    bySide(engagement, ['Points', 'In', 'Points lost per fight'], 'rll', lossRows),
    bySide(engagement, ['Design', 'Fielded', 'Survivors per fight'], 'lrl', survivorRows),
    damageTable(engagement),
    lines([
      paragraph(`Turns per fight: mean ${formatEstimate(length.mean, 'number')}, median ${length.median}.`, '  '),
      ...sides.map(boughtNote),
      ...sides.map(usesNote),
      precisionNote(engagement),
      standInNotes(engagement.standIns),
    ]),
  ]);
}

function boughtNote({ fleet, points, bought }: SideResult): string | undefined {
  if (!bought) return undefined;
  const ships = bought.ships.map(({ count, design }) => `${count} × ${design}`).join(', ');
  return paragraph(`Bought for ${fleet}, with ${figure(points)} of ${figure(bought.budget)} points: ${ships}.`, '  ');
}

/** Names the fleet on the first of its rows. Nothing is printed if neither has any. */
function bySide(
  engagement: EngagementResult,
  head: string[],
  align: string,
  rowsOf: (side: SideResult) => string[][],
): string | false {
  const names = sideNames(engagement);
  const rows = engagement.sides.flatMap((result, side) =>
    rowsOf(result).map((row, index) => [index === 0 ? names[side] : '', ...row]),
  );
  return rows.length > 0 && table(['Fleet', ...head], `l${align}`, rows);
}

function lossRows({ points, pointsLost, lossesByOutcome = [] }: SideResult): string[][] {
  const split = lossesByOutcome.length > 1 ? lossesByOutcome : [];
  return [
    [formatNumber(points), 'all fights', formatEstimate(pointsLost, 'number')],
    ...split.map(({ outcome, pointsLost }) => ['', OUTCOME_WORDS[outcome], formatEstimate(pointsLost, 'number')]),
  ];
}

function survivorRows({ survivors = [] }: SideResult): string[][] {
  return survivors.map(({ design, fielded, left }) => [design, formatCount(fielded), formatEstimate(left, 'number')]);
}

function damageTable(engagement: EngagementResult): string | false {
  const fates = fatesIn(engagement);
  const head = ['Weapon', ...fates.map((fate) => FATE_HEADINGS[fate])];
  const rows = bySide(engagement, head, 'lrrr', ({ damage }) =>
    byDamageTold(damage.filter(hasHit)).map((dealt) => [
      dealt.weapon,
      ...fates.map((fate) => formatNumber(dealt[fate]!, 2)),
    ]),
  );
  return rows && lines([rows, paragraph(`Damage is per fight. ${fatesNote(fates)}`, '  ')]);
}

function usesNote({ fleet, uses }: SideResult): string | false {
  const used = uses.filter(({ total }) => total > 0);
  const list = used.map(({ rule, perFight }) => `${rule} ${formatNumber(perFight)}`).join(', ');
  return used.length > 0 && paragraph(`Uses per fight by ${fleet}: ${list}.`, '  ');
}

export function precisionNote({ fights, fewerFights, precision }: EngagementResult): string | undefined {
  if (fewerFights) return paragraph(fewerFightsNote(`only ${counted(fights, 'fight')} were made`), '  ');
  if (!precision) return undefined;
  const asked = `±${formatNumber(precision.asked * 100)}%`;
  const note = precision.reached
    ? `Stopped with both win rates known to ${asked}.`
    : `Stopped at the cap on fights, before reaching ${asked}. Raise --fights, or leave it out.`;
  return paragraph(note, '  ');
}
