/** A scenario that is being typed: its mistakes, and as much of it as can be used in spite of them. */
import type { Problem } from '../../core/problems.js';
import { respelt } from '../../core/spelling.js';
import { isEntries } from '../../core/validate.js';
import { InputError } from '../../core/input-error.js';
import { GAME_IDS } from '../../games/registry.js';
import { Refusal, type Finding } from '../../scenario/findings.js';
import { gather, joinSources } from '../../scenario/include.js';
import { emptyScenario, loadScenario } from '../../scenario/load.js';
import { patched, type Patch } from '../../scenario/patch.js';
import type { Scenario } from '../../scenario/scenario.js';
import { parseSource, respellKeys, type Source } from '../../scenario/source.js';
import type { Work } from '../contents.js';

export interface Draft {
  game?: string;
  /** Absent if there is any mistake. */
  whole?: Scenario;
  /** Without the entries that have mistakes, or that need one which has. */
  sound?: Scenario;
  findings: (Finding & Pick<Problem, 'costed'>)[];
}

/** A weapon, the designs that carry it, those that extend them, and their fleets. */
const MOST_ROUNDS = 5;

function findingsOf(error: unknown, file: string): Finding[] {
  if (error instanceof Refusal) return error.findings;
  if (!(error instanceof InputError)) throw error;
  return [{ place: { file, line: 1, column: 1 }, cause: error.message, suggestion: '' }];
}

function without(data: Patch, findings: Finding[]): Patch {
  return findings.reduce((rest, { path: [section, name] = [] }) => {
    if (section === undefined) return rest;
    const isEntry = name !== undefined && isEntries(rest[section]);
    return patched(rest, { [section]: isEntry ? { [name]: undefined } : undefined });
  }, data);
}

async function soundPart(top: Source, game: string, known: Finding[]): Promise<Scenario | undefined> {
  const sources = await gather(top, []);
  if (!sources) return undefined;
  const empty = await emptyScenario(game);
  const sections = [...Object.keys(empty.game.sections), 'fleets'];
  for (const source of sources) respellKeys(source, sections);
  let data = Object.fromEntries(
    Object.entries(joinSources(sources, []).data).filter(([section]) => sections.includes(section)),
  );
  for (let round = 0, findings = known; round < MOST_ROUNDS; round++) {
    // Leaving out a rule or a price would change every figure, and not just hide some.
    if (findings.some(({ path }) => path?.[0] === 'rules' || path?.[0] === 'prices')) return undefined;
    try {
      return empty.vary((data = without(data, findings)));
    } catch (error) {
      findings = findingsOf(error, top.file);
    }
  }
  return undefined;
}

async function readDraft(work: Work): Promise<Draft> {
  try {
    const whole = await loadScenario(work.scenario);
    return { game: whole.game.id, whole, sound: whole, findings: [] };
  } catch (error) {
    const findings = findingsOf(error, work.scenario);
    const top = parseSource(work.files[work.scenario], work.scenario, []);
    if (top) respellKeys(top, ['game']);
    const game = typeof top?.data.game === 'string' ? respelt(top.data.game, GAME_IDS) : '';
    return top && GAME_IDS.includes(game)
      ? { game, sound: await soundPart(top, game, findings), findings }
      : { findings };
  }
}

let last: { key: string; draft: Draft } | undefined;

/** One keystroke brings several calls about the same text. */
export async function draftOf(work: Work): Promise<Draft> {
  const key = JSON.stringify(work);
  if (last?.key !== key) last = { key, draft: await readDraft(work) };
  return last.draft;
}
