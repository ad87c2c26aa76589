/** Which beams to set a firecon aside for. */
import { tracing } from '../../../../core/trace.js';
import { onPlanning } from '../../pilots/hooks.js';
import { isNovice } from '../../pilots/skill.js';
import { Contact, contacts, Contacts } from '../../resolver/contacts.js';
import { listen, onOrdersWritten, onTurnStart, Priority } from '../../resolver/hooks.js';
import { firstShip, freeFirecons, nextShip, ready } from '../../resolver/ships.js';
import {
  Fight,
  Ship,
  Side,
  state,
  SystemSpacing,
  type ShipAt,
  type SideAt,
  type SystemAt,
} from '../../resolver/state.js';
import { Use, useOf } from '../../resolver/uses.js';
import { currentLevel, NO_CHECK } from '../../services/current-level.js';
import { foreseeRange } from '../../services/stakes.policy.js';
import { AIM, Aim, meanAt, meanWith } from './aim.js';
import { BONUS, maySustain, narrateSustaining, RULE, sustain, sustaining } from './sustained-fire.js';

/** A weapon that burns out is reckoned to miss this many turns of fire. */
const TURNS_LOST = 2;

/** What sustaining should add to the ship's damage, less what it risks. */
function gainOf(ship: ShipAt, system: SystemAt, aim: number): number {
  const guess = Contacts.Spare;
  contacts[guess + Contact.Range] = Math.max(
    0,
    foreseeRange(ship, state[aim + Aim.Target]) + state[aim + Aim.ExtraRange],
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
    const use = useOf(RULE, ship);
    if (use === Use.Never) return 0;
    const gain = gainOf(ship, system, state[system + AIM]);
    if (gain <= bestGain && (best !== 0 || use !== Use.Always)) continue;
    best = system;
    bestGain = gain;
  }
  return best;
}

function setAsideFirecons(ship: ShipAt): void {
  while (freeFirecons(ship) > 0) {
    const system = bestToSustain(ship);
    if (system === 0) return;
    sustain(system);
    if (tracing() && isNovice(ship)) narrateSustaining(system);
  }
}

function chooseAsNovices(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) if (isNovice(ship)) setAsideFirecons(ship);
}

function chooseWithOrders(side: SideAt): void {
  for (let ship = state[side + Side.FirstShip]; ship !== 0; ship = state[ship + Ship.Next])
    if (!isNovice(ship)) setAsideFirecons(ship);
}

/** What is chosen with orders is told only once both sides have written them. */
function announce(): void {
  if (!tracing()) return;
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) {
    const last = isNovice(ship) ? 0 : state[ship + Ship.WeaponsEnd];
    for (let system = state[ship + Ship.Systems]; system < last; system += SystemSpacing.Stride)
      if (sustaining(system)) narrateSustaining(system);
  }
}

/** It comes after the rules that keep weapons from firing this turn. */
export function sustainingPolicy(): void {
  listen(onTurnStart, chooseAsNovices, Priority.Late);
  listen(onPlanning, chooseWithOrders, Priority.Late);
  listen(onOrdersWritten, announce);
}
