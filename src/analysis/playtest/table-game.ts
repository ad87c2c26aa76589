/** The chosen table game, as its players are told of it. */
import type { FleetSheet, StandIn } from '../../core/game.js';
import type { RuleBrief } from '../../core/record-sheet.js';
import type { Scenario } from '../../scenario/scenario.js';
import type { Estimate } from '../../stats/estimate.js';
import { counted, formatCount, formatRate } from '../../stats/format.js';
import { wilson } from '../../stats/rate.js';
import { fleetSheets, type SheetSet } from '../record-sheets.js';
import type { Book } from './book.js';
import { readChance } from './cells.js';
import { isRout, type Candidate, type Results } from './choose-game.js';
import { flagWords, type Commands } from './commands.js';
import { CLUB_GAMES, MOST_GAMES, settlingOf, type Settling } from './settling.js';
import { ENGAGEMENT, SIDES } from './table-scenario.js';

export interface TableGamePlan {
  rule: string;
  title: string;
  revision: string;
  /** What the rule does. */
  brief: RuleBrief | null;
  /** Why this game was chosen. */
  why: string;
  /** The side with the rule is first. */
  sides: { fleet: string; label: string; faction: string | null; points: number; ships: FleetSheet['ships'] }[];
  setUp: string[];
  /** A scenario with the two fleets and their engagement. It needs no other file. */
  yaml: string;
  /** The first side's share of the fights that have a winner, with the rule and without it. */
  prediction: {
    winRate: Estimate;
    without: Estimate;
    undecided: number;
    fights: number;
    seed: number;
    skill: string[] | null;
    text: string;
  };
  /** `needed` is how many more games the ledger's settings ask for before green. */
  settle: Settling & { needed: number; text: string };
  /** `log` records a win. `enter` must be run once before it, if the user has no ledger. */
  commands: { enter: string | null; log: string };
  sheets: SheetSet[];
  standIns: StandIn[];
}

const rate = (share: number): string => formatRate(share, 0);

/** Rounded outward, so that the ledger is never told more than was measured. */
export function predictionCell({ low, high }: Estimate): string {
  return `${Math.floor(100 * low)}%-${Math.ceil(100 * high)}%`;
}

function answerText({ games, practical }: Settling, kind: string): string {
  const question = 'whether it makes that difference at the table';
  if (practical)
    return `About ${counted(games!, 'game')}${kind} would settle ${question}: if it makes none, the ledger will by then dispute the prediction at least four times in five. That checks what it does, and is far too few to check a price.`;
  const count = games === null ? `more than ${formatCount(MOST_GAMES)}` : `about ${Number(games.toPrecision(2))}`;
  return `It would take ${count} games${kind} to settle ${question}, which is more than a club will play. Play it to find what a simulation cannot: unclear wording, tricks, and whether it is fun.`;
}

function settlingText(settling: Settling, undecided: number, needed: number): string {
  const { fewest, check } = settling;
  const wins = check.fewestWins === check.mostWins ? 'only ' : `${check.fewestWins} to `;
  return [
    answerText(settling, undecided >= 0.05 ? ' with a winner' : ''),
    fewest !== null &&
      fewest <= CLUB_GAMES &&
      `In ${counted(check.games, 'game')}, ${wins}${counted(check.mostWins, 'win')} would agree with the prediction.`,
    needed > 0 && `Green needs ${counted(needed, 'more game')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function rulesInForce({ written }: Scenario): string[] {
  const word = (value: unknown): string => (typeof value === 'boolean' ? (value ? 'on' : 'off') : String(value));
  const rules = Object.entries(written.rules ?? {}).map(([rule, value]) => `${rule} ${word(value)}`);
  return rules.length > 0 ? [`Both sides play with: ${rules.join('; ')}.`] : [];
}

function gamesNeeded({ ledger: { settings } }: Book, { games, evidence }: Candidate['rule']): number {
  const wanted = Math.max(settings['table-games'], evidence?.standIns.length ? settings['stand-in-games'] : 0);
  return Math.max(0, wanted - games.wins - games.losses - games.draws);
}

/** Takes results in which each fight had a winner at least once. */
export function planOf(
  book: Book,
  { rule, optional, draft, yaml, scenario }: Candidate,
  [withRule, control]: Results[],
  { seed, why, commands }: { seed: number; why: string; commands: Commands },
): TableGamePlan {
  const { id, title } = rule;
  const { conditions, skill = null, standIns } = scenario.armoury.setups.get(ENGAGEMENT)!;
  const [winRate, without] = [withRule, control].map(({ wins, decided }) => wilson(wins, decided));
  const undecided = 1 - withRule.decided / withRule.fights;
  const labels = [`With ${id}`, `Against it, from ${draft.opponent}`];
  const sides = SIDES.map((fleet, side) => {
    const { points, ships } = scenario.armoury.fleets.get(fleet)!;
    return { fleet, label: labels[side], faction: draft.withRule.sides[side].faction ?? null, points, ships };
  });
  // Players who use an option better than the pilots do must not be taken to disagree with the simulation.
  const misused = optional && winRate.estimate < without.estimate;
  const predicted = predictionCell(misused ? { ...winRate, high: without.high } : winRate);
  const settling = settlingOf(readChance(predicted), without.estimate);
  const needed = gamesNeeded(book, rule);
  const text = [
    `The side with ${id} wins ${rate(winRate.estimate)} (${predictionCell(winRate).replace('-', ' to ')}) of the games that have a winner.`,
    `The same side ${draft.without} wins ${rate(without.estimate)} (${predictionCell(without).replace('-', ' to ')}).`,
    misused
      ? `The simulated pilots gain nothing by it here. Players may decline it, so the ledger will allow ${predicted.replace('-', ' to ')}.`
      : '',
    isRout(withRule) ? 'Expect a rout.' : '',
    undecided >= 0.005 ? `${rate(undecided)} of games have no winner.` : '',
    `That is from ${counted(withRule.fights, 'fight')} of these very fleets${skill ? `, flown by ${skill[0]} pilots` : ''}.`,
    standIns.length > 0 ? 'It rests on stand-ins: figures that we had to invent.' : '',
  ];
  const sheet = [...book.scenario.game.catalogue(), ...(book.scenario.armoury.ownRules?.() ?? [])].findLast(
    (one) => one.id === id,
  );
  const cells = {
    ...{ points: sides[0].points, 'opponent-points': sides[1].points, opponent: draft.opponent },
    ...{ predicted, revision: rule.revision!, result: 'win' },
  };
  return {
    ...{ rule: id, title, revision: rule.revision!, why, sides, yaml },
    brief: sheet ? { title, text: [sheet.about ?? sheet.summary, sheet.reading].join(' ').trim() } : null,
    setUp: [
      `Play ${conditions.startsWith('from') ? '' : 'with '}${conditions}.`,
      ...draft.setUp,
      ...rulesInForce(scenario),
      ...(conditions.includes('on points')
        ? ['On points, the side that has lost the smaller share of its fleet wins.']
        : []),
      'Play as well as you can, and swap sides between games.',
    ],
    prediction: {
      winRate,
      without,
      undecided,
      fights: withRule.fights,
      seed,
      skill,
      text: text.filter(Boolean).join(' '),
    },
    settle: { ...settling, needed, text: settlingText(settling, undecided, needed) },
    commands: { enter: book.builtIn ? commands.enter(id) : null, log: commands.playtest('log', id, flagWords(cells)) },
    sheets: sides.map(({ fleet, label }) => ({ ...fleetSheets(scenario, fleet), title: label })),
    standIns,
  };
}
