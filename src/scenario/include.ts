/** A scenario and the files that it includes, joined into one body of data. */
import { dequal } from 'dequal';
import { dirname, isAbsolute, join } from '../core/paths.js';
import { platform } from '../core/platform.js';
import { Mistake, type Path, type Problem } from '../core/problems.js';
import { isEntries, quote, validate } from '../core/validate.js';
import { HEADER_KEYS, includes } from './envelope.js';
import { showPlace, type Finding } from './findings.js';
import { parseSource, respellKeys, type Source } from './source.js';
import { readText } from './text.js';

export type Joined = Omit<Source, 'file'>;

const MOST_FILES = 200;

export function complainIn(source: Pick<Source, 'locate'>, findings: Finding[]): (problem: Problem) => void {
  return (problem) => findings.push({ ...problem, place: source.locate(problem.path) });
}

/** Every file once, each after those that it includes. Undefined when one of them cannot be read. */
export async function gather(
  top: Source,
  findings: Finding[],
  beforeReading?: (file: string) => void,
): Promise<Source[] | undefined> {
  const { files } = platform();
  const sources: Source[] = [];
  const seen = new Set<string>();
  let complete = true;

  const visit = async (source: Source, chain: string[]): Promise<void> => {
    respellKeys(source, HEADER_KEYS);
    const complain = complainIn(source, findings);
    const names = validate(includes, source.data.include, ['include'], complain);
    if (!names) complete = false;
    for (const [index, name] of (names ?? []).entries()) {
      const path = ['include', index];
      const file = isAbsolute(name) ? name : join(dirname(source.file), name.replaceAll('\\', '/'));
      beforeReading?.(file);
      const identity = await files.identify(file);
      if (chain.includes(identity)) {
        const cause = `Including ${quote(name)} goes round in a circle, back to this file.`;
        complain({ path, cause, suggestion: 'Move what the files share into a file that includes neither.' });
        continue;
      }
      if (seen.has(identity)) continue;
      seen.add(identity);
      try {
        if (seen.size > MOST_FILES)
          throw new Mistake(`More than ${MOST_FILES} files are included.`, 'Join some of them.');
        const library = parseSource(await readText(file), file, findings);
        if (library) await visit(library, [...chain, identity]);
        else complete = false;
      } catch (error) {
        if (!(error instanceof Mistake)) throw error;
        complain({ path, cause: error.message, suggestion: error.suggestion });
        complete = false;
      }
    }
    sources.push(source);
  };
  await visit(top, [await files.identify(top.file)]);
  return complete ? sources : undefined;
}

/** Named things are pooled and lists are chained. The header is left out: each file has its own. */
export function joinSources(sources: Source[], findings: Finding[]): Joined {
  const top = sources[sources.length - 1];
  const sections = new Map<string, { source: Source; first: unknown; items: Map<string, Item> }>();
  interface Item {
    source: Source;
    key: string;
    value: unknown;
  }
  const twice = (source: Source, path: Path, earlier: Source, suggestion: string): void => {
    const cause = `${quote(path.at(-1))} is already defined at ${showPlace(earlier.locate(path))}.`;
    complainIn(source, findings)({ path, cause, suggestion });
  };

  for (const source of sources) {
    for (const [name, value] of Object.entries(source.data)) {
      if (HEADER_KEYS.includes(name)) continue;
      let section = sections.get(name);
      if (!section || section.first === null)
        sections.set(name, (section = { source, first: value, items: new Map() }));
      else if (value !== null && !sameKind(section.first, value)) {
        twice(
          source,
          [name],
          section.source,
          'The two cannot be joined: write both as lists, or both as named entries.',
        );
        continue;
      }
      for (const [key, item] of typeof value === 'object' ? Object.entries(value ?? {}) : []) {
        const joinedKey = Array.isArray(value) ? String(section.items.size) : key;
        const earlier = section.items.get(joinedKey);
        const [isCopy, wasCopy] = [source, earlier?.source].map((one) => one !== undefined && copies(one, name));
        if (!earlier || (wasCopy && !isCopy)) section.items.set(joinedKey, { source, key, value: item });
        else if (!isCopy || (wasCopy && !dequal(item, earlier.value)))
          twice(source, [name, key], earlier.source, 'Keep one of the two, or rename this one.');
      }
    }
  }

  const joined = [...sections].map(([name, { first, items }]): [string, unknown] => {
    if (Array.isArray(first)) return [name, [...items.values()].map(({ value }) => value)];
    return [name, isEntries(first) ? Object.fromEntries([...items].map(([key, { value }]) => [key, value])) : first];
  });
  const origin = (path: Path): [Source, Path] => {
    const section = sections.get(String(path[0]));
    const item = path.length > 1 ? section?.items.get(String(path[1])) : undefined;
    return item ? [item.source, [path[0], item.key, ...path.slice(2)]] : [section?.source ?? top, path];
  };
  return {
    data: Object.fromEntries(joined),
    locate(path) {
      const [source, within] = origin(path);
      return source.locate(within);
    },
    borrowed(path) {
      const [source, within] = origin(path);
      return source.borrowed(within);
    },
  };
}

/** Whether the file says that a section holds copies, which are there only so that it can stand alone. */
function copies({ data }: Source, section: string): boolean {
  return [data.copies].flat().includes(section);
}

function sameKind(a: unknown, b: unknown): boolean {
  return (Array.isArray(a) && Array.isArray(b)) || (isEntries(a) && isEntries(b));
}

/** Names a scenario's file and its includes, each before it is read. Missing and mistaken files are named too. */
export async function visitFiles(file: string, beforeReading: (file: string) => void): Promise<void> {
  beforeReading(file);
  const top = parseSource(await readText(file).catch(() => ''), file, []);
  if (top) await gather(top, [], beforeReading);
}
