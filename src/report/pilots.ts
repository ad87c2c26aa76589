/** How a report says who flew its fights. */
import { flownIn } from '../analysis/claims/flown.js';
import type { EngagementResult, Report, ScenarioReport } from '../analysis/results.js';
import { describePilots, type Flown } from '../analysis/skill.js';
import { fewerFightsNote } from '../analysis/slow-fights.js';

function unnamed({ skill }: { skill?: string[] | null }): Flown {
  return { skill: skill && skill[0] };
}

function sidesIn({ run, claims, prices = [], sweeps = [], matrix, pricelist }: ScenarioReport): Flown[] {
  const cells = sweeps.flatMap((sweep) => sweep.cells.flatMap(({ result }) => result ?? []));
  const bouts = [...(run?.engagements ?? []), ...cells, ...(matrix?.matchups ?? [])];
  const listed = pricelist ? [{ skill: pricelist.skill }] : [];
  return [
    ...bouts.flatMap(({ sides }): Flown[] => sides),
    ...listed,
    ...flownIn(claims?.claims ?? []),
    ...prices.map(unnamed),
  ];
}

/** For the whole report, so that it is said once. */
export function pilotsIn({ scenarios, ledgers = [] }: Report): string | undefined {
  const evidence = ledgers.flatMap(({ board }) => board.rules.flatMap((rule) => rule.evidence ?? []));
  return describePilots([...scenarios.flatMap(sidesIn), ...evidence.map(unnamed)]);
}

/** Beside one result of a report. It leaves the warning about a game with no skills to `pilotsIn`. */
export function flownBy(sides: Flown[]): string[] {
  return [describePilots(sides.filter(({ skill }) => skill)) ?? []].flat();
}

export function engagementNotes({ fewerFights }: EngagementResult): string[] {
  return fewerFights ? [fewerFightsNote()] : [];
}

/** On a board, only evidence that regulars did not fly is marked. */
export function skillMark(skill: string[] | null | undefined): string | undefined {
  return skill && skill[0] !== 'regular' ? `${skill[0]} pilots` : undefined;
}
