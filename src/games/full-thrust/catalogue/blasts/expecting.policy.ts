import { expectedX, expectedY } from '../../pilots/regular/notes.js';
import { isNovice } from '../../pilots/skill.js';
import type { ShipAt } from '../../resolver/state.js';
import { reckonEnemy, spot, Spot } from '../../services/reckoning.policy.js';

/** Sets `spot` to where this ship's pilot expects the enemy to be after this turn's move. */
export function expectEnemy(ship: ShipAt, enemy: ShipAt): void {
  if (isNovice(ship)) return reckonEnemy(enemy);
  spot[Spot.X] = expectedX(enemy);
  spot[Spot.Y] = expectedY(enemy);
}
