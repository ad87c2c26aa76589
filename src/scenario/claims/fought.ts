/** The measures that need fights: an engagement's results, an even budget, and prices. */
import { z } from 'zod';
import type { EngagementData } from '../../core/game.js';
import { didYouMean, Mistake } from '../../core/problems.js';
import { decimal, name, whole } from '../../core/schema.js';
import { quote } from '../../core/validate.js';
import { leaf, sampled, type FightSample, type Kind, type PriceSample, type Scope, type Unit } from './quantity.js';

const SIDE_WORDS = ['first', 'second'];
const sideKeys = { engagement: name, side: name };
const names = z.array(name).min(1).optional();

const priceSchema = z.strictObject({
  type: name,
  options: z.looseObject({}).optional(),
  against: name.optional(),
  hosts: names,
  opponents: names,
  rules: z.looseObject({}).optional(),
  precision: decimal(0.001, 0.25).optional(),
});

export const FOUGHT_KINDS: [string, Kind][] = [
  ofSide('win-rate', 'rate'),
  ofSide('score', 'rate'),
  ofSide('points-lost', 'number'),
  ofEngagement('draws', 'rate'),
  ofEngagement('timeouts', 'rate'),
  ofEngagement('length', 'number'),
  ['even-budget', evenBudget()],
  ofTrial('price', 'number'),
  ofTrial('edge', 'gain'),
];

function findEngagement(wanted: string, { engagements }: Scope): EngagementData {
  const found = engagements.find(({ name }) => name === wanted);
  if (found) return found;
  const known = engagements.map(({ name }) => name);
  throw new Mistake(`There is no engagement ${quote(wanted)}.`, didYouMean(wanted, known), ['engagement']);
}

function findSide(wanted: string, { name, sides }: EngagementData): number {
  if (sides.every((fleet) => fleet === wanted)) {
    throw new Mistake(`${quote(wanted)} fights on both sides.`, 'Write "first" or "second".', ['side']);
  }
  const side = (sides.includes(wanted) ? sides : SIDE_WORDS).indexOf(wanted);
  if (side >= 0) return side;
  throw new Mistake(`${quote(wanted)} is not a side in ${quote(name)}.`, didYouMean(wanted, sides), ['side']);
}

function ofSide(kind: FightSample['kind'], unit: Unit): [string, Kind] {
  const read = leaf(z.strictObject(sideKeys), ({ engagement, side }, scope) => {
    const sample = { kind, engagement, side: findSide(side, findEngagement(engagement, scope)) };
    return { ...sampled(unit, sample), ...(unit === 'rate' && { pairable: sample }) };
  });
  return [kind, read];
}

function ofEngagement(kind: FightSample['kind'], unit: Unit): [string, Kind] {
  const read = leaf(z.strictObject({ engagement: name }), ({ engagement }, scope) =>
    sampled(unit, { kind, engagement: findEngagement(engagement, scope).name, side: 0 }),
  );
  return [kind, read];
}

function evenBudget(): Kind {
  return leaf(z.strictObject({ ...sideKeys, 'up-to': whole(2, 500) }), (query, scope) => {
    const found = findEngagement(query.engagement, scope);
    if (found.sides[0] === found.sides[1]) {
      const cause = `In ${quote(found.name)} a fleet fights itself, so it cannot outgrow its enemy.`;
      throw new Mistake(cause, 'Give each side a fleet of its own.', ['engagement']);
    }
    const side = findSide(query.side, found);
    return sampled('number', { kind: 'even-budget', engagement: found.name, side, most: query['up-to'] });
  });
}

function ofTrial(kind: PriceSample['kind'], unit: Unit): [string, Kind] {
  const read = leaf(priceSchema, ({ type, options, against, hosts, opponents, rules = {}, precision }, scope, path) => {
    const request = { id: type, options, against, hosts, opponents };
    const trial = scope.under(rules, [...path, 'rules'])?.trial(request);
    if (trial && trial.kind !== 'system' && kind === 'price')
      throw new Mistake(`${quote(type)} is free, so it has no price.`, 'Measure its "edge".', ['type']);
    return trial && sampled(unit, { kind, request, rules, precision });
  });
  return [kind, read];
}
