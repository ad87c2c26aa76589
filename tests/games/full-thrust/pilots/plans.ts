/** Plans for testing pilots: the same fights at other skills and doctrines. */
import { DOCTRINES } from '../../../../src/games/full-thrust/pilots/doctrines.js';
import { randomScenarios } from '../examples.js';
import { design, FORE, planOf } from '../table.js';

export const SKILLS = ['novice', 'regular', 'expert'];

export function withSide(plan, index, changes) {
  return { ...plan, sides: plan.sides.with(index, { ...plan.sides[index], ...changes }) };
}

export function flownBy(plan, first, second = first) {
  return withSide(withSide(plan, 0, { skill: first }), 1, { skill: second });
}

/** The side's last line of ships has this doctrine, and the rest have the side's. */
export function withOwnDoctrine(plan, index, doctrine) {
  const { ships } = plan.sides[index];
  return withSide(plan, index, { ships: ships.with(-1, { ...ships.at(-1), doctrine }) });
}

/** Random mixes of rules, in which some ships of each side have a doctrine of their own. */
export async function mixedPlans(count, seed) {
  const doctrines = [...DOCTRINES.keys()];
  return (await randomScenarios(count, seed)).map(({ scenario }, number) =>
    [0, 1].reduce(
      (plan, side) => withOwnDoctrine(plan, side, doctrines[(2 * number + side) % doctrines.length]),
      scenario.armoury.setups.get('meeting').plan,
    ),
  );
}

const cruiser = (systems, mass = 90) => design(systems, { mass, hull: 14, firecons: 2, ftl: true });
const lopsided = cruiser([{ type: 'beam', class: 3, arcs: ['FS', 'AS'], count: 2 }], 80);
const gunship = cruiser([{ type: 'beam', class: 2, arcs: FORE, count: 3 }]);
const launcher = cruiser([
  { type: 'beam', class: 2 },
  { type: 'salvo-rack', count: 2 },
  { type: 'fighter-bay' },
  { type: 'pds', count: 2 },
]);
const MANOEUVRES = ['rolling', 'side-slip', 'corkscrew'];

function mirror(ships, keys = {}) {
  return planOf({ a: ships, b: ships, fleetA: keys, fleetB: keys, engagement: { range: 30, velocity: 6 } });
}

/** Two ships a side, and the same on both. */
export const MIRRORS = {
  guns: await mirror([gunship, lopsided]),
  'ordnance and manoeuvres': await mirror([launcher, lopsided], { 'house-rules': MANOEUVRES }),
};
