/** Reaching Redis. Its libraries are optional, and load only here. */
import type { Redis } from 'ioredis';
import type { Address } from './address.js';

export const QUEUE_NAME = 'shakedown';
/** How long the server may take to answer. */
const PATIENCE_MS = 5000;
/** BullMQ needs streams, which came with this version. */
const LEAST_VERSION = 5;
const FORBIDDEN = /NOPERM|ACL failure|user executing the script|unknown command|not allowed from script/i;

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
  const { code = '', message = '' } = rootOf(error);
  // eslint-disable-next-line no-restricted-syntax -- Redis gives its codes only in its words
  const known = CAUSES.find(([pattern]) => pattern.test(`${code} ${message}`));
  // A server that does not know a command repeats the start of its arguments.
  const plain = message.replace(/, with args.*| script: \w+, on @.*/s, '');
  const said = password ? plain.replaceAll(password, '***') : plain;
  if (!isForbidden(error)) return known?.[1] ?? said;
  return `it forbids something that the queue needs (${said}). Allow this user INFO, scripts, and every read and write of the keys bull:${QUEUE_NAME}:* and ${QUEUE_NAME}:*.`;
}

/** A failed transaction keeps its reason apart. */
function rootOf(error: unknown): NodeJS.ErrnoException {
  return (error as { previousErrors?: Error[] }).previousErrors?.[0] ?? (error as Error);
}

/** The server's settings are at fault, so trying again cannot help. */
export function isForbidden(error: unknown): boolean {
  // eslint-disable-next-line no-restricted-syntax -- Redis gives its codes only in its words
  return FORBIDDEN.test(rootOf(error).message);
}

export function unusable(error: unknown, address: Address): Error {
  return new Error(`cannot use the queue at ${address.shown}: ${causeOf(error, address)}`);
}

/** BullMQ makes the same check, but if it fails there, BullMQ loops for ever and cannot be closed. */
async function checkVersion(redis: Redis): Promise<void> {
  const version = /^redis_version:(\S+)/m.exec(await redis.info())?.[1];
  if (version === undefined || parseInt(version) < LEAST_VERSION)
    throw new Error(`its version is ${version ?? 'not given'}, and the queue needs Redis ${LEAST_VERSION} or newer.`);
}

/** Rejects if the server takes too long. */
export async function inTime<T>(answer: Promise<T>): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error(`no answer in ${PATIENCE_MS / 1000} seconds.`)), PATIENCE_MS);
  });
  return Promise.race([answer, late]).finally(() => clearTimeout(timer));
}

/** Fails at once if the server is not there, or will not do. With `retryMs`, a connection that is lost later is sought again. */
export async function connect(address: Address, retryMs?: number): Promise<Connection> {
  const [bullmq, { Redis }] = await Promise.all([import('bullmq'), import('ioredis')]).catch(() => {
    throw new Error('a queue needs the optional packages bullmq and ioredis. Install again without --omit=optional.');
  });
  let reached = false;
  const redis = new Redis({
    ...address.options,
    lazyConnect: true,
    // Until INFO is known to be allowed: this check would print a warning of its own.
    enableReadyCheck: false,
    maxRetriesPerRequest: null,
    disconnectTimeout: 200,
    retryStrategy: () => (reached ? retryMs : undefined) ?? null,
  });
  // The first error says why. The rejection only says that the connection closed.
  let first: unknown;
  redis.on('error', (error) => (first ??= error));
  try {
    await inTime(
      redis
        .connect()
        .then(() => redis.ping())
        .then(() => checkVersion(redis)),
    );
    if (first) throw first;
  } catch (error) {
    redis.disconnect();
    throw unusable(first ?? error, address);
  }
  reached = true;
  redis.options.enableReadyCheck = true;
  return { bullmq, redis };
}
