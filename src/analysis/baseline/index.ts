/** What moved between two reports. The method is in docs/ci.md. */
import { counted } from '../../stats/format.js';
import type { Report } from '../results.js';
import { compareCosts, compareDamage } from './costs.js';
import { compareFights } from './fights.js';
import { FALSE_ALARMS } from './noise.js';
import type { Comparison, Move } from './result.js';
import { isTested, moveOf, Sheet, someOf, type Key } from './sheet.js';
import { snapshotOf, type LedgerShot, type ScenarioShot, type Snapshot } from './snapshot.js';
import { compareClaims, comparePrices, compareRules } from './verdicts.js';

/** Causes come before their effects. */
const ORDER: Move['kind'][] = ['price', 'cost', 'rule', 'claim', 'engagement', 'sweep', 'matchup'];

/** `earlier` is a report, or its report.json parsed. `baseline` is what to call it. */
export function compareReports(earlier: unknown, later: Report, baseline = 'baseline'): Comparison {
  const sheets = gather(snapshotOf(earlier, baseline), snapshotOf(later, 'The new report'));
  const figures = sheets.flatMap(({ subjects }) => subjects.flatMap((subject) => subject.figures));
  const risk = FALSE_ALARMS / Math.max(1, figures.filter(isTested).length);

  const moves: Move[] = [];
  for (const { file, subjects, faults, notes } of sheets) {
    for (const subject of subjects) {
      const move = moveOf(file, subject, risk);
      if (move) moves.push(move);
      else if (subject.flip) notes.push(`${subject.label}: No figure moved beyond sampling noise. ${subject.flip}`);
    }
    moves.push(...faults);
  }
  moves.sort((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind));

  const all = (list: 'added' | 'removed' | 'notes'): string[] => sheets.flatMap((sheet) => sheet[list]);
  const found = { compared: figures.length, moves, added: all('added'), removed: all('removed'), notes: all('notes') };
  return { baseline, ...found, passed: figures.length > 0 && moves.length === 0, summary: summarise(found) };
}

function gather(before: Snapshot, after: Snapshot): Sheet[] {
  const top = new Sheet('');
  const label = ({ file, title }: ScenarioShot): string => (file ? `Scenario ${file}` : `"${title}"`);
  const scenarios = new Map(
    top.match(before.scenarios, after.scenarios, label, scenarioKeys(before, after)).map(([was, now]) => [now, was]),
  );
  const ledgers = new Map(
    top
      .match(
        before.ledgers,
        after.ledgers,
        ({ file }) => (file ? `Ledger ${file}` : 'The built-in ledger'),
        LEDGER_KEYS,
      )
      .map(([was, now]) => [now, was]),
  );
  // What is new as a whole has no figures to compare and has been listed, but its faults still count.
  const settle = (sheet: Sheet, isNew: boolean): Sheet => {
    if (isNew) sheet.added.length = 0;
    return sheet;
  };
  return [
    top,
    ...after.scenarios.map((now) => {
      const [sheet, was] = [new Sheet(now.file), scenarios.get(now)];
      compareClaims(sheet, was?.claims?.claims ?? [], now.claims?.claims ?? []);
      if (was) {
        comparePrices(sheet, was.prices, now.prices);
        compareCosts(sheet, was.check, now.check);
        compareDamage(sheet, was.damage, now.damage);
        compareFights(sheet, was, now);
      }
      return settle(sheet, !was);
    }),
    ...after.ledgers.map((now) => {
      const [sheet, was] = [new Sheet(now.file), ledgers.get(now)];
      compareRules(sheet, was?.board.rules ?? [], now.board.rules);
      return settle(sheet, !was);
    }),
  ];
}

/** A path changes with the working folder, so weaker likenesses are tried in turn, within one game. */
function scenarioKeys(...reports: Snapshot[]): Key<ScenarioShot>[] {
  const areAlone = reports.every(({ scenarios }) => scenarios.filter(({ file }) => file).length === 1);
  const contents = ({ check, run, claims }: ScenarioShot): string[][] => [
    [...(check?.designs.keys() ?? [])].sort(),
    (run?.engagements ?? []).map(({ name }) => name).sort(),
    (claims?.claims ?? []).map(({ id }) => id).sort(),
  ];
  const keys: ((scenario: ScenarioShot) => unknown)[] = [
    ({ file, title }) => [file, title],
    ({ file, title }) => [file.split('/').at(-1), title],
    ({ file }) => file,
    ({ title }) => title,
    contents,
    ({ file }) => file && areAlone,
  ];
  return keys.map((key) => (scenario) => {
    const value = key(scenario);
    return value ? JSON.stringify([(scenario.check ?? scenario.claims)?.game, value]) : undefined;
  });
}

const LEDGER_KEYS: Key<LedgerShot>[] = [
  ({ file, board }) => `${board.game} ${file}`,
  ({ file, board }) => (file ? `${board.game} ${file.split('/').slice(-2).join('/')}` : undefined),
  ({ file, board }) => (file ? `${board.game} ${file.split('/').at(-1)}` : undefined),
  ({ file, board }) => (file ? board.game : undefined),
];

function summarise({ compared, moves, added, removed }: Omit<Comparison, 'baseline' | 'passed' | 'summary'>): string {
  if (compared === 0)
    return 'Nothing could be compared: this report and the baseline have no figure in common. Check that the baseline is of the same scenarios.';
  const names = [
    ...new Set(moves.map(({ kind, name }) => (kind === 'sweep' || kind === 'matchup' ? name : `"${name}"`))),
  ];
  const among = `among ${counted(compared, 'figure')} compared with the baseline`;
  const apart = added.length + removed.length;
  return [
    moves.length === 0
      ? `Nothing moved beyond sampling noise, ${among}.`
      : `${counted(moves.length, 'change')} beyond sampling noise, ${among}: ${someOf(names)}.`,
    ...(apart > 0 ? [`Not compared: ${counted(apart, 'thing')} that only one of the reports has.`] : []),
  ].join(' ');
}
