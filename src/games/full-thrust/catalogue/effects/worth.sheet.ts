/** What pilots take effects to be worth, in points of damage. It steers their choices, and is no part of any price. */
import { outcomesOf } from '../../../../core/dice-expression/chances.js';
import { quantitiesIn, type Term } from '../../../../core/dice-expression/expression.js';
import { sum } from '../../../../core/sum.js';
import { Firepower } from '../../resolver/contacts.js';
import { Expected, Inch } from '../../resolver/state.js';
import { ALL_ARCS } from '../../weapons/arcs.js';
import type { Appeal, Weapon, Zone } from '../../weapons/weapon.js';
import { isForeseen, lasts, type Action, type Effect } from './form.js';

export const ROUGH_WORTH =
  'Pilots count an effect as so much damage: 1 for a point of damage, repair, thrust or roll, or for 25% of a band, in each turn up to 3; 3 for a system disabled or repaired; 0.5 for one checked. An effect’s `worth` replaces that.';

const TURNS_COUNTED = 3;
const SYSTEM = 3;
const CHECK = SYSTEM / 6;
const SYSTEMS_A_SHIP = 8;
const BAND_STEP = 25;
/** What a quantity is taken to be, by the last word of its name. Any other is 1. */
const USUAL = new Map(
  Object.entries({ mass: 75, speed: 8, thrust: 4, damage: 6, hull: 15, range: 12, incoming: 4, turn: 4 }),
);

function meanOf(term: Term): number {
  const values = Object.fromEntries(quantitiesIn(term).map((name) => [name, USUAL.get(name.split('.').at(-1)!) ?? 1]));
  return [...outcomesOf(term, values)].reduce((mean, [result, chance]) => mean + result * chance, 0);
}

/** To the side that owns the effect. */
function worthOf(action: Action): number {
  const { verb, on, box, amount, turns = 1 } = action;
  if (verb === 'set' || verb === 'add') return 0;
  const span = !lasts(action) ? 1 : turns === 'all' ? TURNS_COUNTED : Math.min(turns, TURNS_COUNTED);
  const sign = (on === 'target' ? -1 : 1) * (['damage', 'disable', 'check'].includes(verb) ? -1 : 1);
  if (verb === 'check') return sign * CHECK * (box === 'all' ? SYSTEMS_A_SHIP : 1);
  if (box) return sign * (lasts(action) ? span : SYSTEM);
  return (sign * span * meanOf(amount!)) / (verb === 'bands' ? BAND_STEP : 1);
}

const total = (actions: Action[]): number => sum(actions.map(worthOf));

/** What it does, less its cost. */
export function gainFrom({ worth, actions, cost }: Effect): number {
  return (worth ?? total(actions)) + total(cost);
}

/** How often a condition that pilots cannot work out is taken to hold. */
const UNKNOWN = 0.5;
const MOST_APPEAL = 100;

/** Roughly the share of shots at which the effect's moment comes, unless that is `hit`. */
function shareOfShots({ when, faces }: Effect): number {
  if (when === 'roll' || when === 'double') return (faces?.length ?? 1) / 6;
  return Number(when === 'aiming' || when === 'shot');
}

/** The chance of what gunners cannot foresee: the effect's die, and its hits, streak and counters. */
function chanceOf({ conditions }: Effect): number {
  const die = conditions.find(({ name }) => name === 'roll');
  const faces = die ? Math.min(6, die.most) - Math.max(1, die.least) + 1 : 6;
  return (faces / 6) * (conditions.some((condition) => condition !== die && !isForeseen(condition)) ? UNKNOWN : 1);
}

/** What a gun's effect adds to its damage in its gunners' eyes. Drawbacks never stop them firing. */
export function appealOf(effect: Effect): Appeal | undefined {
  // Help with the aim is no reason to fire a gun.
  if (effect.when === 'aiming' && effect.actions.every(({ on }) => on !== 'target')) return undefined;
  const gain = Math.min(MOST_APPEAL, chanceOf(effect) * Math.max(0, gainFrom(effect)));
  const rounded = (share: number): number => Math.ceil(Expected.Units * share * gain) / Expected.Units;
  const appeal = { shot: rounded(shareOfShots(effect)), hit: rounded(Number(effect.when === 'hit')) };
  return appeal.shot + appeal.hit > 0 ? appeal : undefined;
}

/** Helmsmen steer for the effect's range and arc, and cannot work out anything else that it asks. */
function zoneOf({ conditions }: Effect, { shot, hit }: Appeal): Appeal & Zone {
  const [range, arc] = ['range', 'arc'].map((word) => conditions.find(({ name }) => name === word));
  const share = conditions.some((one) => isForeseen(one) && one !== range && one !== arc) ? UNKNOWN : 1;
  return {
    shot: share * shot,
    hit: share * hit,
    arcs: arc?.least ?? ALL_ARCS,
    from: range ? Math.ceil(range.least / Inch.Units) : 0,
    to: range ? Math.ceil(range.most / Inch.Units) : Firepower.Ranges,
  };
}

/** Of effects that have been given their own. */
export function totalAppeal(effects: readonly Effect[]): Weapon['appeal'] {
  const zones = effects.flatMap((effect) => (effect.appeal ? [zoneOf(effect, effect.appeal)] : []));
  const all = (part: keyof Appeal): number => sum(effects.map(({ appeal }) => appeal?.[part] ?? 0));
  return zones.length > 0 ? { shot: all('shot'), hit: all('hit'), zones } : undefined;
}
