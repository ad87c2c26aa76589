import { expect, test } from 'vitest';
import { parseSheet } from '../../../src/analysis/playtest/sheet.js';

test.each([',', ';', '\t', '|'])('a cell is placed where it starts, between %j', (mark) => {
  const text = 'Club night\r\n\r\nnotes,date,result\r\n\r\n"a, ""b""\r\nc",2024-01-02,win\r\n,x,y'.replaceAll(
    ',',
    mark,
  );
  const places = parseSheet(text, 'a.csv').rows.flatMap(({ locate }) => [0, 1, 2].map(locate));
  expect(places.map(({ line, column }) => `${line}:${column}`)).toEqual(['5:1', '6:4', '6:15', '7:1', '7:2', '7:4']);
});
