/** Launch, recovery, rearming and the loss of a bay. An action returns whether the rules allow it, and else does nothing. */
import { d6 } from '../../../../core/dice.js';
import { note, tracing } from '../../../../core/trace.js';
import { hook, run } from '../../resolver/hooks.js';
import { nameOf } from '../../resolver/narration.js';
import { onLaunch, Piece } from '../../resolver/pieces.js';
import { barred, firstShip, nextShip } from '../../resolver/ships.js';
import { Bar, Fight, Ship, state, System, type PieceAt, type ShipAt, type SystemAt } from '../../resolver/state.js';
import { countUse, ruleNumber } from '../../resolver/uses.js';
import { flySteady } from '../../services/manoeuvres.js';
import { BAY, Bay, DECK, Deck, firstGroup, flying, gapToShip, Group, nextGroup, rearm, sideOf } from './group.js';
import { onSortie, Stage, Type, typed } from './group.js';

export const FIGHTER_BAY = ruleNumber(BAY);
export const FAILURES_TO_GO_HOME = 3;

/** Asks the players to `launchGroup`, `sendHome` and `recover`. */
export const onDeckOrders = hook();

export function carrierOf(group: PieceAt): ShipAt {
  return state[state[state[group + Group.Bay] + Bay.System] + System.Ship];
}

export function mayLaunchGroup(group: PieceAt): boolean {
  if (state[group + Group.Stage] !== Stage.Aboard || state[group + Group.ReadyTurn] > state[Fight.Turn]) return false;
  return state[carrierOf(group) + Ship.Fighting] !== 0 && !barred(carrierOf(group), Bar.Launch);
}

/** Its carrier then holds course and speed, as it does to recover a group. */
export function launchGroup(group: PieceAt): boolean {
  if (!mayLaunchGroup(group)) return false;
  const ship = carrierOf(group);
  flySteady(ship);
  const climbs = typed(group, Type.Planetary) !== 0;
  state[state[group + Group.Bay] + Bay.Group] = 0;
  state[group + Group.Stage] = climbs ? Stage.Climbing : Stage.Sortie;
  state[group + Piece.Flying] = climbs ? 0 : 1;
  state[group + Piece.X] = state[ship + Ship.X];
  state[group + Piece.Y] = state[ship + Ship.Y];
  countUse(FIGHTER_BAY, ship);
  if (tracing()) note(`${nameOf(group)} launches${climbs ? ', and spends the turn leaving the planet' : ''}.`);
  run(onLaunch, ship, 0);
  return true;
}

export function freeBay(ship: ShipAt, group: PieceAt): number {
  for (let bay = state[state[ship + DECK] + Deck.FirstBay]; bay !== 0; bay = state[bay + Bay.Next]) {
    const holds = state[bay + Bay.Group];
    const free = holds === 0 || state[holds + Piece.Strength] === 0;
    const working = state[state[bay + Bay.System] + System.Working] !== 0;
    if (free && working && state[bay + Bay.Planetary] === typed(group, Type.Planetary)) return bay;
  }
  return 0;
}

export function sendHome(group: PieceAt): void {
  if (onSortie(group)) state[group + Group.Stage] = Stage.Homing;
}

export function mayRecover(group: PieceAt, ship: ShipAt): boolean {
  if (!flying(group) || state[group + Group.Stage] !== Stage.Homing) return false;
  if (state[ship + Ship.Fighting] === 0 || state[ship + Ship.Side] !== sideOf(group)) return false;
  if (barred(ship, Bar.Launch) || state[state[ship + DECK] + Deck.Landings] === 0) return false;
  return gapToShip(group, ship) <= state[group + Group.Move] && freeBay(ship, group) !== 0;
}

/** The group lands in place of this turn's main move. */
export function recover(group: PieceAt, ship: ShipAt): boolean {
  if (!mayRecover(group, ship)) return false;
  flySteady(ship);
  state[state[ship + DECK] + Deck.Landings]--;
  const bay = (state[group + Group.Bay] = freeBay(ship, group));
  state[bay + Bay.Group] = group;
  state[group + Group.Stage] = Stage.Landing;
  return true;
}

/** A group that cannot land after all gives up its bay, and must be recovered afresh. */
export function waveOff(group: PieceAt): void {
  state[state[group + Group.Bay] + Bay.Group] = 0;
  state[group + Group.Stage] = Stage.Homing;
  if (tracing()) note(`${nameOf(group)} is held in its dogfight, and cannot land.`);
}

/** Launches and recoveries are part of the carriers' orders. */
export function orderDecks(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship))
    state[state[ship + DECK] + Deck.Landings] = state[state[ship + DECK] + Deck.LandingRate];
  for (let group = firstGroup(); group !== 0; group = nextGroup(group)) {
    if (state[group + Group.Stage] === Stage.Climbing) {
      state[group + Group.Stage] = Stage.Sortie;
      state[group + Piece.Flying] = 1;
    }
    if (state[group + Group.Endurance] === 0 || state[group + Group.Failures] >= FAILURES_TO_GO_HOME) sendHome(group);
  }
  run(onDeckOrders, 0, 0);
}

export function touchDown(group: PieceAt): void {
  state[group + Piece.Flying] = 0;
  state[group + Group.Stage] = Stage.Out;
  if (typed(group, Type.Planetary) !== 0 && state[group + Group.Endurance] === 0) {
    if (tracing()) note(`${nameOf(group)} makes a dead-stick landing, and is out of the game.`);
    return;
  }
  const die = d6();
  const ready = (state[group + Group.ReadyTurn] = state[Fight.Turn] + (die === 6 ? 1 : 2));
  if (die !== 1) state[group + Group.Stage] = Stage.Aboard;
  rearm(group);
  if (tracing())
    note(`${nameOf(group)} lands, and ${die === 1 ? 'is out of the game' : `may launch in turn ${ready}`}.`);
}

export function loseBay(system: SystemAt): void {
  const deck = state[state[system + System.Ship] + DECK];
  for (let bay = state[deck + Deck.FirstBay]; bay !== 0; bay = state[bay + Bay.Next]) {
    const group = state[bay + Bay.Group];
    if (state[bay + Bay.System] !== system || group === 0) continue;
    state[bay + Bay.Group] = 0;
    if (flying(group)) state[group + Group.Stage] = Stage.Homing;
    else if (state[group + Piece.Strength] !== 0) {
      state[group + Group.Stage] = Stage.Out;
      state[group + Piece.Strength] = 0;
      if (tracing()) note(`${nameOf(group)} is lost with its bay.`);
    }
  }
}
