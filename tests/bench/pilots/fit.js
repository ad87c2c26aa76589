// `npm run fit:pilots [SEED] [ROUNDS]`: improves the regular's weights by play, and prints them for weights.ts.
// The method is simultaneous perturbation (Spall, 1992): all weights are nudged up or down at random, the two
// opposite sets play, and the weights move toward the winner. No price and no verdict has any part in it.
import { WEIGHTS } from '../../../dist/src/games/full-thrust/pilots/regular/weights.js';
import { localPool } from '../../../dist/src/index.js';
import { play, seated } from './play.js';
import { randomFrom, randomPlans } from './random-fleets.js';

const [SEED = 1, ROUNDS = 100] = process.argv.slice(2).map(Number);
const PLANS_A_ROUND = 12;
const STEPS_A_ROUND = 12;
const FIGHTS = 12;
const RATE = 0.08;
/** The rest of the matches are against the novice, so that the regular is not good only against itself. */
const SELF_PLAY = 0.7;
/** A pilot with less doubt could be read by a player. The others are shares, or would overflow. */
const LIMITS = { doubt: [64, 256], guns: [0, 256], shotGuns: [0, 256], trust: [0, 320], trustLater: [0, 320] };

const NAMES = Object.keys(WEIGHTS);
const limited = (value, index) => {
  const [least, most] = LIMITS[NAMES[index]] ?? [0, 1500];
  return Math.max(least, Math.min(value, most));
};
const named = (values) =>
  Object.fromEntries(values.map((value, index) => [NAMES[index], Math.round(limited(value, index))]));
const regular = (values) => ({ skill: 'regular', weights: named(values) });

const pool = localPool();
const random = randomFrom(SEED);

async function merit(plan, seats, seed) {
  const { score, margin } = await play(pool, seated(plan, seats), FIGHTS, seed);
  return score + margin / 2;
}

/** The way in which one match on this plan says that the weights should move. */
async function slope(plan, values) {
  const nudge = values.map((value) => (random() < 0.5 ? -1 : 1) * (14 + 0.3 * value));
  const [up, down] = [1, -1].map((sign) => regular(values.map((value, index) => value + sign * nudge[index])));
  const novice = random() < SELF_PLAY ? undefined : { ...regular(values), skill: 'novice' };
  const seed = Math.floor(random() * 1e9);
  const [ahead, behind] = await Promise.all([
    merit(plan, [up, novice ?? down], seed),
    merit(plan, [down, novice ?? up], seed),
  ]);
  return nudge.map((size) => size * (ahead - behind));
}

let values = Object.values(WEIGHTS);
const late = [];
for (let round = 0; round < ROUNDS; round++) {
  const plans = await randomPlans(PLANS_A_ROUND, SEED * 100_000 + round);
  const rate = RATE * (1 - (0.6 * round) / ROUNDS);
  for (let step = 0; step < STEPS_A_ROUND; step++) {
    for (const moves of await Promise.all(plans.map((plan) => slope(plan, values))))
      values = values.map((value, index) => limited(value + rate * moves[index], index));
  }
  if (round >= 0.6 * ROUNDS) late.push(values);
}
await pool.close();
console.log(named(values.map((_, index) => late.reduce((sum, one) => sum + one[index], 0) / late.length)));
