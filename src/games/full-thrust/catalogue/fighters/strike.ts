/** Attacks on ships. */
import { d6 } from '../../../../core/dice.js';
import { integers } from '../../../../core/memory.js';
import { note, tracing } from '../../../../core/trace.js';
import { nameOf, plural } from '../../resolver/narration.js';
import { beginAttack, endAttack, Piece } from '../../resolver/pieces.js';
import { Ship, state, type ShipAt, type PieceAt } from '../../resolver/state.js';
import { damageIn, land, rollDice } from '../../resolver/volley.js';
import { FAILURES_TO_GO_HOME } from './deck.js';
import { pickDogfights } from './dogfight.js';
import { firstGroup, flying, Group, loseFighters, nextGroup, onSortie, sideOf, spendTurn } from './group.js';
import { Type, typed, Wing, wingOf } from './group.js';
import { abandonStarburst, considerStarburst, finishStarburst, starbursting } from './starburst.js';
import { harmTo, pickShip, surveyShips, volleyAgainst } from './targets.js';

/** 1 under `fighter-morale`. */
export const morale = integers(1);

/** Every group's target, and the secondary move that takes it there. */
export function assignTargets(): void {
  surveyShips();
  for (let group = firstGroup(); group !== 0; group = nextGroup(group)) {
    if (!onSortie(group) || state[group + Group.Foe] !== 0 || typed(group, Type.Cover) !== 0) continue;
    const ship = pickShip(group, false);
    if (ship === 0) continue;
    state[group + Piece.Target] = state[wingOf(sideOf(group)) + Wing.LastStruck] = ship;
    state[group + Piece.Harm] = harmTo(group, ship);
  }
  pickDogfights();
  for (let group = firstGroup(); group !== 0; group = nextGroup(group)) {
    if (state[group + Piece.Target] !== 0) considerStarburst(group);
  }
}

function keepsNerve(group: PieceAt): boolean {
  if (morale[0] === 0 || state[group + Piece.Strength] === typed(group, Type.Fighters)) return true;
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
