// A made-up faction is relisted once by `priceFleet`, and then fights the four navies as a player would set it up.
// Declared before the first run: its mean score over the four navies at both sizes must be from 45% to 55%, and must
// have been outside 35% to 65% as it was listed. Each size and navy is reported. Do not change these to make it pass.
import { stringify } from 'yaml';
import { parseScenario, priceFleet, runScenario } from '../../dist/src/index.js';

const NAVIES = ['nac', 'nsl', 'fse', 'esu'];
const SIZES = [1500, 3000];
const TABLE = { range: 40, 'range-spread': 20, table: { length: 84, width: 48 } };
const FRESH_SEED = 90210;
const FIGHTS = { before: 200, after: 1000 };

const fit = (type, count) => ({ type, count });
const FACTION = {
  game: 'full-thrust',
  weapons: {
    // A class-2 beam's mass and cost, with one more die in each band.
    talon: {
      mass: 2,
      cost: 6,
      arcs: 3,
      bands: [
        { to: 12, dice: 3 },
        { to: 24, dice: 2 },
      ],
    },
  },
  designs: {
    jay: { mass: 22, hull: 6, thrust: 6, ftl: true, systems: [fit('talon', 2), 'pds'] },
    rook: {
      mass: 48,
      hull: 14,
      armour: 2,
      thrust: 4,
      ftl: true,
      firecons: 2,
      systems: [fit('talon', 4), 'pulse-torpedo', fit('pds', 2)],
    },
    crow: {
      mass: 80,
      hull: 24,
      thrust: 4,
      ftl: true,
      screens: 1,
      firecons: 2,
      systems: [fit('talon', 10), fit('pds', 4), 'adfc'],
    },
    raven: {
      mass: 130,
      hull: 40,
      armour: 8,
      thrust: 4,
      ftl: true,
      screens: 1,
      firecons: 3,
      systems: [fit('talon', 10), fit('pulse-torpedo', 2), fit('pds', 5)],
    },
  },
};
const SHIPS = { raven: 1, crow: 2, rook: 2, jay: 3 };

const open = (more) => parseScenario(stringify({ ...FACTION, ...more }, { aliasDuplicateObjects: false }));

/** Against each navy, with this budget at the listed costs. */
async function scores(budget, size, fights, pool) {
  const scenario = await open({
    fleets: { corvids: { ships: SHIPS, points: budget } },
    engagements: NAVIES.map((navy) => ({ name: `${navy}-${size}`, sides: ['corvids', `${navy}-${size}`], ...TABLE })),
  });
  const { engagements } = await runScenario(scenario, { pool, fights, seed: FRESH_SEED });
  return engagements.map(({ sides: [own, enemy] }) => 0.5 + (own.wins - enemy.wins) / (2 * fights));
}

export async function relistFaction(pool) {
  const found = await priceFleet(await open({ fleets: { corvids: { ships: SHIPS } } }), 'corvids', { pool });
  // As it is printed.
  const multiplier = Number(found.multiplier.estimate.toFixed(2));
  const sizes = [];
  for (const points of SIZES) {
    const before = await scores(points, points, FIGHTS.before, pool);
    sizes.push({ points, before, after: await scores(points / multiplier, points, FIGHTS.after, pool) });
  }
  return { multiplier, sizes };
}
