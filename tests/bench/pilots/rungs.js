// One rung of the ladder of skills: a fleet against its mirror image, flown by a lesser pilot.
import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { MEETING, plansOf, play, seated } from './play.js';

const LADDER = parse(readFileSync(new URL('ladder.yaml', import.meta.url), 'utf8'));
export const FLEETS = Object.keys(LADDER.fleets);
const DOCTRINES = ['close', 'stand-off', 'broadside'];
const MORE_DOCTRINES = { salvos: ['missile'], missiles: ['missile'], carriers: ['carrier'] };

export async function mirrorOf(fleet) {
  return (await plansOf({ ...LADDER, engagements: [{ ...MEETING, name: fleet, sides: [fleet, fleet] }] }))[0];
}

/** The better pilot's score against the other's best doctrine, which is chosen in `trying` fights on other dice. */
export async function rung(pool, fleet, [better, lesser], { trying, fights, seed }) {
  const plan = await mirrorOf(fleet);
  const scoreOf = async (doctrine, count, dice) =>
    (await play(pool, seated(plan, [{ skill: better }, { skill: lesser, doctrine }]), count, dice)).score;
  const doctrines = [...DOCTRINES, ...(MORE_DOCTRINES[fleet] ?? [])];
  const tried = await Promise.all(doctrines.map((doctrine) => scoreOf(doctrine, trying, seed + 1)));
  const doctrine = doctrines[tried.indexOf(Math.min(...tried))];
  return { doctrine, score: await scoreOf(doctrine, fights, seed) };
}
