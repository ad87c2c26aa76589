/** YAML to a checked Scenario, or to one InputError that lists every mistake. */
import { basename, extname } from 'node:path';
import { z } from 'zod';
import { checkAgenda } from '../analysis/agenda.js';
import { Mistake } from '../core/problems.js';
import { quote, validate } from '../core/validate.js';
import { DEFAULT_GAME, loadGame } from '../games/registry.js';
import { header, HEADER_KEYS, SCENARIO_FORMAT } from './envelope.js';
import { refusal, showFindings, showProblem, type Finding } from './findings.js';
import { complainIn, gather, joinSources, type Joined } from './include.js';
import { InputError } from './input-error.js';
import { openClaims, openData } from './open.js';
import { patched } from './patch.js';
import type { Scenario } from './scenario.js';
import { parseSource, type Source } from './source.js';
import { readText } from './text.js';

export async function loadScenario(file: string): Promise<Scenario> {
  const text = await readText(file).catch((error: unknown) => {
    throw error instanceof Mistake
      ? new InputError(`${file}: ${showProblem({ ...error, cause: error.message })}`)
      : error;
  });
  return parseScenario(text, file);
}

/** `file` names the text in messages, and its folder is where includes are looked for. */
export async function parseScenario(text: string, file = 'scenario.yaml'): Promise<Scenario> {
  const findings: Finding[] = [];
  const top = parseSource(text, file, findings);
  if (!top) throw refusal(findings);
  refuseNewerFormat(top);
  const gameId = validate(header.game, top.data.game, ['game'], complainIn(top, findings));
  const sources = await gather(top, findings);
  if (!gameId || !sources) throw refusal(findings);
  for (const source of sources) {
    if (source !== top) checkLibraryHeader(source, gameId, findings);
  }
  checkFights(top, findings);
  const { data, locate } = joinSources(sources, findings);
  const ownHeader = Object.entries(top.data).filter(([key]) => HEADER_KEYS.includes(key));
  const joined = { data: { ...Object.fromEntries(ownHeader), ...data }, locate };
  const includes = sources.filter((source) => source !== top).map((source) => source.file);
  const scenario = build({ file, includes, game: await loadGame(gameId) }, joined, findings);
  const unfit: Finding[] = [];
  checkAgenda(scenario, complainIn(top, unfit));
  if (unfit.length > 0) throw refusal(unfit);
  return scenario;
}

/** Only the game's built-in weapons and designs. */
export function emptyScenario(gameId = DEFAULT_GAME): Promise<Scenario> {
  return parseScenario(JSON.stringify({ game: gameId }), 'built-in');
}

/** Nothing else is reported, since what looks like a mistake may be right in the newer format. */
function refuseNewerFormat(source: Source): void {
  const { format } = source.data;
  if (typeof format !== 'number' || format <= SCENARIO_FORMAT) return;
  const cause = `This file is in format ${format}, and this version of Shakedown reads format ${SCENARIO_FORMAT}.`;
  throw refusal([{ place: source.locate(['format']), cause, suggestion: 'Install a newer Shakedown.' }]);
}

function checkLibraryHeader(library: Source, gameId: string, findings: Finding[]): void {
  refuseNewerFormat(library);
  const complain = complainIn(library, findings);
  const { game = gameId } = library.data;
  if (game !== gameId) {
    const cause = `This file is for ${quote(game)}, but is included in a scenario for "${gameId}".`;
    complain({ path: ['game'], cause, suggestion: 'Include only files of the same game.' });
  }
  validate(z.object(header).omit({ game: true }), library.data, [], complain);
}

/** YAML reads 200.000 as 200, but much of the world means two hundred thousand. */
function checkFights(top: Source, findings: Finding[]): void {
  const typed = top.spelling(['fights']) ?? '';
  if (!/^\d{1,3}\.000$/.test(typed)) return;
  const suggestion = `Write ${typed.replace('.', '')} or ${Number(typed)}.`;
  complainIn(top, findings)({ path: ['fights'], cause: `${typed} fights can be read in two ways.`, suggestion });
}

function build(origin: Pick<Scenario, 'file' | 'includes' | 'game'>, joined: Joined, earlier: Finding[]): Scenario {
  const { file, game } = origin;
  const opened = openData(game, joined.data);
  const { salvage, envelope, armoury } = opened;
  const claims = openClaims(game, opened);
  const findings = [...earlier];
  salvage.problems.forEach(complainIn(joined, findings));
  if (!envelope || !armoury || findings.some(({ warning }) => !warning)) throw refusal(findings);
  return {
    ...origin,
    title: envelope.title ?? basename(file, extname(file)),
    seed: envelope.seed,
    fights: envelope.fights,
    engagements: envelope.engagements,
    claims,
    agenda: envelope.report,
    armoury,
    warnings: showFindings(findings),
    written: joined.data,
    vary: (patch) => build(origin, { ...joined, data: patched(joined.data, patch) }, []),
  };
}
