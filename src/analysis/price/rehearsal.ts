/** Before a context with one enemy design is measured: how many ships to field, how each side should play, and about what budget is even. */
import type { Arm, Matchup, TrialContext } from '../../core/trial.js';
import { crossing, logOdds, meanScore, tempered } from '../../stats/crossing.js';
import type { FightRunner } from './runner.js';
import { CLEARLY_BETTER, STEEPNESS } from './sizes.js';

const PROBE_FIGHTS = 48;
const CHOICE_FIGHTS = 160;
const LONGEST_STRIDE = 0.4;
/** One ship must be under a sixth of the enemy's budget. */
const FEWEST_ENEMIES = 6;
const USUAL_ENEMIES = 7.5;
const FEWEST_SHIPS = 2;
const MOST_OWN_SHIPS = 40;
const MOST_OUTNUMBERED = 12;

export class Rehearsal {
  constructor(
    private readonly runner: FightRunner,
    private readonly context: TrialContext,
    private readonly mostShips: number,
  ) {}

  private async score(arm: Arm, matchup: Matchup, fights: number): Promise<number> {
    return tempered(meanScore(await this.runner.rehearse([arm.plan(matchup)], fights), 0), fights);
  }

  private equalPoints(ships: number): number {
    return this.context.control.fleet(ships).points / this.context.enemyPoints;
  }

  mostEnemies(ships: number): number {
    return Math.min(this.mostShips, Math.ceil(MOST_OUTNUMBERED * Math.max(1, this.equalPoints(ships))));
  }

  /** Narrows in on the number of enemies that gives an even fight. */
  private async locate(arm: Arm, from: Matchup): Promise<Matchup> {
    const most = this.mostEnemies(from.ships);
    let beaten: [number, number] | undefined;
    let tooMany: [number, number] | undefined;
    for (let guess = from.enemies; ;) {
      const enemies = Math.max((beaten?.[0] ?? 0) + 1, Math.min(Math.round(guess), (tooMany?.[0] ?? most + 1) - 1));
      const score = await this.score(arm, { ...from, enemies }, PROBE_FIGHTS);
      if (score >= 0.5) beaten = [enemies, score];
      else tooMany = [enemies, score];
      if (tooMany?.[0] === 1) return { ...from, enemies: 1 };
      if (beaten?.[0] === most) return { ...from, enemies: most };
      if (beaten && tooMany) {
        guess = Math.exp(crossing([beaten[0], tooMany[0]], [beaten[1], tooMany[1]])!.at);
        if (tooMany[0] - beaten[0] <= Math.max(1, beaten[0] / 4)) return { ...from, enemies: guess };
      } else {
        const stride = Math.max(-LONGEST_STRIDE, Math.min(logOdds(score) / STEEPNESS, LONGEST_STRIDE));
        guess = enemies * Math.exp(stride + Math.sign(stride) * 0.05);
      }
    }
  }

  /** The playstyle whose worst case is best, against the enemy doctrine that is that worst case. */
  private async maximin(arm: Arm, matchup: Matchup): Promise<Matchup> {
    const enemies = Math.round(matchup.enemies);
    let best = { matchup, score: -1 };
    for (const playstyle of arm.playstyles) {
      // Other policies are tried only under the best doctrine.
      if (playstyle.policy !== arm.playstyles[0].policy && playstyle.doctrine !== best.matchup.playstyle.doctrine)
        continue;
      let worst = { matchup, score: 2 };
      for (const enemyDoctrine of this.context.enemyDoctrines) {
        const score = await this.score(arm, { ships: matchup.ships, playstyle, enemies, enemyDoctrine }, CHOICE_FIGHTS);
        if (score < worst.score - CLEARLY_BETTER) worst = { matchup: { ...matchup, playstyle, enemyDoctrine }, score };
        if (worst.score <= best.score + CLEARLY_BETTER) break;
      }
      if (worst.score > best.score + CLEARLY_BETTER) best = worst;
    }
    return best.matchup;
  }

  private opening(arm: Arm, ships: number, enemies: number): Matchup {
    return { ships, enemies, playstyle: arm.playstyles[0], enemyDoctrine: this.context.enemyDoctrines[0] };
  }

  private async prepare(arm: Arm, ships: number, guess: number): Promise<Matchup> {
    let matchup = await this.locate(arm, this.opening(arm, ships, guess));
    // Far from an even fight every choice scores 0 or 1, so if the choice moves the balance much, it is made again.
    for (let round = 0; round < 2; round++) {
      const before = matchup.enemies;
      matchup = await this.locate(arm, await this.maximin(arm, matchup));
      if (Math.abs(Math.log(matchup.enemies / before)) < 0.15) break;
    }
    return matchup;
  }

  /** For the fleet with the rule, then the control. Each `enemies` is the rough, fractional number that gives an even
   * fight. `scale` multiplies the usual fleet size. */
  async matchups(scale: number): Promise<Matchup[]> {
    const { withRule, control } = this.context;
    const sized = (ships: number): number =>
      Math.max(FEWEST_SHIPS, Math.min(Math.ceil(ships), Math.floor(MOST_OWN_SHIPS * scale)));
    const first = sized((USUAL_ENEMIES * FEWEST_SHIPS) / this.equalPoints(FEWEST_SHIPS));
    const { enemies } = await this.locate(control, this.opening(control, first, this.equalPoints(first)));
    const field = (ships: number): Promise<Matchup[]> =>
      Promise.all([withRule, control].map((arm) => this.prepare(arm, ships, (enemies * ships) / first)));

    const ships = sized(scale * sized((first * USUAL_ENEMIES) / enemies));
    const matchups = await field(ships);
    const fewest = Math.min(...matchups.map((matchup) => matchup.enemies));
    const more = sized((ships * USUAL_ENEMIES) / fewest);
    return fewest < FEWEST_ENEMIES && more > ships ? field(more) : matchups;
  }
}
