/** A claim's verdict in plain sentences, made from its figures. */
import { counted, formatEstimate, formatInterval, formatPoint } from '../../report/format.js';
import type { ReadingResult, Verdict } from '../results.js';

const VERBS: Record<Verdict, string> = {
  holds: 'holds',
  fails: 'fails',
  undecided: 'is undecided',
  untestable: 'cannot be tested',
};

const list = new Intl.ListFormat('en-GB');

export function summarise([main, ...rivals]: ReadingResult[]): string {
  const standIns = [...new Set([main, ...rivals].flatMap(({ standIns }) => standIns.map(({ rule }) => rule)))];
  return [
    `The claim ${VERBS[main.verdict]}${rivals.length > 0 ? ` when read as "${main.name}"` : ''}:`,
    `${evidence(main)}, and it needs to be ${main.expected}.`,
    ...(main.verdict === 'undecided' ? ['More fights may settle it.'] : []),
    ...compare(main, rivals),
    ...(standIns.length > 0 ? [`This rests on stand-in figures for ${list.format(standIns)}.`] : []),
  ].join(' ');
}

function evidence({ measured, unit, fights }: ReadingResult): string {
  if (!measured) return `after ${counted(fights, 'fight')} the figure has no limit, as what it is divided by may be 0`;
  if (fights === 0) return `the figure, worked out exactly, is ${formatPoint(measured, unit)}`;
  const interval = `95% interval ${formatInterval(measured, unit)}`;
  return `over ${counted(fights, 'fight')} the figure is ${formatPoint(measured, unit)} (${interval})`;
}

function compare(main: ReadingResult, rivals: ReadingResult[]): string[] {
  const describe = ({ name, measured, unit, expected }: ReadingResult): string => {
    const figure = measured ? formatEstimate(measured, unit) : 'a figure with no limit';
    return `"${name}" gives ${figure}${expected === main.expected ? '' : ` where it needs to be ${expected}`}`;
  };
  const under = (verdict: Verdict, opening: string): string[] => {
    const readings = rivals.filter((rival) => rival.verdict === verdict);
    const count = readings.length === 1 ? 'one other reading' : `${readings.length} other readings`;
    return readings.length > 0
      ? [`${opening} ${VERBS[verdict]} under ${count}: ${readings.map(describe).join('; ')}.`]
      : [];
  };
  const others = (['fails', 'holds', 'undecided'] as const).filter((verdict) => verdict !== main.verdict);
  const differences = others.flatMap((verdict) => under(verdict, 'The claim'));
  // A rival that is only undecided is short of fights: it does not disagree.
  const disagree = main.verdict !== 'undecided' && rivals.some(({ verdict }) => verdict === others[0]);
  return [
    ...(disagree ? ['Read another way, the picture is different.'] : []),
    ...differences,
    ...under(main.verdict, 'It also'),
  ];
}
