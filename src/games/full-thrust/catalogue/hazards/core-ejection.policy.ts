import type { Build } from '../../compile/build.js';
import { Chart, helm, Helm } from '../../pilots/helm.js';
import { onWeighOrder } from '../../pilots/hooks.js';
import { squared } from '../../resolver/geometry.js';
import { listen, onAfterFire } from '../../resolver/hooks.js';
import { perPlan, settings } from '../../resolver/per-plan.js';
import { MOST_PARTIES, partiesOf } from '../../resolver/repair.js';
import { boxesLeft, firstShip, nextShip } from '../../resolver/ships.js';
import { Fight, Ship, Side, state, type ShipAt } from '../../resolver/state.js';
import { bothSidesStand } from '../../resolver/turn.js';
import { chooses } from '../../resolver/uses.js';
import {
  abandon,
  BLAST_DICE,
  BLAST_RADIUS,
  eject,
  EJECTION,
  firstLoose,
  inBlast,
  Loose,
  SPARES_SHIP,
  thrownX,
  thrownY,
} from './core-ejection.js';
import { powerCoreHit } from './core-systems.js';

/** By side: whether a crew that gives up on its core abandons ship, rather than ejects. */
const abandons = perPlan<boolean>();

/** Weighs boxes: those that the first roll should blow off the enemy, against those that a repair should save. */
function ejectionPays(ship: ShipAt): boolean {
  const side = state[ship + Ship.Side];
  if (state[side + Side.Ships] === 1) return false;
  const x = thrownX(ship);
  const y = thrownY(ship);
  let blast = 0;
  for (let other = firstShip(); other !== 0; other = nextShip(other)) {
    if (other === ship || !inBlast(other, x, y)) continue;
    const harm = Math.min(boxesLeft(other), (7 * BLAST_DICE) >> 1);
    blast += state[other + Ship.Side] === side ? 0 - harm : harm;
  }
  const lastTurn = state[Fight.Turn] === state[Fight.Turns] && state[Fight.OnPoints] !== 0;
  if (lastTurn && settings[SPARES_SHIP] !== 0) return blast >= 0;
  // The blast comes a third of the time. A ship that stays is worth its boxes, and more the likelier the repair.
  const parties = state[Fight.DamageControl] === 0 ? 0 : Math.min(MOST_PARTIES, partiesOf(ship));
  return blast > Math.imul(boxesLeft(ship), 2 + parties);
}

function decide(): void {
  if (!bothSidesStand()) return;
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) {
    const leaves = abandons[state[state[ship + Ship.Side] + Side.Index]];
    if (!powerCoreHit(ship) || !chooses(EJECTION, ship, !leaves && ejectionPays(ship))) continue;
    if (leaves) abandon(ship);
    else eject(ship);
  }
}

function keepClear(): void {
  for (let core = firstLoose(); core !== 0; core = state[core + Loose.Next]) {
    if (state[core + Loose.ExplodesOn] === 0 || state[core + Loose.Abandoned] !== 0) continue;
    const gap = squared(helm[Helm.X] - state[core + Loose.X], helm[Helm.Y] - state[core + Loose.Y]);
    if (gap <= BLAST_RADIUS * BLAST_RADIUS) helm[Helm.Hazard] += Chart.Peak;
  }
}

export function ejectionPolicy({ plan }: Build): void {
  abandons.push(...plan.sides.map(({ data }) => data['damaged-core'] === 'abandon'));
  listen(onAfterFire, decide);
  listen(onWeighOrder, keepClear);
}
