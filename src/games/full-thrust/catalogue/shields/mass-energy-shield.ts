import type { Build } from '../../compile/build.js';
import { Contact, contacts } from '../../resolver/contacts.js';
import { arcToward } from '../../resolver/geometry.js';
import { listen, onAttack, onBlow, onDamage, onHit, onSighting, Priority } from '../../resolver/hooks.js';
import { setting, settings } from '../../resolver/per-plan.js';
import { onPieceAttack, Piece, PieceKind } from '../../resolver/pieces.js';
import { barred } from '../../resolver/ships.js';
import {
  Bar,
  Fight,
  Ship,
  shipField,
  state,
  System,
  tables,
  type ContactAt,
  type PieceAt,
  type ShipAt,
  type VolleyAt,
} from '../../resolver/state.js';
import { countUse, ruleNumber } from '../../resolver/uses.js';
import { blow, Blow, Trait, Volley } from '../../resolver/volley.js';
import { checkStrained, countWorking, fittedTo, listOf } from '../../services/boxes.js';
import { covers } from '../../weapons/arcs.js';
import type { Mechanics } from '../rule.js';
import { soak } from './soak.js';

export const ID = 'mass-energy-shield';
export const NAME = 'mass/energy shield';
const RULE = ruleNumber(ID);
const MOST_SCREEN = 2;

const GENERATORS = shipField();
/** The first of its Emitter records, which end with an empty one. */
const EMITTERS = shipField();
/** Screen levels lent to the ship while a fighter group attacks it, since fighters have no contact to change. */
const LENT = shipField();
/** The last turn in which a ship's guns fired at it. */
const SHOT_AT = shipField();

const enum Emitter {
  System,
  /** Checks owed at the end of this attack. */
  Overloads,
  Size,
}

const PER_HIT = setting();

/** The first working emitter that faces a point, or 0. */
function emitterFacing(ship: ShipAt, x: number, y: number): number {
  if (state[ship + EMITTERS] === 0 || barred(ship, Bar.Screens)) return 0;
  const arc = arcToward(ship, x, y);
  for (let emitter = state[ship + EMITTERS]; state[emitter] !== 0; emitter += Emitter.Size) {
    const system = state[emitter + Emitter.System];
    if (state[system + System.Working] !== 0 && covers(state[system + System.Arcs], arc)) return emitter;
  }
  return 0;
}

function levelFacing(ship: ShipAt, x: number, y: number): number {
  return emitterFacing(ship, x, y) === 0 ? 0 : countWorking(state[ship + GENERATORS]);
}

function screenContact(ship: ShipAt, contact: ContactAt): void {
  const level = levelFacing(contacts[contact + Contact.Target], state[ship + Ship.X], state[ship + Ship.Y]);
  contacts[contact + Contact.Screens] = Math.max(contacts[contact + Contact.Screens], Math.min(level, MOST_SCREEN));
}

function lend(ship: ShipAt, levels: number): void {
  state[ship + Ship.ScreenGenerators] += levels - state[ship + LENT];
  state[ship + LENT] = levels;
}

function screenPiece(piece: PieceAt, target: ShipAt): void {
  if (state[piece + Piece.Kind] !== PieceKind.Fighters) return lend(target, 0);
  const own = state[target + Ship.ScreenGenerators] - state[target + LENT];
  lend(target, Math.max(0, levelFacing(target, blow[Blow.FromX], blow[Blow.FromY]) - own));
}

function markGunfire(_: ShipAt, contact: ContactAt): void {
  state[contacts[contact + Contact.Target] + SHOT_AT] = state[Fight.Turn];
}

/** Whether the shield has acted as a screen. A plasma bolt, which bursts before the guns fire, is other damage. */
function screened(volley: VolleyAt, target: ShipAt): boolean {
  const traits = tables[volley + Volley.Traits];
  if ((traits & Trait.Screened) === 0) return false;
  return (traits & (Trait.Fighters | Trait.BeamDice)) !== 0 || state[target + SHOT_AT] === state[Fight.Turn];
}

function softenHit(volley: VolleyAt, target: ShipAt): void {
  if (screened(volley, target)) return;
  soak(Blow.Hit, levelFacing(target, blow[Blow.FromX], blow[Blow.FromY]), volley, target, RULE, NAME);
}

function takeBlow(volley: VolleyAt, target: ShipAt): void {
  const emitter = emitterFacing(target, blow[Blow.FromX], blow[Blow.FromY]);
  const level = emitter === 0 ? 0 : countWorking(state[target + GENERATORS]);
  if (level === 0) return;
  if (blow[Blow.Rolled] > level) state[emitter + Emitter.Overloads]++;
  if (screened(volley, target)) countUse(RULE, target);
  else if (settings[PER_HIT] === 0 || tables[volley + Volley.DamageTable] === 0)
    soak(Blow.Total, level, volley, target, RULE, NAME);
}

function checkEmitters(ship: ShipAt): void {
  if (state[ship + EMITTERS] === 0) return;
  lend(ship, 0);
  for (let emitter = state[ship + EMITTERS]; state[emitter] !== 0; emitter += Emitter.Size) {
    for (; state[emitter + Emitter.Overloads] > 0; state[emitter + Emitter.Overloads]--) {
      if (state[ship + Ship.Fighting] !== 0) checkStrained(state[emitter + Emitter.System], 'is overloaded');
    }
  }
}

function install(build: Build): void {
  settings[PER_HIT] = Number(build.reads(ID, 'per-hit'));
  for (const ship of build.ships) {
    const boxes = fittedTo(ship, ID);
    const emitters = boxes.filter(({ plan }) => plan.data?.emitter);
    if (emitters.length === 0) continue;
    const generators = boxes.filter((box) => !emitters.includes(box));
    state[ship.at + GENERATORS] = listOf(build, generators);
    const first = (state[ship.at + EMITTERS] = build.record((emitters.length + 1) * Emitter.Size));
    emitters.forEach(({ at }, index) => (state[first + index * Emitter.Size + Emitter.System] = at));
  }
  listen(onSighting, screenContact);
  listen(onAttack, markGunfire);
  listen(onPieceAttack, screenPiece);
  if (settings[PER_HIT] !== 0) listen(onHit, softenHit);
  listen(onBlow, takeBlow);
  // Emitters are checked before a damage shield's boxes.
  listen(onDamage, checkEmitters, Priority.Early);
}

export const emitting: Mechanics = { install };
