/** Which systems needles aim at. */
import type { Build } from '../../compile/build.js';
import { isNovice } from '../../pilots/skill.js';
import { Contact, contacts, Contacts, volleyAt } from '../../resolver/contacts.js';
import { listen, onTargetsDeclared, Priority } from '../../resolver/hooks.js';
import { freeFirecons } from '../../resolver/ships.js';
import { Ship, state, System, SystemSpacing, tables } from '../../resolver/state.js';
import type { ContactAt, ShipAt, SystemAt } from '../../resolver/state.js';
import { Volley } from '../../resolver/volley.js';
import { isNeedle, mayAimAt, NEEDLES_AIMED_AT, onNeedleAim, OWN_AIM } from './needles.js';

const LAST_FIRECON_WORTH = 1000;
/** Worths are scaled up by this many bits, so that a sixth can come off many times. */
const FINE = 8;

/** What the loss of the system would cost its ship, whose working weapons are together worth `weapons`. */
function lossOf(system: SystemAt, weapons: number): number {
  if (state[system + System.Provides] !== Ship.Firecons) return 1 + state[system + System.RepairWorth];
  const firecons = state[state[system + System.Ship] + Ship.Firecons];
  return firecons === 1 ? LAST_FIRECON_WORTH : weapons >> (firecons - 1);
}

function weaponsWorth(ship: ShipAt): number {
  let worth = 0;
  const last = state[ship + Ship.WeaponsEnd];
  for (let system = state[ship + Ship.Systems]; system < last; system += SystemSpacing.Stride)
    if (mayAimAt(system)) worth += lossOf(system, 0);
  return worth;
}

/** The dice that the ship's needles have so far been told to roll at this system. */
function diceAt(system: SystemAt, ship: ShipAt): number {
  let dice = 0;
  const last = state[ship + Ship.WeaponsEnd];
  for (let needle = state[ship + Ship.Systems]; needle < last; needle += SystemSpacing.Stride)
    if (state[needle + OWN_AIM] === system)
      dice += tables[volleyAt(needle, state[needle + System.Contact]) + Volley.Dice];
  return dice;
}

/**
 * The target's system at which one more die does most, or 0. Each die that `firer` has already aimed at a system
 * takes a sixth off its worth. Unless `anew`, only those that it has aimed at count.
 */
function bestAim(target: ShipAt, firer: ShipAt, anew: boolean): SystemAt {
  const weapons = weaponsWorth(target);
  const last = state[target + Ship.SystemsEnd];
  let best = 0;
  let bestWorth = 0;
  for (let system = state[target + Ship.Systems]; system < last; system += SystemSpacing.Stride) {
    let worth = mayAimAt(system) ? Math.min(lossOf(system, weapons), 1 << 20) << FINE : 0;
    if (worth <= bestWorth) continue;
    let dice = firer === 0 ? 0 : diceAt(system, firer);
    if (dice === 0 && !anew) continue;
    for (; dice > 0; dice--) worth -= (worth / 6) | 0;
    if (worth <= bestWorth) continue;
    best = system;
    bestWorth = worth;
  }
  return best;
}

/** The system whose loss would hurt the ship most, or 0. */
export function needleTarget(ship: ShipAt): SystemAt {
  return bestAim(ship, 0, true);
}

function aim(target: ShipAt): void {
  state[target + NEEDLES_AIMED_AT] = needleTarget(target);
}

/** The first system has the firecon that the needles were declared with, and each further one takes a spare. */
function shareOut(ship: ShipAt, contact: ContactAt): void {
  const last = state[ship + Ship.WeaponsEnd];
  let first = true;
  for (let needle = state[ship + Ship.Systems]; needle < last; needle += SystemSpacing.Stride) {
    if (state[needle + System.Contact] !== contact || !isNeedle(needle)) continue;
    const system = bestAim(contacts[contact + Contact.Target], ship, first || freeFirecons(ship) > 0);
    if (system === 0) return;
    if (!first && diceAt(system, ship) === 0) state[ship + Ship.FireconsInUse]++;
    state[needle + OWN_AIM] = system;
    first = false;
  }
}

function declareAims(ship: ShipAt, end: ContactAt): void {
  if (isNovice(ship)) return;
  const last = state[ship + Ship.WeaponsEnd];
  for (let system = state[ship + Ship.Systems]; system < last; system += SystemSpacing.Stride)
    state[system + OWN_AIM] = 0;
  for (let contact: ContactAt = Contacts.First; contact < end; contact += Contact.Size)
    if (contacts[contact + Contact.Groups] !== 0) shareOut(ship, contact);
}

export function needlePolicy(build: Build): void {
  listen(onNeedleAim, aim);
  // With the firecons that other rules have left.
  if (build.skilled) listen(onTargetsDeclared, declareAims, Priority.Late);
}
