/** The red, blue and green ledger. See docs/playtest.md. */
export { USUAL_LEDGER } from './book.js';
export { playtestTest } from './gather.js';
export { playtestLog } from './log.js';
export { playtestAdd, playtestDemote, playtestPromote } from './moves.js';
export { playtestNext } from './next.js';
export { playtestStatus } from './status.js';
