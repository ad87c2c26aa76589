import { state, System, type SystemAt } from '../../resolver/state.js';
import { ruleNumber } from '../../resolver/uses.js';
import type { Mechanics } from '../rule.js';
import { Defender, FIRST_DEFENDER } from './defence.js';
import { Gun } from './tables.js';

export const ID = 'programmable-pds';
const PROGRAMMED = ruleNumber(ID);

export type Mode = 'missile' | 'fighter' | 'standard';

/** Before the fight. */
export function setMode(system: SystemAt, mode: Mode): void {
  let defender = state[state[system + System.Ship] + FIRST_DEFENDER];
  while (defender !== 0 && state[defender + Defender.System] !== system) defender = state[defender + Defender.Next];
  if (defender === 0 || mode === 'standard') return;
  state[defender + Defender.AgainstSalvos] = mode === 'missile' ? Gun.Specialist : Gun.Beam;
  state[defender + Defender.AgainstFighters] = mode === 'fighter' ? Gun.Specialist : Gun.Beam;
  state[defender + Defender.RuleNumber] = PROGRAMMED;
}

export const fixedModes: Mechanics = {
  install(build) {
    for (const { at, plan } of build.systemsOf(ID))
      if (plan.data?.mode !== 'chosen') setMode(at, plan.data?.mode as Mode);
  },
};
