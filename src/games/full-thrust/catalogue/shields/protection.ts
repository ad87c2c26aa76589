/** What the scenario's own defences do: saves, damage reduction, and boxes that may regrow. */
import { d6 } from '../../../../core/dice.js';
import { note, tracing } from '../../../../core/trace.js';
import type { Build } from '../../compile/build.js';
import type { SystemPlan } from '../../plan.js';
import { listen, onBlow, onHit, onTurnEnd, Priority } from '../../resolver/hooks.js';
import { nameOf } from '../../resolver/narration.js';
import { firstShip, nextShip } from '../../resolver/ships.js';
import { Ship, shipField, state, System, tables, type ShipAt, type VolleyAt } from '../../resolver/state.js';
import { countUse, ruleNumber } from '../../resolver/uses.js';
import { blow, Blow, damageIn, onScore, Trait, Volley } from '../../resolver/volley.js';
import type { Mechanics } from '../rule.js';
import { soak } from './soak.js';

export const PROTECTION = 'protection';
const RULE = ruleNumber(PROTECTION);

/** In the order of their bits in a Source. */
export const SOURCES = ['guns', 'ordnance', 'fighters'] as const;

export const enum Source {
  Guns = 1,
  Ordnance = 2,
  Fighters = 4,
}

/** A defence's `data.protection`. */
export type Protection = {
  save?: number;
  reduce?: number;
  boxes?: number;
  regrows?: number;
  against?: readonly (typeof SOURCES)[number][];
};

/** A record in `state`. */
export const enum Defence {
  Next,
  System,
  Sources,
  /** The roll that saves, or 0. */
  Save,
  Reduce,
  Boxes,
  Regrows,
  /** What regrowth can bring back: its own boxes, or if it has none the ship's armour. Where they are, and the most. */
  Grown,
  FullyGrown,
  Size,
}

export const FIRST_DEFENCE = shipField();

export function protectionOf({ data }: Pick<SystemPlan, 'data'>): Protection | undefined {
  return data?.protection as Protection | undefined;
}

export function actsOn(defence: number, source: Source): boolean {
  return (state[defence + Defence.Sources] & source) !== 0 && works(defence);
}

function works(defence: number): boolean {
  return state[state[defence + Defence.System] + System.Working] !== 0;
}

function sourceOf(volley: VolleyAt): Source {
  const traits = tables[volley + Volley.Traits];
  if ((traits & Trait.Fighters) !== 0) return Source.Fighters;
  return (traits & Trait.Gun) !== 0 ? Source.Guns : Source.Ordnance;
}

function nameFor(defence: number): string {
  return tracing() ? nameOf(state[defence + Defence.System]) : '';
}

function rollSave(defence: number, target: ShipAt): void {
  const saved = d6() >= state[defence + Defence.Save];
  if (tracing()) {
    const hit = `a hit of ${damageIn(blow[Blow.Hit])} damage`;
    note(`${nameOf(target)}'s ${nameFor(defence)} ${saved ? 'saves' : 'fails to save'} ${hit}.`);
  }
  if (!saved) return;
  blow[Blow.Hit] = 0;
  countUse(RULE, target);
}

function softenHit(volley: VolleyAt, target: ShipAt): void {
  // Dice rolled at fighters have no ship for a target.
  if (target === 0) return;
  const source = sourceOf(volley);
  const first = state[target + FIRST_DEFENCE];
  for (let defence = first; defence !== 0 && blow[Blow.Hit] !== 0; defence = state[defence + Defence.Next])
    if (state[defence + Defence.Save] !== 0 && actsOn(defence, source)) rollSave(defence, target);
  for (let defence = first; defence !== 0; defence = state[defence + Defence.Next])
    if (actsOn(defence, source))
      soak(Blow.Hit, state[defence + Defence.Reduce], volley, target, RULE, nameFor(defence));
}

function absorb(volley: VolleyAt, target: ShipAt): void {
  const source = sourceOf(volley);
  for (let defence = state[target + FIRST_DEFENCE]; defence !== 0; defence = state[defence + Defence.Next]) {
    if (!actsOn(defence, source)) continue;
    const before = damageIn(blow[Blow.Total]);
    soak(Blow.Total, state[defence + Defence.Boxes], volley, target, RULE, nameFor(defence));
    state[defence + Defence.Boxes] -= before - damageIn(blow[Blow.Total]);
  }
}

function regrow(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) {
    for (let defence = state[ship + FIRST_DEFENCE]; defence !== 0; defence = state[defence + Defence.Next]) {
      const boxes = state[defence + Defence.Grown];
      const grown = Math.min(state[defence + Defence.Regrows], state[defence + Defence.FullyGrown] - state[boxes]);
      if (grown <= 0 || !works(defence)) continue;
      state[boxes] += grown;
      countUse(RULE, ship);
      if (!tracing()) continue;
      const what = boxes === ship + Ship.Armour ? 'armour' : grown === 1 ? 'box' : 'boxes';
      const now = `${state[boxes]} of ${state[defence + Defence.FullyGrown]}`;
      note(`${nameOf(ship)}'s ${nameFor(defence)} regrows ${grown} ${what}, making ${now}.`);
    }
  }
}

function install(build: Build): void {
  // Linked last to first, so that they act in the order of the design's lines.
  for (const { at, ship, plan } of build.systemsOf(PROTECTION).reverse()) {
    const { save = 0, reduce = 0, boxes = 0, regrows = 0, against = SOURCES } = protectionOf(plan)!;
    const sources = against.reduce((mask, source) => mask | (1 << SOURCES.indexOf(source)), 0);
    const defence = build.record(Defence.Size);
    const grown = boxes > 0 ? [defence + Defence.Boxes, boxes] : [ship.at + Ship.Armour, ship.design.armour];
    state.set([state[ship.at + FIRST_DEFENCE], at, sources, save, reduce, boxes, regrows, ...grown], defence);
    state[ship.at + FIRST_DEFENCE] = defence;
    if (save + reduce > 0) for (const hook of [onHit, onScore]) listen(hook, softenHit, Priority.Late);
    if (boxes > 0) listen(onBlow, absorb, Priority.Late);
    if (regrows > 0) listen(onTurnEnd, regrow);
  }
}

export const protecting: Mechanics = { install };
