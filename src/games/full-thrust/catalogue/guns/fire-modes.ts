/** Other ways to fire. Raking and spread are data, in the form that users write under `fire-modes`. */
import { d6 } from '../../../../core/dice.js';
import { note, tracing } from '../../../../core/trace.js';
import { Contact, contacts, Contacts, volleyAt } from '../../resolver/contacts.js';
import { finishFiring, landVolley } from '../../resolver/fire.js';
import { onAttack, onTargetsDeclared, run, listen } from '../../resolver/hooks.js';
import { nameOf } from '../../resolver/narration.js';
import { boxesLeft, enemyOf, ready } from '../../resolver/ships.js';
import {
  Expected,
  Fight,
  Ship,
  shipField,
  Side,
  state,
  System,
  SystemSpacing,
  tables,
  type ShipAt,
  type SystemAt,
  type ContactAt,
} from '../../resolver/state.js';
import { chooses, countUse, ruleNumber } from '../../resolver/uses.js';
import { onDie, scoreDie, Volley } from '../../resolver/volley.js';
import { NEW_ISRAEL, type WholeRule } from '../rule.js';

const BEST_MEAN = 'Whenever it does more damage on average, for the range, screens and modifiers.';

const rakingFire: WholeRule = {
  id: 'raking-fire',
  title: 'Raking fire',
  kind: 'option',
  source: { document: NEW_ISRAEL, heading: 'Raking Fire' },
  authorStatus: 'blue',
  summary:
    'A beam die does 1 damage on 3+, or on 4+ against either screen level, and never rerolls. It cannot be sustained.',
  cost: 'Free.',
  policy: BEST_MEAN,
  fireMode: () => ({ 'applies-to': ['beam-dice'], modifier: 1, 'max-damage': 1, rerolls: false }),
};

const spread: WholeRule = {
  id: 'spread',
  title: 'Spread',
  kind: 'option',
  source: { document: NEW_ISRAEL, heading: 'Spread' },
  authorStatus: 'blue',
  summary: 'A torpedo gets +1 to hit, or a salvo one more missile, and each hit does a third less.',
  cost: 'Free.',
  reading:
    'Each hit does two thirds, rounded down: 2.0 on average for a d6. Nannite torpedoes, which roll no damage, cannot spread.',
  policy: BEST_MEAN,
  switches: { 'round-loss-down': 'The third that is taken off is rounded down: 2.67 on average for a d6.' },
  trial: { carrying: [{ type: 'pulse-torpedo' }] },
  fireMode: (reads) => ({
    'applies-to': ['torpedoes', 'salvos'],
    modifier: 1,
    'damage-times': 2 / 3,
    round: reads('spread', 'round-loss-down') ? 'up' : 'down',
  }),
};

const FOCUS = ruleNumber('focused-fire');
/** Whether the ship that is firing has declared focused fire at this one. */
const UNDER_FOCUS = shipField();

/** Mass that is still fighting, counting each ship by the share of its hull that is left, in quarters. */
function strengthOf(side: number): number {
  let strength = 0;
  for (let ship = state[side + Side.FirstShip]; ship !== 0; ship = state[ship + Ship.Next]) {
    strength += state[ship + Ship.Mass] * (4 - state[ship + Ship.RowsLost]);
  }
  return strength;
}

/** A gamble suits the side that is losing, but not against a ship that steady fire would finish. */
function gamblePays(ship: ShipAt, contact: ContactAt): boolean {
  const finishes =
    contacts[contact + Contact.Promised] >> Expected.Shift >= boxesLeft(contacts[contact + Contact.Target]);
  return !finishes && 3 * strengthOf(state[ship + Ship.Side]) < 2 * strengthOf(enemyOf(ship));
}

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

/** Every attack's mode is declared with its target, before any is rolled. */
function declareFocus(ship: ShipAt, end: number): void {
  for (let contact: ContactAt = Contacts.First; contact < end; contact += Contact.Size)
    state[contacts[contact + Contact.Target] + UNDER_FOCUS] = Number(chooses(FOCUS, ship, gamblePays(ship, contact)));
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
      landVolley(system, volley, Math.imul(perDie, tables[volley + Volley.Dice]), target);
      finishFiring(system, volley, contact);
      state[system + System.BusyTurn] = state[Fight.Turn];
    }
  }
}

const focusedFire: WholeRule = {
  id: 'focused-fire',
  title: 'Focused fire',
  kind: 'option',
  source: { document: NEW_ISRAEL, heading: 'Focused Fire' },
  authorStatus: 'blue',
  summary:
    'Like weapons roll one die between them, and its damage is multiplied by their dice. Rerolls go the same way, and it can be used with raking fire.',
  cost: 'Free.',
  reading: 'The mean is unchanged and the variance larger.',
  policy: 'When its side has under two thirds of the enemy’s strength, unless ordinary fire should finish the target.',
  install() {
    listen(onTargetsDeclared, declareFocus);
    listen(onAttack, focusFire);
  },
};

export const FIRE_MODE_RULES = [rakingFire, spread, focusedFire];
