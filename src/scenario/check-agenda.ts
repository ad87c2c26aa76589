/** Checks that a scenario's `report` key asks only for what the scenario has. */
import { InputError } from '../core/input-error.js';
import { didYouMean, guessOf, Mistake, type Complain, type Path } from '../core/problems.js';
import { matches, respelt } from '../core/spelling.js';
import { isEntries, quote } from '../core/validate.js';
import { findTarget } from './parameters/path.js';
import { readParameter } from './parameters/values.js';
import type { Scenario } from './scenario.js';

type Draft = Pick<Scenario, 'written' | 'game' | 'agenda'> & Partial<Pick<Scenario, 'armoury'>>;

/** What an agenda can refer to. `names` are the engagements'. */
interface Holdings {
  names: string[];
  fleets: number;
  tryRule: (id: string) => unknown;
}

/** Finds what can be found without a fight. */
export function checkAgenda(scenario: Scenario, complain: Complain): void {
  const { armoury, engagements } = scenario;
  const names = engagements.map(({ name }) => name);
  checkAgainst(scenario, { names, fleets: armoury.fleets.size, tryRule: (id) => armoury.trial({ id }) }, complain);
}

/** The same for a scenario that has other mistakes. It goes by what is written, so that a broken entry still counts. */
export function checkDraftAgenda(draft: Draft, complain: Complain): void {
  const { written, game, agenda } = draft;
  const keysOf = (section: unknown): string[] => (isEntries(section) ? Object.keys(section) : []);
  const names = [written.engagements ?? []].flat().map((entry: unknown) => isEntries(entry) && entry.name);
  if (!names.every((name) => typeof name === 'string')) return;
  let rules: string[] | undefined;
  const tryRule = (id: string): void => {
    rules ??= [...game.catalogue().map((rule) => rule.id), ...Object.values(written).flatMap(keysOf)];
    if (matches(id, rules).length > 0) return;
    try {
      draft.armoury?.trial({ id });
    } catch (error) {
      // An armoury that was complained of need not work, but it does know a name that it lacks.
      const guess = error instanceof Mistake && guessOf(error);
      if (guess && matches(id, guess.choices).length !== 1) throw error;
    }
  };
  const plain = <T extends { engagement?: string }>(item: T): T => ({
    ...item,
    engagement: item.engagement && respelt(item.engagement, names),
  });
  const spelt = { ...agenda, sweeps: agenda.sweeps?.map(plain), matrix: agenda.matrix && plain(agenda.matrix) };
  checkAgainst({ ...draft, agenda: spelt }, { names, fleets: keysOf(written.fleets).length, tryRule }, complain);
}

function checkAgainst(scenario: Draft, { names, fleets, tryRule }: Holdings, complain: Complain): void {
  const { prices = [], sweeps = [], matrix } = scenario.agenda;
  const attempt = (path: Path, action: () => unknown): void => {
    try {
      action();
    } catch (error) {
      if (!(error instanceof Mistake || error instanceof InputError)) throw error;
      const suggestion = error instanceof Mistake ? error.suggestion : '';
      complain({ path: ['report', ...path], cause: error.message.replace(/^--/, ''), suggestion });
    }
  };
  const find = (engagement = names[0]): number => {
    if (names.includes(engagement)) return names.indexOf(engagement);
    if (engagement === undefined) throw new Mistake('There is no engagement to sweep.', 'Add one under "engagements".');
    throw new Mistake(`There is no engagement ${quote(engagement)}.`, didYouMean(engagement, names));
  };

  prices.forEach((id, index) => attempt(['prices', index], () => tryRule(id)));
  sweeps.forEach(({ vary, engagement }, index) =>
    attempt(['sweeps', index], () => {
      if (vary.length < 1 || vary.length > 2)
        throw new Mistake('A sweep varies one or two parameters.', 'Write "vary: range=6..48:6".');
      for (const parameter of vary) findTarget(scenario, find(engagement), readParameter(parameter).path);
    }),
  );
  attempt(['matrix'], () => {
    if (matrix?.engagement !== undefined) find(matrix.engagement);
    if (matrix && fleets < 2) throw new Mistake('A matrix needs two fleets or more.', 'Add one under "fleets".');
  });
}
