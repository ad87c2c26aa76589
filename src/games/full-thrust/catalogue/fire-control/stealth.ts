/** Stealth hulls and stealth systems, and the sensors that see through them. Levels are counted in halves. */
import { integersOf } from '../../../../core/memory.js';
import type { Build } from '../../compile/build.js';
import { Contact, contacts } from '../../resolver/contacts.js';
import { listen, onSighting, onSystemLost, onSystemRepaired, onThreshold, Priority } from '../../resolver/hooks.js';
import { setting, settings } from '../../resolver/per-plan.js';
import { onPieceAttack, Piece, PieceKind } from '../../resolver/pieces.js';
import {
  Inch,
  NEVER_CHECKED,
  Ship,
  shipField,
  state,
  System,
  type ContactAt,
  type PieceAt,
  type ShipAt,
  type SystemAt,
} from '../../resolver/state.js';
import { countUse, ruleNumber } from '../../resolver/uses.js';
import { countWorking, fittedTo, listOf } from '../../services/boxes.js';
import type { Mechanics } from '../rule.js';

export const HULL = 'stealth-hull';
export const SYSTEM = 'stealth-system';
const SENSORS = 'sensors';
const HULL_RULE = ruleNumber(HULL);
const SYSTEM_RULE = ruleNumber(SYSTEM);
const SENSORS_RULE = ruleNumber(SENSORS);

export const enum Halves {
  Level = 2,
  Most = 4,
}

/** By halves: bands lose one part in this many, and the 6" reaches become this. */
export const PARTS = integersOf([0, 5, 4, 4, 3]);
const CLOSE_REACH = integersOf([6, 5, 5, 5, 4]);

const HULL_HALVES = shipField();
const GENERATORS = shipField();
const HALVES_EACH = shipField();
const ENHANCED = shipField();
const SUPERIOR = shipField();
const DEGRADING = setting();
const TO_HIT = setting();
const FULL_DEFENCE = setting();

function hullHalves(ship: ShipAt): number {
  const built = state[ship + HULL_HALVES];
  if (settings[DEGRADING] === 0) return built;
  const rows = state[ship + Ship.RowsLost];
  if (built === Halves.Most) return rows >= 3 ? 0 : rows >= 1 ? Halves.Level : built;
  return rows >= 2 ? 0 : built;
}

/** How far the ship's PDS and interceptors fire, and how near it must be to give or get cover by ADFC. */
export function defenceReach(ship: ShipAt): number {
  return CLOSE_REACH[settings[FULL_DEFENCE] !== 0 ? 0 : hullHalves(ship)] << Inch.Shift;
}

function systemHalves(ship: ShipAt): number {
  return Math.min(Halves.Most, countWorking(state[ship + GENERATORS]) * state[ship + HALVES_EACH]);
}

function sensorHalves(ship: ShipAt): number {
  if (countWorking(state[ship + SUPERIOR]) > 0) return Halves.Most;
  return countWorking(state[ship + ENHANCED]) > 0 ? Halves.Level : 0;
}

function blur(ship: ShipAt, contact: ContactAt): void {
  const target = contacts[contact + Contact.Target];
  const hull = hullHalves(target);
  const system = systemHalves(target);
  if ((hull | system) === 0) return;
  const cut = sensorHalves(ship);
  if (cut > 0) countUse(SENSORS_RULE, ship);
  const halves = Math.max(hull, system) - cut;
  if (halves <= 0) return;
  countUse(system > hull ? SYSTEM_RULE : HULL_RULE, target);
  if (settings[TO_HIT] !== 0 && system > hull) contacts[contact + Contact.Modifier]--;
  else {
    // Stretching the range, rounded up, is exactly the same as shrinking every band.
    const kept = PARTS[halves] - 1;
    const stretched = contacts[contact + Contact.Range] * PARTS[halves] + kept - 1;
    contacts[contact + Contact.Range] = ((stretched - (stretched % kept)) / kept) | 0;
  }
}

function blurForFighters(piece: PieceAt, target: ShipAt): void {
  if (state[piece + Piece.Kind] !== PieceKind.Fighters || systemHalves(target) <= hullHalves(target)) return;
  state[piece + Piece.Modifier]--;
  countUse(SYSTEM_RULE, target);
}

function setCloseReach(ship: ShipAt): void {
  const hull = hullHalves(ship);
  const system = systemHalves(ship);
  state[ship + Ship.CloseReach] =
    CLOSE_REACH[system <= hull ? hull : settings[TO_HIT] !== 0 ? 0 : system] << Inch.Shift;
}

function systemChanged(system: SystemAt): void {
  setCloseReach(state[system + System.Ship]);
}

function install(build: Build): void {
  settings[DEGRADING] = Number(build.reads(HULL, 'degrading'));
  settings[FULL_DEFENCE] = Number(build.reads(HULL, 'full-defence'));
  settings[TO_HIT] = Number(build.reads(SYSTEM, 'to-hit'));
  for (const ship of build.ships) {
    for (const { at, plan } of fittedTo(ship, HULL)) {
      state[at + System.Sturdiness] = NEVER_CHECKED;
      state[ship.at + HULL_HALVES] = Number(plan.data?.halves);
    }
    const generators = fittedTo(ship, SYSTEM);
    state[ship.at + GENERATORS] = listOf(build, generators);
    state[ship.at + HALVES_EACH] = Number(generators[0]?.plan.data?.halves ?? 0);
    [ENHANCED, SUPERIOR].forEach((field, index) => {
      const sensors = fittedTo(ship, SENSORS).filter(({ plan }) => plan.data?.grade === index + 1);
      state[ship.at + field] = listOf(build, sensors);
    });
    setCloseReach(ship.at);
  }
  // It stretches the range as other rules have left it.
  listen(onSighting, blur, Priority.Late);
  listen(onThreshold, setCloseReach);
  listen(onSystemLost, systemChanged);
  listen(onSystemRepaired, systemChanged);
  if (settings[TO_HIT] !== 0) listen(onPieceAttack, blurForFighters);
}

export const hullStealth: Mechanics = { install };
export const generatedStealth: Mechanics = { install, modifiesRolls: true };
