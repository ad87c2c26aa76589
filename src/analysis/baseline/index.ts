/** What moved between two reports. The method is in docs/ci.md. */
import { counted, isExact } from '../../stats/format.js';
import type { Report } from '../results.js';
import { compareCosts, compareDamage } from './costs.js';
import { compareFights } from './fights.js';
import { FALSE_ALARMS } from './noise.js';
import type { Comparison, Move } from './result.js';
import { isTested, moveOf, Differences, someOf, type Key } from './differences.js';
import { snapshotOf, type LedgerSnapshot, type ScenarioSnapshot, type Snapshot } from './snapshot.js';
import { compareClaims, comparePrices, compareRules } from './verdicts.js';

/** Causes come before their effects. */
const ORDER: Move['kind'][] = ['price', 'cost', 'rule', 'claim', 'engagement', 'sweep', 'matchup'];

/** `earlier` is a report, or its report.json parsed. `baseline` is what to call it. */
export function compareReports(earlier: unknown, later: Report, baseline = 'baseline'): Comparison {
  const perFile = gather(snapshotOf(earlier, baseline), snapshotOf(later, 'The new report'));
  const figures = perFile.flatMap(({ subjects }) => subjects.flatMap((subject) => subject.figures));
  const risk = FALSE_ALARMS / Math.max(1, figures.filter(isTested).length);

  const moves: Move[] = [];
  for (const { file, subjects, faults, notes } of perFile) {
    for (const subject of subjects) {
      const move = moveOf(file, subject, risk);
      if (move) moves.push(move);
      else if (subject.flip)
        notes.push(`${subject.label}: No figure moved by more than the dice explain. ${subject.flip}`);
    }
    moves.push(...faults);
  }
  moves.sort((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind));

  const all = (list: 'added' | 'removed' | 'notes'): string[] => perFile.flatMap((differences) => differences[list]);
  const found = { compared: figures.length, moves, added: all('added'), removed: all('removed'), notes: all('notes') };
  return { baseline, ...found, passed: figures.length > 0 && moves.length === 0, summary: summarise(found) };
}

function gather(before: Snapshot, after: Snapshot): Differences[] {
  const top = new Differences('');
  const label = ({ file, title }: ScenarioSnapshot): string => (file ? `Scenario ${file}` : `"${title}"`);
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
  // A new file is listed as added once, and not item by item. Its faults still count.
  const settle = (differences: Differences, isNew: boolean): Differences => {
    if (isNew) differences.added.length = 0;
    return differences;
  };
  return [
    top,
    ...after.scenarios.map((now) => {
      const [differences, was] = [new Differences(now.file), scenarios.get(now)];
      compareClaims(differences, was?.claims?.claims ?? [], now.claims?.claims ?? []);
      if (was) {
        comparePrices(differences, was.prices, now.prices);
        compareCosts(differences, was.check, now.check);
        compareDamage(differences, was.damage, now.damage);
        compareFights(differences, was, now);
      }
      return settle(differences, !was);
    }),
    ...after.ledgers.map((now) => {
      const [differences, was] = [new Differences(now.file), ledgers.get(now)];
      compareRules(differences, was?.board.rules ?? [], now.board.rules);
      return settle(differences, !was);
    }),
  ];
}

/** A path changes with the working folder, so weaker likenesses are tried in turn, within one game. */
function scenarioKeys(...reports: Snapshot[]): Key<ScenarioSnapshot>[] {
  const areAlone = reports.every(({ scenarios }) => scenarios.filter(({ file }) => file).length === 1);
  const contents = ({ check, run, claims }: ScenarioSnapshot): string[][] => [
    [...(check?.designs.keys() ?? [])].sort(),
    (run?.engagements ?? []).map(({ name }) => name).sort(),
    (claims?.claims ?? []).map(({ id }) => id).sort(),
  ];
  const keys: ((scenario: ScenarioSnapshot) => unknown)[] = [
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

const LEDGER_KEYS: Key<LedgerSnapshot>[] = [
  ({ file, board }) => `${board.game} ${file}`,
  ({ file, board }) => (file ? `${board.game} ${file.split('/').slice(-2).join('/')}` : undefined),
  ({ file, board }) => (file ? `${board.game} ${file.split('/').at(-1)}` : undefined),
  ({ file, board }) => (file ? board.game : undefined),
];

/** A cost or a weapon's damage is exact, so someone changed it. Only what fights measure could have been the dice. */
function kindsOf(moves: Move[]): string {
  const isEdit = ({ kind, before, after }: Move): boolean =>
    ['price', 'cost', 'rule'].includes(kind) && before !== null && after !== null && isExact(before) && isExact(after);
  const edits = moves.filter(isEdit).length;
  const results = moves.length - edits;
  return [edits > 0 && counted(edits, 'edit'), results > 0 && counted(results, 'changed result')]
    .filter(Boolean)
    .join(' and ');
}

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
      ? `Nothing moved by more than the dice explain, ${among}.`
      : `${kindsOf(moves)}, ${among}: ${someOf(names)}.`,
    ...(apart > 0 ? [`Not compared: ${counted(apart, 'thing')} that only one of the reports has.`] : []),
  ].join(' ');
}
