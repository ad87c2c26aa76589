/** A claim's verdict in plain sentences, made from its figures. */
import { counted, formatEstimate, formatInterval, formatPoint } from '../../stats/format.js';
import type { ReadingResult, Verdict } from '../results.js';
import { lineUp, rateTerms } from '../side-names.js';
import { verdictOfAll } from '../../scenario/claims/expectation.js';

const VERBS: Record<Verdict, string> = {
  holds: 'holds',
  fails: 'fails',
  undecided: 'is undecided',
  untestable: 'cannot be tested',
};

/** More would bury the verdict. The page's table has them all. */
const MOST_LINE_UPS = 2;

const list = new Intl.ListFormat('en-GB');

/** Takes each reading's conditions, the default reading's first. */
export function summarise(groups: ReadingResult[][]): string {
  const standIns = [...new Set(groups.flat().flatMap(({ standIns }) => standIns.map(({ rule }) => rule)))];
  // A reading is summed up by the first condition that has its verdict.
  const [main, ...rivals] = groups.map((group) => group.find(({ verdict }) => verdict === verdictOfAll(group))!);
  const reading = rivals.length > 0 ? ` when read as "${main.partOf ?? main.name}"` : '';
  const searched = groups[0].some(({ search }) => search) ? ' on what a search found' : '';
  const met = groups[0].filter(({ verdict }) => verdict === 'holds').length;
  const opening =
    main.partOf === undefined
      ? ':'
      : `, with ${met} of ${counted(groups[0].length, 'condition')} met. For "${main.name}",`;
  return [
    `The claim ${VERBS[main.verdict]}${searched}${reading}${opening}`,
    `${evidence(main)}, and it needs to be ${main.expected}.`,
    ...(main.engagements && main.engagements.length <= MOST_LINE_UPS
      ? [`It was fought by ${main.engagements.map(lineUp).join(', and by ')}.`]
      : []),
    ...new Set([main, ...groups[0]].flatMap(({ search }) => search ?? [])),
    ...(main.verdict === 'undecided' && !main.doubt ? ['More fights may settle it.'] : []),
    ...compare(main, rivals),
    ...new Set(groups.flat().flatMap(({ doubt }) => doubt ?? [])),
    ...(standIns.length > 0 ? [`This rests on stand-in figures for ${list.format(standIns)}.`] : []),
  ].join(' ');
}

function evidence({ measured, unit, fights }: ReadingResult): string {
  if (!measured) return `after ${counted(fights, 'fight')} the figure has no known limit`;
  if (fights === 0) return `the figure, worked out exactly, is ${formatPoint(measured, unit)}`;
  const interval = `95% interval ${formatInterval(measured, unit)}`;
  return `over ${counted(fights, 'fight')} the figure is ${formatPoint(measured, unit)} (${interval})`;
}

function compare(main: ReadingResult, rivals: ReadingResult[]): string[] {
  const describe = (reading: ReadingResult): string => {
    const { name, measured, unit, expected } = reading;
    const figure = measured ? formatEstimate(measured, unit) + rateTerms(reading) : 'a figure with no limit';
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
  // An undecided rival reading needs more fights. It does not count as disagreeing.
  const disagree = main.verdict !== 'undecided' && rivals.some(({ verdict }) => verdict === others[0]);
  return [
    ...(disagree ? ['Read another way, the picture is different.'] : []),
    ...differences,
    ...under(main.verdict, 'It also'),
  ];
}
