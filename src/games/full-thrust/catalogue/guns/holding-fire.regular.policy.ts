/** How regulars spend weapons that run dry: target by target, and not on wrecks or on ships that are as good as dead. */
import { enoughFor, meanOf, revalue } from '../../pilots/gunnery.js';
import { ChartSet } from '../../pilots/helm.js';
import { focusOf, Note, recount } from '../../pilots/regular/notes.js';
import { isNovice } from '../../pilots/skill.js';
import { Contact, contacts, Contacts, volleyAt } from '../../resolver/contacts.js';
import { boxesLeft, enemyOf, firstEnemy, ready } from '../../resolver/ships.js';
import {
  Expected,
  Fight,
  Ship,
  Side,
  state,
  System,
  tables,
  type ContactAt,
  type ShipAt,
} from '../../resolver/state.js';
import { chooses } from '../../resolver/uses.js';
import { HOLD, holdFire } from './holding-fire.js';
import { canWait, FIRST_LIMITED, Limited, scarce } from './rounds.policy.js';

/** It has no more than a quarter of the fire that it was built with. */
function isWreck(ship: ShipAt): boolean {
  recount(ship);
  return state[ship + Note.Punch] << 2 <= tables[state[ship + Ship.Charts] + ChartSet.Punch];
}

function hasSoundEnemy(ship: ShipAt): boolean {
  let enemy = firstEnemy(ship);
  while (enemy !== 0 && isWreck(enemy)) enemy = state[enemy + Ship.Next];
  return enemy !== 0;
}

/** The guns that bear on it could destroy it this turn, rounds and all. */
function inDanger(ship: ShipAt): boolean {
  return state[ship + Note.Incoming] >> Expected.Shift >= boxesLeft(ship);
}

/** Whether the ship keeps the round for a better shot than this one. */
function spurns(ship: ShipAt, limited: number, contact: ContactAt): boolean {
  const system = tables[limited + Limited.System];
  if (!ready(system) || volleyAt(system, contact) === 0) return false;
  const target = contacts[contact + Contact.Target];
  const far = state[Fight.Moving] !== 0 && contacts[contact + Contact.Range] > tables[limited + Limited.GoodRange];
  const wreck = target !== focusOf(ship) && isWreck(target) && hasSoundEnemy(ship);
  return (far || wreck) && chooses(HOLD, ship, canWait(ship, system) && !inDanger(ship));
}

export function weighRounds(ship: ShipAt, contact: ContactAt): void {
  for (let limited = state[ship + FIRST_LIMITED]; limited !== 0; limited = tables[limited + Limited.Next])
    if (spurns(ship, limited, contact)) revalue(contact, tables[limited + Limited.System], 0);
}

function spurnsAny(ship: ShipAt, limited: number, end: ContactAt): boolean {
  for (let contact: ContactAt = Contacts.First; contact < end; contact += Contact.Size)
    if (spurns(ship, limited, contact)) return true;
  return false;
}

/** Holds the rounds that were given no target, and takes back those that a kill does not need. */
export function keepSpareRounds(ship: ShipAt, end: ContactAt): void {
  if (isNovice(ship)) return;
  for (let limited = state[ship + FIRST_LIMITED]; limited !== 0; limited = tables[limited + Limited.Next]) {
    const system = tables[limited + Limited.System];
    const contact = state[system + System.Contact];
    if (contact === 0) {
      if (spurnsAny(ship, limited, end)) holdFire(system);
      continue;
    }
    const others = contacts[contact + Contact.Promised] - meanOf(contact, system);
    const needless = others >= enoughFor(boxesLeft(contacts[contact + Contact.Target]));
    if (!needless || state[enemyOf(ship) + Side.Ships] === 1 || !chooses(HOLD, ship, scarce(system))) continue;
    contacts[contact + Contact.Promised] = others;
    state[system + System.Contact] = 0;
    holdFire(system);
  }
}
