/** The closed loop is too slow to run here. This checks its set-up and its sums. */
import { expect, it } from 'vitest';
import { PUBLISHED_FLEETS } from '../../../../src/games/full-thrust/data/fleets.js';
import { PUBLISHED_HOSTS } from '../../../../src/games/full-thrust/pricing/hulls.js';
import { closes, FLEETS, HULLS, LOOP, remainingEdge } from '../../../bench/closed-loop.js';
import { scenarioOf } from '../table.js';

it('uses only ships that no price sees', () => {
  const seen = [...PUBLISHED_HOSTS, ...[...PUBLISHED_FLEETS.values()].flatMap(({ ships }) => Object.keys(ships))];
  const used = [...HULLS, ...Object.values(FLEETS).flatMap(Object.keys)];
  expect(used.filter((name) => seen.includes(name))).toEqual([]);
});

it('can fit every system to every hull', async () => {
  const fleets = Object.fromEntries(Object.entries(FLEETS).map(([name, ships]) => [name, { ships }]));
  const { armoury } = await scenarioOf({ fleets });
  for (const id of LOOP)
    expect(armoury.trial({ id, hosts: HULLS, opponents: Object.keys(FLEETS) }).contexts(1)).toHaveLength(12);
});

it('finds the edge that remains at another price', () => {
  // Ten ships of 100 points, each with two mounts at 10, do the work of 12 plain ones on one hull and of 15 on the other.
  const arm = (mounts) => ({ fleet: (ships) => ({ points: 100 * ships, mounts: mounts * ships }) });
  const samples = [12, 15].map((plain) => ({
    context: { host: `hull ${plain}`, withRule: arm(2), control: arm(0) },
    matchups: [10, plain].map((ships) => ({ ships, enemies: 1 })),
    variance: 0,
    open: { below: false, above: false },
  }));
  const found = remainingEdge(samples, 10, 2);
  expect([found.before, found.after, ...found.hulls.map(({ edge }) => edge)].map(({ estimate }) => estimate)).toEqual(
    [Math.sqrt(1.8) - 1, Math.sqrt(1.25) - 1, 0, 0.25].map((edge) => expect.closeTo(edge, 9)),
  );
  const after = (estimate, high = estimate) => ({ after: { estimate, low: estimate, high } });
  expect([closes(after(-0.07), 'regular'), closes(after(-0.07), 'expert')]).toEqual([false, true]);
  expect(closes(after(0, Infinity), 'expert')).toBe(false);
});
