/** Which workers are alive. Each renews a key that soon expires, so one that hangs drops off like one that died. */
import type { Redis } from 'ioredis';
import { QUEUE_NAME } from './connection.js';

export const BEAT_MS = 1000;
const LIFE_MS = 5 * BEAT_MS;
const WORKERS = `${QUEUE_NAME}:workers`;

export async function sendHeartbeat(redis: Redis, id: string, threads: number): Promise<void> {
  await redis.multi().set(`${WORKERS}:${id}`, threads, 'PX', LIFE_MS).sadd(WORKERS, id).exec();
}

export async function stopHeartbeat(redis: Redis, id: string): Promise<void> {
  await redis.multi().del(`${WORKERS}:${id}`).srem(WORKERS, id).exec();
}

/** The threads of all living workers. */
export async function countThreads(redis: Redis): Promise<number> {
  const ids = await redis.smembers(WORKERS);
  const threads = ids.length > 0 ? await redis.mget(ids.map((id) => `${WORKERS}:${id}`)) : [];
  const gone = ids.filter((_, index) => threads[index] === null);
  if (gone.length > 0) await redis.srem(WORKERS, gone);
  return threads.reduce((sum, count) => sum + (Number(count) || 0), 0);
}
