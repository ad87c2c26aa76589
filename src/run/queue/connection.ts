/** Reaching Redis. Its libraries are optional, and load only here. */
import type { Redis } from 'ioredis';
import type { Address } from './address.js';

export const QUEUE_NAME = 'shakedown';
/** How long the server may take to answer. */
const PATIENCE_MS = 5000;

export interface Connection {
  bullmq: typeof import('bullmq');
  redis: Redis;
}

const CAUSES: [RegExp, string][] = [
  [/ECONNREFUSED/, 'nothing is listening there. Is Redis running?'],
  [/ENOTFOUND|EAI_AGAIN/, 'there is no such host.'],
  [/ECONNRESET|EPIPE|Connection is closed/, 'the connection was closed.'],
  [/NOAUTH/, 'it wants a password. Set SHAKEDOWN_QUEUE_PASSWORD, or put it in the address.'],
  [/WRONGPASS|invalid password/, 'it refused the password.'],
  [/Protocol error/, 'what answers there is not Redis.'],
];

/** The library's own errors can carry the password, so only a cleaned message leaves here. */
export function causeOf(error: unknown, { options: { password } }: Address): string {
  const { code = '', message = '' } = error as NodeJS.ErrnoException;
  const known = CAUSES.find(([pattern]) => pattern.test(`${code} ${message}`));
  // A server that does not know a command repeats the start of its arguments.
  const plain = message.replace(/, with args.*/s, '');
  return known?.[1] ?? (password ? plain.replaceAll(password, '***') : plain);
}

/** Rejects if the server takes too long. */
export async function inTime<T>(answer: Promise<T>): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error(`no answer in ${PATIENCE_MS / 1000} seconds.`)), PATIENCE_MS);
  });
  return Promise.race([answer, late]).finally(() => clearTimeout(timer));
}

/** Fails at once if the server is not there. With `retryMs`, a connection that is lost later is sought again. */
export async function connect(address: Address, retryMs?: number): Promise<Connection> {
  const [bullmq, { Redis }] = await Promise.all([import('bullmq'), import('ioredis')]).catch(() => {
    throw new Error('a queue needs the optional packages bullmq and ioredis. Install again without --omit=optional.');
  });
  let reached = false;
  const redis = new Redis({
    ...address.options,
    lazyConnect: true,
    maxRetriesPerRequest: null,
    disconnectTimeout: 200,
    retryStrategy: () => (reached ? retryMs : undefined) ?? null,
  });
  // The first error says why. The rejection only says that the connection closed.
  let first: unknown;
  redis.on('error', (error) => (first ??= error));
  try {
    await inTime(redis.connect().then(() => redis.ping()));
    if (first) throw first;
  } catch (error) {
    redis.disconnect();
    // eslint-disable-next-line preserve-caught-error -- the cause may hold the password
    throw new Error(`cannot use the queue at ${address.shown}: ${causeOf(first ?? error, address)}`);
  }
  reached = true;
  return { bullmq, redis };
}
