/** Optional rules in the fight: when each side may use one, and how often it did. */
import { counters } from '../../../core/engine.js';
import { Ship, Side, state, type ShipAt } from './state.js';

export const enum Use {
  Never,
  WhenItPays,
  Always,
}

const MOST_RULES = 128;

/** Rule ids by rule number, which is never 0. */
export const numberedRules: string[] = [''];
/** Both by rule number, then side. */
export const uses = new Uint8Array(2 * MOST_RULES);
export const useCounters = new Int32Array(2 * MOST_RULES);

/** Gives the rule with this id a number. A rule calls this once, as its module loads. */
export function ruleNumber(id: string): number {
  if (!numberedRules.includes(id)) numberedRules.push(id);
  return numberedRules.indexOf(id);
}

function slot(rule: number, ship: ShipAt): number {
  return 2 * rule + state[state[ship + Ship.Side] + Side.Index];
}

/** By rule number, then side: set whenever pilots are left to decide on the rule. It tells an expert what there is to choose. */
export const leftToPilots = new Uint8Array(2 * MOST_RULES);

/** The side's policy as the scenario gives it. An expert does not overrule a choice that is made by this. */
export function listedUseOf(rule: number, ship: ShipAt): Use {
  return uses[slot(rule, ship)];
}

/** The policy of the ship's side. */
export function useOf(rule: number, ship: ShipAt): Use {
  const use = listedUseOf(rule, ship);
  if (use !== Use.WhenItPays) return use;
  leftToPilots[slot(rule, ship)] = 1;
  const side = state[ship + Ship.Side];
  const overruled = state[side + Side.Overruled] === rule && (state[side + Side.OverruledShip] || ship) === ship;
  return overruled ? state[side + Side.OverruledUse] : use;
}

export function chooses(rule: number, ship: ShipAt, pays: boolean): boolean {
  const use = useOf(rule, ship);
  return use === Use.Always || (pays && use === Use.WhenItPays);
}

export function countUse(rule: number, ship: ShipAt): void {
  counters[useCounters[slot(rule, ship)]]++;
}
