/** Flying so as to spoil the aim of weapons that place a marker before ships move. */
import type { SystemPlan } from '../../plan.js';
import { Inch } from '../../resolver/state.js';
import type { LauncherData } from '../blasts/markers.js';
import type { Mechanics } from '../rule.js';

export const SALVO_RADIUS = 6;

/** If the system places markers: their reach, their radius, and 1 if they burst. */
export function placerOf({ rules, menace, data }: SystemPlan, salvoRadius = SALVO_RADIUS): number[] | undefined {
  const bursts = data?.burst !== undefined && data.reload !== undefined;
  if (!menace || (!bursts && !rules[0].startsWith('salvo'))) return undefined;
  const range = menace.bands[0].to;
  const radius = bursts ? (data as LauncherData).burst.bands.at(-1)!.to : salvoRadius;
  return [Math.ceil((range + radius) * Inch.Units), Math.ceil(radius * Inch.Units), Number(bursts)];
}

export const markerWeapons: Mechanics = {
  inPlay: ({ movement, sides }) =>
    movement !== 'none' &&
    sides.some(({ ships }) => ships.some(({ design }) => design.systems.some((one) => placerOf(one)))),
};
