/** Worker processes and the command, through a real Redis that this file starts on loopback. */
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { Queue, QueueEvents } from 'bullmq';
import { Redis } from 'ioredis';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { orderFor } from '../../../src/node/queue/order.js';
import { loadScenario } from '../../../src/scenario/load.js';
import { SOON, SQUADRONS, workshop } from '../command.js';

const PASSWORD = 'made-up-for-this-test';
const installed = !spawnSync('redis-server', ['--version']).error;
if (!installed && process.env.CI) throw new Error('The queue tests need redis-server on the PATH.');
if (!installed) console.warn('The queue tests are skipped: install redis-server to run them.');

const { folder, launch, start, shakedown } = workshop();
const addressOf = (port: number, password = PASSWORD) => `redis://:${password}@127.0.0.1:${port}`;
const RUN = ['run', SQUADRONS, '--skill', 'novice', '--fights', '40000', '--json'];

async function listen() {
  const server = createServer((socket) => socket.resume()).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { server, port: server.address().port };
}

async function startRedis(...more: string[]) {
  const { server, port } = await listen();
  await new Promise((closed) => server.close(closed));
  const settings = ['--bind', '127.0.0.1', '--port', String(port), '--save', '', '--requirepass', PASSWORD];
  const redis = launch('redis-server', [...settings, ...more]);
  await vi.waitUntil(() => redis.heard.stdout.includes('Ready to accept'), SOON);
  return { ...redis, port };
}

async function startWorker(port: number) {
  const worker = start(['worker', '--queue', addressOf(port), '--workers', '1']);
  await vi.waitUntil(() => worker.heard.stderr.includes('Serving'), SOON);
  return worker;
}

function expectFailure({ status, stdout, stderr }, message: RegExp, wanted = 3) {
  expect(stderr).toMatch(message);
  expect(stderr).not.toContain(PASSWORD);
  expect([status, stdout]).toEqual([wanted, '']);
}

describe.skipIf(!installed)('two workers', () => {
  let port, workers, connection, queue, events, local;
  const queued = (args: string[]) => [...args, '--queue', addressOf(port)];
  beforeAll(async () => {
    ({ port } = await startRedis());
    connection = new Redis(addressOf(port), { maxRetriesPerRequest: null });
    queue = new Queue('shakedown', { connection });
    events = new QueueEvents('shakedown', { connection });
    [local, ...workers] = await Promise.all([shakedown(RUN), startWorker(port), startWorker(port)]);
  });
  afterAll(async () => {
    await Promise.all([queue.close(), events.close()]);
    connection.disconnect();
  });

  test.each([
    ['price', 'pulse-torpedo', '--host', 'furious', '--opponent', 'screened', '--fights', '100', '--no-rechecks'],
    ['sweep', SQUADRONS, '--vary', 'range=24,48', '--fights', '200'],
  ])('give the bytes of a local %s', async (...args) => {
    const [here, there] = await Promise.all([shakedown([...args, '--json']), shakedown(queued([...args, '--json']))]);
    expect([there.status, there.stdout]).toEqual([0, here.stdout]);
  });

  test('give the bytes of a local run when jobs are delivered and answered twice', async () => {
    const [orders, answers] = [new Map(), new Map()];
    events.on('added', ({ jobId }) => orders.has(jobId) || orders.set(jobId, queue.getJob(jobId)));
    events.on('completed', async ({ jobId }) => {
      answers.set(jobId, (answers.get(jobId) ?? 0) + 1);
      const job = answers.get(jobId) === 1 && answers.size <= 5 && (await orders.get(jobId));
      if (job) await queue.add('batch', job.data, { jobId, removeOnComplete: true });
    });
    expect((await shakedown(queued(RUN))).stdout).toBe(local.stdout);
    expect([...answers.values()]).toContain(2);
    events.removeAllListeners('added').removeAllListeners('completed');
  });

  test('give the bytes of a local run when the server forgets its jobs', async () => {
    const run = start(queued(RUN));
    await vi.waitUntil(async () => (await queue.getWaitingCount()) >= 2, SOON);
    await queue.drain();
    expect((await run.done).stdout).toBe(local.stdout);
  });

  test('refuse a job for another version, and one that is no batch', async () => {
    const { plan } = (await loadScenario(SQUADRONS)).armoury.setups.get('meeting');
    const order = orderFor({ plans: [plan], seed: 1, stream: 1, first: 1, count: 5 });
    const answer = async (data) => (await queue.add('batch', data)).waitUntilFinished(events);
    expect((await answer(order)).arms[0].fights).toBe(5);
    await expect(answer({ ...order, version: '0.0.1+abc' })).rejects.toThrow(/refused it.*the job is for 0\.0\.1\+abc/);
    await expect(
      answer({ ...order, batch: { ...order.batch, plans: [{ game: '../cli', turns: 1 }] } }),
    ).rejects.toThrow('not a batch');
  });

  test('leave the password out of all that is printed and saved', async () => {
    const report = await shakedown(queued(['report', SQUADRONS, '--fights', '50', '--out', 'out', '--cache', 'out']));
    expect(report.status).toBe(0);
    const files = readdirSync(join(folder, 'out'), { withFileTypes: true }).filter((entry) => entry.isFile());
    const texts = files.map(({ name }) => readFileSync(join(folder, 'out', name), 'utf8'));
    expect([report.stdout, report.stderr, workers[0].heard.stderr, ...texts].join()).not.toContain(PASSWORD);
  });

  test('give the bytes of a local run when one is killed in mid-batch', async () => {
    const stalled = once(events, 'stalled');
    const run = start(queued(RUN));
    // Each worker holds two.
    await vi.waitUntil(async () => (await queue.getActiveCount()) === 4, SOON);
    workers[0].child.kill('SIGKILL');
    await stalled;
    expect((await run.done).stdout).toBe(local.stdout);
  });
});

describe.skipIf(!installed).concurrent('a clear message, and no hang', () => {
  const ENDLESS = ['run', SQUADRONS, '--fights', '1e9'];
  const debug = { SHAKEDOWN_DEBUG: '1' };

  test.each([[RUN], [['worker']]])('for a wrong password, and a server that is down: %j', async (args) => {
    const { port, child, done } = await startRedis();
    const attempt = (address: string) => shakedown([...args, '--queue', address], debug);
    expectFailure(await attempt(addressOf(port, `${PASSWORD}-not`)), /refused the password/);
    expectFailure(await attempt(`redis://127.0.0.1:${port}`), /wants a password/);
    child.kill();
    await done;
    expectFailure(await attempt(addressOf(port)), /redis:\/\/127\.0\.0\.1:\d+: nothing is listening/);
  });

  const startWithBob = (rights: string) => startRedis('--user', 'bob', 'on', `>${PASSWORD}`, ...rights.split(' '));
  const asBob = (port: number, args: string[]) =>
    start([...args, '--queue', `redis://bob:@127.0.0.1:${port}`], { SHAKEDOWN_QUEUE_PASSWORD: PASSWORD });

  test.each([
    ['~* +@all -info', RUN, /forbids.*'info'/],
    ['~* +@all -info', ['worker'], /forbids.*'info'/],
    ['~* +@all -@write', ['worker'], /forbids.*'set'/],
    ['~* +@all -@scripting', ['worker'], /forbids.*'eval/],
    ['~* +@all -bzpopmin', ['worker'], /forbids.*'bzpopmin'/],
    ['~* +@all -xread', RUN, /forbids.*'xread'/],
  ])('for a user with the rights %s: %j', async (rights, args, message) => {
    const { port } = await startWithBob(rights);
    expectFailure(await asBob(port, args).done, message);
  });

  test('unless the user has the rights that the manual gives', async () => {
    const [, rights] = /ACL SETUSER \S+ on >\S+ (.*)/.exec(readFileSync('docs/long-runs.md', 'utf8'));
    const { port } = await startWithBob(rights);
    const worker = asBob(port, ['worker', '--workers', '1']);
    await vi.waitUntil(() => worker.heard.stderr.includes('Serving'), SOON);
    expect(await asBob(port, ['run', SQUADRONS, '--fights', '50', '-q']).done).toMatchObject({ status: 0, stderr: '' });
    worker.child.kill('SIGTERM');
    expect((await worker.done).status).toBe(0);
  });

  test.each([[RUN], [['worker']]])('for a server that says it is Redis 4: %j', async (args) => {
    const redis = await startRedis();
    const older = (text: string) => text.replace(/redis_version:\d/, 'redis_version:4');
    const relay = createServer((near) => {
      const far = connect(redis.port, '127.0.0.1').setEncoding('latin1');
      near.on('error', () => far.destroy()).pipe(far);
      far.on('error', () => near.destroy()).on('data', (text) => near.write(older(text), 'latin1'));
    }).listen(0, '127.0.0.1');
    await once(relay, 'listening');
    expectFailure(await shakedown([...args, '--queue', addressOf(relay.address().port)]), /is 4\..*Redis 5 or newer/);
    relay.close();
  });

  test('for a server that says nothing', async () => {
    const { server, port } = await listen();
    expectFailure(await shakedown([...RUN, '--queue', addressOf(port)], debug), /no answer in 5 seconds/);
    server.close();
  });

  test('for a queue with no workers', async () => {
    const { port } = await startRedis();
    const env = { SHAKEDOWN_QUEUE_PASSWORD: PASSWORD };
    expectFailure(await shakedown([...RUN, '--queue', `redis://127.0.0.1:${port}`], env), /has no workers/);
  });

  test.each([
    ['the last worker hangs', 'worker', 'SIGSTOP', /has no workers/],
    ['the server hangs', 'redis', 'SIGSTOP', /lost the queue/],
    ['the server dies', 'redis', 'SIGKILL', /lost the queue/],
  ])('when %s in mid-run', async (name, victim, signal, message) => {
    const redis = await startRedis();
    const worker = await startWorker(redis.port);
    const run = start([...ENDLESS, '--queue', addressOf(redis.port), '--cache', name], debug);
    await vi.waitUntil(() => readdirSync(folder).includes(name), SOON);
    ({ redis, worker })[victim].child.kill(signal);
    expectFailure(await run.done, message);
    worker.child.kill('SIGKILL');
  });

  test('when a worker that has lost its server is told to stop', async () => {
    const redis = await startRedis();
    const worker = await startWorker(redis.port);
    redis.child.kill();
    await vi.waitUntil(() => worker.heard.stderr.includes('Trying again'), SOON);
    worker.child.kill('SIGTERM');
    const { status, stderr } = await worker.done;
    expect([status, stderr.includes('ioredis')]).toEqual([0, false]);
  });

  test('for an address in the wrong place', async () => {
    expectFailure(await shakedown([...RUN, addressOf(1)]), /\*\*\*@127\.0\.0\.1/, 2);
  });
});
