/** The price to list, and the prices that would pass as fair. */
import type { Trial } from '../../core/trial.js';
import type { Bands, PriceResult } from './result.js';
import type { ContextSample } from './sample.js';
import { openEnds, priceFor } from './worth.js';

/** Rulebooks print whole points, and nothing below none. */
const printable = (price: number): number => Math.max(0, Math.round(price));

/** `scale` multiplies every price, to match another system's value for points. */
export function adviceOf(
  { listed }: Trial,
  samples: ContextSample[],
  bands: Bands,
  scale = 1,
): Pick<PriceResult, 'recommended' | 'fairRange'> {
  const fair = priceFor(samples, listed, 0);
  const { below, above } = openEnds(samples);
  if (fair === null || below || above) return { recommended: null, fairRange: null };
  const recommended = printable(scale * fair);
  const [cheapest, dearest] = [bands.edge, -bands.edge].map((edge) => priceFor(samples, listed, Math.log1p(edge))!);
  const low = scale * Math.max(cheapest, Math.min(fair / (1 + bands.fair), fair - bands.fairPoints));
  const high = scale * Math.min(dearest, Math.max(fair / (1 - bands.fair), fair + bands.fairPoints));
  const fairRange = {
    low: Math.min(recommended, printable(Math.ceil(low))),
    high: Math.max(recommended, Math.floor(high)),
  };
  return { recommended, fairRange };
}
