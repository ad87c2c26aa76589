/**
 * Before contexts with whole fleets are measured: how each side should play, and about how many ships make an even
 * fight. A host takes one playstyle against the whole field, and an opponent one doctrine against every host.
 */
import { mean } from 'simple-statistics';
import { SHARE_UNITS } from '../../core/tally.js';
import type { Arm, Matchup, Playstyle, TrialContext } from '../../core/trial.js';
import { meanScore } from '../../stats/crossing.js';
import { evenPoint, type Observation } from '../../stats/even-point.js';
import type { FightRunner } from './runner.js';
import { CLEARLY_BETTER, STEEPNESS, type Prepared } from './sizes.js';

const PROBE_FIGHTS = 24;
const MOST_PROBES = 8;
const LONGEST_STRIDE = 0.5;
/** For each choice, over all its contexts: at first, and then in each further round for the best rival and the choice in hand. */
const FIRST_FIGHTS = 64;
const DECIDING_ROUNDS = [64, 128];
/** About two standard errors of the first round. A rival this far ahead needs no further round. */
const FAR_AHEAD = 0.15;
/** Far from an even fight every choice scores alike, so if choosing moves the size by more than this, it is done again. */
const LARGE_MOVE = 0.15;
const MOST_OUTNUMBERING = 8;

/** One arm in one context. */
interface Entrant {
  context: TrialContext;
  arm: Arm;
  matchup: Matchup;
  most: number;
}

async function locate(runner: FightRunner, entrant: Entrant): Promise<void> {
  const seen: Observation[] = [];
  let ships = entrant.matchup.ships;
  for (let probes = 0; probes < MOST_PROBES; probes++) {
    const whole = Math.max(1, Math.min(Math.round(ships), entrant.most));
    const at = Math.log(whole);
    if (seen.some((earlier) => earlier.at === at)) break;
    const tally = await runner.rehearse([entrant.arm.plan({ ...entrant.matchup, ships: whole })], PROBE_FIGHTS);
    const score = 1 - meanScore(tally, 0);
    seen.push({ at, score, fights: PROBE_FIGHTS });
    // After a clean sweep the even size may be far off.
    const sweeps = seen.every((one) => one.score === score) && (score === 0 || score === 1);
    ships = Math.exp(sweeps ? at + (2 * score - 1) * LONGEST_STRIDE : evenPoint(seen, STEEPNESS).at);
    if (Math.abs(score - 0.5) < 0.3) break;
  }
  entrant.matchup = { ...entrant.matchup, ships: Math.max(1, Math.min(ships, entrant.most)) };
}

/** Half the score and half the margin of losses, which has less luck in it. It leaves out the first `done` fights. */
async function meritOf(
  runner: FightRunner,
  group: Entrant[],
  change: Partial<Matchup>,
  done: number,
  fights: number,
): Promise<number> {
  const [first, count] = [1 + Math.ceil(done / group.length), Math.ceil(fights / group.length)];
  const merits = group.map(async ({ arm, matchup }) => {
    const plan = arm.plan({ ...matchup, ...change, ships: Math.round(matchup.ships) });
    const tally = await runner.rehearse([plan], count, first);
    const [own, enemy] = tally.arms[0].sides;
    return (meanScore(tally, 0) + (enemy.lost - own.lost) / (count * SHARE_UNITS)) / 2;
  });
  return mean(await Promise.all(merits));
}

/** Makes the best of these changes, if it is clearly better than none for the own side (`sign` 1) or the enemy (-1). */
async function choose(runner: FightRunner, group: Entrant[], changes: Partial<Matchup>[], sign: number): Promise<void> {
  if (changes.length === 0) return;
  const leadsOf = async (some: Partial<Matchup>[], done: number, fights: number): Promise<number[]> => {
    const [usual, ...merits] = await Promise.all(
      [{}, ...some].map((change) => meritOf(runner, group, change, done, fights)),
    );
    return merits.map((merit) => sign * (merit - usual));
  };
  const leads = await leadsOf(changes, 0, FIRST_FIGHTS);
  let [lead, done] = [Math.max(...leads), FIRST_FIGHTS];
  const rival = changes[leads.indexOf(lead)];
  for (const fights of DECIDING_ROUNDS) {
    if (lead <= CLEARLY_BETTER || lead > FAR_AHEAD * Math.sqrt(FIRST_FIGHTS / done)) break;
    const [more] = await leadsOf([rival], done, fights);
    lead = (lead * done + more * fights) / (done + fights);
    done += fights;
  }
  if (lead <= CLEARLY_BETTER) return;
  for (const entrant of group) entrant.matchup = { ...entrant.matchup, ...rival };
  await Promise.all(group.map((entrant) => locate(runner, entrant)));
}

async function choosePlaystyle(runner: FightRunner, group: Entrant[]): Promise<void> {
  const rivals = (differ: keyof Playstyle, share: keyof Playstyle): Partial<Matchup>[] => {
    const now = group[0].matchup.playstyle;
    const others = group[0].arm.playstyles.filter((one) => one[differ] !== now[differ] && one[share] === now[share]);
    return others.map((playstyle) => ({ playstyle }));
  };
  const size = (): number => mean(group.map(({ matchup }) => Math.log(matchup.ships)));
  const before = size();
  await choose(runner, group, rivals('doctrine', 'policy'), 1);
  if (before - size() > LARGE_MOVE) await choose(runner, group, rivals('doctrine', 'policy'), 1);
  await choose(runner, group, rivals('policy', 'doctrine'), 1);
}

async function rehearseArms(runner: FightRunner, entrants: Entrant[], choosing: boolean): Promise<void> {
  const groups = (by: 'host' | 'opponent'): Entrant[][] =>
    [...new Set(entrants.map(({ context }) => context[by]))].map((name) =>
      entrants.filter(({ context }) => context[by] === name),
    );
  await Promise.all(entrants.map((entrant) => locate(runner, entrant)));
  if (!choosing) return;
  await Promise.all(groups('host').map((group) => choosePlaystyle(runner, group)));
  await Promise.all(
    groups('opponent').map((group) => {
      const others = group[0].context.enemyDoctrines.slice(1).map((enemyDoctrine) => ({ enemyDoctrine }));
      return choose(runner, group, others, -1);
    }),
  );
}

/** Unless it is `choosing`, each side keeps its first playstyle. */
export async function rehearseField(
  runner: FightRunner,
  contexts: TrialContext[],
  mostShips: number,
  choosing: boolean,
): Promise<Prepared[]> {
  // Both arms start from the control's size at equal points, so that no choice rests on the price under test.
  const [own, control] = (['withRule', 'control'] as const).map((which) =>
    contexts.map((context): Entrant => {
      const arm = context[which];
      const gauge = context.control.evenAt === undefined ? context.control : context.withRule;
      const equal = Math.max(1, (8 * context.enemyPoints) / gauge.fleet(8).points);
      const matchup = {
        ships: arm.evenAt ?? equal,
        enemies: 1,
        playstyle: arm.playstyles[0],
        enemyDoctrine: context.enemyDoctrines[0],
      };
      return { context, arm, matchup, most: Math.min(mostShips, Math.ceil(MOST_OUTNUMBERING * equal)) };
    }),
  );
  await Promise.all(
    [own, control].map((entrants) =>
      rehearseArms(
        runner,
        entrants.filter(({ arm }) => arm.evenAt === undefined),
        choosing,
      ),
    ),
  );
  return own.map(({ context, matchup, most }, index) => ({
    context,
    most,
    matchups: [matchup, control[index].matchup],
  }));
}
