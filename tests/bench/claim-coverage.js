// How often a claim's interval holds a known truth under automatic stopping. `library` is the source or the build.
// The toy fights share one die, which is won below a plan's chance and drawn in its top twentieth.
const SCENARIO = (measure) => `game: full-thrust
fleets: { red: { ships: { furious: 1 } }, blue: { ships: { furious: 1 } } }
engagements: [{ name: a, sides: [red, blue], turns: 10 }, { name: b, sides: [red, blue], turns: 4 }]
claims: [{ id: c, says: Toy, measure: ${measure}, expect: { above: 0 } }]`;
const wins = (engagement) => `{ win-rate: { engagement: ${engagement}, side: red } }`;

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

async function coverage({ parseScenario, testClaims }, seeds, measure, truth) {
  const scenario = await parseScenario(SCENARIO(measure));
  let covered = 0;
  for (let seed = 0; seed < seeds; seed++) {
    const { low, high } = (await testClaims(scenario, { pool: toyPool(seed), precision: 0.03 })).claims[0].measured;
    if (low <= truth && truth <= high) covered++;
  }
  return covered / seeds;
}

export const pairedDifferenceCoverage = (library, seeds = 2000) =>
  coverage(library, seeds, `{ difference: { of: ${wins('a')}, minus: ${wins('b')} } }`, 0.5 - 0.2);
export const ratioCoverage = (library, seeds = 2000) =>
  coverage(library, seeds, `{ ratio: { of: ${wins('a')}, over: ${wins('b')} } }`, 0.5 / 0.2);
