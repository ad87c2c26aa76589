import { expect, test } from 'vitest';
import { engine, scenarioOf } from '../../table.js';

test('experts do not burn out every group at the first chance', async () => {
  const bays = { type: 'fighter-bay', fighters: 'standard', count: 3 };
  const { armoury } = await scenarioOf({
    designs: { carrier: { mass: 104, hull: 31, thrust: 4, systems: [bays, { type: 'beam', class: 2, count: 3 }] } },
    fleets: {
      wing: { ships: { carrier: 3 }, doctrine: 'carrier', skill: 'expert', 'house-rules': ['starburst-attack'] },
    },
    engagements: [{ name: 'e', sides: ['wing', 'nac-1500'] }],
  });
  const [{ counters }] = engine.fight({
    plans: [armoury.setups.get('e').plan],
    seed: 1,
    stream: 0,
    first: 1,
    count: 4,
  }).arms;
  // There are 36 groups in all. Burning them out early costs the fleet half of its wins.
  expect(counters.find(({ name }) => name === 'starburst-attack').total).toBeLessThan(12);
});
