import { NEW_RULES, type Key, type Sheet } from '../rule.js';
import { meanOf } from './burst.js';
import { BURST_KEYS, burstOf, checkBands, strikeOf } from './burst.sheet.js';
import { meanTurnsToCharge } from './mad-generator.js';

const POWER: Key = { whole: [1, 100], default: 12, about: 'the total of dice at which it is charged' };
const BANDS = [6, 12, 24, 36].map((to, band) => ({ to, damage: `${4 - band}d6` }));

export const madGeneratorSheet: Sheet = {
  title: 'MAD generator',
  source: { document: NEW_RULES, heading: 'MAD Generators' },
  summary:
    'Rolls a die each turn until it has 12. Next turn a charge does 4d6 to every other ship within 6", 3d6 to 12", 2d6 to 24" and 1d6 to 36"; but if its ship has not stopped, the ship is destroyed. A hit on the generator blows up every charge aboard.',
  cost: 'Mass 10 and 50 points, and 50 points for each charge.',
  reading:
    'Charges have no mass. Charging is ordered with movement and announced once orders are written. It cannot be called off, and the ship need only be still for the blast, which comes with missile attacks. It ignores screens, takes armour first and hits friends. An accident does half of 4d6, rounded down, for each charge.',
  policy:
    'Charges when the ship can stop in time, and the blast should hurt enemies more than friends; a regular weighs each enemy by its worth. The ship then keeps slow enough to stop on half its thrust, and other ships shy away as the blast nears.',
  system: {
    keys: {
      charges: { whole: [1, 20], default: 1, about: 'the charges carried' },
      'charge-cost': { decimal: [0, 100_000], default: 50, about: 'the points for each charge' },
      power: POWER,
      bands: { free: true, default: BANDS, about: 'a list of { to, damage } outward from the ship' },
      ...BURST_KEYS,
      screens: { oneOf: ['ignore', 'damage'], default: 'ignore', about: '`damage`: each level takes 1 off' },
    },
    fit({ options }) {
      const [charges, power] = [Number(options.charges), Number(options.power)];
      const burst = burstOf(checkBands(options.bands, options.screens), options);
      const cycle = meanTurnsToCharge(power) + 1;
      return {
        name: 'MAD generator',
        mass: 10,
        points: 50 + charges * Number(options['charge-cost']),
        worth: 30,
        menace: {
          bands: burst.bands.map((band) => ({ to: band.to, mean: meanOf(burst, band) / cycle })),
          limited: true,
        },
        strike: strikeOf(burst, burst.bands, 1),
        oddsNote: 'one charge, to each ship at that range',
        data: { burst, charges, power },
      };
    },
  },
  trial: { once: true },
  measures: { 'mad-charge-turns': { keys: { power: POWER }, value: ({ power }) => meanTurnsToCharge(Number(power)) } },
};
