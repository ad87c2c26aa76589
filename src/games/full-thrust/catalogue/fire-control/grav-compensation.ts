import type { Build } from '../../compile/build.js';
import { Arc } from '../../weapons/arcs.js';
import { Contact, contacts } from '../../resolver/contacts.js';
import { onSighting, onWeaponFired, listen } from '../../resolver/hooks.js';
import {
  Fight,
  Inch,
  Ship,
  shipField,
  state,
  System,
  type ShipAt,
  type SystemAt,
  type ContactAt,
} from '../../resolver/state.js';
import { countUse, ruleNumber } from '../../resolver/uses.js';
import { NEW_ISRAEL, type WholeRule } from '../rule.js';
import { countWorking, fittedTo, listOf } from '../../services/boxes.js';

const ID = 'grav-compensation-firecon';
const TACTIC = ruleNumber(ID);
const FIRECONS = shipField();
const PENALTY = shipField();

function sightAstern(ship: ShipAt, contact: ContactAt): void {
  if (contacts[contact + Contact.Astern] === 0 || countWorking(state[ship + FIRECONS]) === 0) return;
  contacts[contact + Contact.Astern] = 0;
  contacts[contact + Contact.Range] += state[ship + PENALTY];
}

function countShot(system: SystemAt, contact: ContactAt): void {
  const ship = state[system + System.Ship];
  if (contacts[contact + Contact.Arc] % Arc.Count !== Arc.A || state[ship + FIRECONS] === 0) return;
  if (state[Fight.AftFire] === 0 || state[ship + Ship.ThrustUsed] !== 0) countUse(TACTIC, ship);
}

function install(build: Build): void {
  for (const ship of build.ships) {
    const firecons = fittedTo(ship, ID);
    if (firecons.length === 0) continue;
    state[ship.at + FIRECONS] = listOf(build, firecons);
    state[ship.at + PENALTY] = Math.min(...firecons.map(({ plan }) => Number(plan.data?.penalty))) * Inch.Units;
  }
  listen(onSighting, sightAstern);
  listen(onWeaponFired, countShot);
}

export const gravCompensation: WholeRule = {
  id: ID,
  title: 'Grav compensation fire control',
  kind: 'system',
  source: { document: NEW_ISRAEL, heading: 'Grav Compensation Fire Control' },
  summary:
    'A firecon that also lets the ship fire through its aft arc while under thrust, with 12" added to the range.',
  cost: 'Mass 2, 6 points.',
  reading:
    'The 12" is a penalty, added before stealth. One working set serves every aft weapon, with or without `aft-fire`. A shot that `aft-fire` allows anyway takes no penalty.',
  gaps: 'Pilots take the aft shots that come, but do not steer for them.',
  trial: { once: true, carrying: [{ type: 'beam', class: 3, arcs: 6 }] },
  system: {
    keys: { penalty: { whole: [0, 60], default: 12, about: 'inches added to the range astern' } },
    fit: ({ options }) => ({
      name: 'grav compensation firecon',
      mass: 2,
      points: 6,
      worth: 6,
      data: options,
      boxes: [{ rules: ['firecon', ID] }],
    }),
  },
  install,
};
