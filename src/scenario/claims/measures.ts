/** What a claim can measure. A new kind of measure is one entry in KINDS; a game adds exact ones through its armoury. */
import { z } from 'zod';
import type { Measure, StandIn } from '../../core/game.js';
import { attempt, didYouMean, Mistake, type Path } from '../../core/problems.js';
import { name } from '../../core/schema.js';
import { isEntries, quote, validate } from '../../core/validate.js';
import { exact, type Estimate } from '../../stats/estimate.js';
import { bestFleet } from './best-fleet.js';
import { FOUGHT_KINDS } from './fought.js';
import { add, divide, greater, multiply, subtract } from './interval.js';
import { leaf, sampled, type Kind, type PairedSample, type Quantity, type Scope, type Unit } from './quantity.js';

type Operation = (a: Estimate, b: Estimate) => Estimate;

export const KINDS = new Map<string, Kind>([
  ['gain', pair('over', (of, over) => combine('gain', ratio(of, over), constant(1), subtract))],
  ['ratio', pair('over', ratio)],
  ['difference', pair('minus', difference)],
  ['sum', list(add, sharedUnit)],
  ['product', list(multiply, () => 'number')],
  ['greatest', list(greater, sharedUnit)],
  ['points', leaf(z.strictObject({ fleet: name }), fleetPoints)],
  ...FOUGHT_KINDS,
  ['best-fleet', bestFleet],
]);

export function readMeasure(data: unknown, path: Path, scope: Scope): Quantity | undefined {
  if (typeof data === 'number' && Number.isFinite(data)) return constant(data);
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
  if (kind) return kind.read(data[key], [...path, key], scope);
  scope.complain({
    path: [...path, key],
    cause: `There is no measure ${quote(key)}.`,
    suggestion: didYouMean(key, known),
  });
  return undefined;
}

function constant(value: number, standIns: StandIn[] = []): Quantity {
  return { unit: 'number', samples: [], standIns, figure: () => exact(value) };
}

function exactMeasure(measure: Measure): Kind {
  return leaf(measure.query, (query) => {
    const { value, standIns } = measure.evaluate(query);
    return constant(value, standIns);
  });
}

function fleetPoints({ fleet }: { fleet: string }, { armoury: { fleets } }: Scope): Quantity {
  const sheet = fleets.get(fleet);
  if (!sheet) throw new Mistake(`There is no fleet ${quote(fleet)}.`, didYouMean(fleet, fleets.keys()), ['fleet']);
  return constant(sheet.points);
}

/** A kind with two measures inside it: `of`, and the one under the key `second`. */
function pair(second: string, join: (of: Quantity, other: Quantity) => Quantity): Kind {
  const keys = ['of', second];
  const schema = z.strictObject(Object.fromEntries(keys.map((key) => [key, z.unknown().optional()])));
  const read: Kind['read'] = (data, path, scope) => {
    const sound = validate(schema, data, path, scope.complain);
    if (!isEntries(data)) return undefined;
    const [of, other] = keys.map((key) =>
      sound || key in data ? readMeasure(data[key], [...path, key], scope) : undefined,
    );
    return sound && of && other && attempt(path, scope.complain, () => join(of, other));
  };
  return { query: schema, read };
}

function list(operation: Operation, unitOf: (a: Quantity, b: Quantity) => Unit): Kind {
  return leaf(z.array(z.unknown()).min(2), (items, scope, path) => {
    const terms = items.map((item, index) => readMeasure(item, [...path, index], scope));
    if (!terms.every((term) => term !== undefined)) return undefined;
    return terms.reduce((a, b) => combine(unitOf(a, b), a, b, operation));
  });
}

function sharedUnit(a: Quantity, b: Quantity): Unit {
  return a.unit === b.unit ? a.unit : 'number';
}

function combine(unit: Unit, a: Quantity, b: Quantity, operation: Operation): Quantity {
  return {
    unit,
    samples: [...a.samples, ...b.samples],
    standIns: [...a.standIns, ...b.standIns],
    figure: (lookUp) => operation(a.figure(lookUp), b.figure(lookUp)),
  };
}

function paired(kind: PairedSample['kind'], unit: Unit, a: Quantity, b: Quantity): Quantity | undefined {
  return a.pairable && b.pairable && sampled(unit, { kind, terms: [a.pairable, b.pairable] });
}

function difference(of: Quantity, minus: Quantity): Quantity {
  const unit = of.unit === 'number' && minus.unit === 'number' ? 'number' : 'gain';
  return paired('difference', unit, of, minus) ?? combine(unit, of, minus, subtract);
}

function ratio(of: Quantity, over: Quantity): Quantity {
  if (over.samples.length === 0 && Math.abs(over.figure(() => exact(NaN)).estimate) < 1e-12) {
    const cause = '"over" comes to 0, and nothing can be divided by 0.';
    throw new Mistake(cause, 'Check its range, or use "difference".', ['over']);
  }
  return paired('ratio', 'number', of, over) ?? combine('number', of, over, divide);
}
