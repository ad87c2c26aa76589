/** The exact distribution of a volley's damage. */
import { Mistake } from '../../../core/problems.js';
import { chancesAgainst } from './quantities.js';
import { armourShare, sumChances, type DamageRoll, type Volley } from './volley.js';
import type { ArmourRule } from './weapon.js';

/** `spread[a][h]` is the chance of `a` points on armour and `h` on the hull. */
type Spread = number[][];

/** 6^-24 is far below what a double can add to a chance. */
const REROLL_DEPTH = 24;
const NEGLIGIBLE = 1e-20;
const TAIL = 1e-12;
const MOST_STEPS = 4e8;

class Calculator {
  private steps = 0;

  constructor(
    private readonly armour: number,
    private readonly saved = 0,
  ) {}

  private add(spread: Spread, soft: number, through: number, chance: number): void {
    const stopped = Math.min(soft, this.armour);
    const hull = through + soft - stopped;
    while (spread.length <= stopped) spread.push([]);
    const row = spread[stopped];
    while (row.length <= hull) row.push(0);
    row[hull] += chance;
  }

  private cells(spread: Spread): [number, number, number][] {
    return spread.flatMap((row, soft) =>
      row.flatMap((chance, hull): [number, number, number][] => (chance > NEGLIGIBLE ? [[soft, hull, chance]] : [])),
    );
  }

  private sum(a: Spread, b: Spread): Spread {
    const [left, right] = [this.cells(a), this.cells(b)];
    this.steps += left.length * (right.length + 20);
    if (this.steps > MOST_STEPS)
      throw new Mistake('That is too many dice to work out exactly.', 'Ask about fewer mounts.', ['count']);
    const total: Spread = [];
    for (const [soft, hull, chance] of left) {
      for (const cell of right) this.add(total, soft + cell[0], hull + cell[1], chance * cell[2]);
    }
    return total;
  }

  times(count: number, spread: Spread): Spread {
    let total: Spread = [[1]];
    for (let done = 0; done < count; done++) total = this.sum(total, spread);
    return total;
  }

  /** The sum of a number of them that has these chances. */
  timesRolled(chances: readonly number[], spread: Spread): Spread {
    const mixed: Spread = [];
    let total: Spread = [[1]];
    chances.forEach((weight, count) => {
      if (count > 0) total = this.sum(total, spread);
      if (weight > 0)
        for (const [soft, hull, chance] of this.cells(total)) this.add(mixed, soft, hull, weight * chance);
    });
    return mixed;
  }

  allDice({ dice, rolled }: Volley, die: Spread): Spread {
    if (!rolled) return this.times(dice, die);
    const shot = this.timesRolled(chancesAgainst(rolled.dice.term, rolled.targetMass), die);
    return this.times(rolled.mounts, this.timesRolled(chancesAgainst(rolled.shots.term, rolled.targetMass), shot));
  }

  private face(score: number, damage: DamageRoll | undefined, rule: ArmourRule): Spread {
    const hit: Spread = [];
    const outcomes = damage ? sumChances(damage).map((chance, sum) => [damage.values[sum], chance]) : [[score, 1]];
    for (const [value, chance] of outcomes)
      this.add(hit, armourShare(value, rule), value - armourShare(value, rule), chance * (1 - this.saved));
    this.add(hit, 0, 0, this.saved);
    return damage ? this.times(score, hit) : hit;
  }

  die({ faces, damage }: Pick<Volley, 'faces' | 'damage'>, rule: ArmourRule, afterSix: Spread): Spread {
    const die: Spread = [];
    faces.forEach((score, face) => {
      const scored = this.face(score, damage, rule);
      for (const [soft, hull, chance] of this.cells(face === 5 ? this.sum(scored, afterSix) : scored)) {
        this.add(die, soft, hull, chance / 6);
      }
    });
    return die;
  }

  /** A reroll die, with all the further ones that its 6s earn. */
  chain(reroll: Pick<Volley, 'faces' | 'damage'>): Spread {
    let rerolls: Spread = [[1]];
    for (let depth = 0; depth < REROLL_DEPTH; depth++) rerolls = this.die(reroll, 'ignore', rerolls);
    return rerolls;
  }

  pair({ faces, armour, doubleSix }: Volley, die: Spread): Spread {
    const pair = this.sum(die, die);
    const sixes = this.times(2, this.face(faces[5], undefined, armour));
    // The bonus is no hit, so it cannot be saved.
    const bonus = this.sum([[0, 1]], new Calculator(this.armour).chain({ faces: [...doubleSix!] }));
    for (const [soft, hull, chance] of this.cells(sixes)) this.add(pair, soft, hull, -chance / 36);
    for (const [soft, hull, chance] of this.cells(this.sum(sixes, bonus))) this.add(pair, soft, hull, chance / 36);
    return pair;
  }
}

export interface Obstacles {
  /** The chance that each hit, or each die that scores, is saved. */
  saved?: number;
  /** The chance of each number of dice, in place of the volley's own number. */
  dice?: readonly number[];
}

/** Damage to the hull of a ship with this much armour. Index = damage. */
export function hullDamage(
  volley: Volley,
  armour: number,
  { saved, dice }: Obstacles = {},
): { mean: number; distribution: number[] } {
  const calculator = new Calculator(armour, saved);
  const die = calculator.die(volley, volley.armour, volley.reroll ? calculator.chain(volley.reroll) : [[1]]);
  const spread = volley.doubleSix
    ? calculator.times(volley.dice / 2, calculator.pair(volley, die))
    : dice
      ? calculator.timesRolled(dice, die)
      : calculator.allDice(volley, die);

  const length = Math.max(...spread.map((row) => row.length));
  const distribution = Array.from({ length }, (_, hull) => spread.reduce((sum, row) => sum + (row[hull] ?? 0), 0));
  const mean = distribution.reduce((sum, chance, damage) => sum + chance * damage, 0);
  let tail = 0;
  while ((volley.reroll ?? volley.doubleSix) && (tail += distribution[distribution.length - 1]) < TAIL)
    distribution.pop();
  return { mean, distribution };
}
