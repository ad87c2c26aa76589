/** The `skill` option, and the words in which results say who flew. */
import { InputError } from '../core/input-error.js';
import { didYouMean } from '../core/problems.js';
import { respelt } from '../core/spelling.js';
import { quote } from '../core/validate.js';
import type { Scenario } from '../scenario/scenario.js';

/** Null in a game that has only one kind of pilot. */
export type Skill = string | null;

/** A side of some fight. A result that an earlier version stored has no `skill`. */
export interface Flown {
  fleet?: string;
  skill?: Skill;
}

/** The weakest skill, and that of everything stored before there were skills. */
export const NOVICE = 'novice';
export const REGULAR = 'regular';
export const EXPERT = 'expert';
/** For a side of a claim that rests on fights at several skills. */
const MIXED = 'mixed';
const UNCHECKED = 'pilots have not been checked against better play.';

const list = new Intl.ListFormat('en-GB');

/** Every analysis that fights starts here. With no skill, each fleet keeps its own. */
export function withSkill(scenario: Scenario, skill: string | undefined): Scenario {
  if (skill === undefined) return scenario;
  const { skills, title } = scenario.game;
  if (!skills) throw new InputError(`--skill: ${title} has only one kind of pilot. Leave out --skill.`);
  const meant = respelt(String(skill), skills.names);
  if (!skills.names.includes(meant))
    throw new InputError(`--skill: there is no skill ${quote(skill)}. ${didYouMean(meant, skills.names)}`);
  return meant === scenario.skill ? scenario : scenario.flownBy(meant);
}

/** Among scenarios of several games, a skill is for those that have skills. It is refused only if none has. */
export function allWithSkill(scenarios: Scenario[], skill: string | undefined): Scenario[] {
  const anyHas = scenarios.some(({ game }) => game.skills);
  return scenarios.map((scenario) => (anyHas && !scenario.game.skills ? scenario : withSkill(scenario, skill)));
}

/** Of both sides of a trial. */
export function trialSkill({ skill, game }: Scenario): Skill {
  return skill ?? game.skills?.usual ?? null;
}

/** One skill for each side, from several fights' skills by side. Null if none has any. */
export function sharedSkills(fights: (string[] | null | undefined)[]): string[] | null {
  const known = fights.filter((skills) => skills != null);
  return known[0]?.map((skill, side) => (known.every((other) => other[side] === skill) ? skill : MIXED)) ?? null;
}

/** "regular pilots", or "expert against novice pilots". */
export function pilotsOf(skills: Skill[]): string {
  return `${[...new Set(skills)].join(' against ')} pilots`;
}

/** Who flew, in a sentence or two. Undefined if nothing was fought. */
export function describePilots(sides: Flown[]): string | undefined {
  const skills = [...new Set(sides.flatMap(({ skill }) => skill ?? []))];
  const unchecked = sides.some(({ skill }) => skill === null);
  if (skills.length === 0) return unchecked ? `These ${UNCHECKED}` : undefined;
  const named = skills.length > 1 && sides.every(({ fleet }) => fleet !== undefined);
  const withFleets = (skill: string): string => {
    const fleets = new Set(sides.filter((side) => side.skill === skill).map(({ fleet }) => fleet));
    return `${skill} pilots (${[...fleets].join(', ')})`;
  };
  const flown = named ? list.format(skills.map(withFleets)) : `${list.format(skills)} pilots`;
  return unchecked
    ? `Flown by ${flown} where the game has skills. The other games' ${UNCHECKED}`
    : `Flown by ${flown}.`;
}
