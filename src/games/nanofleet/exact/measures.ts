/** The exact figures that a claim can name. */
import { z } from 'zod';
import type { Measure } from '../../../core/game.js';
import { Mistake } from '../../../core/problems.js';
import { decimal, name, whole } from '../../../core/schema.js';
import { measure } from '../../kit/measure.js';
import { proportions, techLevel, type NanofleetData } from '../input/schema.js';
import { lastDelay, linkDelay } from '../rules/delay.js';
import { roundedLength, SCALES, sizeClass, type Scale } from '../rules/scales.js';
import { odds, oddsKeys } from './odds.js';
import { taskOutput, taskQuery } from './tasks.js';

const scaleQuery = z.strictObject({
  to: z.enum(Object.keys(SCALES) as Scale[]),
  figure: z.enum(['inches', 'dots', 'area', 'story']).default('inches'),
  of: decimal(0, 1e9).default(1),
});

function convert({ to, figure, of }: z.infer<typeof scaleQuery>): number {
  const { length, area, story } = SCALES[to];
  if (figure === 'inches') return of / length;
  if (figure === 'dots') return (3 * roundedLength(of, to)) / length;
  if (figure === 'area') return of / area;
  if (story === undefined)
    throw new Mistake(`The rules give no Story at ${to} scale.`, 'Use microfig or nanofig.', ['to']);
  return of * story;
}

const chainQuery = z.strictObject({
  /** From the Field Commander down: whether each has Leadership, or the chance that he has. */
  chain: z
    .array(z.union([z.boolean(), decimal(0, 1)]))
    .min(1)
    .max(12),
  /** Asks for the chance of at most this delay, in place of the mean. */
  within: whole(0, 12).optional(),
});

function orderDelay({ chain, within }: z.infer<typeof chainQuery>, compensation: number): number {
  let sum = 0;
  for (let cases = 0; cases < 1 << chain.length; cases++) {
    const trained = chain.map((_, place) => (cases >> place) & 1);
    const chance = trained.reduce(
      (all, has, place) => all * (has ? Number(chain[place]) : 1 - Number(chain[place])),
      1,
    );
    const delay = trained
      .slice(1)
      .reduce(
        (all, has, above) => all + linkDelay(trained[above], has, compensation),
        lastDelay(trained.at(-1)!, chain.length - 1, compensation),
      );
    sum += chance * (within === undefined ? delay : Number(delay <= within));
  }
  return sum;
}

export function measuresOf(data: NanofleetData): Map<string, Measure> {
  const usual = data.rules['leadership-compensation'];
  return new Map(
    Object.entries({
      kills: measure(z.strictObject({ type: name, ...oddsKeys }), (query) => odds(data, query)),
      scale: measure(scaleQuery, convert),
      task: measure(taskQuery, taskOutput),
      'order-delay': measure(chainQuery.extend({ compensation: z.boolean().optional() }), (query) =>
        orderDelay(query, Number(query.compensation ?? usual)),
      ),
      'size-class': measure(
        z.strictObject({ size: decimal(0.1, 1e6), tl: techLevel, proportions: proportions.optional() }),
        (query) => sizeClass(query.size, query.tl, query.proportions ?? data.rules.proportions) + 1,
      ),
    }),
  );
}
