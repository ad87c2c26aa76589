/** What a regular cares about under vector movement, where that differs. */
import type { FittedWeights } from '../../plan.js';
import { WEIGHTS } from './weights.js';

/** A ship turns as well at rest as under way, and most of its next move is the drift of this one. */
const BY_THE_RULES = { dawdling: 0, stopping: 0, trustLater: 230 };

export const VECTOR_WEIGHTS: FittedWeights = {
  even: { ...WEIGHTS.even, ...BY_THE_RULES },
  nimble: { ...WEIGHTS.nimble, ...BY_THE_RULES },
};
