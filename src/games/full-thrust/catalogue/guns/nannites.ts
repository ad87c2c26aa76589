/** Nannite invasions, and the torpedo that starts them. */
import { d6 } from '../../../../core/dice.js';
import { note, tracing } from '../../../../core/trace.js';
import { Contact, contacts, volleyAt } from '../../resolver/contacts.js';
import { inflict, settle } from '../../resolver/damage.js';
import {
  effects,
  listen,
  onAfterFire,
  onSystemLost,
  onSystemRepaired,
  onTurnStart,
  Priority,
} from '../../resolver/hooks.js';
import { nameOf } from '../../resolver/narration.js';
import { perPlan, setting, settings } from '../../resolver/per-plan.js';
import { firstShip, nextShip } from '../../resolver/ships.js';
import { narrateMiss, narrateShot } from '../../resolver/shot-narration.js';
import {
  NEVER_CHECKED,
  Ship,
  shipField,
  Side,
  state,
  System,
  tables,
  type ContactAt,
  type ShipAt,
  type SystemAt,
} from '../../resolver/state.js';
import { countUse, ruleNumber } from '../../resolver/uses.js';
import { diceFired, Volley } from '../../resolver/volley.js';
import { ownGoals } from '../../services/own-goals.js';
import { ALL_ARCS } from '../../weapons/arcs.js';
import type { Mechanics } from '../rule.js';
import { lostToNeedle } from './needles.js';

/** The first number of each roll's track; a 1 starts none. Each turn then does one more, up to WORST. */
export const FIRST_DAMAGE = [0, 0, 0, 1, 1, 2];
const WORST = 3;
const TORPEDO = ruleNumber('nannite-torpedo');
const INVASION = shipField();

const enum Invasion {
  /** The box on the record sheet that damage control works on. */
  System,
  Hits,
  Immune,
  Counter,
  /** Damage that falls due after this turn's fire. */
  DueSoft,
  DueThrough,
  /** Tracks, by the damage that they do next: 1 to WORST is added to this offset. */
  Tracks = DueThrough,
  Size = Tracks + WORST + 1,
}

const SINGLE_TRACK = setting();
const TORPEDO_EFFECT = setting();
/** By side: the counter of damage from its own cracked torpedoes. */
const casings = perPlan<number>();

export function isImmune(ship: ShipAt): boolean {
  return state[state[ship + INVASION] + Invasion.Immune] !== 0;
}

export function firesNannites(system: SystemAt): boolean {
  return state[system + System.Effect] === settings[TORPEDO_EFFECT];
}

/** Rolls on the nannite table, and returns the damage that is due at once. */
function startTrack(ship: ShipAt, counter: number): number {
  const invasion = state[ship + INVASION];
  const immune = isImmune(ship);
  const roll = immune ? 1 : d6();
  if (tracing())
    note(
      `The nannites ${roll === 1 ? 'have no effect on' : 'invade'} ${nameOf(ship)}${immune ? ', which is immune' : ''}.`,
    );
  if (roll === 1) return 0;
  const system = state[invasion + Invasion.System];
  const earlier = state[invasion + Invasion.Hits]++;
  state[system + System.RepairPenalty] = earlier;
  state[invasion + Invasion.Counter] = counter;
  if (earlier === 0) {
    state[system + System.Working] = 0;
    state[ship + Ship.Broken]++;
  } else if (settings[SINGLE_TRACK] !== 0) return 0;
  state[invasion + Invasion.Tracks + FIRST_DAMAGE[roll - 1] + 1]++;
  return FIRST_DAMAGE[roll - 1];
}

/** A nannite weapon has hit. Its first damage joins the attack, and a replay credits it to `by`. */
export function infest(target: ShipAt, counter: number, by: ShipAt): void {
  const damage = startTrack(target, counter);
  if (tracing()) narrateShot('ordnance', by, target, counter);
  inflict(target, (damage + 1) >> 1, damage >> 1, counter);
}

function fallDue(invasion: number, damage: number, tracks: number): void {
  state[invasion + Invasion.DueSoft] += tracks * ((damage + 1) >> 1);
  state[invasion + Invasion.DueThrough] += tracks * (damage >> 1);
}

function advanceTracks(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) {
    const invasion = state[ship + INVASION];
    for (let damage = WORST; damage > 0 && state[invasion + Invasion.Hits] > 0; damage--) {
      const tracks = state[invasion + Invasion.Tracks + damage];
      fallDue(invasion, damage, tracks);
      state[invasion + Invasion.Tracks + damage] = 0;
      state[invasion + Invasion.Tracks + Math.min(damage + 1, WORST)] += tracks;
    }
  }
}

function consume(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) {
    const invasion = state[ship + INVASION];
    const soft = state[invasion + Invasion.DueSoft];
    const through = state[invasion + Invasion.DueThrough];
    if (soft === 0) continue;
    state[invasion + Invasion.DueSoft] = state[invasion + Invasion.DueThrough] = 0;
    if (tracing()) note(`Nannites do ${soft + through} damage to ${nameOf(ship)}.`);
    inflict(ship, soft, through, state[invasion + Invasion.Counter]);
    settle(ship);
  }
}

function stampOut(system: SystemAt): void {
  const invasion = state[state[system + System.Ship] + INVASION];
  if (state[invasion + Invasion.System] !== system) return;
  state[invasion + Invasion.Immune] = 1;
  state[invasion + Invasion.Hits] = 0;
}

function fireTorpedo(system: SystemAt, contact: ContactAt): void {
  const volley = volleyAt(system, contact);
  const ship = state[system + System.Ship];
  countUse(TORPEDO, ship);
  for (let shots = diceFired(volley, contacts[contact + Contact.Target]); shots > 0; shots--) {
    const hit = tables[volley + Volley.Faces + d6()] !== 0;
    if (tracing()) note(`The ${nameOf(system)} ${hit ? 'hits' : 'misses'}.`);
    if (hit) infest(contacts[contact + Contact.Target], state[system + System.Counter], ship);
    else if (tracing())
      narrateMiss('ordnance', ship, contacts[contact + Contact.Target], state[system + System.Counter]);
  }
}

function crackCasing(system: SystemAt): void {
  if (!firesNannites(system) || lostToNeedle()) return;
  const ship = state[system + System.Ship];
  const cracked = d6() === 6;
  if (tracing()) note(`Its casing ${cracked ? 'cracks' : 'holds'}.`);
  if (cracked)
    fallDue(state[ship + INVASION], startTrack(ship, casings[state[state[ship + Ship.Side] + Side.Index]]), 1);
}

export const invasions: Mechanics = {
  extraSystems: () => [{ rules: ['nannites', 'invasion'], name: 'nannite invasion', arcs: ALL_ARCS, worth: 0 }],
  install(build) {
    settings[SINGLE_TRACK] = Number(
      ['nannite-torpedo', 'nannite-missile'].some((id) => build.reads(id, 'single-track')),
    );
    for (const { at, ship } of build.systemsOf('invasion')) {
      const invasion = (state[ship.at + INVASION] = build.record(Invasion.Size));
      state[invasion + Invasion.System] = at;
      state[at + System.Sturdiness] = NEVER_CHECKED;
    }
    listen(onTurnStart, advanceTracks);
    // After crews have chosen whether to eject a core.
    listen(onAfterFire, consume, Priority.Late);
    listen(onSystemRepaired, stampOut);
  },
};

export const nanniteFire: Mechanics = {
  install(build) {
    settings[TORPEDO_EFFECT] = effects.push(fireTorpedo);
    for (const { at } of build.systemsOf('nannite-torpedo')) state[at + System.Effect] = settings[TORPEDO_EFFECT];
    for (const side of [0, 1]) casings.push(ownGoals(build, side, 'cracked nannite torpedo'));
    listen(onSystemLost, crackCasing);
  },
};
