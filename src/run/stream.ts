import { platform } from '../core/platform.js';

/** The dice stream of the engagement with this name. Adding or reordering engagements does not change it. */
export function streamOf(name: string): number {
  const [a, b, c, d] = platform().sha256(name);
  return (a << 24) | (b << 16) | (c << 8) | d;
}
