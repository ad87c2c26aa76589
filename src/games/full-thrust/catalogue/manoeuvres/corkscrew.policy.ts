import { onOrder } from '../../pilots/hooks.js';
import { considerOrders, nearestEnemy } from '../../pilots/pilot.js';
import { Note } from '../../pilots/regular/notes.js';
import { isNovice } from '../../pilots/skill.js';
import { Contact, contacts } from '../../resolver/contacts.js';
import { rangeBetween } from '../../resolver/geometry.js';
import { listen } from '../../resolver/hooks.js';
import { turnLimit } from '../../resolver/movement.js';
import { mayOrder } from '../../resolver/orders.js';
import { settings } from '../../resolver/per-plan.js';
import { firstEnemy, thrustOf } from '../../resolver/ships.js';
import { Expected, Inch, Ship, shipField, state, type ShipAt } from '../../resolver/state.js';
import { beginAlternative, endAlternative } from '../../services/manoeuvres.policy.js';
import {
  expectedFire,
  fireScore,
  foreseeShot,
  harmScore,
  imagineShot,
  measureFirepower,
  SHOT,
} from '../../services/stakes.policy.js';
import type { PilotPolicy } from '../rule.js';
import {
  CORKSCREW,
  MISSILES_LOST,
  spin,
  SPOILS_ENEMY_GUNS,
  SPOILS_ENEMY_SALVOS,
  stressDice,
  THRUST_COST,
} from './corkscrew.js';
import { mirrorCharts } from './rolling.policy.js';

const SALVO_MOUNTS = shipField();
const SALVO_RANGE = 30 * Inch.Units;
/** A beam die's mean; and a missile's, cut because most salvos are held back, miss or are shot down. */
const STRESS_PER_DIE = Math.round(0.8 * Expected.Units);
const DAMAGE_PER_MISSILE = 0.5 * Expected.Units;
/** The enemy may not be where the pilot expects, and the cost is certain. */
const DOUBT_COST = 250;

function salvosReady(ship: ShipAt, target: ShipAt): number {
  if (target === 0 || rangeBetween(ship, target) > SALVO_RANGE) return 0;
  return Math.min(state[ship + SALVO_MOUNTS], state[ship + Ship.Loaded]);
}

function fireSpoiled(enemy: ShipAt, ship: ShipAt): number {
  imagineShot(enemy, ship);
  const plain = expectedFire(enemy);
  contacts[SHOT + Contact.Modifier]--;
  return plain - expectedFire(enemy);
}

/** The damage that a corkscrew should spare the ship, from the enemies that it expects to fire at it. */
function damageDodged(ship: ShipAt): number {
  if (settings[SPOILS_ENEMY_SALVOS] === 0) return 0;
  let dodged = 0;
  for (let enemy = firstEnemy(ship); enemy !== 0; enemy = state[enemy + Ship.Next]) {
    if ((isNovice(ship) ? nearestEnemy(enemy) : state[enemy + Note.BestTarget]) !== ship) continue;
    dodged += salvosReady(enemy, ship) * settings[MISSILES_LOST] * DAMAGE_PER_MISSILE;
    if (settings[SPOILS_ENEMY_GUNS] !== 0) dodged += fireSpoiled(enemy, ship);
  }
  return dodged;
}

function weighCorkscrew(ship: ShipAt): void {
  const spare = thrustOf(ship) - THRUST_COST;
  if (spare < 0 || !mayOrder(CORKSCREW, ship)) return;
  const saved = damageDodged(ship);
  const spoiled =
    settings[SPOILS_ENEMY_SALVOS] !== 0
      ? 0
      : salvosReady(ship, state[ship + Ship.Quarry]) * settings[MISSILES_LOST] * DAMAGE_PER_MISSILE;
  const most = Math.min(spare, turnLimit(ship, thrustOf(ship)));
  for (let limit = 0; limit <= most; limit++) {
    beginAlternative(ship);
    considerOrders(ship, spare, limit);
    foreseeShot(ship);
    const plain = expectedFire(ship);
    spin(SHOT);
    const harm = harmScore(ship, stressDice(ship) * STRESS_PER_DIE) - harmScore(ship, saved);
    const lost = fireScore(ship, plain - expectedFire(ship) + spoiled);
    endAlternative(CORKSCREW, ship, DOUBT_COST + 2 * harm + Math.max(lost, lost >> 1));
  }
}

export const spinningPolicy: PilotPolicy = (build) => {
  measureFirepower(build);
  mirrorCharts(build);
  for (const { at, systems } of build.ships)
    state[at + SALVO_MOUNTS] = systems.filter(({ plan }) => plan.menace && plan.rules[0].includes('salvo')).length;
  listen(onOrder, weighCorkscrew);
};
