/** What a claim can measure. A new kind of measure is one entry in KINDS; a game adds exact ones through its armoury. */
import { z } from 'zod';
import type { Armoury, EngagementData, Measure, StandIn } from '../../core/game.js';
import { attempt, didYouMean, Mistake, type Complain, type Path } from '../../core/problems.js';
import { name } from '../../core/schema.js';
import { isEntries, quote, validate } from '../../core/validate.js';
import { exact, type Estimate } from '../../stats/estimate.js';
import type { ReadingResult } from '../results.js';
import { divide, subtract } from './interval.js';

export type Unit = ReadingResult['unit'];

/** A figure that only fights can give: how often one side of an engagement wins. */
export interface Sample {
  engagement: string;
  side: number;
}

/** A measure with its names resolved and its exact parts worked out. */
export interface Quantity {
  unit: Unit;
  /** Empty when it is exact. */
  samples: Sample[];
  standIns: StandIn[];
  figure(sampled: (sample: Sample) => Estimate): Estimate;
}

export interface Scope {
  armoury: Armoury;
  engagements: EngagementData[];
  complain: Complain;
}

/** Reads what follows a measure's name. Gives undefined once it has complained. */
type Kind = (query: unknown, path: Path, scope: Scope) => Quantity | undefined;

const SIDE_WORDS = ['first', 'second'];

const KINDS = new Map<string, Kind>([
  ['gain', quotient('gain', (of, over) => subtract(divide(of, over), exact(1)))],
  ['ratio', quotient('number', divide)],
  [
    'difference',
    pair('minus', (of, minus) =>
      combine(of.unit === 'number' && minus.unit === 'number' ? 'number' : 'gain', of, minus, subtract),
    ),
  ],
  ['win-rate', leaf(z.strictObject({ engagement: name, side: name }), winRate)],
]);

export function readMeasure(data: unknown, path: Path, scope: Scope): Quantity | undefined {
  if (typeof data === 'number' && Number.isFinite(data)) return constant(data, []);
  const known = [...scope.armoury.measures.keys(), ...KINDS.keys()];
  const keys = isEntries(data) ? Object.keys(data) : [];
  if (!isEntries(data) || keys.length !== 1) {
    const subject = quote(path.at(-1));
    const cause = data === undefined ? `${subject} is missing.` : `${subject} must be a number or exactly one measure.`;
    scope.complain({ path, cause, suggestion: `Write it as { kind: { … } }, with one of: ${known.join(', ')}.` });
    return undefined;
  }
  const [key] = keys;
  const own = scope.armoury.measures.get(key);
  const kind = own ? exactMeasure(own) : KINDS.get(key);
  if (kind) return kind(data[key], [...path, key], scope);
  scope.complain({
    path: [...path, key],
    cause: `There is no measure ${quote(key)}.`,
    suggestion: didYouMean(key, known),
  });
  return undefined;
}

function constant(value: number, standIns: StandIn[]): Quantity {
  return { unit: 'number', samples: [], standIns, figure: () => exact(value) };
}

function leaf<T>(schema: z.ZodType<T>, resolve: (query: T, scope: Scope) => Quantity): Kind {
  return (data, path, scope) => {
    const query = validate(schema, data, path, scope.complain);
    return query === undefined ? undefined : attempt(path, scope.complain, () => resolve(query, scope));
  };
}

function exactMeasure(measure: Measure): Kind {
  return leaf(measure.query, (query) => {
    const { value, standIns } = measure.evaluate(query);
    return constant(value, standIns);
  });
}

/** A kind with two measures inside it: `of`, and the one under the key `second`. */
function pair(second: string, join: (of: Quantity, other: Quantity) => Quantity): Kind {
  const keys = ['of', second];
  const schema = z.strictObject(Object.fromEntries(keys.map((key) => [key, z.unknown().optional()])));
  return (data, path, scope) => {
    const sound = validate(schema, data, path, scope.complain);
    if (!isEntries(data)) return undefined;
    const [of, other] = keys.map((key) =>
      sound || key in data ? readMeasure(data[key], [...path, key], scope) : undefined,
    );
    return sound && of && other && attempt(path, scope.complain, () => join(of, other));
  };
}

function combine(unit: Unit, a: Quantity, b: Quantity, operation: (a: Estimate, b: Estimate) => Estimate): Quantity {
  return {
    unit,
    samples: [...a.samples, ...b.samples],
    standIns: [...a.standIns, ...b.standIns],
    figure: (sampled) => operation(a.figure(sampled), b.figure(sampled)),
  };
}

function quotient(unit: Unit, operation: (of: Estimate, over: Estimate) => Estimate): Kind {
  return pair('over', (of, over) => {
    if (over.samples.length === 0 && Math.abs(over.figure(() => exact(NaN)).estimate) < 1e-12) {
      throw new Mistake(
        '"over" comes to 0, and nothing can be divided by 0.',
        'Check its range, or use "difference".',
        ['over'],
      );
    }
    return combine(unit, of, over, operation);
  });
}

function winRate(query: { engagement: string; side: string }, { engagements }: Scope): Quantity {
  const found = engagements.find(({ name }) => name === query.engagement);
  if (!found) {
    const suggestion = didYouMean(
      query.engagement,
      engagements.map(({ name }) => name),
    );
    throw new Mistake(`There is no engagement ${quote(query.engagement)}.`, suggestion, ['engagement']);
  }
  const { sides } = found;
  if (sides.every((fleet) => fleet === query.side)) {
    throw new Mistake(`${quote(query.side)} fights on both sides.`, 'Write "first" or "second".', ['side']);
  }
  const side = (sides.includes(query.side) ? sides : SIDE_WORDS).indexOf(query.side);
  if (side < 0) {
    const cause = `${quote(query.side)} is not a side in ${quote(found.name)}.`;
    throw new Mistake(cause, didYouMean(query.side, sides), ['side']);
  }
  const sample = { engagement: found.name, side };
  return { unit: 'rate', samples: [sample], standIns: [], figure: (sampled) => sampled(sample) };
}
