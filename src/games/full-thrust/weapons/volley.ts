/**
 * What one mount rolls in given conditions, with every modifier worked in. Exact odds and the resolver's
 * tables are both made from this, so they cannot disagree about a rule.
 *
 * Modifiers stack in this order: all roll modifiers add; the sum picks a face of the table for the target's
 * screens; a fire mode scales the damage and then caps it; screens that cut damage do so; armour splits the rest.
 */
import { boundsOf, countDice, type Expression } from '../../../core/dice-expression/expression.js';
import { meanOf } from '../../../core/distribution.js';
import { Mistake } from '../../../core/problems.js';
import { chancesAgainst, OF_TARGET, USUAL_MASS } from './quantities.js';
import { BEAM_FACES, isExpression, rollsBeamDice, screenRule } from './weapon.js';
import type { Appeal, ArmourRule, Band, Damage, Faces, FireMode, ScreenRule, Weapon } from './weapon.js';

/** Roll `dice` dice of `sides` sides, and look their sum up in `values`. */
export interface DamageRoll {
  dice: number;
  sides: number;
  values: number[];
  /** Gives the sum, for anything but plain dice. Its chances are for the target's mass in the conditions. */
  rolled?: Expression & { chances: number[] };
}

export interface Volley {
  /** The mean, if the number is `rolled`. */
  dice: number;
  /** Each mount rolls its shots, and each shot its dice. */
  rolled?: { shots: Expression; dice: Expression; targetMass: number; mounts: number };
  /** By natural roll: damage, or hits where there is a `damage` to roll. */
  faces: number[];
  /** The same for the die that a natural 6 earns. Its damage passes screens and armour. */
  reroll?: { faces: number[]; damage?: DamageRoll };
  damage?: DamageRoll;
  armour: ArmourRule;
  /** Its dice come in pairs, and two 6s add a point and a die on these faces, which rerolls. */
  doubleSix?: readonly number[];
}

export interface Conditions {
  screens: number;
  /** Whether the game is played with rerolls. */
  rerolls: boolean;
  /** Added to first dice, not to rerolls. */
  modifier?: number;
  mode?: FireMode;
  /** For the odds of rolls that name it. */
  targetMass?: number;
}

const ROLLS = [1, 2, 3, 4, 5, 6];

/** Undefined for anything but dice and a bonus, up to 20d6+100. */
export function readSum(text: string): DamageRoll | undefined {
  const match = /^(\d*)d(\d+)([+-]\d+)?$/i.exec(text.replaceAll(/\s/g, ''));
  const [dice, sides, bonus] = [Number(match?.[1] || 1), Number(match?.[2]), Number(match?.[3] ?? 0)];
  if (!(dice >= 1 && sides >= 2 && dice * sides <= 120 && Math.abs(bonus) <= 100)) return undefined;
  return { dice, sides, values: Array.from({ length: dice * sides + 1 }, (_, sum) => Math.max(0, sum + bonus)) };
}

export function readDamage(damage: Damage, targetMass: number = USUAL_MASS): DamageRoll {
  if (typeof damage === 'number') return { dice: 0, sides: 1, values: [damage] };
  if (isExpression(damage)) {
    const values = Array.from({ length: Math.max(0, boundsOf(damage.term, OF_TARGET)[1]) + 1 }, (_, sum) => sum);
    const rolled = { ...damage, chances: chancesAgainst(damage.term, targetMass) };
    return { dice: countDice(damage.term), sides: 0, values, rolled };
  }
  if (typeof damage !== 'string') return { dice: 1, sides: 6, values: [0, ...damage] };
  const sum = readSum(damage);
  if (!sum) throw new Mistake(`"${damage}" is not a damage roll.`, 'Write a number, or dice such as 1d6 or 1d3+1.');
  return sum;
}

function expressionOf(amount: number | Expression): Expression {
  return typeof amount === 'number' ? { text: String(amount), term: { kind: 'number', value: amount } } : amount;
}

function diceOf({ shots = 1 }: Weapon, { dice = 1 }: Band, targetMass: number): Pick<Volley, 'dice' | 'rolled'> {
  if (typeof shots === 'number' && typeof dice === 'number') return { dice: dice * shots };
  const rolled = { shots: expressionOf(shots), dice: expressionOf(dice), targetMass, mounts: 1 };
  const mean = ({ term }: Expression): number => meanOf(chancesAgainst(term, targetMass));
  return { dice: mean(rolled.shots) * mean(rolled.dice), rolled };
}

/** So many mounts firing together. */
export function together(volley: Volley, mounts: number): Volley {
  return { ...volley, dice: volley.dice * mounts, rolled: volley.rolled && { ...volley.rolled, mounts } };
}

function screened(faces: Faces, rule: ScreenRule, level: number): Faces {
  if (level === 0) return faces;
  if (typeof rule !== 'string') return rule[level - 1];
  if (rule !== 'beam') return faces;
  return faces.map((score, face) => (face < 4 ? 0 : face === 5 && level === 2 && score > 1 ? score - 1 : score));
}

/**
 * What each natural roll scores. A natural 1 that would miss without the bonuses misses with them. A roll above 6
 * counts as a 6, unless the roll is itself the damage.
 */
function shifted(faces: Faces, modifiers: number[], rollIsDamage: boolean): number[] {
  const scoreOf = (natural: number, added: number[]): number => {
    const roll = added.reduce((sum, modifier) => sum + modifier, natural);
    return roll > 6 ? faces[5] + (rollIsDamage ? roll - 6 : 0) : (faces[roll - 1] ?? 0);
  };
  const penalties = modifiers.filter((modifier) => modifier < 0);
  return ROLLS.map((natural) => (natural === 1 && scoreOf(1, penalties) === 0 ? 0 : scoreOf(natural, modifiers)));
}

function underMode(damage: number, mode: FireMode | undefined): number {
  if (!mode) return damage;
  // Two thirds is written 0.667, and 3 x 0.667 must not round up to 3.
  const scaled = Math.round(damage * (mode['damage-times'] ?? 1) * 20) / 20;
  return Math.min(mode.round === 'up' ? Math.ceil(scaled) : Math.floor(scaled), mode['max-damage'] ?? Infinity);
}

export function volleyOf(weapon: Weapon, band: Band, conditions: Conditions): Volley {
  const { screens, rerolls, modifier = 0, mode, targetMass = USUAL_MASS } = conditions;
  const { hit } = band;
  const table = typeof weapon.die === 'object' ? weapon.die : BEAM_FACES;
  const plain = hit === undefined ? table : ROLLS.map((roll) => (roll >= hit ? 1 : 0));
  const rule = mode?.screens ?? screenRule(weapon);
  const damage = band.damage ?? weapon.damage;
  const ranged = band.modifier ?? 0;

  const scoring = (faces: number[], cut: number): { faces: number[]; damage?: DamageRoll } => {
    const adjust = (value: number): number => Math.max(0, underMode(value, mode) - cut);
    if (damage === undefined) return { faces: faces.map(adjust) };
    const roll = readDamage(damage, targetMass);
    return { faces, damage: { ...roll, values: roll.values.map(adjust) } };
  };
  const modifiers = [ranged, modifier, mode?.modifier ?? 0, rule === 'roll' ? -screens : 0];
  const rollIsDamage = damage === undefined && plain.every((score, face) => score === ROLLS[face]);
  const rerolling = rerolls && (mode?.rerolls ?? weapon.rerolls ?? rollsBeamDice(weapon));
  return {
    ...diceOf(weapon, band, targetMass),
    ...scoring(shifted(screened(plain, rule, screens), modifiers, rollIsDamage), rule === 'damage' ? screens : 0),
    reroll: rerolling ? scoring(shifted(plain, [ranged], rollIsDamage), 0) : undefined,
    armour: mode?.armour ?? weapon.armour ?? 'first',
    doubleSix:
      weapon.doubleSix && band.dice === 2 && !isExpression(weapon.shots)
        ? BEAM_FACES.map((score) => (rerolls ? score : 0))
        : undefined,
  };
}

/** How much of one hit goes on armour, while there is any. */
export function armourShare(damage: number, rule: ArmourRule): number {
  if (rule === 'first') return damage;
  if (rule === 'half') return (damage + 1) >> 1;
  return rule === 'one' && damage > 0 ? 1 : 0;
}

/** The chance of each sum of the roll's dice. */
export function sumChances({ dice, sides, rolled }: DamageRoll): number[] {
  if (rolled) return rolled.chances;
  let chances = [1];
  for (let die = 0; die < dice; die++) {
    const next = new Array<number>(chances.length + sides).fill(0);
    chances.forEach((chance, sum) => {
      for (let face = 1; face <= sides; face++) next[sum + face] += chance / sides;
    });
    chances = next;
  }
  return chances;
}

function meanOfDie({ faces, damage }: { faces: number[]; damage?: DamageRoll }): number {
  const perHit = damage ? sumChances(damage).reduce((mean, chance, sum) => mean + chance * damage.values[sum], 0) : 1;
  return (faces.reduce((sum, score) => sum + score, 0) * perHit) / 6;
}

export function meanDamage(volley: Volley): number {
  // A die earns 1/6 + 1/36 + ... = 1/5 rerolls.
  const rerolled = volley.reroll ? meanOfDie(volley.reroll) / 5 : 0;
  const paired = volley.doubleSix ? (1 + (6 / 5) * meanOfDie({ faces: [...volley.doubleSix] })) / 36 / 2 : 0;
  return volley.dice * (meanOfDie(volley) + rerolled + paired);
}

/** What pilots add to the volley's mean damage for the weapon's effects. */
export function meanAppeal({ appeal }: { appeal?: Appeal }, { dice, faces }: Volley): number {
  if (!appeal || dice === 0) return 0;
  return appeal.shot + (appeal.hit * dice * faces.filter((score) => score > 0).length) / 6;
}
