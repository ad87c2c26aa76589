/** When a regular keeps a slow gun loaded for next turn. */
import { routine, tracing } from '../../../../core/trace.js';
import type { Build } from '../../compile/build.js';
import { onSizeUp, revalue } from '../../pilots/gunnery.js';
import { Note } from '../../pilots/regular/notes.js';
import { isNovice } from '../../pilots/skill.js';
import { Contact, contacts, Contacts, volleyAt } from '../../resolver/contacts.js';
import { listen, onTargetsDeclared, Priority } from '../../resolver/hooks.js';
import { nameOf } from '../../resolver/narration.js';
import { boxesLeft, ready } from '../../resolver/ships.js';
import { Expected, Fight, Inch, Ship, shipField, state, System, tables } from '../../resolver/state.js';
import type { ContactAt, ShipAt } from '../../resolver/state.js';
import { downrange } from '../../resolver/travel.js';
import { chooses, countUse, ruleNumber } from '../../resolver/uses.js';
import { meanDamage, volleyOf } from '../../weapons/volley.js';
import { bandAt, reachOf, type Weapon } from '../../weapons/weapon.js';
import { Loader, LOADER, waitingGuns } from './reloading.js';

const RULE = ruleNumber('reloading');
/** The ship's first SlowGun in `tables`. */
const FIRST_SLOW = shipField();

const enum SlowGun {
  Next,
  System,
  /** Its expected damage by whole inches, out to its reach. */
  Means,
  Reach,
}

function meanAt(gun: number, range: number): number {
  const inches = (range + Inch.Units - 1) >> Inch.Shift;
  return tables[tables[gun + SlowGun.Means] + Math.min(inches, tables[gun + SlowGun.Reach])];
}

/** How much nearer the two will be next turn if both hold their course, or 0. */
function closing(ship: ShipAt, contact: ContactAt): number {
  const target = contacts[contact + Contact.Target];
  const distance = contacts[contact + Contact.Distance];
  const dx = state[target + Ship.X] - state[ship + Ship.X];
  const dy = state[target + Ship.Y] - state[ship + Ship.Y];
  const scaled =
    Math.imul(state[ship + Ship.Velocity], downrange(ship, dx, dy)) -
    Math.imul(state[target + Ship.Velocity], downrange(target, dx, dy));
  return scaled <= 0 || distance === 0 ? 0 : ((scaled - (scaled % distance)) / distance) << Inch.Shift;
}

/** To wait a turn gives up one part in Wait + 1 of a shot, so next turn's must be better by more than that. */
function holds(ship: ShipAt, gun: number, contact: ContactAt): boolean {
  const system = tables[gun + SlowGun.System];
  if (!ready(system) || volleyAt(system, contact) === 0 || state[Fight.Turn] === state[Fight.Turns]) return false;
  const range = contacts[contact + Contact.Range];
  const next = range - closing(ship, contact);
  // Ships that pass each other may not bear at all.
  if (next <= 0 || meanAt(gun, next) <= meanAt(gun, range)) return false;
  const wait = state[state[system + LOADER] + Loader.Wait];
  const better = Math.imul(meanAt(gun, next), wait) > Math.imul(meanAt(gun, range), wait + 1);
  const safe = state[ship + Ship.RowsLost] < 2 && state[ship + Note.Incoming] >> Expected.Shift < boxesLeft(ship);
  return chooses(RULE, ship, better && safe);
}

function weighSlowGuns(ship: ShipAt, contact: ContactAt): void {
  for (let gun = state[ship + FIRST_SLOW]; gun !== 0; gun = tables[gun + SlowGun.Next])
    if (holds(ship, gun, contact)) revalue(contact, tables[gun + SlowGun.System], 0);
}

function keepLoaded(ship: ShipAt, end: ContactAt): void {
  if (isNovice(ship)) return;
  for (let gun = state[ship + FIRST_SLOW]; gun !== 0; gun = tables[gun + SlowGun.Next]) {
    const system = tables[gun + SlowGun.System];
    if (state[system + System.Contact] !== 0) continue;
    let contact: ContactAt = Contacts.First;
    while (contact < end && !holds(ship, gun, contact)) contact += Contact.Size;
    if (contact === end) continue;
    state[system + System.BusyTurn] = state[Fight.Turn];
    countUse(RULE, ship);
    if (tracing()) routine(`${nameOf(ship)} keeps its ${nameOf(system)} ready for a closer shot.`);
  }
}

function meansByInch(weapon: Weapon): number[] {
  return Array.from({ length: Math.ceil(reachOf(weapon)) + 1 }, (_, inches) => {
    const band = bandAt(weapon, Math.min(inches, reachOf(weapon)))!;
    return Math.ceil(meanDamage(volleyOf(weapon, band, { screens: 0, rerolls: true })) * Expected.Units);
  });
}

export function reloadingPolicy(build: Build): void {
  if (!build.skilled || state[Fight.Moving] === 0) return;
  for (const { at, ship, plan } of waitingGuns(build)) {
    const weapon = plan.weapon!;
    const means = build.once(['means by inch', weapon], () => build.table(meansByInch(weapon)));
    state[ship.at + FIRST_SLOW] = build.table([state[ship.at + FIRST_SLOW], at, means, Math.ceil(reachOf(weapon))]);
  }
  listen(onSizeUp, weighSlowGuns);
  // Before firecons are given to single weapons.
  listen(onTargetsDeclared, keepLoaded, Priority.First);
}
