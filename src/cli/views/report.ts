import type { Report, ScenarioReport } from '../../analysis/results.js';
import { counted, formatCount, formatEstimate, formatPoint } from '../../report/format.js';
import { blocks, harmless, lines, paragraph, standInNotes, table } from '../terminal.js';
import { precisionNote } from './run.js';

/** The headlines. The page has the rest. */
export function reportText({ scenarios }: Report, [page, ...data]: string[]): string {
  const fights = scenarios.flatMap(({ run }) => run?.engagements ?? []).reduce((sum, { fights }) => sum + fights, 0);
  return blocks([
    ...scenarios.map(scenarioText),
    harmless(`Wrote ${page} and ${counted(data.length, 'data file')}, from ${counted(fights, 'fight')}.`),
  ]);
}

function scenarioText({ title, check, run, claims }: ScenarioReport): string {
  const engagements = run?.engagements ?? [];
  const tested = claims?.claims ?? [];
  const rows = engagements.flatMap(({ name, fights, sides, drawRate, timeoutRate }) =>
    sides.map(({ fleet, winRate }, side) => {
      const shared = [name, formatCount(fights), formatPoint(drawRate, 'rate'), formatPoint(timeoutRate, 'rate')];
      const [label, count, ...undecided] = side === 0 ? shared : shared.map(() => '');
      return [label, count, fleet, formatEstimate(winRate, 'rate'), ...undecided];
    }),
  );
  const designs = counted(Object.keys(check?.designs ?? {}).length, 'design');
  return blocks([
    paragraph(run || claims ? title : `${title}: ${designs}`),
    rows.length > 0 &&
      table(['Engagement', 'Fights', 'Fleet', 'Wins (95% interval)', 'Draws', 'Timeouts'], 'lrllrr', rows),
    lines(
      engagements
        .filter(({ precision }) => precision?.reached === false)
        .slice(0, 1)
        .map(precisionNote),
    ),
    ...tested.map(({ id, summary }) => paragraph(`${id}: ${summary}`, '  ')),
    standInNotes([...engagements, ...tested].flatMap(({ standIns }) => standIns)),
  ]);
}
