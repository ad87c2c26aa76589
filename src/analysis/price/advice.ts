/** The price to list, and the prices that would pass as fair. */
import type { Trial } from '../../core/trial.js';
import type { Bands, PriceResult } from './result.js';
import type { ContextSample } from './sample.js';
import { openEnds, priceFor } from './worth.js';

/** Rulebooks print whole points, and nothing below none. */
const printable = (price: number): number => Math.max(0, Math.round(price));

/** `wanted` is log(1 + edge) at a fair price: zero, unless it is to match another system's. */
export function adviceOf(
  { listed }: Trial,
  samples: ContextSample[],
  bands: Bands,
  wanted = 0,
): Pick<PriceResult, 'recommended' | 'fairRange'> {
  const fair = priceFor(samples, listed, wanted);
  const { below, above } = openEnds(samples);
  if (fair === null || below || above) return { recommended: null, fairRange: null };
  const recommended = printable(fair);
  const [cheapest, dearest] = [bands.edge, -bands.edge].map((edge) =>
    priceFor(samples, listed, wanted + Math.log1p(edge))!,
  );
  const low = Math.max(cheapest, Math.min(fair / (1 + bands.fair), fair - bands.fairPoints));
  const high = Math.min(dearest, Math.max(fair / (1 - bands.fair), fair + bands.fairPoints));
  const fairRange = {
    low: Math.min(recommended, printable(Math.ceil(low))),
    high: Math.max(recommended, Math.floor(high)),
  };
  return { recommended, fairRange };
}
