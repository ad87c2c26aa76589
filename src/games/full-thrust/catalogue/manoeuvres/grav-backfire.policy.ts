import { onOrder } from '../../pilots/hooks.js';
import { consider } from '../../pilots/pilot.js';
import { listen } from '../../resolver/hooks.js';
import { mayOrder } from '../../resolver/orders.js';
import { firstPiece, Piece } from '../../resolver/pieces.js';
import { firstShip, nextShip } from '../../resolver/ships.js';
import { Expected, Ship, state, type ShipAt } from '../../resolver/state.js';
import { currentLevel } from '../../services/current-level.js';
import { beginAlternative, endAlternative } from '../../services/manoeuvres.policy.js';
import { driveHitScore, harmScore, lossScore, risk } from '../../services/stakes.policy.js';
import type { PilotPolicy } from '../rule.js';
import { BACKFIRE, canBackfire, diceAgainst, inWedge, isDamaged } from './grav-backfire.js';

const DIE_MEAN = 3.5 * Expected.Units;
/** Small, because pieces move again before the backfire. */
const PIECE_SCORE = 8;
/** Damage done before anyone moves or fires is certain, so it counts for more than what the charts predict. */
const CERTAINTY_WEIGHT = 4;

function wedgeScore(ship: ShipAt): number {
  const side = state[ship + Ship.Side];
  let score = 0;
  for (let other = firstShip(); other !== 0; other = nextShip(other)) {
    const harm = harmScore(other, diceAgainst(ship, other) * DIE_MEAN);
    const scaled = (Math.imul(harm, state[other + Ship.Mass]) / state[ship + Ship.Mass]) | 0;
    score += state[other + Ship.Side] === side ? 0 - scaled : scaled;
  }
  for (let piece = firstPiece(); piece !== 0; piece = state[piece + Piece.Next]) {
    if (!inWedge(ship, piece)) continue;
    const worth = state[piece + Piece.Strength] * PIECE_SCORE;
    score += state[state[piece + Piece.Ship] + Ship.Side] === side ? 0 - worth : worth;
  }
  return score;
}

function weighBackfire(ship: ShipAt): void {
  if (!canBackfire(ship) || !mayOrder(BACKFIRE, ship)) return;
  const gain = wedgeScore(ship);
  if (gain <= 0) return;
  beginAlternative(ship);
  consider(ship, 0, 0, state[ship + Ship.Velocity]);
  const checks = risk(currentLevel(ship) - 1, lossScore(ship) >> (isDamaged(ship) ? 0 : 1));
  endAlternative(BACKFIRE, ship, (driveHitScore(ship) >> 2) + checks - Math.imul(gain, CERTAINTY_WEIGHT));
}

export const backfiringPolicy: PilotPolicy = () => listen(onOrder, weighBackfire);
