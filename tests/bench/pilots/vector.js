// `npm run bench:vector`: how well the pilots fly under vector movement, for docs/full-thrust/vector.md.
import { localPool } from '../../../dist/src/index.js';
import { MEETING, plansOf, play, seated } from './play.js';

const NAVIES = ['nac', 'nsl', 'esu', 'kravak', 'fse'];
const SEED = 17;
const FIGHTS = 600;
const EXPERT_FIGHTS = 40;

const pool = localPool();
const percent = (share) => `${Math.round(100 * share)}%`;

async function rowOf(book, navy) {
  const engagements = [{ ...MEETING, name: 'mirror', sides: [`${navy}-1500`, `${navy}-1500`], movement: 'vector' }];
  const [plan] = await plansOf({ rules: { 'vector-movement': book }, engagements });
  const { arms } = await pool.fight({ plans: [plan], seed: SEED, stream: 0, first: 1, count: FIGHTS });
  const [first, second] = arms[0].outcomes;
  const drifting = { doctrine: 'straight', ships: plan.sides[1].ships.map(({ design, count }) => ({ design, count })) };
  const score = async (seats, fights) => percent((await play(pool, seated(plan, seats), fights, SEED)).score);
  return {
    book,
    navy,
    'first side': percent(first / (first + second)),
    'has a winner': percent((first + second) / FIGHTS),
    'against drift': await score([{}, drifting], FIGHTS),
    'against novice': await score([{}, { skill: 'novice' }], FIGHTS),
    'expert against regular': await score([{ skill: 'expert' }, {}], EXPERT_FIGHTS),
  };
}

const rows = [];
for (const book of ['fleet-book-1', 'fleet-book-2']) for (const navy of NAVIES) rows.push(await rowOf(book, navy));
await pool.close();
console.table(rows);
