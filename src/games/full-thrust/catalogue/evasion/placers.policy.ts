/** The marker weapons that each ship carries, as its enemies can see them. */
import type { Build, BuiltShip } from '../../compile/build.js';
import { Expected, shipField } from '../../resolver/state.js';
import { ruleNumber } from '../../resolver/uses.js';
import { halvesSalvoRadius } from '../missiles/salvo-radius.js';
import { placerOf, SALVO_RADIUS } from './jinking.js';

export const JINKING = ruleNumber('jinking');

/** One entry of a ship's list of marker weapons in `tables`, which ends in 0. */
export const enum Placer {
  System,
  Reach,
  Radius,
  /** 1 if it harms every ship within its radius. */
  Bursts,
  /** Its expected damage, in Expected units. */
  Harm,
  Size,
}

export const PLACERS = shipField();

export function listPlacers(build: Build, { systems }: BuiltShip): number {
  const entries = systems.flatMap(({ at, plan }) => {
    const placer = placerOf(plan, halvesSalvoRadius(build) ? SALVO_RADIUS / 2 : SALVO_RADIUS);
    return placer ? [at, ...placer, Math.ceil(plan.menace!.bands[0].mean * Expected.Units)] : [];
  });
  return build.table([...entries, 0]);
}
