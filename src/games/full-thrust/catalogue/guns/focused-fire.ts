import { d6 } from '../../../../core/dice.js';
import { note, tracing } from '../../../../core/trace.js';
import { Contact, contacts, volleyAt } from '../../resolver/contacts.js';
import { finishFiring, landVolley } from '../../resolver/fire.js';
import { listen, onAttack, Priority, run } from '../../resolver/hooks.js';
import { nameOf } from '../../resolver/narration.js';
import { ready } from '../../resolver/ships.js';
import {
  Fight,
  Ship,
  shipField,
  state,
  System,
  SystemSpacing,
  tables,
  type ContactAt,
  type ShipAt,
  type SystemAt,
} from '../../resolver/state.js';
import { countUse, ruleNumber } from '../../resolver/uses.js';
import { diceFired, onDie, scoreDie, Volley } from '../../resolver/volley.js';
import type { Mechanics } from '../rule.js';

export const FOCUS = ruleNumber('focused-fire');
/** Whether the ship that is firing has declared focused fire at this one. */
export const UNDER_FOCUS = shipField();

function groupable(system: SystemAt, contact: ContactAt): number {
  const free = ready(system) && state[system + System.Contact] === contact && state[system + System.Effect] === 0;
  return free ? volleyAt(system, contact) : 0;
}

/** Any beams can share a die. Weapons that roll for damage must be of one kind. */
function alike(a: number, b: number): boolean {
  for (let field = Volley.Faces + 1; field <= Volley.DamageSides; field++)
    if (tables[a + field] !== tables[b + field]) return false;
  return true;
}

function focusFire(ship: ShipAt, contact: ContactAt): void {
  const target = contacts[contact + Contact.Target];
  if (state[target + UNDER_FOCUS] === 0) return;
  const end = state[ship + Ship.WeaponsEnd];
  for (let leader = state[ship + Ship.Systems]; leader < end; leader += SystemSpacing.Stride) {
    const shared = groupable(leader, contact);
    if (shared === 0) continue;
    const natural = d6();
    const perDie = scoreDie(shared, natural, target);
    countUse(FOCUS, ship);
    if (tracing())
      note(`${nameOf(ship)} focuses its fire: one roll stands for every die like the ${nameOf(leader)}'s.`);
    for (let system = leader; system < end; system += SystemSpacing.Stride) {
      const volley = groupable(system, contact);
      if (volley === 0 || !alike(volley, shared)) continue;
      run(onDie, volley, natural);
      landVolley(system, volley, Math.imul(perDie, diceFired(volley, target)), target);
      finishFiring(system, volley, contact);
      state[system + System.BusyTurn] = state[Fight.Turn];
    }
  }
}

/** It fires weapons, so it comes after the rules that prepare for an attack. */
export const focusing: Mechanics = { install: () => listen(onAttack, focusFire, Priority.Late) };
