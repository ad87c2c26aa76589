/** The worker's end of a queue. */
import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import type { BatchTally } from '../../core/tally.js';
import type { Pool } from '../../core/pool.js';
import { readAddress } from './address.js';
import { causeOf, connect, inTime, isForbidden, QUEUE_NAME, unusable } from './connection.js';
import { objectionTo, type Order } from './order.js';
import { sendHeartbeat, BEAT_MS, stopHeartbeat } from './heartbeat.js';

/** A dead worker's batches go to another after about this long. A busy one keeps its own: fights run on other threads. */
const LOCK_MS = 4000;
const MOST_LOST_WORKERS = 10;

export interface Service {
  /** Without the password. */
  address: string;
  /** Gives the cause if the server forbids what a worker needs. The service has then stopped. */
  refused: Promise<Error>;
  /**
   * Finishes the batches in hand, unless the server is gone, and takes no more. The pool is left open. End the process
   * afterwards: BullMQ does not stop seeking a server that it has lost.
   */
  close(): Promise<void>;
}

/** Fights the queue's batches in `pool` until it is closed. It outlasts a restart of the server. */
export async function serveQueue(text: string, pool: Pool, tell: (news: string) => void = () => {}): Promise<Service> {
  const address = readAddress(text);
  const { bullmq, redis } = await connect(address, BEAT_MS);
  const id = randomUUID();
  // The first write shows up a replica, a server that is full, and a user who may only read.
  await inTime(sendHeartbeat(redis, id, pool.workers)).catch((error: unknown) => {
    redis.disconnect();
    throw unusable(error, address);
  });
  let lastNews = '';
  const tellOnce = (news: string): void => {
    if (news !== lastNews) tell((lastNews = news));
  };

  const fight = async ({ data }: { data: Order }): Promise<BatchTally> => {
    const objection = objectionTo(data);
    if (objection === undefined) return pool.fight(data.batch);
    tellOnce(`Refused a job: ${objection}.`);
    throw new bullmq.UnrecoverableError(`the worker on ${hostname()} refused it: ${objection}.`);
  };
  const worker = new bullmq.Worker<Order, BatchTally>(QUEUE_NAME, fight, {
    connection: redis,
    // One more than the threads, so that none waits for the network.
    concurrency: pool.workers + 1,
    lockDuration: LOCK_MS,
    stalledInterval: BEAT_MS,
    maxStalledCount: MOST_LOST_WORKERS,
    runRetryDelay: BEAT_MS,
  });
  let stopped = false;
  const refused = new Promise<Error>((resolve) => {
    worker.on('error', (error) => {
      if (stopped) return;
      if (!isForbidden(error))
        return tellOnce(`Trouble with ${address.shown}: ${causeOf(error, address)} Trying again.`);
      stopped = true;
      clearInterval(heart);
      const leaving = [inTime(stopHeartbeat(redis, id)), inTime(worker.close(true))];
      void Promise.allSettled(leaving).then(() => {
        redis.disconnect();
        resolve(unusable(error, address));
      });
    });
  });
  redis.on('ready', () => tellOnce(`Serving ${address.shown} again.`));

  const beat = async (): Promise<void> => {
    if (redis.status === 'ready') await inTime(sendHeartbeat(redis, id, pool.workers)).catch(() => {});
  };
  const heart = setInterval(() => void beat(), BEAT_MS);
  return {
    address: address.shown,
    refused,
    async close() {
      clearInterval(heart);
      const finish = (): Promise<void> => stopHeartbeat(redis, id).then(() => worker.close());
      const lose = async (): Promise<void> => {
        while (redis.status === 'ready') await inTime(redis.ping()).then(() => setTimeout(BEAT_MS));
      };
      await Promise.race([finish(), lose()]).catch(() => {});
      redis.disconnect();
    },
  };
}
