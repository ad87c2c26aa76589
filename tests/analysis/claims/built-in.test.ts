import { expect, it } from 'vitest';
import { testQuickClaims } from '../../../src/analysis/claims/index.js';

const { claims } = await testQuickClaims({ fights: 16, workers: 1 });

// A pulse torpedo averages 3.5 a hit, for mass 4 (6 with three arcs) and 12 points.
it.each([
  { id: 's3-efficiency', damage: 3 * 1.5, mass: 5, wideMass: 7, cost: 21, printed: 7, perPoint: '-26.5%' },
  { id: 's6-efficiency', damage: 6 * 1, mass: 6, wideMass: 8, cost: 30, printed: 10, perPoint: '-31.4%' },
])(
  '$id holds per launcher and under no other exact reading',
  async ({ id, damage, mass, wideMass, cost, printed, perPoint }) => {
    const gains = [1, 4 / mass, 6 / wideMass, 12 / cost, 12 / printed].map((scale) => (damage / 3.5) * scale - 1);
    const { verdict, readings: all, summary } = claims.find((claim) => claim.id === id)!;
    const readings = all.filter(({ fights }) => fights === 0);
    expect(readings.map(({ measured }) => measured?.estimate)).toEqual(gains.map((gain) => expect.closeTo(gain, 9)));
    expect(verdict).toBe('holds');
    expect(readings.slice(1).map((reading) => reading.verdict)).toEqual(['fails', 'fails', 'fails', 'fails']);
    expect(summary).toContain('the picture is different');
    expect(summary).toContain(`"per point" gives ${perPoint}`);
  },
);
