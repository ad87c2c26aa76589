import { expect, onTestFinished, test, vi } from 'vitest';
import { parse } from '../../../src/cli/main.js';
import { readAddress } from '../../../src/node/queue/address.js';

test.each([
  ['redis://127.0.0.1', 'redis://127.0.0.1:6379', { host: '127.0.0.1', port: 6379, db: 0, password: undefined }],
  ['redis://:p%2Fss@127.0.0.1:7000/2', 'redis://127.0.0.1:7000/2', { port: 7000, db: 2, password: 'p/ss' }],
  ['redis://secret@127.0.0.1', 'redis://127.0.0.1:6379', { username: undefined, password: 'secret' }],
  ['rediss://me:p@ss@[::1]:7000', 'rediss://[::1]:7000', { host: '::1', username: 'me', password: 'p@ss', tls: {} }],
])('%s is read', (text, shown, options) => {
  expect(readAddress(text)).toMatchObject({ shown, options });
});

test.each([
  'secret',
  'http://:secret@127.0.0.1',
  'redis://:secret/x@127.0.0.1',
  'redis://secret:12/x@127.0.0.1',
  'redis://secret#x@127.0.0.1',
  'redis://:secret%@127.0.0.1',
  'redis://127.0.0.1?password=secret',
  'redis://',
])('%s is refused without being repeated', (text) => {
  expect(() => readAddress(text)).toThrow(/^The queue's address (?!.*secret)/);
});

test.each([
  [['run', 'a.yaml', '--cache', 'redis://:secret@127.0.0.1']],
  [['report', '--out=rediss://me:secret@127.0.0.1']],
  [['playtest', 'add', 'redis://:secret@127.0.0.1']],
])('%j is refused before the password can be saved', async (args) => {
  await expect(parse(args)).rejects.toThrow(/^rediss?:\/\/\*\*\*@127\.0\.0\.1 is a queue's address/);
});

test.each([
  ['redis://bob:@127.0.0.1:7000', 'bob', 'from the variable'],
  ['redis://:@127.0.0.1', undefined, 'from the variable'],
  ['redis://[::1]:7000', undefined, 'from the variable'],
  ['redis://bob:typed@127.0.0.1', 'bob', 'typed'],
  ['redis://a%3Ab@[::1]:7000', undefined, 'a:b'],
])('%s is user %s, with the password %j', (text, username, password) => {
  vi.stubEnv('SHAKEDOWN_QUEUE_PASSWORD', 'from the variable');
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(readAddress(text).options).toMatchObject({ username, password });
});

test('TLS names the server, unless it is given by number', () => {
  expect(readAddress('rediss://localhost').options.tls).toEqual({ servername: 'localhost' });
  expect(readAddress('rediss://127.0.0.1').options.tls).toEqual({});
  expect(readAddress('rediss://[::1]').options.tls).toEqual({});
});
