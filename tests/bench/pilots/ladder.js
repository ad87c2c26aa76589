// `npm run bench:pilots [PART…]`: the ladder of skills, how far regulars' verdicts are experts', and what each costs.
import { fileURLToPath } from 'node:url';
import { mean } from 'simple-statistics';
import { loadScenario, localPool } from '../../../dist/src/index.js';
import { play, seated } from './play.js';
import { FLEETS, mirrorOf, rung } from './rungs.js';

const SEED = 2026;
const parts = process.argv.slice(2);
const wanted = (part) => parts.length === 0 || parts.includes(part);
const percent = (share) => `${(100 * share).toFixed(0)}%`;
const both = (plan, skill) => seated(plan, [{ skill }, { skill }]);
const pool = localPool();

function expect(holds, line) {
  console.log(`${holds ? 'ok  ' : 'MISS'} ${line}`);
  if (!holds) process.exitCode = 1;
}

const RUNGS = [
  { skills: ['regular', 'novice'], trying: 1000, fights: 3000, target: 0.7, floor: 0.55 },
  { skills: ['expert', 'novice'], trying: 30, fights: 100, target: 0.8, floor: 0 },
  { skills: ['expert', 'regular'], trying: 40, fights: 200, target: 0.57, floor: 0 },
];
for (const { skills, target, floor, ...effort } of RUNGS.filter(({ skills }) => wanted(skills.join('-')))) {
  const results = await Promise.all(FLEETS.map((fleet) => rung(pool, fleet, skills, { ...effort, seed: SEED })));
  const scores = results.map(({ score }) => score);
  const each = results.map(({ score, doctrine }, index) => `${FLEETS[index]} ${percent(score)} (${doctrine})`);
  const line = `${skills.join(' against ')}: ${(100 * mean(scores)).toFixed(1)}%; ${each.join(', ')}`;
  expect(mean(scores) >= target && Math.min(...scores) >= floor, line);
}

if (wanted('verdicts')) {
  const { armoury } = await loadScenario(fileURLToPath(new URL('matchups.yaml', import.meta.url)));
  const gaps = [];
  for (const [name, { plan }] of armoury.setups) {
    const [regular, expert] = await Promise.all([
      play(pool, both(plan, 'regular'), 3000, SEED),
      play(pool, both(plan, 'expert'), 160, SEED),
    ]);
    gaps.push(Math.abs(regular.score - expert.score));
    console.log(`     ${name}: regulars ${percent(regular.score)}, experts ${percent(expert.score)}`);
  }
  expect(mean(gaps) <= 0.1, `regulars' and experts' scores differ by ${(100 * mean(gaps)).toFixed(1)} points`);
}

if (wanted('cost')) {
  const [plan, one] = [await mirrorOf('guns'), localPool(1)];
  const timed = async (skill, fights) => {
    const start = performance.now();
    const { shipTurns } = await play(one, both(plan, skill), fights, SEED);
    const time = performance.now() - start;
    return { fight: time / fights, shipTurn: time / shipTurns };
  };
  const best = async (skill, fights, unit) => {
    const times = [];
    for (let round = 0; round < 5; round++) times.push((await timed(skill, fights))[unit]);
    return Math.min(...times);
  };
  const novice = await best('novice', 10_000, 'shipTurn');
  const ratio = (await best('regular', 4000, 'shipTurn')) / novice;
  expect(ratio <= 3, `a regular's ship-turn costs ${ratio.toFixed(2)} of a novice's`);
  const expert = await best('expert', 20, 'fight');
  expect(expert <= 50, `a fight of five experts a side takes ${expert.toFixed(0)} ms`);
  await one.close();
}
await pool.close();
