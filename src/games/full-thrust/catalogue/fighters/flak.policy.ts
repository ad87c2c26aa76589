/** What a regular expects a strike to lose: to the target's point defence, its escorts' and its screen. */
import { expectedX, expectedY } from '../../pilots/regular/notes.js';
import { squared } from '../../resolver/geometry.js';
import { Piece } from '../../resolver/pieces.js';
import { Expected, Ship, Side, state, type PieceAt, type ShipAt, type SideAt } from '../../resolver/state.js';
import { defenceReach } from '../fire-control/stealth.js';
import { ADFCS, available, COVER_RANGE, Defender, FIRST_DEFENDER, Role } from '../point-defence/defence.js';
import { expectedKills } from '../point-defence/dice.js';
import { firstEnemyGroup, flying, Group } from './group.js';
import { SURVEY, Survey } from './reckoning.policy.js';

function addFlak(ship: ShipAt, kills: number): void {
  state[state[ship + SURVEY] + Survey.Flak] += kills;
}

function near(ship: ShipAt, friend: ShipAt, range: number, beforeMoving: boolean): boolean {
  const dx = beforeMoving ? expectedX(ship) - expectedX(friend) : state[ship + Ship.X] - state[friend + Ship.X];
  const dy = beforeMoving ? expectedY(ship) - expectedY(friend) : state[ship + Ship.Y] - state[friend + Ship.Y];
  return squared(dx, dy) <= squared(range, 0);
}

/** How a programmable PDS or a torpedo is set is its owner's secret, so the first counts as plain and the second not at all. */
function addMounts(ship: ShipAt, group: PieceAt, beforeMoving: boolean): void {
  let pds = 0;
  let scatterguns = 0;
  let guns = 0;
  for (let defender = state[ship + FIRST_DEFENDER]; defender !== 0; defender = state[defender + Defender.Next]) {
    const role: Role = state[defender + Defender.Role];
    if (role === Role.Interceptor || !available(ship, defender)) continue;
    const kills = expectedKills(state[defender + Defender.AgainstOthers], group);
    if (role === Role.Pds) pds += kills;
    // These count for half: drawing their fire spends the one, and keeps the other from firing at ships.
    else if (role === Role.Scattergun) scatterguns += kills >> 1;
    else guns += kills >> 1;
  }
  addFlak(ship, pds + scatterguns + guns);
  const lent = state[ship + ADFCS] === 0 ? 0 : pds;
  if (lent + scatterguns === 0) return;
  for (let friend = state[state[ship + Ship.Side] + Side.FirstShip]; friend !== 0; friend = state[friend + Ship.Next]) {
    if (friend === ship || !near(ship, friend, COVER_RANGE, beforeMoving)) continue;
    const covered = near(ship, friend, Math.min(defenceReach(ship), defenceReach(friend)), beforeMoving);
    addFlak(friend, scatterguns + (covered ? lent : 0));
  }
}

/** Sets Survey.Flak for each of the enemy's ships, against fighters as tough as this group's. */
export function surveyFlak(enemy: SideAt, group: PieceAt, beforeMoving: boolean): void {
  const first = state[enemy + Side.FirstShip];
  for (let ship = first; ship !== 0; ship = state[ship + Ship.Next]) state[state[ship + SURVEY] + Survey.Flak] = 0;
  for (let ship = first; ship !== 0; ship = state[ship + Ship.Next]) addMounts(ship, group, beforeMoving);
  // A screening group counts for half its fighters, since it takes losses too.
  for (let screen = firstEnemyGroup(group); screen !== 0; screen = state[screen + Group.NextInSide]) {
    if (flying(screen) && state[screen + Group.Escort] !== 0)
      addFlak(state[screen + Group.Escort], state[screen + Piece.Strength] << (Expected.Shift - 1));
  }
}
