/** Another program's JSON to a scenario's YAML. The game reads the JSON; the file and the YAML are handled here. */
import { Document, isMap, isSeq, Pair, Scalar, YAMLMap } from 'yaml';
import { stem } from '../core/paths.js';
import type { Imported } from '../core/game.js';
import type { Problem } from '../core/problems.js';
import { DEFAULT_GAME, loadGame } from '../games/registry.js';
import { refusal, showProblem } from '../scenario/findings.js';
import { InputError } from '../core/input-error.js';
import { parseScenario } from '../scenario/load.js';
import { locatorIn } from '../scenario/source.js';
import { readGiven, unsureOf } from '../scenario/text.js';
import { FORMAT_VERSION, type ImportResult } from './results.js';

export interface ImportOptions {
  game?: string;
  /** Leaves out the designs that cannot be built, with a warning, where the file would otherwise be refused. */
  partial?: boolean;
}

export async function importFile(file: string, options: ImportOptions = {}): Promise<ImportResult> {
  const game = await loadGame(options.game ?? DEFAULT_GAME);
  if (!game.importJson) throw new InputError(`${game.title} has no files to import.`);
  const problems: Problem[] = [];
  const label = stem(file);
  const { text, json } = await readJson(file);
  const entries = await game.importJson(json, label, (problem) => problems.push(problem));
  const show = (problem: Problem): string => `${file}: ${showProblem({ ...problem, cause: withSteps(problem) })}`;
  const mistakes = problems.filter(({ warning }) => !warning);
  if (mistakes.length > 0 && !(options.partial && entries.length > 0)) {
    const way = entries.length > 0 ? ['To import the rest of the file, add --partial.'] : [];
    const locate = locatorIn(text, file);
    const { message } = refusal(
      mistakes.map((problem) => ({ ...problem, cause: withSteps(problem), place: locate(problem.path) })),
    );
    throw new InputError([message, ...way].join('\n'));
  }
  const yaml = toYaml(
    game.id,
    entries,
    mistakes.map((problem) => `Left out: ${showProblem(problem)}`),
  );
  // The YAML is loaded here, so that an import never gives a file that fails `check`.
  await parseScenario(yaml, `${file} (as imported)`);
  const warnings = problems.map((problem) =>
    show(problem.warning ? problem : { ...problem, cause: `Left out: ${problem.cause}` }),
  );
  return { formatVersion: FORMAT_VERSION, game: game.id, yaml, warnings };
}

function stepsOf({ path }: Problem): string {
  return path
    .map((step) => (typeof step === 'number' ? `[${step}]` : `.${step}`))
    .join('')
    .replace(/^\./, '');
}

/** An export is often one long line, where the keys say more than a column does. */
function withSteps(problem: Problem): string {
  return problem.path.length > 0 ? `${stepsOf(problem)}: ${problem.cause}` : problem.cause;
}

async function readJson(file: string): Promise<{ text: string; json: unknown }> {
  const { text, guess } = await readGiven(file, 'JSON');
  if (guess?.garbled) throw unsureOf(file, guess);
  if (text.trim() === '') throw new InputError(`${file}: The file is empty. Export it again, as JSON.`);
  try {
    return { text, json: JSON.parse(text) };
  } catch (error) {
    const { message } = error as SyntaxError;
    const before = text.slice(0, positionOf(message, text)).split('\n');
    const place = `${file}:${before.length}:${before.at(-1)!.length + 1}`;
    const cause = `This is not JSON: ${message.replace(/( in JSON)? at position.*| is not valid JSON/s, '')}`;
    const suggestion = /^\s*[[{]/.test(text)
      ? 'Mend it, or export it again.'
      : 'Give the exported JSON file. Share links, short codes and YAML cannot be imported.';
    throw new InputError(`${place}: ${showProblem({ cause, suggestion })}`);
  }
}

/** V8 gives a position, or else quotes the text from ten characters before the fault, or else ran out of text. */
function positionOf(message: string, text: string): number {
  // eslint-disable-next-line no-restricted-syntax -- V8 gives the place only in its words
  const position = /at position (\d+)/.exec(message)?.[1];
  if (position !== undefined) return Number(position);
  // eslint-disable-next-line no-restricted-syntax -- as above
  const [, token, dots, excerpt] = /^Unexpected token '(.)', (\.{3})?"(.*)"(?:\.{3})? is not/s.exec(message) ?? [];
  if (token === undefined) return text.trimEnd().length;
  return Math.max(0, text.indexOf(excerpt)) + (dots ? 10 : Math.max(0, excerpt.indexOf(token)));
}

/** A line break in a user's name must not end the comment. */
function comment(lines: string[]): string | undefined {
  return lines.map((line) => ` ${line.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, ' ')}`).join('\n') || undefined;
}

function toYaml(game: string, entries: Imported[], notes: string[]): string {
  // Words such as "no" and "<<" are quoted, so that they stay text to any reader.
  const document = new Document({ game }, { compat: 'yaml-1.1', aliasDuplicateObjects: false });
  document.commentBefore = comment(notes) ?? null;
  // Two imported files may bring the same gun.
  if (entries.some(({ section }) => section === 'weapons'))
    document.set('copies', document.createNode(['weapons'], { flow: true }));
  for (const { section, name, value, comments } of entries) {
    if (!document.has(section)) {
      (document.contents as YAMLMap).add(
        new Pair(Object.assign(new Scalar(section), { spaceBefore: true }), new YAMLMap()),
      );
    }
    const node = document.createNode(value, { aliasDuplicateObjects: false }) as YAMLMap;
    for (const list of node.items.map((pair) => pair.value).filter(isSeq)) {
      for (const line of list.items.filter(isMap)) line.flow = true;
    }
    const key = Object.assign(new Scalar(name), { commentBefore: comment(comments) });
    (document.get(section) as YAMLMap).add(new Pair(key, node));
  }
  return document.toString({ lineWidth: 0, blockQuote: false, flowCollectionPadding: false });
}
