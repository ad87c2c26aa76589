/** YAML to a checked Scenario, or to one InputError that lists every mistake. */
import { z } from 'zod';
import { stem } from '../core/paths.js';
import type { Problem } from '../core/problems.js';
import { respelt } from '../core/spelling.js';
import { quote, validate } from '../core/validate.js';
import { DEFAULT_GAME, GAME_IDS, loadGame } from '../games/registry.js';
import { withBuiltInFleets } from './built-in-fleets.js';
import { checkAgenda, checkDraftAgenda } from './check-agenda.js';
import { deeperProblems } from './deeper.js';
import { header, HEADER_KEYS, SCENARIO_FORMAT, SHARED_SECTIONS } from './envelope.js';
import { unfightable } from './fightable.js';
import { refusal, showFindings, type Finding } from './findings.js';
import { complainIn, gather, joinSources, type Joined } from './include.js';
import { mended, readLoosely } from './mend.js';
import { openAll } from './open.js';
import { patched } from './patch.js';
import type { Scenario } from './scenario.js';
import { parseSource, respellKeys, type Source } from './source.js';
import { readGiven } from './text.js';
import type { Data } from './tree.js';

export async function loadScenario(file: string): Promise<Scenario> {
  return parseScenario((await readGiven(file)).text, file);
}

/** `file` names the text in messages, and its folder is where includes are looked for. */
export async function parseScenario(text: string, file = 'scenario.yaml'): Promise<Scenario> {
  const findings: Finding[] = [];
  const top = parseSource(text, file, findings);
  if (!top) throw refusal(findings);
  respellKeys(top, HEADER_KEYS);
  refuseNewerFormat(top);
  const gameId = validate(header.game, gameOf(top), ['game'], complainIn(top, findings));
  const sources = await gather(top, findings);
  if (!gameId || !sources) throw refusal(findings);
  const game = await loadGame(gameId);
  for (const source of sources) {
    respellKeys(source, [...Object.keys(game.sections), ...SHARED_SECTIONS]);
    if (source !== top) checkLibraryHeader(source, gameId, findings);
  }
  const { data, ...places } = joinSources(sources, findings);
  const ownHeader = Object.entries(top.data).filter(([key]) => HEADER_KEYS.includes(key));
  const joined = { data: { ...Object.fromEntries(ownHeader), ...data }, ...places };
  const includes = sources.filter((source) => source !== top).map((source) => source.file);
  const origin = { file, includes, game };
  let scenario = build(origin, joined, findings, top);
  const fitsAgenda = (written: Data): Problem[] => {
    const unfit: Problem[] = [];
    if (written !== scenario.written) scenario = build(origin, { ...joined, data: written }, []);
    checkAgenda(scenario, (problem) => unfit.push(problem));
    return unfit;
  };
  mended(scenario.written, fitsAgenda).problems.forEach(complainIn(top, findings));
  const tooLarge = await unfightable(scenario);
  if (tooLarge) complainIn(joined, findings)(tooLarge);
  if (findings.length > 0) throw refusal(findings);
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
  const game = gameOf(library) ?? gameId;
  if (game !== gameId) {
    const cause = `This file is for ${quote(game)}, but is included in a scenario for "${gameId}".`;
    complain({ path: ['game'], cause, suggestion: 'Include only files of the same game.' });
  }
  readLoosely(z.object(header).omit({ game: true }), library.data, complain);
}

function gameOf({ data: { game } }: Source): unknown {
  return typeof game === 'string' ? respelt(game, GAME_IDS) : game;
}

/** With `top`, a refusal also lists the mistakes under that file's `report`. */
function build(
  origin: Pick<Scenario, 'file' | 'includes' | 'game' | 'skill'>,
  joined: Joined,
  earlier: Finding[],
  top?: Source,
): Scenario {
  const { file, game, skill } = origin;
  let opened!: ReturnType<typeof openAll>;
  const open = (typed: Data): Problem[] => (opened = openAll(game, typed, skill)).problems;
  const deeper = (typed: Data, known: Problem[]): Problem[] =>
    deeperProblems(typed, known, (filled) => openAll(game, filled).problems);
  const { data: typed, problems } = mended(joined.data, open, {
    notation: game.notation,
    borrowed: joined.borrowed,
    deeper,
  });
  const { data } = withBuiltInFleets(game, typed);
  const { envelope, armoury, claims } = opened;
  const findings = [...earlier];
  problems.forEach(complainIn(joined, findings));
  if (!envelope || !armoury || findings.some(({ warning }) => !warning)) {
    // A section that could not be read may hold whatever the agenda names.
    if (top && envelope && problems.every(({ path, warning }) => warning || path.length > 1))
      checkDraftAgenda({ written: data, game, agenda: envelope.report, armoury }, complainIn(top, findings));
    throw refusal(findings);
  }
  return {
    ...origin,
    title: envelope.title ?? stem(file),
    seed: envelope.seed,
    fights: envelope.fights,
    engagements: envelope.engagements,
    claims,
    agenda: envelope.report,
    armoury,
    warnings: showFindings(findings),
    written: data,
    vary: (patch) => build(origin, { ...joined, data: patched(data, patch) }, []),
    flownBy: (chosen) => build({ ...origin, skill: chosen }, { ...joined, data }, []),
  };
}
