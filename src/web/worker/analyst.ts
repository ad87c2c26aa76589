/** All that the page can ask of the library. It runs off the main thread, so that the page never waits for it. */
import '../no-generated-code.js';
import './same-maths.js';
import { setPlatform } from '../../core/platform.js';
import type { Package, Texts, Work } from '../contents.js';
import { ask } from './ask.js';
import { compare, drawComparison } from './compare.js';
import { catalogue, inspect } from './inspect.js';
import { open } from './open.js';
import { folder, webPlatform } from './platform.js';
import { board, move, pack } from './playtest.js';
import { portPool } from './pool.js';
import { replayPage } from './replay.js';

let queue: Promise<unknown> = Promise.resolve();

/** The platform has one folder, so calls take turns, and each finds its own work there. */
function inTurn<Rest extends unknown[], Result>(
  action: (work: Work, ...rest: Rest) => Promise<Result>,
): (work: Work, ...rest: Rest) => Promise<Result> {
  return (work, ...rest) => {
    const result = queue.then(() => (folder.fill(work.files), action(work, ...rest)));
    queue = result.catch(() => {});
    return result;
  };
}

export const analyst = {
  start(own: Package, charts: Texts, workers: number, hire: () => Promise<MessagePort[]>): void {
    setPlatform(webPlatform(own, charts, portPool(workers, hire)));
  },
  inspect: inTurn(inspect),
  catalogue: inTurn(catalogue),
  compare: inTurn(compare),
  drawComparison,
  open: inTurn(open),
  ask: inTurn(ask),
  replayPage: inTurn(replayPage),
  board: inTurn(board),
  move: inTurn(move),
  pack: inTurn(pack),
};

export type Analyst = typeof analyst;
