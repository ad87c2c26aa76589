/** What a scenario's designs are built from: the game's systems and fire modes, with the scenario's own. */
import { Mistake } from '../../../core/problems.js';
import type { FitContext } from '../catalogue/rule.js';
import type { Line } from '../input/schema.js';
import type { FireMode } from '../weapons/weapon.js';
import { fitEntry, readLine, type Part } from './parts.js';
import type { SystemTypes } from './inventions.js';

export interface Rulebook {
  systemTypes: SystemTypes;
  context: FitContext;
  fireModes: ReadonlyMap<string, FireMode>;
}

/** Fits one line by itself, outside any design. Throws a Mistake. */
export function fitLine(line: Line, { systemTypes, context }: Rulebook): Part[] {
  const given = Object.fromEntries(Object.entries(line).filter(([, value]) => value !== undefined)) as Line;
  const entry = readLine(given, systemTypes, [], ({ cause, suggestion, path }) => {
    throw new Mistake(cause, suggestion, path);
  })!;
  return fitEntry(entry, systemTypes, { ...context, entries: [...context.entries, entry] });
}
