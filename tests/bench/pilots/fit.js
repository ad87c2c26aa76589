// `npm run fit:pilots [SEED] [ROUNDS] [SET]`: improves the regular's weights by play, and prints them for weights.ts.
// With `-- --vector` it does so under vector movement, for vector-weights.ts.
// The method is simultaneous perturbation (Spall, 1992): all weights are nudged up or down at random, the two
// opposite sets play, and the weights move toward the winner. No price and no verdict has any part in it.
import { VECTOR_WEIGHTS } from '../../../dist/src/games/full-thrust/pilots/regular/vector-weights.js';
import { WEIGHTS as CINEMATIC_WEIGHTS } from '../../../dist/src/games/full-thrust/pilots/regular/weights.js';
import { localPool } from '../../../dist/src/index.js';
import { play, seated } from './play.js';
import { randomFrom, randomPlans } from './random-fleets.js';

const VECTOR = process.argv.includes('--vector');
const WEIGHTS = VECTOR ? VECTOR_WEIGHTS : CINEMATIC_WEIGHTS;
const words = process.argv.slice(2).filter((word) => word !== '--vector');
const [SEED = 1, ROUNDS = 100] = words.slice(0, 2).map(Number);
/** `even` or `nimble`, to fit only that set. */
const ONLY = words[2];
const PLANS_A_ROUND = 12;
const STEPS_A_ROUND = 12;
const FIGHTS = 12;
const RATE = 0.06;
/** The rest of the matches are against the novice, so that the regular is not good only against itself. */
const SELF_PLAY = 0.7;
/**
 * A pilot with less doubt could be read by a player. One that need not keep way on learns to lie still until the enemy
 * loses patience, which is no game. The other limits are those of shares.
 */
const LIMITS = {
  ...{
    doubt: [64, 256],
    topSpeed: [64, 1500],
    topPerThrust: [8, 1500],
    dawdling: [128, 1500],
    stopping: [250, 1500],
    pullFar: [64, 1500],
  },
  ...{ guns: [0, 256], shotGuns: [0, 256], trust: [0, 320], trustLater: [0, 320] },
  // A vector ship turns as well at rest as under way.
  ...(VECTOR && { dawdling: [0, 0], stopping: [0, 0] }),
};
/** Choosing targets does not depend on the kind of movement, so a vector fit leaves these as they are. */
const GUNNERY = ['shotGuns', 'shotSlack', 'unfired', 'threshold', 'kill', 'danger', 'heavyFirst'];

const NAMES = Object.entries(WEIGHTS).flatMap(([set, weights]) => Object.keys(weights).map((name) => [set, name]));
function limited(value, index) {
  const [least, most] = LIMITS[NAMES[index][1]] ?? [0, 1500];
  return Math.max(least, Math.min(value, most));
}
function named(values) {
  const weights = { even: {}, nimble: {} };
  NAMES.forEach(([set, name], index) => (weights[set][name] = Math.round(limited(values[index], index))));
  return weights;
}
const regular = (values) => ({ skill: 'regular', weights: named(values) });

const pool = localPool();
const random = randomFrom(SEED);

async function merit(plan, seats, seed) {
  const { score, margin } = await play(pool, seated(plan, seats), FIGHTS, seed);
  return score + margin / 2;
}

/** The way in which one match on this plan says that the weights should move. */
async function slope(plan, values, set) {
  const nudge = values.map((value, index) =>
    NAMES[index][0] !== set || (VECTOR && GUNNERY.includes(NAMES[index][1]))
      ? 0
      : (random() < 0.5 ? -1 : 1) * (14 + 0.3 * value),
  );
  const [up, down] = [1, -1].map((sign) => regular(values.map((value, index) => value + sign * nudge[index])));
  const novice = random() < SELF_PLAY ? undefined : { ...regular(values), skill: 'novice' };
  const seed = Math.floor(random() * 1e9);
  const [ahead, behind] = await Promise.all([
    merit(plan, [up, novice ?? down], seed),
    merit(plan, [down, novice ?? up], seed),
  ]);
  return nudge.map((size) => size * (ahead - behind));
}

let values = NAMES.map(([set, name]) => WEIGHTS[set][name]);
const late = [];
for (let round = 0; round < ROUNDS; round++) {
  const set = ONLY ?? (round % 3 === 2 ? 'nimble' : 'even');
  const drawn = await randomPlans(PLANS_A_ROUND, SEED * 100_000 + round, set === 'nimble');
  const plans = VECTOR ? drawn.map((plan) => ({ ...plan, movement: 'vector' })) : drawn;
  const rate = RATE * (1 - (0.6 * round) / ROUNDS);
  for (let step = 0; step < STEPS_A_ROUND; step++) {
    for (const moves of await Promise.all(plans.map((plan) => slope(plan, values, set))))
      values = values.map((value, index) => limited(value + rate * moves[index], index));
  }
  if (round >= 0.6 * ROUNDS) late.push(values);
}
await pool.close();
console.log(named(values.map((_, index) => late.reduce((sum, one) => sum + one[index], 0) / late.length)));
