/** The scales, and the size classes of ships. */

/** Minifig inches to one inch on the table, minifig Dots of area to one Dot, and a Story in plates where one is given. */
export const SCALES = {
  minifig: { length: 1, area: 1, story: undefined },
  microfig: { length: 3, area: 10, story: 6 },
  nanofig: { length: 9, area: 100, story: 2 },
  'sub-nano': { length: 100, area: 100 ** 2, story: undefined },
  pico: { length: 1000, area: 1000 ** 2, story: undefined },
};

export type Scale = keyof typeof SCALES;

/** A nanofig Dot is 3 minifig inches, and nothing finer is measured. */
export function roundedLength(inches: number, scale: Scale): number {
  return scale === 'nanofig' ? 3 * Math.floor(inches / 3) : inches;
}

/** From 0 for a Fighter to 4. Limits are inclusive, and TL 0 counts as TL 1. */
export function sizeClass(size: number, tl: number, proportions: 'toy' | 'realistic'): number {
  const level = Math.max(1, tl);
  return Math.min(4, Math.ceil(size / (proportions === 'toy' ? 2 * level : level ** 2)) - 1);
}
