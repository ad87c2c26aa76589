/** Random damage to text and to parsed data, of the kinds that slips and other programs do. */
import fc from 'fast-check';
import { copyOf, leavesOf, put, spotsAlong } from '../../src/scenario/tree.js';

const SCRAPS = [
  ...`:,-"'#&*!|>%?[]{};\t\n\0\u00A0\uFEFF`,
  '',
  '  ',
  '<<: ',
  '---\n',
  '__proto__',
  '0',
  '999',
  '1,5',
  ',000',
];
const NUMBERS = [0, 1, 2, 3, 6, 7, 12, 50, 100, 250, 1000, -1, 0.5, 1e-9, 2 ** 31, 1e308];
const WORDS = ['', ' ', 'constructor', '__proto__', 'all', 'yes', '12"', '1-6', '2D6', '0d0', '999d999', '200,000'];
const VALUES = [...NUMBERS, ...NUMBERS, ...WORDS, null, true, false, [], {}, [[]], [null], [{}], { toString: 1 }];
const place = fc.noBias(fc.nat(1e6));

export const textEdits = fc.array(
  fc.tuple(fc.constantFrom('swap', 'insert', 'shout', 'drop', 'repeat', 'cut'), place, fc.constantFrom(...SCRAPS)),
  { minLength: 1, maxLength: 3 },
);
export const valueEdits = fc.array(
  fc.tuple(
    fc.constantFrom('set', 'set', 'set', 'scale', 'scale', 'remove', 'wrap', 'graft', 'adopt', 'rename'),
    place,
    place,
    fc.noBias(fc.constantFrom<unknown>(...VALUES)),
  ),
  { minLength: 1, maxLength: 3 },
);

/** Only numbers, into other numbers, so that many mutants pass the reader and are fought. */
export const numberEdits = fc.array(
  fc.tuple(fc.constant('nudge'), place, place, fc.noBias(fc.constantFrom<unknown>(...NUMBERS.slice(0, 11)))),
  { minLength: 1, maxLength: 2 },
);

export function mutateText(text: string, edits: [string, number, string][]) {
  return edits.reduce((text, [kind, at, scrap]) => {
    if (kind === 'cut') return text.slice(0, at % (text.length + 1));
    const parts = text.split(kind === 'drop' || kind === 'repeat' ? /(?<=\n)/ : /\b/);
    const old = parts[at % parts.length] ?? '';
    const made = { swap: scrap, insert: scrap + old, shout: old.toUpperCase(), drop: '', repeat: old + old }[kind];
    parts[at % parts.length] = made!;
    return parts.join('');
  }, text);
}

export function mutateData(original: Record<string, unknown>, edits: [string, number, number, unknown][]) {
  const data = copyOf(original);
  for (const [kind, at, from, value] of edits) {
    const leaves = leavesOf({ parent: {}, key: '', value: data, path: [] });
    const numbers = leaves.filter((leaf) => typeof leaf.value === 'number');
    const nudged = kind === 'nudge' && numbers[at % numbers.length];
    if (nudged) put(nudged.parent, nudged.key, value);
    const pick = (number: number) => {
      const spots = spotsAlong(data, leaves[number % leaves.length]?.path ?? []);
      return spots.at(number % 7 === 0 ? -2 : number % 23 === 0 ? -3 : -1);
    };
    const [spot, other] = [pick(at), pick(from)];
    if (!spot || !other) continue;
    const { parent, key, value: old } = spot;
    if (kind === 'set') put(parent, key, copyOf(value));
    if (kind === 'scale' && typeof old === 'number')
      put(parent, key, Math.round(old * [0.1, 0.5, 2, 10, 100][from % 5]));
    if (kind === 'wrap') put(parent, key, [old]);
    if (kind === 'graft') put(parent, key, copyOf(other.value));
    if (Array.isArray(parent)) {
      if (kind === 'remove') parent.splice(Number(key), 1);
      continue;
    }
    if (kind === 'adopt') put(parent, other.key, copyOf(other.value));
    if (kind === 'remove' || kind === 'rename') Reflect.deleteProperty(parent, key);
    if (kind === 'rename') put(parent, WORDS[from % WORDS.length], old);
  }
  return data;
}
