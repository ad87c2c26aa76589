import { appendFileSync, readFileSync, rmSync } from 'node:fs';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { gateOf } from '../../../src/analysis/baseline/gate.js';
import { importFile } from '../../../src/analysis/import.js';
import { playtestLog, playtestStatus } from '../../../src/analysis/playtest/index.js';
import { decode } from '../../../src/scenario/encoding.js';
import { shakedown } from '../../cli/command.js';
import { desk } from './desk.js';

const WIN = { rule: 'lance', result: 'win' };
const WESTERN = [
  'Zoë',
  'Señor',
  'Éloïse',
  'Åsa Søren',
  '„groß“ – £5',
  '« café »',
  'João, ação',
  'Þórður',
  'créée à 12°',
];
const sheetOf = (players: string) => `rule,date,result,players\nlance,2025-03-01,win,${players}\n`;

test.each(['utf-8', 'utf-16le', 'utf-16be', 'windows-1252'])('short texts in %s are read rightly', async (encoding) => {
  for (const text of WESTERN.flatMap((words) => [`title: ${words}\n`, sheetOf(words)])) {
    const read = await decode(iconv.encode(text, encoding, { addBOM: encoding.startsWith('utf-16') }));
    expect([read.text, read.guess?.garbled ?? false]).toEqual([text, false]);
  }
});

describe('a rewritten ledger', () => {
  test.each(['\n# \x96', ' \xff'])('is refused when UTF-8 is followed by a stray byte', async (stray) => {
    const { at, read } = await desk();
    appendFileSync(at.ledger, '# Zoë');
    appendFileSync(at.ledger, stray, 'latin1');
    const before = readFileSync(at.ledger);
    await expect(playtestLog(WIN, at)).rejects.toThrow(`ledger.yaml:${read().split('\n').length}:1: This line holds`);
    expect(readFileSync(at.ledger)).toEqual(before);
    expect((await playtestStatus(at)).rules).toHaveLength(1);
  });

  test.each([
    ['windows-1252', 'Zoë – “close”'],
    ['windows-1250', 'Dvořák'],
  ])('stays in %s', async (encoding, name) => {
    const { at, read, write } = await desk();
    write('ledger.yaml', iconv.encode(`# ${name}\n${read()}`, encoding));
    await playtestLog(WIN, at);
    await expect(playtestLog({ ...WIN, players: '山田' }, at)).rejects.toThrow('ledger.yaml:1:1:');
    expect(iconv.decode(readFileSync(at.ledger), encoding)).toContain(`# ${name}\n`);
    expect((await playtestStatus(at)).rules[0].games.wins).toBe(1);
  });

  test('keeps numbers as they were typed', async () => {
    const { at, read, write } = await desk();
    const game = '{ date: 2025-03-01, result: win, revision: r1, points: 1.5e3, players: 007 }';
    write('ledger.yaml', `${read()}    games:\n      - ${game}\n`);
    await playtestLog(WIN, at);
    expect(read()).toContain(game);
  });
});

test.each([
  ['windows-1251', 'Иван'],
  ['windows-1251', 'Иван Петров, хорошая игра'],
  ['windows-1250', 'Łukasz'],
])('a name in %s that would be stored as nonsense is refused: %s', async (encoding, name) => {
  const { at, write } = await desk();
  const file = write('a.csv', iconv.encode(sheetOf(`"${name}"`), encoding));
  await expect(playtestLog({}, { ...at, file })).rejects.toThrow('a.csv:2:1: This line holds');
  const ship = readFileSync('tests/scenario/ship.json', 'utf8').replace('Heron', name);
  await expect(importFile(write('a.json', iconv.encode(ship, encoding)))).rejects.toThrow('not UTF-8');
});

test('a Windows-1251 sheet with enough Russian in it is logged as it was typed', async () => {
  const { at, read, write } = await desk();
  const notes = 'Выдуманная партия. Торпеды попали в крейсер на втором ходу и после этого он не мог стрелять';
  const result = await playtestLog({}, { ...at, file: write('a.csv', iconv.encode(sheetOf(notes), 'windows-1251')) });
  expect(read()).toContain(notes);
  expect(result.notes.join()).toContain('read as windows-1251');
});

test('log --by signs the game', async () => {
  const { folder, read } = await desk();
  expect((await shakedown(folder, 'playtest log lance --result win --by Zoë')).status).toBe(0);
  expect(read()).toMatch(/result: win.*by: Zoë/);
});

test("an empty ledger does not pass a report's gate on the strength of a claim", async () => {
  const { at, write } = await desk();
  const scenarios = [{ file: 'a.yaml', claims: { claims: [{ id: 'sound', verdict: 'holds', readings: [] }] } }];
  const state = async () =>
    gateOf({ scenarios, ledgers: [{ file: 'ledger.yaml', board: await playtestStatus(at) }] } as never).state;
  expect(await state()).toBe('passed');
  write('ledger.yaml', '');
  expect(await state()).toBe('idle');
});

test.each([
  ['', 1],
  [' \r\n\t\n', 1],
  ['format: 1\ngame: nanofleet\nrules:\n', 1],
  ['# Nothing yet\n', 2],
  ['null\n', 2],
  [undefined, 2],
])('a ledger of %j does not pass the gate', async (text, status) => {
  const { at, folder, write } = await desk();
  if (text === undefined) rmSync(at.ledger);
  else write('ledger.yaml', text);
  expect((await shakedown(folder, 'playtest status --gate')).status).toBe(status);
});
