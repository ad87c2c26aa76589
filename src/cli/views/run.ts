import type { EngagementResult, RunResult, SideResult } from '../../analysis/results.js';
import { fightsToReplay } from '../../report/commands.js';
import {
  counted,
  formatCount,
  formatEstimate,
  formatInterval,
  formatNumber,
  formatPoint,
} from '../../report/format.js';
import type { Estimate } from '../../stats/estimate.js';
import { blocks, harmless, lines, paragraph, standInNotes, table } from '../terminal.js';

export function runText({ title, seed, engagements }: RunResult, file: string): string {
  return blocks([
    paragraph(`${title} (seed ${seed})`),
    ...engagements.flatMap((engagement) => [engagementText(engagement), replayNotes(engagement, file, seed)]),
  ]);
}

/** Commands are never folded, so that they can be copied. */
function replayNotes(engagement: EngagementResult, file: string, seed: number): string {
  return lines(
    fightsToReplay(engagement, file, seed).map(({ label, command }) => `  ${label}:\n    ${harmless(command)}`),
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
    paragraph(`${name}: ${counted(fights, 'fight')}; ${conditions}`),
    table(['Outcome', 'Fights', 'Rate', '95% interval'], 'lrrl', [
      ...sides.map(({ fleet, wins, winRate }) => outcome(`Win for ${fleet}`, wins, winRate)),
      outcome('Draw', engagement.draws, engagement.drawRate),
      outcome('Timeout', engagement.timeouts, engagement.timeoutRate),
    ]),
    table(['Fleet', 'Points', 'Points lost per fight', 'Weapon', 'Damage per fight'], 'lrllr', sides.flatMap(sideRows)),
    lines([
      paragraph(`Turns per fight: mean ${formatEstimate(length.mean, 'number')}, median ${length.median}.`, '  '),
      ...sides.map(usesNote),
      precisionNote(engagement),
      standInNotes(engagement.standIns),
    ]),
  ]);
}

function sideRows({ fleet, points, pointsLost, damage }: SideResult): string[][] {
  const [first = ['', ''], ...rest] = damage
    .filter(({ perFight }) => perFight > 0)
    .map(({ weapon, perFight }) => [weapon, formatNumber(perFight, 2)]);
  return [
    [fleet, formatNumber(points), formatEstimate(pointsLost, 'number'), ...first],
    ...rest.map((weapon) => ['', '', '', ...weapon]),
  ];
}

function usesNote({ fleet, uses }: SideResult): string | false {
  const used = uses.filter(({ total }) => total > 0);
  const list = used.map(({ rule, perFight }) => `${rule} ${formatNumber(perFight)}`).join(', ');
  return used.length > 0 && paragraph(`Uses per fight by ${fleet}: ${list}.`, '  ');
}

export function precisionNote({ precision }: EngagementResult): string | undefined {
  if (!precision) return undefined;
  const asked = `±${formatNumber(precision.asked * 100)}%`;
  const note = precision.reached
    ? `Stopped with both win rates known to ${asked}.`
    : `Stopped at the cap on fights, before reaching ${asked}. Raise --fights, or leave it out.`;
  return paragraph(note, '  ');
}
