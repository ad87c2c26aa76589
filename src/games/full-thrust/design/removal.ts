/** A design's `remove`: taking systems out of the list that it inherits. */
import { z } from 'zod';
import { didYouMean, Mistake, under } from '../../../core/problems.js';
import { whole } from '../../../core/schema.js';
import { sum } from '../../../core/sum.js';
import { quote } from '../../../core/validate.js';
import { parse } from '../input/keys.js';
import { MOST_SYSTEMS, type Line } from '../input/schema.js';
import { arcNames, readArcs } from '../weapons/arcs.js';
import { readLine } from './parts.js';
import { fitLine, type Rulebook } from './rulebook.js';

/** Systems that a design has by a key of its own. */
const BY_KEY = new Map([
  ['screen', 'screens: 0'],
  ['firecon', 'firecons: 1'],
  ['ftl', 'ftl: false'],
  ['main-drive', 'thrust: 0'],
]);

const countOf = (line: Line): number => Number(line.count ?? 1);
const shown = (value: unknown): string => [value].flat().map(String).join(', ');

/** Its keys as text, with the defaults filled in, so that two ways of writing one mount compare alike. */
function traitsOf(line: Line, book: Rulebook): Map<string, string> {
  const { arcs, options } = readLine(line, book.systemTypes, [], () => {})!;
  const bearing = arcs ?? (book.systemTypes.get(line.type)!.type.form && fitLine(line, book)[0].arcs);
  const traits = Object.entries({ ...options, arcs: bearing && arcNames(bearing) });
  return new Map(traits.flatMap(([key, value]) => (value === undefined ? [] : [[key, shown(value)]])));
}

function describe(traits: Map<string, string>): string {
  return `{ ${[...traits].map(([key, value]) => `${key}: ${value.includes(',') ? `[${value}]` : value}`).join(', ')} }`;
}

function matching(lines: Line[], { type, ...keys }: Line, book: Rulebook): Line[] {
  const ofType = lines.filter((line) => line.type === type);
  if (ofType.length === 0) {
    const types = new Set(lines.map((line) => line.type));
    const suggestion = BY_KEY.has(type) ? `Use its key, as in "${BY_KEY.get(type)}".` : didYouMean(type, types);
    throw new Mistake(`It inherits no ${quote(type)} line to take out.`, suggestion, ['type']);
  }
  const traits = ofType.map((line) => traitsOf(line, book));
  const known = new Set([...traits.flatMap((some) => [...some.keys()]), 'count']);
  const stray = Object.keys(keys).find((key) => !known.has(key));
  if (stray !== undefined)
    throw new Mistake(`No inherited ${quote(type)} has ${quote(stray)}.`, didYouMean(stray, known), [stray]);
  const wanted = Object.entries(keys)
    .filter(([key]) => key !== 'count')
    .map(([key, value]) => [key, shown(key === 'arcs' ? arcNames(readArcs(value)) : value)]);
  const fits = (index: number): boolean => wanted.every(([key, value]) => traits[index].get(key) === value);
  const found = [...ofType.keys()].filter(fits);
  const kinds = (indexes: number[]): string[] => [...new Set(indexes.map((index) => describe(traits[index])))];
  if (found.length === 0)
    throw new Mistake(`It inherits no ${quote(type)} like this.`, `It has ${kinds([...ofType.keys()]).join(' and ')}.`);
  const all = sum(found.map((index) => countOf(ofType[index])));
  const { count = all } = parse(z.looseObject({ count: whole(1, MOST_SYSTEMS).optional() }), keys);
  if (count > all) throw new Mistake(`It inherits only ${all} of these.`, `Write "count: ${all}" or less.`, ['count']);
  if (count < all && kinds(found).length > 1)
    throw new Mistake(`This could mean ${kinds(found).join(' or ')}.`, 'Add the key that tells them apart.');
  return found.map((index) => ofType[index]);
}

function without(lines: Line[], removal: Line, book: Rulebook): Line[] {
  const found = matching(lines, removal, book);
  let left = Number(removal.count ?? Infinity);
  return lines.flatMap((line) => {
    if (!found.includes(line)) return [line];
    const taken = Math.min(left, countOf(line));
    left -= taken;
    return taken < countOf(line) ? [{ ...line, count: countOf(line) - taken }] : [];
  });
}

/** Each removal takes out the systems that have all its keys: `count` of them, or every one. Throws a Mistake. */
export function withoutSystems(inherited: Line[], removals: Line[], book: Rulebook): Line[] {
  return removals.reduce(
    (lines, removal, index) => under(['remove', index], () => without(lines, removal, book)),
    inherited,
  );
}
