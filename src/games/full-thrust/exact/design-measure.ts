/** The `design` measure: one figure of a ship's sheet. */
import { z } from 'zod';
import type { Measure } from '../../../core/game.js';
import { didYouMean, Mistake } from '../../../core/problems.js';
import { name } from '../../../core/schema.js';
import { measure } from '../../kit/measure.js';
import { buildDesign } from '../design/build.js';
import type { Rulebook } from '../design/rulebook.js';
import type { Design } from '../input/schema.js';

const query = z.strictObject({
  name,
  figure: z.enum(['points', 'mass', 'used-mass', 'hull', 'armour', 'thrust', 'screens', 'firecons']),
});

export function designMeasure(designs: ReadonlyMap<string, Design>, { systemTypes, context }: Rulebook): Measure {
  return measure(query, ({ name, figure }) => {
    const design = designs.get(name);
    if (!design) throw new Mistake(`There is no design called "${name}".`, didYouMean(name, designs.keys()), ['name']);
    // A design's own mistakes are reported where it is written.
    const sheet = buildDesign(name, design, systemTypes, context, () => {})?.sheet;
    if (!sheet) throw new Mistake(`"${name}" cannot be built.`, 'Mend the design first.', ['name']);
    if (figure !== 'points' && figure !== 'used-mass') return design[figure];
    return { value: figure === 'points' ? sheet.points : sheet.usedMass, standIns: sheet.standIns };
  });
}
