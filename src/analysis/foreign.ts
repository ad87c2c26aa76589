/** Telling a folder's other YAML, such as a site's settings, from a scenario with mistakes in it. */
import { distance } from 'fastest-levenshtein';
import { basename } from '../core/paths.js';
import { platform } from '../core/platform.js';
import { loosely } from '../core/spelling.js';
import { GAME_IDS, loadGame } from '../games/registry.js';
import { SHARED_SECTIONS } from '../scenario/envelope.js';
import { MOST_BYTES } from '../scenario/text.js';

/** Other programs' files have these too, as they have `title` and `include`. */
const COMMON_SECTIONS = ['rules', 'tables', 'figures', 'classes', 'sonar'];
const FIRST_WORD = /^[ \t]*["']?(\w[\w-]*)/;

async function scenarioKeys(): Promise<string[]> {
  const games = await Promise.all(GAME_IDS.map((id) => loadGame(id)));
  const sections = games.flatMap((game) => Object.keys(game.sections)).filter((key) => !COMMON_SECTIONS.includes(key));
  return ['game', 'fights', ...SHARED_SECTIONS, ...sections].map(loosely);
}

/** The lines that may hold the outermost keys. The file need not be valid YAML, so it is not parsed. */
function outerLines(text: string): string[] {
  const lines = text.split(/[\r\n]+/).filter((line) => !/^\s*(#|---|```|$)/.test(line));
  if (/^\s*\{(?!\{)/.test(lines[0] ?? '')) return lines.flatMap((line) => line.split(/[{,]/));
  const margin = lines[0]?.search(/\S/);
  return lines.filter((line) => line.search(/\S/) <= margin);
}

/** As in "gmae: ID", with a game's id. Another program's "name: ID" is not a misspelling. */
function misspellsGame(key: string, line: string): boolean {
  return key !== 'name' && distance(key, 'game') <= 2 && GAME_IDS.some((id) => line.includes(id));
}

/** True only if nothing suggests that the file was meant as a scenario. One that cannot be read may have been. */
export async function isForeign(file: string): Promise<boolean> {
  const { files } = platform();
  const bytes = await files.read(file, MOST_BYTES).catch(() => undefined);
  if (!bytes || /scenario/i.test(basename(file))) return false;
  // Keys are ASCII, so the rest is dropped, whatever the encoding or the damage.
  const text = new TextDecoder().decode(bytes).replace(/[^\t\n\r -~]/g, '');
  // A failed save leaves a scenario blank. A site's own files, such as _config.yml, are often blank on purpose.
  if (text.trim() === '') return basename(file).startsWith('_');
  if (/^#.*\$schema=.*scenario\.schema\.json/m.test(text)) return false;
  const known = await scenarioKeys();
  return !outerLines(text).some((line) => {
    const key = loosely(FIRST_WORD.exec(line)?.[1] ?? '');
    return known.includes(key) || misspellsGame(key, line);
  });
}
