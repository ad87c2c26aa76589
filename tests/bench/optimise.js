// Does the search find what is there, and only that? Each check prints its figures, and exits with 1 if it fails.
//   node tests/bench/optimise.js planted [SEEDS]   a bargain among decoys is found and named, on 9 seeds in 10
//   node tests/bench/optimise.js honest [SEEDS]    with no bargain, the score that is claimed holds on other dice
//   node tests/bench/optimise.js book [RESULT]     at book prices it matches the best made-up fleet.
// RESULT is the output of "shakedown optimise --json", to save searching again. WORKERS sets the threads,
// and FIRST_SEED the first seed.
import { readFileSync } from 'node:fs';
import { emptyScenario, loadScenario, localPool, optimise, parseScenario, runScenario } from '../../dist/src/index.js';
import { Arena, marginOf, pooled, scoreOf } from '../../dist/src/analysis/optimise/arena.js';
import { decoyScenario, onlyDecoys } from './decoys.js';

const [check, argument] = process.argv.slice(2);
const pool = localPool(Number(process.env.WORKERS) || undefined);
const seeds = Array.from(
  { length: Number(argument) || 10 },
  (_, index) => index + (Number(process.env.FIRST_SEED) || 1),
);
const show = (figure) => [figure.estimate, figure.low, figure.high].map((x) => (100 * x).toFixed(1)).join(' ');

async function searchDecoys(seed, bargain) {
  const scenario = await parseScenario(decoyScenario(bargain), 'decoys.yaml');
  return optimise(scenario, { ...onlyDecoys(scenario), effort: 0.04, fights: 400, seed, pool });
}

/** The score of `best` when the YAML is run as it is, on dice of another seed. */
async function rerun({ yaml, seed }) {
  const options = { fights: 1000, seed: seed + 1000, pool };
  const { engagements } = await runScenario(await parseScenario(yaml, 'best.yaml'), options);
  const scores = engagements.map(({ sides, fights }) => 0.5 + (sides[0].wins - sides[1].wins) / fights / 2);
  return scores.reduce((a, b) => a + b) / scores.length;
}

const CHECKS = {
  async planted() {
    let found = 0;
    for (const seed of seeds) {
      const bargain = `gun-${'abcde'[seed % 5]}`;
      const [best] = (await searchDecoys(seed, bargain)).fleets;
      found += Number(best.cause === bargain);
      console.log(
        `seed ${seed}: planted ${bargain}, named ${best.cause}; score ${show(best.score)}; ${best.description}`,
      );
    }
    console.log(`Named on ${found} of ${seeds.length} seeds.`);
    return found >= 0.9 * seeds.length;
  },

  /** A claim that was flattered by selection would be too high on the whole, so it is the mean gap that is tested. */
  async honest() {
    let [gap, variance] = [0, 0];
    for (const seed of seeds) {
      const result = await searchDecoys(seed);
      const again = await rerun(result);
      gap += (result.score.estimate - again) / seeds.length;
      variance += (again * (1 - again) * (1 / 400 + 1 / 1000)) / seeds.length ** 2;
      console.log(`seed ${seed}: claimed ${show(result.score)}, again ${(100 * again).toFixed(1)}`);
    }
    const reach = 2.58 * Math.sqrt(variance);
    console.log(`Claimed less rerun: ${(100 * gap).toFixed(2)} points, where luck allows ${(100 * reach).toFixed(2)}.`);
    return Math.abs(gap) <= reach;
  },

  /** It must not surely score less than any made-up fleet, and must win by as wide a margin as each. */
  async book() {
    const { yaml } = argument
      ? JSON.parse(readFileSync(argument, 'utf8'))
      : await optimise(await emptyScenario(), { pool });
    const measure = async (scenario, name) => {
      const market = scenario.armoury.market({});
      const match = { fleet: market.named(name, 1500), opponents: market.field(1500), fights: 150, dice: 'bench' };
      const sums = pooled((await new Arena(market, { pool, seed: 1000 }).fight(name, [match]))[0]);
      console.log(`${name}: score ${show(scoreOf(sums))}; margin ${show(marginOf(sums))}`);
      return { score: scoreOf(sums), margin: marginOf(sums) };
    };
    const best = await measure(await parseScenario(yaml, 'best.yaml'), 'best');
    const madeUp = await loadScenario(new URL('made-up.yaml', import.meta.url).pathname);
    let passes = true;
    for (const name of madeUp.armoury.fleets.keys()) {
      const { score, margin } = await measure(madeUp, name);
      passes &&= best.score.high >= score.estimate && best.margin.estimate >= margin.estimate;
    }
    return passes;
  },
};

if (!Object.hasOwn(CHECKS, check)) throw new Error(`Name a check: ${Object.keys(CHECKS).join(', ')}.`);
const passes = await CHECKS[check]().finally(() => pool.close());
console.log(passes ? 'Passed.' : 'FAILED.');
process.exitCode = passes ? 0 : 1;
