/** What may be typed at the cursor: the schema's keys and words, and the names that the scenario can use. */
import { isMap, isPair, isScalar, isSeq, parseDocument, visit, type Node, type Pair } from 'yaml';
import type { Path } from '../../../core/problems.js';
import { keysOf, schemasAt, valuesOf, type Offer, type Schema } from './schema.js';

export interface Names {
  weapons: string[];
  designs: string[];
  fleets: string[];
  engagements: string[];
}

/** Stands where the word is being typed, so that the parser can say where that is. */
const CURSOR = 'cursor-9f3a';

interface Spot {
  data: unknown;
  /** Of the map for a key, and of the value itself otherwise. */
  path: Path;
  isKey: boolean;
}

function spotIn(text: string): Spot | undefined {
  const document = parseDocument(text, { stringKeys: true, uniqueKeys: false, merge: true });
  let found: Omit<Spot, 'data'> | undefined;
  visit(document, {
    Scalar(role, node, ancestors) {
      if (node.value !== CURSOR) return undefined;
      const chain = [...ancestors, node] as (Node | Pair)[];
      const path = chain.flatMap((one, index): Path => {
        if (isSeq(one)) return [one.items.indexOf(chain[index + 1])];
        return isPair(one) && one.key !== node && isScalar(one.key) ? [String(one.key.value)] : [];
      });
      found = { path, isKey: role === 'key' };
      return visit.BREAK;
    },
  });
  try {
    return found && isMap(document.contents) ? { ...found, data: document.toJS({ maxAliasCount: 1000 }) } : undefined;
  } catch {
    // An alias that leads nowhere is underlined already.
    return undefined;
  }
}

function namesAt({ path, isKey }: Spot, names: Names): string[] {
  const last = path.findLast((step) => typeof step === 'string');
  if (isKey) return last === 'ships' ? names.designs : [];
  if (last === 'sides' || last === 'side' || last === 'fleets') return names.fleets;
  if (last === 'engagement') return names.engagements;
  if (last === 'extends') return path[0] === 'designs' ? names.designs : names.weapons;
  return last === 'type' && !path.includes('terrain') ? names.weapons : [];
}

/** `before` and `after` lie on either side of the word. Each offer's `apply` is what to write. */
export function offersAt(root: Schema, before: string, after: string, names: Names): (Offer & { apply: string })[] {
  const hasColon = /^ *:/.test(after);
  const asWritten = spotIn(before + CURSOR + after);
  // Alone on its line, a word is not yet a key to the parser.
  const startsLine = /(^|\n)[ -]*$/.test(before) && !hasColon;
  const spots = [
    startsLine && spotIn(`${before}${CURSOR}: 0${after}`),
    (!startsLine || /- +$/.test(before)) && asWritten,
  ];
  return spots.flatMap((spot) => {
    if (!spot) return [];
    const schemas = schemasAt(root, spot.data, spot.path);
    const own = namesAt(spot, names).map((word): Offer => ({ word }));
    const here = spot.path.reduce<unknown>((node, step) => Reflect.get(Object(node), step), spot.data);
    const offers = spot.isKey
      ? [...keysOf(schemas), ...own].filter(({ word }) => !Object.hasOwn(Object(here), word))
      : [...own, ...valuesOf(schemas)];
    return offers.map((offer) => {
      const word = /^[\w][\w .-]*$/.test(offer.word) ? offer.word : JSON.stringify(offer.word);
      return { ...offer, apply: spot.isKey && !hasColon ? `${word}: ` : word };
    });
  });
}
