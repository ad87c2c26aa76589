import { Mistake } from '../../../../core/problems.js';
import type { FullThrustPlan } from '../../plan.js';
import { BASE_GAME, type Sheet } from '../rule.js';
import { ID } from './asteroid.js';

/** In inches. A ship that is placed at one's edge must not be on the next. */
const LEAST_GAP = 0.25;

function checkGaps({ terrain }: FullThrustPlan): void {
  terrain.forEach((one, index) => {
    const touched = terrain.slice(0, index).find((other) => {
      const gap = Math.hypot(one.x - other.x, one.y - other.y) - Number(one.data.radius) - Number(other.data.radius);
      return one.rule === ID && other.rule === ID && gap < LEAST_GAP;
    });
    if (touched)
      throw new Mistake(
        `This asteroid touches the one at x ${touched.x}, y ${touched.y}.`,
        `Leave ${LEAST_GAP} inches between them, or place one larger asteroid.`,
        ['terrain', index],
      );
  });
}

export const asteroidSheet: Sheet = {
  title: 'Asteroid',
  source: { document: BASE_GAME, heading: 'Asteroids' },
  summary:
    'Nobody fires along a line that crosses it. A ship whose path crosses it must roll its velocity less its thrust, or more, on a d6, or be destroyed.',
  cost: 'None.',
  reading:
    'The rule is as the Starship Design System (github.com/ericabxy/starship-design-system) restates it. A ship uses the thrust that it has left, and rolls once for each asteroid that it meets. One that would stand on it, at the start or after a move, is placed at its nearest edge. It also blocks fighters’ attacks, point and area defence, ordnance that is homing on a ship, and shock waves. No marker is placed through it, and other ordnance that crosses it is lost. Pilots steer ships and missiles round it.',
  standIns: [
    'We found no size for an asteroid, and no rule for ordnance or fighters near one. Where the scenario sets no radius, ours is 2", and it blocks them as it does fire.',
  ],
  gaps: 'Asteroids neither move nor break up. Fighters are taken to fly round one, at no cost in distance. Pilots do not use one as cover.',
  trial: { terrain: [{ type: ID }] },
  terrain: { keys: { radius: { decimal: [0.5, 12], default: 2, about: 'its radius in inches' } } },
  checkPlan: checkGaps,
};
