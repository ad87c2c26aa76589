import { expectedOf, missOf } from '../../analysis/baseline/gate.js';
import type { ClaimResult, ScenarioReport } from '../../analysis/results.js';
import { readingsChart } from '../charts/readings.js';
import { claimTodo, gistOf, isMeasured, readingMatters } from '../claim-words.js';
import { counted, formatCount, formatEstimate } from '../../stats/format.js';
import { type Figure, figure, type Origin, originNote } from '../page/figure.js';
import { fold, folds } from '../page/fold.js';
import { type Content, html, type Markup } from '../page/markup.js';
import { badge, claimStatus, NOT_RUN, VERDICTS } from '../page/status.js';
import {
  entriesOf,
  byScenario,
  tallySentence,
  type Entry,
  commandOn,
  type Finding,
  type Part,
  type Section,
  type Summary,
  standInMarks,
  tally,
} from './section.js';
import { flownIn } from '../../analysis/claims/flown.js';
import { lineUp } from '../../analysis/side-names.js';
import { flownBy } from '../pilots.js';

/** The most important first. */
const ORDER = [VERDICTS.fails, VERDICTS.undecided, VERDICTS.untestable, NOT_RUN, VERDICTS.holds];
/** With more claims than this, those that need no attention share one line. */
const FEW = 8;

function originOf(claim: ClaimResult, scenario: ScenarioReport): Origin {
  const counts = claim.readings.map(({ fights }) => fights);
  const fights = Math.max(0, ...counts);
  const game = scenario.file === '' ? ['--game', claim.game] : [];
  return {
    fights,
    seed: claim.seed,
    basis: new Set(counts).size > 1 ? `Up to ${formatCount(fights)} fights a reading` : undefined,
    standIns: [claim, ...claim.readings].flatMap(({ standIns }) => standIns),
    command: [...commandOn('claims', scenario), ...game, '--only', claim.id, ...scenario.flags],
  };
}

function readingsFigure({ readings }: ClaimResult): Omit<Figure, 'origin'> {
  const measured = readings.filter(isMeasured);
  const charts = [...new Set(measured.map(({ unit }) => unit))].map((unit) => {
    const same = measured.filter((reading) => reading.unit === unit);
    return { chart: readingsChart(same, unit) };
  });
  const tolerance = readings[0].expected;
  const alike = readings.every(({ expected }) => expected === tolerance);
  const rows = readings.map(
    ({ name, default: decides, measured, unit, fights, expected, verdict, engagements = [] }): Content[] => [
      [
        decides && readings.some((other) => !other.default) ? html`<strong>${name}</strong> (decides)` : name,
        !alike && html`<br /><small>needs to be ${expected}</small>`,
        engagements.map((engagement) => html`<br /><small>${lineUp(engagement)}</small>`),
      ],
      [
        measured ? formatEstimate(measured, unit) : 'no figure',
        fights > 0 && html`<br /><small>${counted(fights, 'fight')}</small>`,
      ],
      badge(VERDICTS[verdict]),
    ],
  );
  const sampled = measured.some(({ fights }) => fights > 0);
  return {
    title: alike ? `The figure needs to be ${tolerance}` : 'Each reading against what it needs to be',
    note:
      charts.length > 0
        ? `A blue box is what the claim allows, and a mark what was measured${sampled ? ', with its 95% interval' : ''}.`
        : undefined,
    charts,
    table: { head: ['Reading', 'Measured', 'Verdict'], rows, textColumns: [0, 2] },
    tableOpen: true,
  };
}

function isUnexpected(claim: ClaimResult): boolean {
  return missOf(claim) !== undefined;
}

function marksOf(claim: ClaimResult): string[] {
  return [
    ...(isUnexpected(claim) && expectedOf(claim) !== 'holds' ? [`expected: ${claim.expected}`] : []),
    ...(claim.verdict === 'fails' && claim.expected === 'fails' ? ['as expected'] : []),
    ...(readingMatters(claim) ? ['reading matters'] : []),
    ...(claim.leftOut && claim.readings.length > 0 ? ['some readings not run'] : []),
    ...standInMarks([claim, ...claim.readings].flatMap(({ standIns }) => standIns)),
  ];
}

async function claimFold({ item: claim, scenario, id }: Entry<ClaimResult>, open: boolean): Promise<Markup> {
  const origin = originOf(claim, scenario);
  const body =
    claim.readings.length > 0
      ? await figure({ ...readingsFigure(claim), subject: claim.says, origin })
      : originNote({ ...origin, basis: 'Nothing was measured' });
  return fold(
    { id, open, status: claimStatus(claim), title: claim.says, gist: gistOf(claim), marks: marksOf(claim) },
    html`<p>${[claim.summary, ...flownBy(flownIn([claim]))].join(' ')}</p>
      ${claim.note !== undefined && html`<p>${claim.note}</p>`}
      <p class="aside"><code>${claim.id}</code>${claim.source !== undefined && `, from ${claim.source}`}</p>
      ${body}`,
  );
}

function ranked(report: Part): Entry<ClaimResult>[] {
  const rank = ({ item }: Entry<ClaimResult>): number =>
    item.headline ? -2 * ORDER.length : ORDER.indexOf(claimStatus(item)) - (isUnexpected(item) ? ORDER.length : 0);
  return entriesOf(report, 'claim', ({ claims }) => claims?.claims).sort((a, b) => rank(a) - rank(b));
}

function needsAttention({ item }: Entry<ClaimResult>): boolean {
  return item.headline || isUnexpected(item) || readingMatters(item) || ORDER.indexOf(claimStatus(item)) < 2;
}

function findingOf({ item, id }: Entry<ClaimResult>): Finding {
  const gist = gistOf(item);
  const text = `${gist === undefined ? '' : `: ${gist}`}.`;
  return { status: claimStatus(item), name: `“${item.says}”`, anchor: id, text, marks: marksOf(item) };
}

function tallyOf(entries: Entry<ClaimResult>[]): string {
  const [fails, undecided, untestable, skipped, holds] = ORDER.map(
    (status) => entries.filter(({ item }) => claimStatus(item) === status).length,
  );
  return tally([
    [holds, 'holds', 'hold'],
    [fails, 'fails', 'fail'],
    [undecided, 'is undecided', 'are undecided'],
    [untestable, 'cannot be tested'],
    [skipped, 'was not run', 'were not run'],
  ]);
}

function summaryOf(entries: Entry<ClaimResult>[], own: boolean): Summary {
  // A headline claim has been answered above.
  const named = entries.filter(
    (entry) => !entry.item.headline && (own || entries.length <= 3 || needsAttention(entry)),
  );
  const findings = named.map((entry) => ({ ...findingOf(entry), ...(own && { todo: claimTodo(entry.item) }) }));
  if (entries.length === 1 && findings.length === 1) return { own, findings };
  const failAnotherWay = entries.filter(({ item }) => item.verdict === 'holds' && readingMatters(item)).length;
  const caveat = `Of those that hold, ${tally([[failAnotherWay, 'fails', 'fail']])} when read another way.`;
  const headline = tallySentence(counted(entries.length, 'claim'), tallyOf(entries));
  return { own, headline, findings, caveat: failAnotherWay > 0 ? caveat : undefined };
}

export const claims: Section = {
  id: 'claims',
  label: 'Claims',
  title: 'Claims and their readings',
  summaries(report) {
    const entries = ranked(report);
    if (entries.length === 0) return [];
    const own = entries.every(({ scenario }) => scenario.file !== '' && !scenario.example);
    return [summaryOf(entries, own)];
  },
  async evidence(report) {
    const entries = ranked(report);
    const groups = byScenario(entries).sort(
      (a, b) => report.scenarios.indexOf(a.scenario) - report.scenarios.indexOf(b.scenario),
    );
    const draw = (some: Entry<ClaimResult>[]): Promise<Markup[]> =>
      Promise.all(
        some.map((entry) => claimFold(entry, (entry === entries[0] && !report.anchors) || readingMatters(entry.item))),
      );
    return Promise.all(
      groups.map(async ({ scenario, own }) => {
        const quiet = own.filter((entry) => !needsAttention(entry));
        const grouped = entries.length > FEW && quiet.length > 1 ? quiet : [];
        const shown = await draw(own.filter((entry) => !grouped.includes(entry)));
        const title = counted(grouped.length, shown.length > 0 ? 'other claim' : 'claim');
        if (grouped.length > 0) shown.push(fold({ title, gist: tallyOf(grouped) }, folds(await draw(grouped))));
        return html`${groups.length > 1 && html`<h3>${scenario.title}</h3>`}${folds(shown)}`;
      }),
    );
  },
};
