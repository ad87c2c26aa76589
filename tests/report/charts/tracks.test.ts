import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Mark } from '../../../src/core/trace.js';
import { renderSvg } from '../../../src/report/charts/draw.js';
import { tracksChart } from '../../../src/report/charts/tracks.js';

const ship = (turn: number, x: number, y: number, more: Partial<Mark> = {}): Mark => ({
  ...{ turn, x, y, name: '__proto__', side: 0, kind: 'ship', heading: 90, strength: 1 },
  ...more,
});

function placesOf(svg: string, heading: number) {
  const pattern = new RegExp(`translate\\(([\\d.]+),([\\d.]+)\\) rotate\\(${heading}\\)`, 'g');
  return [...svg.matchAll(pattern)].map(([, x, y]) => ({ x: Number(x), y: Number(y) }));
}

test('an inch is as long up the map as across it, and a radius is drawn to that scale', async () => {
  const distance = fc.integer({ min: 1, max: 90 });
  await fc.assert(
    fc.asyncProperty(distance, distance, async (across, up) => {
      const rock = ship(0, 0, 0, { side: null, heading: 0, radius: 4 });
      const svg = await renderSvg(tracksChart([ship(0, 0, 0), ship(1, across, up), rock]));
      const [from, to] = placesOf(svg, 90);
      const scale = (to.x - from.x) / across;
      expect((from.y - to.y) / up).toBeCloseTo(scale, 6);
      expect(Number(/d="M[\d.]+,0A([\d.]+)/.exec(svg)?.[1])).toBeCloseTo(4 * scale, 2);
    }),
    { seed: 3, numRuns: 6 },
  );
});

test('ships of one name on opposite sides have separate tracks', async () => {
  const marks = [ship(0, 0, 0), ship(1, 5, 0), ship(0, 20, 0, { side: 1 }), ship(1, 15, 0, { side: 1 })];
  const svg = await renderSvg(tracksChart(marks, { sides: ['twin', 'twin'] }));
  expect(svg.match(/mark-line role-mark/g)).toHaveLength(2);
  expect(placesOf(svg, 90)).toHaveLength(4);
});

test('a fight with no marks gives an empty map', async () => {
  expect(await renderSvg(tracksChart([]))).toContain('x (table units)');
});

test('clip paths are named alike on every drawing', async () => {
  const chart = { data: { values: [{ a: 1 }] }, mark: { type: 'point', clip: true } } as const;
  const svg = await renderSvg(chart);
  expect(svg).toContain('<clipPath');
  expect(await renderSvg(chart)).toBe(svg);
});

test('a name that is cut short takes no more room than is drawn', async () => {
  const widthWith = async (name: string) =>
    /width="(\d+)"/.exec(await renderSvg(tracksChart([], { sides: [name, name] })))?.[1];
  expect(await widthWith('long '.repeat(50))).toBe(await widthWith('long '.repeat(10)));
});

test('namesakes have a track each, and only the latest disc of a piece is drawn', async () => {
  const salvo = (turn: number, x: number) => ship(turn, x, 9, { kind: 'salvo', radius: 6 });
  const rock = (turn: number) => ship(turn, 5, 5, { side: null, name: 'rock', radius: 2 });
  const marks = [ship(0, 0, 0), salvo(0, 1), salvo(0, 20), rock(0), ship(1, 3, 0), salvo(1, 2), rock(1)];
  const svg = await renderSvg(tracksChart(marks));
  expect(svg.match(/mark-line role-mark/g)).toHaveLength(3);
  expect(svg.match(/<path[^>]* opacity="0.15"/g)).toHaveLength(2);
});

test('a launcher’s salvos of different turns have separate tracks', async () => {
  const salvo = (turn: number) => ship(turn, 5 * turn, 9, { kind: 'salvo', owner: 'a', launched: turn });
  const svg = await renderSvg(tracksChart([salvo(1), salvo(2), salvo(3)]));
  expect(svg.match(/mark-line role-mark/g)).toHaveLength(3);
});
