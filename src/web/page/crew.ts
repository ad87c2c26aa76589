/** An analyst on a thread of its own, with a fighter for each core once it has fights to run. */
import { proxy, transfer, wrap, type Remote } from 'comlink';
import { WORKER_SCRIPT } from '../contents.js';
import type { Analyst } from '../worker/analyst.js';
import type { Orders } from '../worker/main.js';
import { CHART_LIBRARIES, shelved, shelvedText } from './shelf.js';

export class Stopped extends Error {}

export const CORES = navigator.hardwareConcurrency;

/** A page that was opened from a file may start a worker only from a blob. */
function scriptOf(ids: string[]): string {
  return URL.createObjectURL(new Blob([ids.map(shelvedText).join(';\n')], { type: 'text/javascript' }));
}

const PARTS = { analyst: ['vega', 'vega-lite', WORKER_SCRIPT], fighter: [WORKER_SCRIPT] };
const scripts: Partial<Record<Orders['role'], string>> = {};

export class Crew {
  private threads: Worker[] = [];
  private analyst?: Promise<Remote<Analyst>[]>;
  private readonly waiting = new Set<(reason: Error) => void>();

  /** Without `hasPackage` it starts sooner, but cannot write pages or read the built-in ledgers. */
  constructor(private readonly hasPackage = true) {}

  /** Threads start with the first call, and stay warm. */
  async call<T>(action: (analyst: Remote<Analyst>) => Promise<T>): Promise<T> {
    let abandon!: (reason: Error) => void;
    const abandoned = new Promise<never>((_, reject) => this.waiting.add((abandon = reject)));
    try {
      return await Promise.race([abandoned, (this.analyst ??= this.start()).then(([analyst]) => action(analyst))]);
    } finally {
      this.waiting.delete(abandon);
    }
  }

  /** At once, whatever the threads are in the middle of. */
  stop(reason: Error = new Stopped()): void {
    for (const thread of this.threads.splice(0)) thread.terminate();
    this.analyst = undefined;
    for (const abandon of this.waiting) abandon(reason);
  }

  private hire(role: Orders['role']): MessagePort {
    const thread = new Worker((scripts[role] ??= scriptOf(PARTS[role])), { name: role });
    thread.onerror = ({ message }) => this.stop(new Error(`A thread of this page failed. ${message ?? ''}`));
    this.threads.push(thread);
    const { port1, port2 } = new MessageChannel();
    thread.postMessage({ role, port: port2 } satisfies Orders, [port2]);
    return port1;
  }

  /** A remote object would be taken for a promise, so it travels in a list. */
  private async start(): Promise<Remote<Analyst>[]> {
    const analyst = wrap<Analyst>(this.hire('analyst'));
    const charts = Object.fromEntries(this.hasPackage ? CHART_LIBRARIES.map((name) => [name, shelvedText(name)]) : []);
    const own = this.hasPackage ? shelved('package') : { files: {}, licences: [] };
    const fighters = async (): Promise<MessagePort[]> => {
      const ports = Array.from({ length: CORES }, () => this.hire('fighter'));
      return transfer(ports, ports);
    };
    await analyst.start(own, charts, CORES, proxy(fighters));
    return [analyst];
  }
}

/** Answers at each key, so it is given nothing slow. */
export const desk = new Crew(false);
/** For what takes a few seconds, such as a board or a replay, and must not wait for a long run. */
export const clerk = new Crew();
