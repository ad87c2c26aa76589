/** Attacks on ships. */
import { d6 } from '../../../../core/dice.js';
import { note, tracing } from '../../../../core/trace.js';
import { hook, run } from '../../resolver/hooks.js';
import { nameOf, plural } from '../../resolver/narration.js';
import { setting, settings } from '../../resolver/per-plan.js';
import { beginAttack, endAttack, Piece, placeOf } from '../../resolver/pieces.js';
import { barred, screensOf } from '../../resolver/ships.js';
import { narrateShot } from '../../resolver/shot-narration.js';
import { Bar, Ship, state, tables, type PieceAt, type ShipAt } from '../../resolver/state.js';
import { damageIn, land, rollDice, Volley } from '../../resolver/volley.js';
import { graviticLevel } from '../shields/gravitic-shield.js';
import { FAILURES_TO_GO_HOME } from './deck.js';
import { mayStartFight, meetScreens } from './dogfight.js';
import { canEngage, closeOn, firstGroup, flying, Group, loseFighters, nextGroup, secondaryReach } from './group.js';
import { ShipRow, sideOf, spendTurn, Type, typed } from './group.js';
import { abandonStarburst, finishStarburst, starbursting } from './starburst.js';

/** 1 under `fighter-morale`. */
export const MORALE = setting();

/** Asks the players to `attackShip`. */
export const onStrikeTargets = hook();
/** (group): it needs a secondary move to reach its ship, and its player may `attackGroup` instead. */
export const onRunIn = hook<PieceAt>();
/** Groups have reached their ships and met any screens. Asks the players to `attackGroup`. */
export const onDogfightTargets = hook();

/** One fighter's volley at this ship. Gravitic shields count as screens. */
export function volleyAgainst(group: PieceAt, ship: ShipAt, modifier: number): number {
  const row = Math.max(-ShipRow.MostModifier, Math.min(modifier, ShipRow.MostModifier));
  const screens = Math.max(screensOf(ship), graviticLevel(ship));
  return tables[typed(group, Type.ShipVolleys) + Math.imul(row, ShipRow.ScreenLevels) + screens];
}

export function harmTo(group: PieceAt, ship: ShipAt): number {
  return tables[volleyAgainst(group, ship, 0) + Volley.Mean];
}

export function mayAttackShips(group: PieceAt): boolean {
  return mayStartFight(group) && typed(group, Type.Cover) === 0 && state[group + Group.Unarmed] === 0;
}

export function canReach(group: PieceAt, ship: ShipAt, secondary: number): boolean {
  return canEngage(group, state[ship + Ship.X], state[ship + Ship.Y], state[ship + Ship.CloseReach], secondary);
}

/** Declares an attack, with the secondary move that it needs. Returns whether the rules allow it. */
export function attackShip(group: PieceAt, ship: ShipAt): boolean {
  if (state[ship + Ship.Fighting] === 0 || state[ship + Ship.Side] === sideOf(group)) return false;
  if (!mayAttackShips(group) || barred(ship, Bar.BeingAttacked)) return false;
  if (!canReach(group, ship, secondaryReach(group))) return false;
  state[group + Piece.Target] = ship;
  state[group + Piece.Harm] = harmTo(group, ship);
  return true;
}

/** Every group's target, and the secondary move that takes it there. */
export function assignTargets(): void {
  run(onStrikeTargets, 0, 0);
  for (let group = firstGroup(); group !== 0; group = nextGroup(group)) {
    const ship = state[group + Piece.Target];
    if (ship === 0 || canReach(group, ship, 0)) continue;
    run(onRunIn, group, 0);
    if (state[group + Piece.Target] === ship)
      closeOn(group, state[ship + Ship.X], state[ship + Ship.Y], state[ship + Ship.CloseReach]);
  }
  meetScreens();
  run(onDogfightTargets, 0, 0);
}

function keepsNerve(group: PieceAt): boolean {
  if (settings[MORALE] === 0 || state[group + Piece.Strength] === typed(group, Type.Fighters)) return true;
  const kept = d6() <= state[group + Piece.Strength];
  const failures = (state[group + Group.Failures] = kept ? 0 : state[group + Group.Failures] + 1);
  if (tracing()) {
    const outcome = kept ? 'passes' : failures < FAILURES_TO_GO_HOME ? 'fails' : 'is sent home by';
    note(`${nameOf(group)} ${outcome} its morale roll.`);
  }
  return kept;
}

function attack(group: PieceAt, target: ShipAt): void {
  if (state[group + Piece.Feinting] !== 0) {
    spendTurn(group);
    if (starbursting(group)) abandonStarburst(group);
    return;
  }
  if (state[target + Ship.Fighting] === 0 || !keepsNerve(group)) return;
  beginAttack(group);
  spendTurn(group);
  const fighters = state[group + Piece.Strength];
  const volley = volleyAgainst(group, target, state[group + Piece.Modifier]);
  const packed = rollDice(volley, starbursting(group) ? 2 * fighters : fighters, target);
  if (tracing()) {
    const result = `${damageIn(packed)} damage, and ${state[group + Group.Endurance]} CEF left`;
    note(`${nameOf(group)} attacks ${nameOf(target)} with ${plural(fighters, 'fighter')}: ${result}.`);
    narrateShot('fighters', state[group + Piece.Ship], target, state[group + Group.Counter], placeOf(group));
  }
  land(volley, packed, target, state[group + Group.Counter]);
  state[group + Group.Unarmed] = typed(group, Type.OneShot);
  if (starbursting(group)) finishStarburst(group);
}

/** Groups take their losses to point defence, and the survivors attack. */
export function attackShips(): void {
  for (let group = firstGroup(); group !== 0; group = nextGroup(group)) {
    if (!flying(group)) continue;
    loseFighters(group, state[group + Piece.Kills]);
    const target = state[group + Piece.Target];
    if (target !== 0) attack(group, target);
    endAttack(group);
  }
}
