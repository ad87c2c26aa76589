/** When two words count as one: letter case, spaces, hyphens and American spelling make no difference. */

const BRITISH: [RegExp, string][] = [
  [/(arm|col|neighb)or/g, '$1our'],
  [/(def|off)ense/g, '$1ence'],
  [/mano?euver(?=ing|ed|ab)/g, 'manoeuvr'],
  [/mano?euv(er|re)/g, 'manoeuvre'],
  [/(cent|calib)er/g, '$1re'],
  [/iz(?=ation|e|ing)/g, 'is'],
];

const MOST_REMEMBERED = 50_000;
const remembered = new Map<string, string>();

export function loosely(word: string): string {
  if (remembered.size > MOST_REMEMBERED) remembered.clear();
  if (!remembered.has(word)) remembered.set(word, flatten(word));
  return remembered.get(word)!;
}

function flatten(word: string): string {
  const plain = word
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[\s_\p{Pd}]+/gu, '-')
    // "Mk 1-1" is not "Mk 11".
    .replace(/(?<!\d)-|-(?!\d)/g, '');
  return BRITISH.reduce((text, [american, british]) => text.replace(american, british), plain);
}

/** The choices that `word` may stand for. An exact match leaves no other. */
export function matches(word: string, choices: Iterable<string>): string[] {
  const known = [...choices];
  const loose = loosely(word);
  return known.includes(word) ? [word] : [...new Set(known.filter((choice) => loosely(choice) === loose))];
}

/** The one choice that `word` stands for, or else `word` itself. */
export function respelt(word: string, choices: Iterable<string>): string {
  const found = matches(word, choices);
  return found.length === 1 ? found[0] : word;
}

/** A regular expression for the same likeness, as far as one without flags can say it. */
export function loosePattern(words: string[]): string {
  const letter = (char: string): string =>
    /[a-z]/.test(char) ? `[${char}${char.toUpperCase()}]` : char === '-' ? '[ _-]*' : char.replace(/\W/, '\\$&');
  const american = (word: string): string =>
    word.replace('armour', 'armor').replace('defence', 'defense').replace('manoeuvre', 'maneuver');
  const forms = new Set(words.flatMap((word) => [word.toLowerCase(), american(word.toLowerCase())]));
  return `^(${[...forms].map((word) => [...word].map(letter).join('')).join('|')})$`;
}
