/** The exact kills of one volley. */
import { power } from '../../../core/power.js';
import { z } from 'zod';
import { convolve, meanOf, repeated } from '../../../core/distribution.js';
import type { Odds } from '../../../core/game.js';
import { Mistake } from '../../../core/problems.js';
import { decimal, whole } from '../../../core/schema.js';
import { CLOSE_COMBAT } from '../data/tables.js';
import { arm, distinct, figure, unlessGiven } from '../design/build.js';
import { parseDice } from '../input/dice.js';
import { dice, techLevel, type NanofleetData } from '../input/schema.js';
import { MOST_FIGURES, type Dice } from '../plan.js';
import { armours, assign } from '../resolver/assignment.js';
import { chanceAtLeast, distributionOf } from '../rules/dice.js';

export const oddsKeys = {
  count: whole(1, MOST_FIGURES).default(1).describe('Attackers, or guns'),
  targets: whole(1, MOST_FIGURES).default(1).describe('Figures in the target squad'),
  armour: dice.default(5).describe('Armor Value of each, such as 6 or 2d10+4'),
  range: decimal(0, 1000).default(0).describe('In minifig inches'),
  skill: dice.default('1d6').describe("The attackers' Skill"),
  tl: techLevel.optional().describe("The attackers' tech level, if not the weapon's"),
  hits: z.boolean().default(false).describe('Take every attack as a hit'),
};

export type OddsQuery = z.infer<z.ZodObject<typeof oddsKeys>> & { type: string };

const MOST_HANDS = 2_000_000;

function choose(n: number, k: number): number {
  let ways = 1;
  for (let step = 1; step <= k; step++) ways = (ways * (n - k + step)) / step;
  return ways;
}

function chanceToBeat(damage: number[], armour: Dice): number {
  const values = distributionOf(armour);
  let below = 0;
  return damage.reduce((sum, chance, total) => sum + chance * (below += values[total - 1] ?? 0), 0);
}

/** Goes through every sorted hand of damage rolls. */
function assigned(damage: number[], hits: number, targets: number, armour: number): number[] {
  const faces = [...damage.keys()].filter((total) => damage[total] > 0).reverse();
  const kills = new Array<number>(targets + 1).fill(0);
  const rolls = new Int32Array(hits);
  const deal = (face: number, dealt: number, chance: number): void => {
    if (dealt === hits) {
      armours.fill(armour, 0, targets);
      kills[assign(rolls, hits, targets)] += chance;
      return;
    }
    const left = hits - dealt;
    for (let copies = face === faces.length - 1 ? left : 0; copies <= left; copies++) {
      rolls.fill(faces[face], dealt, dealt + copies);
      deal(face + 1, dealt + copies, chance * choose(left, copies) * power(damage[faces[face]], copies));
    }
  };
  deal(0, 0, 1);
  return kills;
}

function checkSize(damage: number[], { count, targets }: OddsQuery, armour: Dice): void {
  if (targets === 1 || count <= targets) return;
  if (armour.count > 0)
    throw new Mistake(
      'Rolled armour has no exact odds when attacks outnumber a squad.',
      'Give a number, or fight it with run.',
      ['armour'],
    );
  if (choose(count + damage.filter((chance) => chance > 0).length, count) > MOST_HANDS)
    throw new Mistake(`${count} attacks can fall in too many ways to count.`, 'Ask for fewer, or fight it with run.', [
      'count',
    ]);
}

export function odds(data: NanofleetData, query: OddsQuery): Odds {
  const { type, count, targets, range } = query;
  const { weapon, skill, standIns } = arm(data, type, query, 'type');
  const armour = parseDice(query.armour);
  const damage = distributionOf(weapon.damage);
  checkSize(damage, query, armour);
  const contact = figure(data, 'contact');
  const melee = weapon.range <= contact;
  const hitChance = range > Math.max(weapon.range, contact) ? 0 : query.hits ? 1 : chanceAtLeast(skill, weapon.needs);
  const kill = chanceToBeat(damage, armour);
  const distribution = new Array<number>(Math.min(count, targets) + 1).fill(0);
  let total = [1];
  repeated([1 - hitChance, hitChance], count).forEach((chance, hits) => {
    if (targets === 1 && hits > 0) total = convolve(total, damage);
    if (chance === 0) return;
    const felled = chanceToBeat(total, armour);
    const kills =
      targets === 1
        ? [Math.max(0, 1 - felled), felled]
        : hits <= targets
          ? repeated([Math.max(0, 1 - kill), kill], hits)
          : assigned(damage, hits, targets, armour.bonus);
    kills.forEach((share, killed) => (distribution[killed] += chance * share));
  });
  return {
    description: `Kills by ${count} ${type} ${query.hits ? 'hit' : 'attack'}${count > 1 ? 's' : ''} at ${range} inches, on ${targets} with armour ${query.armour}`,
    mean: meanOf(distribution),
    distribution,
    unit: 'kills',
    figures: { 'Hit chance': hitChance, 'Kill chance of one hit': kill },
    standIns: distinct([
      ...standIns,
      melee && CLOSE_COMBAT,
      melee && range > weapon.range && unlessGiven(data, 'contact', 'squad-warfare'),
    ]),
  };
}
