/** The `design` measure: one figure of a ship's sheet. */
import { z } from 'zod';
import type { Measure } from '../../../core/game.js';
import { didYouMean, Mistake } from '../../../core/problems.js';
import { name } from '../../../core/schema.js';
import type { Design } from '../input/schema.js';
import type { Workshop } from './figures.js';
import { buildDesign } from './shipyard.js';

const query = z.strictObject({
  name,
  figure: z.enum(['points', 'mass', 'used-mass', 'hull', 'armour', 'thrust', 'screens', 'firecons']),
});

export function designMeasure(designs: ReadonlyMap<string, Design>, { store, context }: Workshop): Measure {
  return {
    query,
    evaluate(asked) {
      const { name, figure } = asked as z.infer<typeof query>;
      const design = designs.get(name);
      if (!design)
        throw new Mistake(`There is no design called "${name}".`, didYouMean(name, designs.keys()), ['name']);
      // A design's own mistakes are reported where it is written.
      const sheet = buildDesign(name, design, store, context, () => {})?.sheet;
      if (!sheet) throw new Mistake(`"${name}" cannot be built.`, 'Mend the design first.', ['name']);
      if (figure !== 'points' && figure !== 'used-mass') return { value: design[figure], standIns: [] };
      return { value: figure === 'points' ? sheet.points : sheet.usedMass, standIns: sheet.standIns };
    },
  };
}
