/** A turn flown by novices and regulars: the resolver's steps, with the pilots choosing between them. */
import { Contact, Contacts } from '../resolver/contacts.js';
import { activate, endFire, fireAsDeclared, fireEverything } from '../resolver/fire.js';
import { hasListeners, hooked, onReaction, onTargetsDeclared } from '../resolver/hooks.js';
import { freeFirecons, nextInSide } from '../resolver/ships.js';
import { Fight, Ship, Side, Sides, state, type ShipAt, type SideAt } from '../resolver/state.js';
import { beginTurn, bothSidesStand, carryOutOrders, endTurn, resolveOrdnance } from '../resolver/turn.js';
import { chooseTarget, declareTargets, weighsShots } from './gunnery.js';
import { writeSideOrders } from './pilot.js';
import { takeStock } from './pressing.js';
import { nextToFire, sizeUpFire } from './regular/firing.js';
import { appraise, forecast, gatherSquadrons } from './regular/forecast.js';
import { Note } from './regular/notes.js';
import { Skill } from './skill.js';

export function playTurn(): void {
  beginTurn();
  writeOrders();
  finishTurn();
}

/** The rest of a turn whose orders have been written. */
export function finishTurn(): void {
  carryOutOrders();
  resolveOrdnance();
  shipsFire();
  endTurn();
}

export function bestSkill(): Skill {
  return Math.max(state[Sides.First + Side.Skill], state[Sides.Second + Side.Skill]);
}

/** What both sides work out from the table before they write orders. */
export function readTable(skill: Skill): void {
  const moving = state[Fight.Moving] !== 0;
  if (moving) takeStock(Sides.First);
  if (moving) takeStock(Sides.Second);
  if (skill === Skill.Novice) return;
  appraise(Sides.First);
  appraise(Sides.Second);
  if (!moving || !bothSidesStand()) return;
  forecast();
  gatherSquadrons(Sides.First);
  gatherSquadrons(Sides.Second);
}

export function writeOrders(): void {
  if (state[Fight.Moving] === 0 && !hooked()) return;
  readTable(bestSkill());
  writeSideOrders(Sides.First);
  writeSideOrders(Sides.Second);
}

/** The sides fire one ship each in turn, the initiative's winner first. */
export function shipsFire(): void {
  const winner = state[Fight.Initiative];
  const duel = state[Sides.First + Side.Ships] + state[Sides.Second + Side.Ships] <= 2 && !hooked();
  if (duel || bestSkill() === Skill.Novice) return fireLargestFirst(winner);
  sizeUpFire();
  fireFrom(winner);
}

function fireLargestFirst(winner: SideAt): void {
  let next = state[winner + Side.FirstShip];
  let waiting = state[state[winner + Side.Enemy] + Side.FirstShip];
  while ((next | waiting) !== 0) {
    const ship = next !== 0 && state[next + Ship.Fighting] === 0 ? nextInSide(next) : next;
    if (ship !== 0) fireShip(ship);
    next = waiting;
    waiting = ship === 0 ? 0 : state[ship + Ship.Next];
  }
  endFire();
}

/** The rest of the firing step, starting with this side. An expert has its own way to take a turn. */
export function fireFrom(first: SideAt, takeTurn: (ship: ShipAt) => void = takeTurnToFire): void {
  for (let side = first, passes = 0; passes < 2; side = state[side + Side.Enemy]) {
    const ship = nextToFire(side);
    passes = ship === 0 ? passes + 1 : 0;
    if (ship !== 0) takeTurn(ship);
  }
  endFire();
}

export function takeTurnToFire(ship: ShipAt): void {
  state[ship + Note.FiredTurn] = state[Fight.Turn];
  fireShip(ship);
}

export function fireShip(ship: ShipAt): void {
  const end = activate(ship);
  if (end === Contacts.First) return;
  const firecons = freeFirecons(ship);
  const nothingToChoose = end === Contacts.First + Contact.Size && firecons >= state[ship + Ship.FireconGroups];
  if (nothingToChoose && !hasListeners(onTargetsDeclared) && !hasListeners(onReaction) && !weighsShots(ship))
    return fireEverything(ship, Contacts.First);
  const oneTarget = firecons === 1 && state[ship + Ship.FireconGroups] === 1;
  if (!oneTarget || hooked()) return fireAsDeclared(ship, end, firecons - declareTargets(ship, end, firecons));
  const contact = chooseTarget(ship, end);
  if (contact !== 0) fireEverything(ship, contact);
}
