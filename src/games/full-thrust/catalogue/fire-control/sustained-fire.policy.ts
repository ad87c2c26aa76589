/** Which beams to set a firecon aside for. */
import { Contact, contacts, Contacts } from '../../resolver/contacts.js';
import { listen, onTurnStart, Priority } from '../../resolver/hooks.js';
import { firstShip, freeFirecons, nextShip, ready } from '../../resolver/ships.js';
import { Fight, Ship, state, SystemSpacing, type ShipAt, type SystemAt } from '../../resolver/state.js';
import { Use, useOf } from '../../resolver/uses.js';
import { comingRange } from '../../services/leading.policy.js';
import { currentLevel, NO_CHECK } from '../../services/current-level.js';
import { AIM, Aim, meanAt, meanWith } from './aim.js';
import { BONUS, maySustain, RULE, sustain, sustaining } from './sustained-fire.js';

/** A weapon that burns out is reckoned to miss this many turns of fire. */
const TURNS_LOST = 2;

/** What sustaining should add to the ship's damage, less what it risks. */
function gainOf(ship: ShipAt, system: SystemAt, aim: number): number {
  const guess = Contacts.Spare;
  contacts[guess + Contact.Range] = Math.max(
    0,
    comingRange(ship, state[aim + Aim.Target]) + state[aim + Aim.ExtraRange],
  );
  contacts[guess + Contact.Arc] = state[aim + Aim.Arc];
  contacts[guess + Contact.Screens] = state[aim + Aim.Screens];
  contacts[guess + Contact.Modifier] = 0;
  const usual = meanAt(system, guess);
  // In sixths, for the chance of burning out.
  let gain = 6 * (meanWith(system, guess, state[aim + Aim.SteadyMount], BONUS) - usual);
  if (state[aim + Aim.Circuitry] === 0) gain -= usual * TURNS_LOST * (NO_CHECK - currentLevel(ship));
  const left = freeFirecons(ship) - 1;
  if (left >= state[ship + Ship.FireconGroups]) return gain;
  const last = state[ship + Ship.WeaponsEnd];
  for (let other = state[ship + Ship.Systems]; other < last; other += SystemSpacing.Stride) {
    if (other !== system && ready(other) && !sustaining(other)) gain -= (left === 0 ? 6 : 3) * meanAt(other, guess);
  }
  // With its last firecon tied to one target, a ship that loses the target does not fire at all.
  return left === 0 && state[Fight.Moving] !== 0 ? gain - 2 * usual : gain;
}

function bestToSustain(ship: ShipAt): SystemAt {
  let best = 0;
  let bestGain = 0;
  const last = state[ship + Ship.WeaponsEnd];
  for (let system = state[ship + Ship.Systems]; system < last; system += SystemSpacing.Stride) {
    if (!maySustain(system)) continue;
    const gain = gainOf(ship, system, state[system + AIM]);
    if (gain <= bestGain && (best !== 0 || useOf(RULE, ship) !== Use.Always)) continue;
    best = system;
    bestGain = gain;
  }
  return best;
}

function setAsideFirecons(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) {
    while (freeFirecons(ship) > 0) {
      const system = bestToSustain(ship);
      if (system === 0) break;
      sustain(system);
    }
  }
}

/** It comes after the rules that keep weapons from firing this turn. */
export function sustainingPolicy(): void {
  listen(onTurnStart, setAsideFirecons, Priority.Late);
}
