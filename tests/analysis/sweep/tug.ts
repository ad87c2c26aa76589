/**
 * A tug of war, with known answers. A side pulls with its ships' might and gear, tripled if its hand beats the other's.
 * The first also has the `wind`, and wins with its share of the whole pull. A `calm` share of fights times out.
 */
import { z } from 'zod';
import { roll } from '../../../src/core/dice.js';
import { Ending, ending, engineFor } from '../../../src/core/engine.js';
import { decimal, name, section, whole } from '../../../src/core/schema.js';
import { Outcome } from '../../../src/core/tally.js';

const BEATS = { rock: 'scissors', scissors: 'paper', paper: 'rock' };
const gear = z.array(z.strictObject({ type: name, count: whole(1, 3).default(1) })).default([]);

const game = {
  id: 'tug',
  sections: { designs: section(z.strictObject({ might: decimal(0, 999), cost: whole(1, 999), gear })) },
  fleetKeys: { hand: name.default('none') },
  engagementKeys: { wind: decimal(0, 99).default(1), calm: decimal(0, 1).default(0), tide: whole(0, 99).default(0) },
  open({ designs, fleets, engagements }) {
    // The reader sets aside a design that it has complained of.
    if ([...fleets.values()].some(({ ships }) => [...ships.keys()].some((key) => !designs.has(key)))) return undefined;
    const sum = (fleet, of) =>
      [...fleet.ships].reduce((all, [design, { count }]) => all + count * of(designs.get(design)), 0);
    const pull = (own, other) =>
      sum(own, ({ might, gear }) => gear.reduce((all, { count }) => all + count, might)) *
      (BEATS[own.hand] === other.hand ? 3 : 1);
    const sheet = (fleet) => ({
      points: sum(fleet, ({ cost }) => cost),
      ships: [...fleet.ships].map(([design, { count }]) => ({ design, count, points: designs.get(design).cost })),
    });
    const setup = ({ sides, wind, calm, tide }) => {
      const [a, b] = sides.map((side) => fleets.get(side));
      // The tide helps the first side from 10 to 19, and from 30 to 39.
      const first = pull(a, b) * wind * (Math.floor(tide / 10) % 2 ? 4 : 1);
      const plan = { game: 'tug', turns: 1, calm, chance: first / (first + pull(b, a)) };
      return { plan, conditions: 'a rope', standIns: [{ rule: 'rope', text: 'Invented.' }] };
    };
    return {
      designs: new Map(),
      measures: new Map(),
      fleets: new Map([...fleets].map(([key, fleet]) => [key, sheet(fleet)])),
      setups: new Map(engagements.map((engagement) => [engagement.name, setup(engagement)])),
    };
  },
};

export const registry = { GAME_IDS: ['tug'], DEFAULT_GAME: 'tug', loadGame: async () => game };

let plan;
const engine = engineFor({
  load: (loaded) => ((plan = loaded), []),
  fight() {
    ending[Ending.Turns] = 1;
    ending[Ending.ShipTurns] = 200;
    if (roll(1000) <= plan.calm * 1000) return Outcome.Timeout;
    return roll(10_000) <= plan.chance * 10_000 ? Outcome.FirstWins : Outcome.SecondWins;
  },
});

export const poolOf = (workers = 1) => ({
  workers,
  fight: async (batch) => engine.fight(batch),
  close: async () => {},
});
