/** Gives the scenario's own weapons and defences their effects. */
import type { Complain } from '../../../core/problems.js';
import { withEffects } from '../catalogue/effects/effects.sheet.js';
import type { Effect } from '../catalogue/effects/form.js';
import type { FitContext, SystemType } from '../catalogue/rule.js';
import { readEffects } from '../input/effects.js';
import { readOptions } from '../input/keys.js';
import type { FullThrustData } from '../input/schema.js';
import type { SystemTypes } from './inventions.js';

/** A variant has its model's effects, unless it lists its own. */
export function withOwnEffects(
  plain: SystemTypes,
  data: FullThrustData,
  context: FitContext,
  complain: Complain,
): SystemTypes {
  const systemTypes = new Map(plain);
  const read = new Map<string | undefined, Effect[]>();
  for (const section of ['weapons', 'defences'] as const) {
    for (const [id, written] of data[section]) {
      const known = plain.get(id);
      if (!known) continue;
      const { type } = known;
      const gun = type.form?.(readOptions(type.keys ?? {}, {}), context);
      const effects =
        written.effects === undefined
          ? (read.get(written.extends) ?? [])
          : readEffects(written.effects, gun, [section, id], complain);
      read.set(id, effects);
      const fit: SystemType['fit'] = (entry, where) => withEffects(type.fit(entry, where), effects);
      if (effects.length > 0) systemTypes.set(id, { ...known, type: { ...type, fit } });
    }
  }
  return systemTypes;
}
