/** How a regular's gunners allow for a target's defences. */
import { sum } from '../../../../core/sum.js';
import type { Build } from '../../compile/build.js';
import { meanOf, onSizeUp, revalue } from '../../pilots/gunnery.js';
import { Contact, contacts } from '../../resolver/contacts.js';
import { listen, Priority } from '../../resolver/hooks.js';
import { boxesLeft } from '../../resolver/ships.js';
import { Ship, shipField, state, SystemSpacing, tables, type ContactAt, type ShipAt } from '../../resolver/state.js';
import { meanDamage, volleyOf } from '../../weapons/volley.js';
import type { Weapon } from '../../weapons/weapon.js';
import { actsOn, Defence, FIRST_DEFENCE, protectionOf, Source } from './protection.js';

const enum Share {
  Shift = 8,
  Whole = 1 << Shift,
}

/** Gunners take any greater reduction for this much. */
const MOST_REDUCTION = 12;
/** In `tables`, for each of the ship's weapons: a table of the Share of its damage that is left, by reduction. */
const SHARES = shipField();

function quotient(dividend: number, divisor: number): number {
  return (dividend - (dividend % divisor)) / divisor;
}

function allowForDefences(ship: ShipAt, contact: ContactAt): void {
  const target = contacts[contact + Contact.Target];
  let passing: number = Share.Whole;
  let reduction = 0;
  let boxes = 0;
  for (let defence = state[target + FIRST_DEFENCE]; defence !== 0; defence = state[defence + Defence.Next]) {
    if (!actsOn(defence, Source.Guns)) continue;
    const save = state[defence + Defence.Save];
    if (save !== 0) passing = quotient(Math.imul(passing, save - 1), 6);
    reduction = Math.min(reduction + state[defence + Defence.Reduce], MOST_REDUCTION);
    boxes += state[defence + Defence.Boxes];
  }
  // Damage is spread over the defences' boxes too, so it takes that much more to make a kill.
  const own = Math.max(1, boxesLeft(target));
  passing = quotient(Math.imul(passing, own), own + boxes);
  if (passing === Share.Whole && reduction === 0) return;
  let shares = state[ship + SHARES];
  const end = state[ship + Ship.WeaponsEnd];
  for (let system = state[ship + Ship.Systems]; system < end; system += SystemSpacing.Stride, shares++) {
    const mean = meanOf(contact, system);
    const left = Math.imul(passing, tables[tables[shares] + reduction]) >> Share.Shift;
    // A poor shot is still taken when there is no other.
    if (mean !== 0) revalue(contact, system, Math.max(1, Math.imul(mean, left) >> Share.Shift));
  }
}

/** A reduction cuts each hit as that many levels of `screens: damage` would. */
function sharesOf(weapon: Weapon, most: number): number[] {
  const meanLess = (screens: number): number =>
    sum(
      weapon.bands.map((band) =>
        meanDamage(volleyOf({ ...weapon, screens: 'damage' }, band, { screens, rerolls: false })),
      ),
    );
  const whole = meanLess(0);
  return Array.from({ length: most + 1 }, (_, cut) =>
    Math.round(Share.Whole * (whole > 0 ? meanLess(cut) / whole : 1)),
  );
}

export function protectionPolicy(build: Build): void {
  if (!build.skilled) return;
  const reduces = build.ships.some(({ systems }) => systems.some(({ plan }) => protectionOf(plan)?.reduce));
  const tableOf = (weapon: Weapon): number =>
    build.once(['shares', weapon], () => build.table(sharesOf(weapon, reduces ? MOST_REDUCTION : 0)));
  for (const { at, systems } of build.ships)
    state[at + SHARES] = build.table(systems.flatMap(({ plan }) => (plan.weapon ? [tableOf(plan.weapon)] : [])));
  listen(onSizeUp, allowForDefences, Priority.Late);
}
