/** A volley against armour in layers, as the odds against one layer with plain boxes behind it. */
import { z } from 'zod';
import { Mistake } from '../../../core/problems.js';
import { whole } from '../../../core/schema.js';
import { sum } from '../../../core/sum.js';
import type { Volley } from '../weapons/volley.js';
import { reduced } from './defences.js';

/** A number, a list, or a list as a flag gives it: "4,4". */
export const shellSchema = z.preprocess(
  (given) =>
    typeof given === 'string'
      ? given.split(',').map((part) => (/\d/.test(part) ? Number(part) : part))
      : [given].flat(),
  z.array(whole(0, 250)).min(1).max(7),
);

/** `layers` are innermost first. `mostDice` is how many dice the volley may roll. */
export function againstLayers(
  volley: Volley,
  layers: number[],
  mostDice: number,
): { volley: Volley; armour: number; behind: number } {
  const left = layers.filter((boxes) => boxes > 0);
  if (left.length < 2 || volley.armour === 'ignore') return { volley, armour: sum(left), behind: 0 };
  if (volley.armour !== 'one') return { volley, armour: left.at(-1)!, behind: sum(left.slice(0, -1)) };
  const mostHits = mostDice * (volley.damage ? Math.max(...volley.faces) : 1);
  if (volley.reroll || volley.rolled || mostHits > Math.min(...left))
    throw new Mistake(
      'Each hit takes a box from every layer, and these could use a layer up, which exact odds do not follow.',
      'Fire fewer mounts, or fight it with "movement: none".',
      ['shell'],
    );
  return { volley: reduced(volley, left.length), armour: 0, behind: 0 };
}
