// A made-up game with a field of whole fleets, two loadings and two skills, priced by the real estimator.
//
// A plain ship has strength 1, and one with the system has `boost`. A fleet of total strength s beats an opponent of
// strength e with log odds steepness x log(s / e), and a twentieth of fights are draws. So every even size is known.
import { pick } from '../../dist/src/core/dice.js';
import { ending, engineFor } from '../../dist/src/core/engine.js';
import { SHARE_UNITS } from '../../dist/src/core/tally.js';
import { price } from '../../dist/src/index.js';

const SHIP_POINTS = 100;
const YARDSTICK_POINTS = 10;
const MOUNTS = 4;
const [HOSTS, OPPONENTS] = [7, 4];
/** What a side's strength is multiplied by under its worse doctrine. */
const CLUMSY = 0.85;
/** The estimator was worked on with lower seeds, so it is judged on others. */
const FIRST_SEED = 2001;
const RESOLUTION = 1 << 20;
// The build inlines the engine's enums, so these repeat `Outcome` and `Ending.ShareLost`.
const [WIN, LOSS, DRAW] = [0, 1, 2];
const SHARE_LOST = 2;

/** From 0 to 1, evenly spread over the indexes, and in another order for each `step`. */
const scattered = (index, step) => ((index * step) % (HOSTS * OPPONENTS)) / (HOSTS * OPPONENTS - 1);
export const CONTEXTS = Array.from({ length: HOSTS * OPPONENTS }, (_, index) => ({
  host: Math.floor(index / OPPONENTS),
  opponent: index % OPPONENTS,
  size: 3 * 5 ** scattered(index, 1),
  steepness: 6 * 3 ** scattered(index, 11),
  otherSteepness: 6 * 3 ** scattered(index, 13),
  suits: 0.9 + 0.2 * scattered(index, 5),
  // Experts do not find the same even sizes as regulars, even with no system at all.
  expertSize: 0.85 + 0.3 * scattered(index, 9),
}));

let loaded;
const engine = engineFor({
  load(plan) {
    loaded = { threshold: RESOLUTION / (1 + Math.exp(-plan.logOdds)), shuffle: plan.shuffle };
    return [];
  },
  fight() {
    // Real fights on the same dice soon part ways, so each plan reads the dice in an order of its own.
    const roll = () => Math.imul(pick(RESOLUTION), loaded.shuffle) & (RESOLUTION - 1);
    if (roll() < RESOLUTION / 20) {
      ending[SHARE_LOST] = ending[SHARE_LOST + 1] = SHARE_UNITS / 2;
      return DRAW;
    }
    const won = roll() < loaded.threshold;
    ending[SHARE_LOST] = won ? SHARE_UNITS / 2 : SHARE_UNITS;
    ending[SHARE_LOST + 1] = won ? SHARE_UNITS : SHARE_UNITS / 2;
    return won ? WIN : LOSS;
  },
});

/** Rehearsals use the same dice for every seed. `world` changes those too, so that choosing is also put to the test. */
export const fieldPool = (world = 0) => ({
  workers: 1,
  fight: async (batch) => engine.fight({ ...batch, stream: batch.stream ^ world }),
  close: async () => {},
});

const USUAL_GAME = { listed: 10, heavy: 1.1, light: 1.02, expertGain: 1, expertSteepness: 1, contexts: CONTEXTS };
const lightBearers = ({ size }) => Math.max(1, Math.round(size / 4));

/** One context as pilots of this skill find it. */
function flown(game, context, skill, loading) {
  const expert = skill === 'expert';
  return {
    enemy: context.size * (expert ? context.expertSize : 1),
    boost: game[loading] * context.suits * (expert ? game.expertGain : 1),
    steepness: expert
      ? game.expertSteepness * (game.reordered ? context.otherSteepness : context.steepness)
      : context.steepness,
  };
}

function armOf(game, context, skill, loading, fitted) {
  const { enemy, boost, steepness } = flown(game, context, skill, loading);
  const bearers = (ships) => (!fitted ? 0 : loading === 'heavy' ? ships : Math.min(ships, lightBearers(context)));
  return {
    playstyles: (context.host % 2 ? ['able', 'clumsy'] : ['clumsy', 'able']).map((doctrine) => ({ doctrine })),
    fleet: (ships) => ({
      points: ships * SHIP_POINTS + bearers(ships) * MOUNTS * (game.listed - YARDSTICK_POINTS),
      mounts: bearers(ships) * MOUNTS,
    }),
    plan({ ships, playstyle, enemyDoctrine }) {
      const handling = (playstyle.doctrine === 'able' ? 1 : CLUMSY) / (enemyDoctrine === 'able' ? 1 : CLUMSY);
      const logOdds = steepness * Math.log(((ships + bearers(ships) * (boost - 1)) * handling) / enemy);
      return { game: 'toy', turns: 1, logOdds, shuffle: Math.imul(1e6 * logOdds, 0x9e3779b1) | 1 };
    },
  };
}

/**
 * `heavy` and `light` are the mean boost at each loading. Experts multiply the boost and the steepness. If `reordered`,
 * a context's steepness under regulars says nothing of its steepness under experts.
 */
export function fieldScenario(given = {}, skill = undefined) {
  const game = { ...USUAL_GAME, ...given };
  const contextsAt = (loading) =>
    game.contexts.map((context) => ({
      host: `host ${context.host}`,
      opponent: `fleet ${context.opponent}`,
      wholeFleet: true,
      enemyPoints: context.size * SHIP_POINTS,
      enemyDoctrines: context.opponent % 2 ? ['able', 'clumsy'] : ['clumsy', 'able'],
      withRule: armOf(game, context, skill, loading, true),
      control: armOf(game, context, skill, loading, false),
    }));
  const trial = {
    ...{ id: 'toy', title: 'Toy', kind: 'system', listed: game.listed, mass: 2, priced: 'toy', yardstick: 'stick' },
    ...{ standIns: [], readings: [], mostShips: 500, uses: (tally) => tally.fights },
    contexts: () => contextsAt('heavy'),
    light: { contexts: () => contextsAt('light'), words: { heavy: 'on all', light: 'on a few' } },
  };
  return {
    seed: 1,
    skill,
    game: { id: 'toy', skills: { names: ['novice', 'regular', 'expert'], usual: 'regular' } },
    armoury: { trial: () => trial },
    flownBy: (other) => fieldScenario(given, other),
  };
}

/** The true edge and fair price under the able doctrines, worked out with none of the estimator's code. */
export function fieldTruth(given, skill, loading) {
  const game = { ...USUAL_GAME, ...given };
  const edgeAt = (cost) => {
    const logs = game.contexts.map((context) => {
      const { enemy, boost } = flown(game, context, skill, loading);
      const bearers = loading === 'heavy' ? enemy / boost : Math.min(enemy / boost, lightBearers(context));
      const ships = enemy - bearers * (boost - 1);
      return Math.log((enemy * SHIP_POINTS) / (ships * SHIP_POINTS + bearers * MOUNTS * (cost - YARDSTICK_POINTS)));
    });
    return Math.exp(logs.reduce((sum, log) => sum + log) / logs.length) - 1;
  };
  let [low, high] = [-10, 1000];
  while (high - low > 1e-9) {
    const middle = (low + high) / 2;
    [low, high] = edgeAt(middle) > 0 ? [middle, high] : [low, middle];
  }
  return { edge: edgeAt(game.listed), fair: low };
}

/** `better` is the loading whose truth an interval must hold. Near a tie either will do, so it is the one that was named. */
export const FIELD_CASES = {
  'heavy is better, experts alike, near the band': { better: 'heavy', game: { heavy: 1.07, light: 1 } },
  'heavy is better, experts gain 10%': { better: 'heavy', game: { heavy: 1, light: 0.9, expertGain: 1.1 } },
  'heavy is better, experts gain 40%': { better: 'heavy', game: { expertGain: 1.4 } },
  'experts lose 40%, on flatter odds in another order': {
    better: 'heavy',
    game: { expertGain: 0.6, expertSteepness: 0.6, reordered: true },
  },
  'light is better, experts on steeper odds': { better: 'light', game: { light: 1.4, expertSteepness: 1.5 } },
  'near a tie, experts gain 10% on flatter odds': { game: { light: 1.12, expertGain: 1.1, expertSteepness: 0.6 } },
  'one context, experts gain 40%': { game: { expertGain: 1.4, contexts: [CONTEXTS[14]] } },
};

/** By skill: the shares of seeds whose intervals hold the truth, and the edge's mean error and half-width. */
export async function fieldCoverage({ game, better }, seeds) {
  const holds = ({ low, high }, truth) => low <= truth && truth <= high;
  const none = () => ({ edge: 0, fair: 0, bias: 0, halfWidth: 0, fights: 0 });
  const sums = { regular: none(), expert: none() };
  for (let seed = FIRST_SEED; seed < FIRST_SEED + seeds; seed++) {
    const { bySkill, loading } = await price(fieldScenario(game), 'toy', {
      seed,
      pool: fieldPool(seed),
      confirm: true,
    });
    for (const [skill, sum] of Object.entries(sums)) {
      const [{ edge, fair, fights }, truth] = [bySkill[skill], fieldTruth(game, skill, better ?? loading)];
      sum.edge += holds(edge, truth.edge);
      sum.fair += holds(fair, truth.fair);
      sum.bias += edge.estimate - truth.edge;
      sum.halfWidth += (edge.high - edge.low) / 2;
      sum.fights += fights;
    }
  }
  for (const sum of Object.values(sums)) for (const key of Object.keys(sum)) sum[key] /= seeds;
  return sums;
}
