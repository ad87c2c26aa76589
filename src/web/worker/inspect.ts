/** What the page shows of a scenario as it is typed: its mistakes, its costs, and the names that it can use. */
import { listShips, type ShipsResult } from '../../analysis/ships.js';
import type { DesignSheet, FleetSheet, RangeTable, RuleSheet } from '../../core/game.js';
import { hashHex } from '../../core/hash.js';
import { attempt, type Path, type Problem } from '../../core/problems.js';
import { MOST_SHOWN, showProblem, type Place } from '../../scenario/findings.js';
import type { Scenario } from '../../scenario/scenario.js';
import { FORMS_GAME, type Work } from '../contents.js';
import { draftOf } from './draft.js';

export interface Remark {
  place: Place;
  text: string;
  path?: Path;
  warning?: boolean;
}

export interface Inspection {
  remarks: Remark[];
  /** Absent while there is a mistake. It changes with what the scenario says, and not with its comments or layout. */
  stamp?: string;
  /** It changes when the built-in ships' points may have. */
  costing?: string;
  game?: string;
  /** What its points are called. */
  points: string;
  title?: string;
  fights?: number;
  seed?: number;
  skills: readonly string[];
  canSearch: boolean;
  canPriceShips: boolean;
  inventions: string[];
  engagements: string[];
  claims: string[];
  designs: Map<string, NonNullable<Problem['costed']> | DesignSheet>;
  fleets: Map<string, FleetSheet>;
  /** Of its inventions, in a game whose weapons have no form to show them. */
  tables: { name: string; table: RangeTable; unit: string }[];
}

/** A scenario keeps its warnings as they are printed. */
function warningsOf({ warnings }: Scenario): Remark[] {
  return warnings.map((printed) => {
    const [, file, line, column, text] = /^(.*?):(\d+):(\d+): (.*)$/s.exec(printed)!;
    return { place: { file, line: Number(line), column: Number(column) }, text, warning: true };
  });
}

function tablesOf({ armoury }: Scenario): Inspection['tables'] {
  return (armoury.ownRules?.() ?? []).flatMap(({ id }) => {
    const table = attempt(
      [],
      () => {},
      () => armoury.rangeTable?.({ id }),
    );
    return table ? { name: id, table, unit: armoury.rangeUnit } : [];
  });
}

export function stampOf({ written }: Scenario): string {
  return hashHex(JSON.stringify(written));
}

export async function inspect(work: Work): Promise<Inspection> {
  const { game, whole, sound, findings } = await draftOf(work);
  const mistakes = findings.map((one): Remark => ({ place: one.place, path: one.path, text: showProblem(one) }));
  const unbuilt = findings.flatMap(({ path, costed }) => (costed ? [[String(path![1]), costed] as const] : []));
  // A design with a mistake is left out, and a published one of its name must not be costed in its place.
  const broken = new Set(findings.flatMap(({ path, warning }) => (path?.[0] === 'designs' && !warning ? path[1] : [])));
  const designs = [...(sound?.armoury.designs ?? [])].filter(([name]) => !broken.has(name));
  const fleets = [...(sound?.armoury.fleets ?? [])].filter(
    ([, { ships }]) => !ships.some(({ design }) => broken.has(design)),
  );
  return {
    remarks: (whole ? warningsOf(whole) : mistakes).slice(0, MOST_SHOWN),
    ...(whole && { stamp: stampOf(whole), title: whole.title, fights: whole.fights, seed: whole.seed }),
    costing: sound && JSON.stringify([sound.game.id, sound.written.rules, sound.written.prices]),
    game,
    points: sound?.armoury.currency?.toUpperCase() ?? 'points',
    skills: sound?.game.skills?.names ?? [],
    canSearch: sound?.armoury.market !== undefined,
    canPriceShips: sound?.armoury.wholeTrial !== undefined,
    inventions: sound?.armoury.ownRules?.().map(({ id }) => id) ?? [],
    engagements: whole?.engagements.map(({ name }) => name) ?? [],
    claims: whole?.claims.map(({ id }) => id) ?? [],
    designs: new Map([...designs, ...unbuilt]),
    fleets: new Map(fleets),
    tables: sound && game !== FORMS_GAME ? tablesOf(sound) : [],
  };
}

export interface Catalogue extends Pick<ShipsResult, 'designs' | 'fleets'> {
  game: string;
  rules: Pick<RuleSheet, 'id' | 'title' | 'kind' | 'origin' | 'supporting' | 'keys'>[];
}

/** What is built into the scenario's game, costed in its points. */
export async function catalogue(work: Work): Promise<Catalogue | undefined> {
  const { sound } = await draftOf(work);
  if (!sound) return undefined;
  const { designs, fleets } = await listShips({
    scenario: sound.vary({ fleets: undefined, engagements: [], field: undefined }),
  });
  return { game: sound.game.id, designs, fleets, rules: sound.game.catalogue() };
}
