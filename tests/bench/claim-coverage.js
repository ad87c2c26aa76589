// How often a claim's interval holds a known truth under automatic stopping. `library` is the source or the build.
// The toy fights share one die, which is won below a plan's chance and drawn in its top twentieth.
const SCENARIO = (measure) => `game: full-thrust
fleets: { red: { ships: { furious: 1 } }, blue: { ships: { furious: 1 } } }
engagements: [{ name: a, sides: [red, blue], turns: 10 }, { name: b, sides: [red, blue], turns: 4 }]
claims: [{ id: c, says: Toy, measure: ${measure}, expect: { above: 0 } }]`;
const wins = (engagement) => `{ win-rate: { engagement: ${engagement}, side: red } }`;
const PRECISION = 0.03;

function toyPool(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  const random = () => {
    let x = Math.imul((state = (state + 0x6d2b79f5) | 0) ^ (state >>> 15), state | 1);
    x ^= x + Math.imul(x ^ (x >>> 7), x | 61);
    return ((x ^ (x >>> 14)) >>> 0) / 2 ** 32;
  };
  const fight = async ({ plans, count }) => {
    const empty = { fights: count, shipTurns: count, lengths: [], sides: [], counters: [] };
    const arms = plans.map(() => ({ ...empty, outcomes: [0, 0, 0, 0] }));
    const products = plans.map(() => plans.map(() => 0));
    for (let done = 0; done < count; done++) {
      const die = random();
      const scores = plans.map(({ turns }) => (die < turns / 20 ? 2 : die >= 0.95 ? 1 : 0));
      scores.forEach((score, i) => {
        arms[i].outcomes[[1, 2, 0][score]]++;
        scores.forEach((other, j) => (products[i][j] += score * other));
      });
    }
    return { arms, products };
  };
  return { workers: 1, fight, close: async () => {} };
}

/** An interval wider than `widest` counts as a miss, since one that is wide enough holds anything. */
async function coverage({ parseScenario, testClaims }, seeds, measure, truth, widest) {
  const scenario = await parseScenario(SCENARIO(measure));
  let covered = 0;
  for (let seed = 0; seed < seeds; seed++) {
    const { low, high } = (await testClaims(scenario, { pool: toyPool(seed), precision: PRECISION })).claims[0]
      .measured;
    if (low <= truth && truth <= high && high - low <= widest) covered++;
  }
  return covered / seeds;
}

// The widest intervals are what win rates of 0.5 and 0.2 allow, if each is known to the precision asked for.
export const pairedDifferenceCoverage = (library, seeds = 2000) =>
  coverage(library, seeds, `{ difference: { of: ${wins('a')}, minus: ${wins('b')} } }`, 0.5 - 0.2, 4 * PRECISION);
export const ratioCoverage = (library, seeds = 2000) =>
  coverage(
    library,
    seeds,
    `{ ratio: { of: ${wins('a')}, over: ${wins('b')} } }`,
    0.5 / 0.2,
    (0.5 + PRECISION) / (0.2 - PRECISION) - (0.5 - PRECISION) / (0.2 + PRECISION),
  );
