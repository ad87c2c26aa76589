import { d6 } from '../../../../core/dice.js';
import { note, tracing } from '../../../../core/trace.js';
import { Contact, contacts } from '../../resolver/contacts.js';
import { inflict, settle } from '../../resolver/damage.js';
import { onAfterMovement, onSighting, onTurnEnd, listen } from '../../resolver/hooks.js';
import { turnLimit } from '../../resolver/movement.js';
import { nameOf, plural } from '../../resolver/narration.js';
import { mayUse, ordinary, pointsTurned } from '../../resolver/orders.js';
import { setting, settings } from '../../resolver/per-plan.js';
import { onPieceAttack, Piece, PieceKind } from '../../resolver/pieces.js';
import { firstShip, nextShip, thrustOf } from '../../resolver/ships.js';
import { Fight, Ship, shipField, state, type ShipAt, type PieceAt, type ContactAt } from '../../resolver/state.js';
import { ruleNumber } from '../../resolver/uses.js';
import { addManoeuvre } from '../../services/manoeuvres.js';
import { ownGoals } from '../../services/own-goals.js';
import { Arc } from '../../weapons/arcs.js';
import type { Mechanics } from '../rule.js';
import { turnOver } from './rolling.js';

const ID = 'corkscrew';
export const CORKSCREW = ruleNumber(ID);
export const THRUST_COST = 3;
export const MASS_PER_DIE = 20;
const CORKSCREW_TURN = shipField();
const STRESS_COUNTER = shipField();

export const MISSILES_LOST = setting();
const REROLLS = setting();
/** Set if the -1, and the lost missiles, fall on the enemy's attacks in place of the ship's own. */
export const SPOILS_ENEMY_GUNS = setting();
export const SPOILS_ENEMY_SALVOS = setting();

export function corkscrewing(ship: ShipAt): boolean {
  return state[ship + CORKSCREW_TURN] === state[Fight.Turn];
}

export function stressDice(ship: ShipAt): number {
  return pointsTurned(ship) * (((state[ship + Ship.Mass] + MASS_PER_DIE - 1) / MASS_PER_DIE) | 0);
}

export function spin(contact: ContactAt): void {
  contacts[contact + Contact.Arc] = (contacts[contact + Contact.Arc] % Arc.Count) + Arc.Count;
  if (settings[SPOILS_ENEMY_GUNS] === 0) contacts[contact + Contact.Modifier]--;
}

function sight(ship: ShipAt, contact: ContactAt): void {
  if (corkscrewing(ship)) spin(contact);
  if (settings[SPOILS_ENEMY_GUNS] !== 0 && corkscrewing(contacts[contact + Contact.Target]))
    contacts[contact + Contact.Modifier]--;
}

function permitted(ship: ShipAt): boolean {
  return ordinary(ship, thrustOf(ship) - THRUST_COST, turnLimit(ship, thrustOf(ship)));
}

function beginCorkscrew(ship: ShipAt): void {
  state[ship + CORKSCREW_TURN] = state[Fight.Turn];
  state[ship + Ship.ThrustUsed] += THRUST_COST;
  const penalty = settings[SPOILS_ENEMY_GUNS] === 0 ? ', at -1' : '';
  if (tracing()) note(`${nameOf(ship)} corkscrews: its guns bear to either side${penalty}.`);
}

function beamDamage(natural: number): number {
  return natural === 6 ? 2 : natural >> 2;
}

function sufferStress(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) {
    if (!corkscrewing(ship) || pointsTurned(ship) === 0) continue;
    let soft = 0;
    let through = 0;
    for (let dice = stressDice(ship); dice > 0; dice--) {
      let natural = d6();
      soft += beamDamage(natural);
      while (natural === 6 && settings[REROLLS] !== 0) through += beamDamage((natural = d6()));
    }
    if (tracing()) note(`Turning in a corkscrew does ${soft + through} damage to ${nameOf(ship)}.`);
    inflict(ship, soft, through, state[ship + STRESS_COUNTER]);
    settle(ship);
  }
}

function spoilAttack(piece: PieceAt, target: ShipAt): void {
  const kind = state[piece + Piece.Kind];
  if (kind === PieceKind.Fighters && settings[SPOILS_ENEMY_GUNS] !== 0 && corkscrewing(target))
    state[piece + Piece.Modifier]--;
  const ship = settings[SPOILS_ENEMY_SALVOS] !== 0 ? target : state[piece + Piece.Ship];
  if (kind !== PieceKind.Salvo || !corkscrewing(ship)) return;
  state[piece + Piece.LockOn] -= settings[MISSILES_LOST];
  if (tracing())
    note(`The corkscrew of ${nameOf(ship)} costs the salvo ${plural(settings[MISSILES_LOST], 'missile')}.`);
}

function comeOut(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) {
    if (!corkscrewing(ship)) continue;
    const rolled = d6() & 1;
    if (rolled !== state[ship + Ship.Rolled]) turnOver(ship);
    if (tracing()) note(`${nameOf(ship)} comes out of its corkscrew ${rolled === 0 ? 'upright' : 'rolled'}.`);
  }
}

export const spinning: Mechanics = {
  modifiesRolls: true,
  install(build) {
    const incoming = build.reads(ID, 'incoming');
    settings[MISSILES_LOST] = build.reads(ID, 'two-missiles') ? 2 : 1;
    settings[SPOILS_ENEMY_GUNS] = Number(incoming);
    settings[SPOILS_ENEMY_SALVOS] = Number(incoming || build.reads(ID, 'incoming-salvos'));
    settings[REROLLS] = Number(build.plan.switches.rerolls);
    for (const { at, side } of build.ships)
      if (mayUse(CORKSCREW, at)) state[at + STRESS_COUNTER] = ownGoals(build, side, 'corkscrew stress');
    addManoeuvre(CORKSCREW, permitted, beginCorkscrew);
    listen(onAfterMovement, sufferStress);
    listen(onSighting, sight);
    listen(onPieceAttack, spoilAttack);
    listen(onTurnEnd, comeOut);
  },
};
