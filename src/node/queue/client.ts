/** A pool whose batches are fought by the workers of a queue. */
import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import type { Queue, QueueEvents } from 'bullmq';
import type { Redis } from 'ioredis';
import type { Batch } from '../../core/engine.js';
import type { BatchTally } from '../../core/tally.js';
import type { Pool } from '../../core/pool.js';
import { readAddress, type Address } from './address.js';
import { causeOf, connect, inTime, QUEUE_NAME, type Connection } from './connection.js';
import { answers, orderFor, type Order } from './order.js';
import { BEAT_MS, countThreads } from './heartbeat.js';

/** How long a queue may be without workers: long enough for one to start. */
const VACANCY_MS = 5000;
/** Further batches wait in this process, so that a run that is killed leaves little behind in the queue. */
const JOBS_PER_THREAD = 4;
const KEPT_EVENTS = 2000;

interface Ticket {
  batch: Batch;
  settle(outcome: { tally: BatchTally } | { error: unknown }): void;
  /** At the last look, it was neither in the queue nor answered. */
  missing?: boolean;
}

/** Rejects if the server cannot be reached, or has no workers. */
export async function queuePool(text: string): Promise<Pool> {
  const address = readAddress(text);
  const pool = new QueuePool(address, await connect(address));
  await pool.awaitWorkers().catch(async (error: unknown) => {
    await pool.close();
    throw error;
  });
  return pool;
}

class QueuePool implements Pool {
  workers = 0;
  private readonly redis: Redis;
  private readonly queue: Queue<Order>;
  private readonly events: QueueEvents;
  private readonly waiting = new Set<Ticket>();
  /** By job id. An answer takes its ticket out, so a second answer to the same job finds none. */
  private readonly sent = new Map<string, Ticket>();
  private readonly ended = new AbortController();
  private lastManned = performance.now();

  constructor(
    private readonly address: Address,
    { bullmq, redis: connection }: Connection,
  ) {
    this.redis = connection;
    this.queue = new bullmq.Queue<Order>(QUEUE_NAME, {
      connection,
      defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
      streams: { events: { maxLen: KEPT_EVENTS } },
    });
    // From the start of the stream, or a job could finish before the first read.
    this.events = new bullmq.QueueEvents(QUEUE_NAME, { connection, lastEventId: '0' });
    this.queue.on('error', (error) => this.lose(error));
    this.events.on('error', (error) => this.lose(error));
    this.events.on('completed', ({ jobId, returnvalue }) => this.receive(jobId, returnvalue));
    this.events.on('failed', ({ jobId, failedReason }) =>
      this.take(jobId)?.settle({ error: new Error(`a batch on ${address.shown} failed: ${failedReason}`) }),
    );
  }

  async awaitWorkers(): Promise<void> {
    while (this.workers === 0) {
      await this.look();
      this.ended.signal.throwIfAborted();
      if (this.workers === 0) await setTimeout(BEAT_MS / 10);
    }
    void this.keepWatch();
  }

  async fight(batch: Batch, signal?: AbortSignal): Promise<BatchTally> {
    signal?.throwIfAborted();
    this.ended.signal.throwIfAborted();
    return new Promise((resolve, reject) => {
      // A job that was sent keeps its place until it is answered.
      const abandon = (): void => ticket.settle({ error: signal?.reason });
      const ticket: Ticket = {
        batch,
        settle: (outcome) => {
          signal?.removeEventListener('abort', abandon);
          this.waiting.delete(ticket);
          if ('tally' in outcome) resolve(outcome.tally);
          else reject(outcome.error as Error);
        },
      };
      signal?.addEventListener('abort', abandon);
      this.waiting.add(ticket);
      this.dispatch();
    });
  }

  async close(): Promise<void> {
    const unanswered = [...this.sent.keys()];
    this.end(new Error('the pool is closed.'));
    const tidy = async (): Promise<void> => {
      await Promise.allSettled(unanswered.map((id) => this.queue.remove(id)));
      await this.queue.close();
    };
    await Promise.allSettled([inTime(tidy()), inTime(this.events.close())]);
    this.redis.disconnect();
  }

  private dispatch(): void {
    for (const ticket of this.waiting) {
      if (this.sent.size >= JOBS_PER_THREAD * this.workers) return;
      const jobId = randomUUID();
      this.waiting.delete(ticket);
      this.sent.set(jobId, ticket);
      this.queue.add('batch', orderFor(ticket.batch), { jobId }).catch((error: unknown) => this.lose(error));
    }
  }

  private take(jobId: string): Ticket | undefined {
    const ticket = this.sent.get(jobId);
    this.sent.delete(jobId);
    this.dispatch();
    return ticket;
  }

  private receive(jobId: string, tally: unknown): void {
    const ticket = this.take(jobId);
    if (!ticket) return;
    if (answers(tally, ticket.batch)) ticket.settle({ tally });
    else ticket.settle({ error: new Error(`a worker on ${this.address.shown} gave an answer that is not a tally.`) });
  }

  private async keepWatch(): Promise<void> {
    const { signal } = this.ended;
    while (await setTimeout(BEAT_MS, true, { signal }).catch(() => false)) await this.look();
  }

  /** Counts the workers, and sends again what the server has forgotten. */
  private async look(): Promise<void> {
    try {
      const threads = await inTime(countThreads(this.redis));
      if (threads > 0) [this.workers, this.lastManned] = [threads, performance.now()];
      await inTime(Promise.all([...this.sent].map(([jobId, ticket]) => this.checkOn(jobId, ticket))));
      this.dispatch();
    } catch (error) {
      return this.lose(error);
    }
    if (performance.now() - this.lastManned < VACANCY_MS) return;
    const { shown } = this.address;
    this.end(new Error(`the queue at ${shown} has no workers. Start one with "shakedown worker --queue ${shown}".`));
  }

  private async checkOn(jobId: string, ticket: Ticket): Promise<void> {
    const missing = (await this.queue.getJobState(jobId)) === 'unknown';
    if (missing && ticket.missing && this.sent.delete(jobId)) this.waiting.add(ticket);
    ticket.missing = missing && !ticket.missing;
  }

  private lose(error: unknown): void {
    this.end(new Error(`lost the queue at ${this.address.shown}: ${causeOf(error, this.address)}`));
    // Nothing more is asked of a server that has stopped answering.
    if (this.redis.status !== 'end') this.redis.disconnect();
  }

  private end(error: Error): void {
    if (this.ended.signal.aborted) return;
    this.ended.abort(error);
    for (const ticket of [...this.waiting, ...this.sent.values()]) ticket.settle({ error });
    this.sent.clear();
  }
}
