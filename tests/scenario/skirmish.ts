/** A small game for the reader's and the claims' tests. The first side wins with the engagement's `chance`. */
import { z } from 'zod';
import { roll } from '../../src/core/dice.js';
import { Ending, ending, engineFor, type Plan } from '../../src/core/engine.js';
import type { Game, ScenarioData } from '../../src/core/game.js';
import { attempt, didYouMean, Mistake } from '../../src/core/problems.js';
import { decimal, name, section, whole } from '../../src/core/schema.js';
import { Outcome } from '../../src/core/tally.js';
import type { Pool } from '../../src/core/pool.js';

interface Data extends ScenarioData {
  rules: { doubled: boolean };
  guns: Map<string, { damage: number; mass: number }>;
  designs: Map<string, { hull: number; systems: { type: string }[] }>;
}

const arcs = z.union([whole(1, 6), z.array(z.enum(['fore', 'aft'])), z.strictObject({ except: name })]);

const game: Game = {
  id: 'skirmish',
  title: 'Skirmish',
  sections: {
    rules: z.strictObject({ doubled: z.boolean().default(false) }).prefault({}),
    guns: section(z.strictObject({ damage: decimal(0, 99), mass: whole(1, 99).default(1), arcs: arcs.optional() })),
    designs: section(
      z.strictObject({ hull: whole(1, 99), systems: z.array(z.looseObject({ type: name })).default([]) }),
    ),
  },
  fleetKeys: { doctrine: z.enum(['close', 'stand-off']).default('close') },
  engagementKeys: { chance: decimal(0, 1).default(0.5) },
  oddsKeys: { range: decimal(0, 99) },
  open(scenario, complain) {
    const { rules, guns, designs, fleets, engagements } = scenario as Data;
    const factor = rules.doubled ? 2 : 1;
    const gun = (type: string) => {
      if (!guns.has(type)) throw new Mistake(`There is no gun "${type}".`, didYouMean(type, guns.keys()), ['type']);
      return guns.get(type)!;
    };
    for (const [design, { hull, systems }] of designs) {
      systems.forEach(({ type }, index) => attempt(['designs', design, 'systems', index], complain, () => gun(type)));
      if (hull === 13)
        complain({ path: ['designs', design, 'luck', 0], cause: 'Unlucky', suggestion: 'Mind.', warning: true });
    }
    for (const [fleet, { ships }] of fleets) {
      for (const design of [...ships.keys()].filter((key) => !designs.has(key))) {
        complain({
          path: ['fleets', fleet, 'ships', design],
          cause: `There is no design "${design}".`,
          suggestion: didYouMean(design, designs.keys()),
        });
      }
    }
    const measure = (value: (type: string) => number) => ({
      query: z.strictObject({ type: name }),
      evaluate: (query: unknown) => {
        const { type } = query as { type: string };
        return { value: value(type), standIns: type === 'guess' ? [{ rule: 'guess', text: 'Invented.' }] : [] };
      },
    });
    return {
      designs: new Map(
        [...designs].map(([key, { hull }]) => [
          key,
          { mass: hull, usedMass: hull, points: hull * factor, parts: [], figures: {}, standIns: [] },
        ]),
      ),
      fleets: new Map([...fleets.keys()].map((key) => [key, { points: 1, ships: [] }])),
      setups: new Map(
        engagements.map((engagement) => {
          const plan = { game: 'skirmish', turns: 1, chance: Reflect.get(engagement, 'chance') * factor };
          return [engagement.name, { plan, conditions: 'one roll', standIns: [] }];
        }),
      ),
      measures: new Map([
        ['damage', measure((type) => gun(type).damage * factor)],
        ['mass', measure((type) => gun(type).mass)],
      ]),
      odds: ({ type }) => ({ description: type, mean: gun(type).damage, distribution: [], figures: {}, standIns: [] }),
      damageBands: () => [],
      rangeUnit: 'paces',
    };
  },
};

export const registry = { GAME_IDS: ['skirmish'], DEFAULT_GAME: 'skirmish', loadGame: async () => game };

let chance = 0;
const engine = engineFor<Plan & { chance: number }>({
  load(plan) {
    chance = plan.chance;
    return [];
  },
  fight() {
    ending[Ending.Turns] = 1;
    return roll(1000) <= Math.round(chance * 1000) ? Outcome.FirstWins : Outcome.SecondWins;
  },
});

export const pool: Pool = { workers: 1, fight: async (batch) => engine.fight(batch), close: async () => {} };
