/** What fights say of one context. */
import { Outcome, type Tally } from '../../core/tally.js';
import type { Matchup, Trial, TrialContext } from '../../core/trial.js';
import type { CountedFights } from './counted.js';
import { resized, type Prepared } from './sizes.js';

export interface ContextSample {
  context: TrialContext;
  /** With the rule, then the control, each at its even size. */
  matchups: Matchup[];
  /** Of the log of the ratio of the two even sizes. */
  variance: number;
  /** Whether the rule's true worth may be anything below, or above, what was found. */
  open: { below: boolean; above: boolean };
  fights: number;
  /** How fast log odds fell with the log of the size, where the fights could show it. */
  steepness?: number;
  /** The larger of the two fleets' shares of draws and timeouts. */
  undecided: number;
  usesPerFight: number;
  /** At each of the two sizes that were fought. */
  counted?(): CountedFights[];
}

/** One arm's even size, and its fights. It is `beyond` if the true size is smaller or larger than can be fielded. */
export interface ArmFinding {
  size: number;
  beyond?: 'smaller' | 'larger';
  tallies: Tally[];
}

const total = (tallies: Tally[], part: (tally: Tally) => number): number =>
  tallies.reduce((sum, tally) => sum + part(tally), 0);
const perFight = (tallies: Tally[], part: (tally: Tally) => number): number =>
  total(tallies, part) / (total(tallies, ({ fights }) => fights) || 1);

export function sampleOf(
  trial: Trial,
  { context, matchups }: Prepared,
  arms: ArmFinding[],
  variance: number,
): ContextSample {
  const [strong, weak] = context.wholeFleet ? ['smaller', 'larger'] : ['larger', 'smaller'];
  const [own, control] = arms.map(({ beyond }) => beyond);
  const undecided = ({ outcomes }: Tally): number => outcomes[Outcome.Draw] + outcomes[Outcome.Timeout];
  return {
    context,
    matchups: matchups.map((matchup, arm) => (arms[arm] ? resized(context, matchup, arms[arm].size) : matchup)),
    variance,
    open: { below: own === weak || control === strong, above: own === strong || control === weak },
    fights: total(
      arms.flatMap(({ tallies }) => tallies),
      ({ fights }) => fights,
    ),
    undecided: Math.max(...arms.map(({ tallies }) => perFight(tallies, undecided))),
    usesPerFight: perFight(arms[0].tallies, trial.uses),
  };
}
