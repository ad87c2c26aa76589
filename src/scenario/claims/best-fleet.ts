/** The measure `best-fleet`: the score of the strongest fleet that a search finds. */
import { z } from 'zod';
import type { Limits } from '../../core/market.js';
import { Mistake } from '../../core/problems.js';
import { seededRandom } from '../../core/random.js';
import { decimal, name, named, whole } from '../../core/schema.js';
import { leaf, sampled, type Kind } from './quantity.js';

export const BUDGETS = [1, 20_000] as const;
export const EFFORTS = [0.01, 1000] as const;

const names = z.preprocess((given) => (typeof given === 'string' ? [given] : given), z.array(name)).optional();

const schema = z.strictObject({
  points: whole(...BUDGETS),
  against: name.optional(),
  effort: decimal(...EFFORTS).optional(),
  published: z.boolean().optional(),
  faction: name.optional(),
  'house-rules': z.boolean().optional(),
  ban: names,
  require: names,
  most: named(whole(0, 1e6)).optional(),
  'least-mass': whole(1, 1e6).optional(),
  'most-mass': whole(1, 1e6).optional(),
});

export const bestFleet: Kind = leaf(schema, (query, { armoury }) => {
  if (!armoury.market)
    throw new Mistake('This game has no way to make up fleets, so it cannot be searched.', 'Use "score".');
  const {
    points,
    against,
    effort,
    most,
    'house-rules': houseRules,
    'least-mass': leastMass,
    'most-mass': mostMass,
    ...rest
  } = query;
  const limits: Limits = { ...rest, houseRules, leastMass, mostMass, most: most && Object.fromEntries(most) };
  try {
    const market = armoury.market(limits);
    market.random(points, seededRandom(0));
    if (against === undefined) market.field(points);
    else market.named(against, points);
  } catch (error) {
    if (error instanceof Mistake && error.path[0] === 'leastMass')
      throw new Mistake(error.message, error.suggestion, ['least-mass']);
    throw error;
  }
  return sampled('rate', { kind: 'best-fleet', search: { points, against, effort, ...limits } });
});
