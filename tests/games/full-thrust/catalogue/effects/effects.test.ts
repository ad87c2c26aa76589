import { describe, expect, it } from 'vitest';
import { writeSideOrders } from '../../../../../src/games/full-thrust/pilots/pilot.js';
import { inflict, loseSystem, settle } from '../../../../../src/games/full-thrust/resolver/damage.js';
import { thrustOf } from '../../../../../src/games/full-thrust/resolver/ships.js';
import { Ship, Sides, state } from '../../../../../src/games/full-thrust/resolver/state.js';
import {
  armourOf,
  damageOf,
  design,
  fightPlan,
  place,
  planOf,
  rolling,
  scenarioOf,
  sigmas,
  table,
  totalOf,
} from '../../table.js';
import { recipe } from './recipes.js';
import { armed, fire, nextTurn, QUIET, warded } from './setups.js';

describe('overheating', () => {
  const setup = { ...recipe('overheating'), a: design([{ type: 'flare-cannon' }]), rules: QUIET };

  it('does its damage, and is then lost on two 1s among its first dice', async () => {
    const { a, b, working } = await table(setup);
    // The second 1 is the reroll of the 6.
    fire(a, 1, 6, 1, 2, 2, 4);
    expect([damageOf(b), working(a, 'effects')]).toEqual([3, [1]]);
    expect(fire(a, 1, 5, 3, 1, 4)).toContain("a/a1's flare-cannon disables itself.");
    expect([damageOf(b), working(a, 'effects')]).toEqual([5, [0]]);
  });

  it('is lost in 1 - (5/6)^5 - 5 (1/6) (5/6)^4 = 1526/7776 of its five-dice shots', async () => {
    const tally = fightPlan(await planOf({ ...setup, engagement: { movement: 'none', turns: 1 } }), 20_000);
    expect(sigmas(totalOf(tally, 'uses', 0, 'effects'), 20_000, 1526 / 7776)).toBeLessThan(4);
  });
});

describe('draining thrust', () => {
  const setup = { ...recipe('draining-thrust'), a: design([{ type: 'drag-beam', count: 2 }]), rules: QUIET };

  it('takes 1 thrust for each hit, for the next two turns', async () => {
    const { a, b } = await table(setup);
    expect(fire(a, 4, 6)).toContain("a/a1's drag-beam takes 1 off b/b1's thrust for the next 2 turns.");
    nextTurn();
    expect(thrustOf(b)).toBe(2);
    fire(a, 3, 5);
    expect([1, 2, 3].map(() => (nextTurn(), thrustOf(b)))).toEqual([1, 3, 4]);
  });

  it('drains nothing with a hit that is saved', async () => {
    const { a, b } = await table({ ...setup, defences: recipe('save').defences, b: design([{ type: 'ward' }]) });
    fire(a, 4, 5, 4, 4);
    expect([damageOf(b), thrustOf(b)]).toEqual([1, 3]);
  });

  it('never takes thrust below 0, and gives back only what there was', async () => {
    const { a, b } = await table({ ...setup, b: design([], { thrust: 1 }) });
    fire(a, 4, 4);
    expect([1, 2, 3].map(() => (nextTurn(), thrustOf(b)))).toEqual([0, 0, 1]);
  });

  it('drains with half of its shots, and is fired even if it does no damage', async () => {
    const drain = [{ when: 'hit', do: { thrust: -1, on: 'target' } }];
    const tally = fightPlan(
      await planOf(armed(drain, { engagement: { movement: 'none', turns: 1 } }, { damage: 0 })),
      10_000,
    );
    expect(sigmas(totalOf(tally, 'uses', 0, 'effects'), 10_000, 1 / 2)).toBeLessThan(4);
  });
});

it.each([
  [{ range: '6 to 10' }, true],
  [{ range: 'under 10' }, false],
  [{ range: 'up to 10' }, true],
  [{ range: 'over 9.75' }, true],
  [{ arc: ['FS', 'F'] }, true],
  [{ arc: 'A' }, false],
  [{ 'target.arc': 'A' }, true],
  [{ 'target.mass': 'under 100' }, false],
  [{ 'target.mass': '50 to 100', 'own.mass': 200 }, true],
  [{ 'target.mass': 100, 'own.mass': 100 }, false],
  [{ 'target.speed': 7, 'own.speed': 0 }, true],
  [{ 'target.screens': '1+', 'own.screens': 0 }, true],
  [{ 'target.damage': 3, 'target.armour': 2, 'target.thrust': 4 }, true],
  [{ 'own.damage': '1+' }, false],
  [{ 'target.hull': 37, 'own.hull': 40 }, true],
  [{ range: '6–10"', turn: '1-2', 'own.mass': '>= 200', 'target.mass': '100 or less' }, true],
  [{ range: '<10' }, false],
  [{ 'own.mass': 'more than 200' }, false],
  [{ hits: 0, turn: 1, streak: 0 }, true],
])('asks whether %j', async (condition, holds) => {
  const effects = [{ when: 'shot', if: condition, do: { damage: 1, on: 'target', armour: 'ignore' } }];
  const { a, b } = await table(armed(effects, { b: design([], { mass: 100, screens: 1, armour: 2 }) }));
  place(b, { course: 3, velocity: 7 });
  state[b + Ship.Damage] = 3;
  fire(a, 1);
  expect(damageOf(b)).toBe(holds ? 4 : 3);
});

it('rolls the die of an "if" last, and amounts with dice and quantities', async () => {
  const burn = { damage: '1d6 + target.mass / 100', on: 'target', armour: 'half' };
  const effects = [
    { when: 'roll 6', if: { roll: '5+', range: 'under 12' }, do: burn },
    { when: 'roll 6', if: { roll: '5+', range: 'over 12' }, do: burn },
  ];
  const { a, b } = await table(armed(effects, { b: design([], { armour: 10 }) }));
  fire(a, 5);
  fire(a, 6, 4);
  fire(a, 6, 5, 3);
  expect([armourOf(b), damageOf(b)]).toEqual([10 - 3 - 3, 2]);
});

it('acts for each die that shows a face or more, and once for any double', async () => {
  const effects = [
    { when: 'roll 5+', do: { damage: 1, on: 'target' } },
    { when: 'double', do: { damage: 1, on: 'ship' } },
  ];
  const { a, b } = await table(armed(effects, {}, { damage: 0, shots: 5 }));
  fire(a, 4, 5, 6, 4, 5);
  expect([damageOf(a), damageOf(b)]).toEqual([1, 3]);
});

it('does lingering damage after the fire of each turn that it names', async () => {
  const { a, b } = await table(armed([{ when: 'hit', do: { damage: 2, on: 'target', turns: 2, after: 1 } }]));
  fire(a, 4);
  expect([1, 2, 3, 4, 5].map(() => (nextTurn(), damageOf(b)))).toEqual([1, 1, 3, 5, 5]);
});

it("changes the target's rolls and bands, and changes them back", async () => {
  const blind = [{ when: 'hit', do: { rolls: -1, on: 'target' } }];
  const first = await table(armed(blind, { b: design([{ type: 'beam', class: 1 }]) }));
  fire(first.a, 4);
  expect([1, 2].map(() => (nextTurn(), fire(first.b, 4), damageOf(first.a)))).toEqual([0, 1]);

  const { a, b } = await table(
    armed([{ when: 'hit', do: { bands: '+100%', on: 'ship' } }], { engagement: { range: 18 } }),
  );
  fire(a, 4);
  place(b, { x: 27 });
  nextTurn();
  expect(fire(a, 1)[0]).toContain('range 36" counting as 18"');
  nextTurn();
  expect(fire(a)).toEqual([]);
});

it('rests a hot gun for a turn, with no repair needed', async () => {
  const { a, working } = await table({ ...recipe('heat'), a: design([{ type: 'repeater' }]) });
  const rests = [1, 2, 3].map(() => (fire(a, 1, 1, 1, 1), nextTurn(), working(a, 'effects')[0]));
  expect(rests).toEqual([1, 1, 0]);
  expect(nextTurn()).toContain("a/a1's repeater works again.");
  expect([working(a, 'effects'), state[a + Ship.Broken]]).toEqual([[1], 0]);
});

it("disables and checks the target's systems", async () => {
  const effects = [
    {
      when: 'hit',
      do: [
        { disable: 'firecon', on: 'target' },
        { check: 'drive', on: 'target' },
      ],
    },
  ];
  const { a, b } = await table(armed(effects));
  fire(a, 4, 5);
  expect([state[b + Ship.Firecons], thrustOf(b)]).toEqual([0, 4]);
  fire(a, 4, 6);
  expect([state[b + Ship.Firecons], thrustOf(b)]).toEqual([0, 2]);
});

it('answers being hit, a threshold, its own loss and the end of the turn', async () => {
  const { a, b, systems } = await table(
    warded([
      { when: 'being hit', do: { damage: 'incoming', on: 'target' } },
      { when: 'threshold', do: { repair: 3 } },
      { when: 'turn end', do: { repair: 1 } },
      { when: 'lost', do: { damage: 5, on: 'ship' } },
    ]),
  );
  fire(a, 6, 1);
  expect([damageOf(a), damageOf(b)]).toEqual([2, 2]);
  // No ship fired this, so there is nobody to strike back at.
  rolling([], () => (inflict(b, 8, 0, 0), settle(b)));
  nextTurn();
  expect([damageOf(a), damageOf(b)]).toEqual([2, 10 - 3 - 1]);
  rolling([], () => loseSystem(systems(b, 'effects')[0]));
  nextTurn();
  expect(damageOf(b)).toBe(11);
});

it('hits with a die that scores twice, unless both its hits are saved', async () => {
  const burn = [{ when: 'hit', do: { damage: 5, on: 'target' } }];
  const twice = { die: [0, 0, 0, 0, 0, 2], bands: [{ to: 18, dice: 1 }] };
  const damageAfter = async (...saves) => {
    const { a, b } = await table(armed(burn, { defences: recipe('save').defences, b: design(['ward']) }, twice));
    fire(a, 6, ...saves);
    return damageOf(b);
  };
  expect([await damageAfter(5, 1), await damageAfter(1, 5), await damageAfter(5, 5)]).toEqual([6, 6, 0]);
});

it('repairs its own system while that is lost, and rolls nothing while it works', async () => {
  const { b, systems, working } = await table(
    warded([{ when: 'turn end', if: { roll: '4+' }, do: { repair: 'self' } }]),
  );
  nextTurn();
  rolling([], () => loseSystem(systems(b, 'effects')[0]));
  expect([3, 4].map((die) => (nextTurn(die), working(b, 'effects')[0]))).toEqual([0, 1]);
});

it('absorbs damage that no ship did, with nobody to strike back at', async () => {
  const { a, b } = await table(warded([{ when: 'being hit', do: [{ absorb: 2 }, { damage: 1, on: 'target' }] }]));
  rolling([], () => (inflict(b, 5, 0, 0), settle(b)));
  expect([damageOf(a), damageOf(b)]).toEqual([0, 3]);
});

it('drains thrust while aiming for the next move, since this turn’s is over', async () => {
  const { a, b } = await table(armed([{ when: 'aiming', do: { thrust: -1, on: 'target' } }]));
  fire(a, 1);
  expect([1, 2].map(() => (nextTurn(), thrustOf(b)))).toEqual([3, 4]);
});

it('tells of a "targeted" effect, and counts it, only when guns fire', async () => {
  const { a, b, count } = await table(warded([{ when: 'targeted', do: { rolls: -1, on: 'target' } }]));
  expect(fire(a, 4)).toContain("b/b1's ward takes 1 off a/a1's rolls for this attack.");
  place(a, { course: 9 });
  place(b, { x: 20 });
  expect(fire(a)).toEqual([]);
  expect([damageOf(b), count('uses', 1, 'effects')]).toEqual([0, 1]);
});

describe('limits', () => {
  it('stops a chain at 8 effects', async () => {
    const { b, systems, count } = await table(
      warded([{ when: 'lost', do: [{ repair: 'self' }, { disable: 'self' }] }]),
    );
    expect(rolling([], () => loseSystem(systems(b, 'effects')[0])).at(-1)).toContain('has reached the limit');
    expect(count('uses', 1, 'effects')).toBe(8);
  });

  it('stops two ships that answer each other for ever at 200 effects a turn', async () => {
    const mirror = design([{ type: 'ward' }, { type: 'beam', class: 1 }]);
    const echo = [{ when: 'being hit', do: [{ repair: 1 }, { damage: 1, on: 'target' }] }];
    const { a, count } = await table(warded(echo, { a: mirror }));
    fire(a, 4);
    expect([count('uses', 0, 'effects'), count('uses', 1, 'effects')]).toEqual([200, 200]);
  });
});

describe('an effect with a cost', () => {
  const boost = (cost, more = {}) => [{ when: 'aiming', cost, do: { rolls: 2, on: 'self' }, ...more }];
  const used = async (setup, damage = 0) => {
    const { a, count } = await table(setup);
    state[a + Ship.Damage] = damage;
    fire(a, 2);
    return count('uses', 0, 'effects');
  };

  it('is taken if it is worth its cost, can be paid for, and spares the ship', async () => {
    expect(await used(armed(boost({ damage: 2 })))).toBe(1);
    expect(await used(armed(boost({ damage: 3 })))).toBe(0);
    expect(await used(armed(boost({ damage: 3 }, { worth: 3 })))).toBe(1);
    expect(await used(armed(boost({ damage: 2 })), 38)).toBe(0);
    expect(await used(armed(boost({ add: { charge: -1 } })))).toBe(0);
    expect(await used(armed(boost({ damage: 3 }), { fleetA: { 'house-rules': { effects: 'always' } } }))).toBe(1);
    expect(await used(armed(boost({ damage: 2 }), { fleetA: { 'house-rules': { effects: 'never' } } }))).toBe(0);
  });

  it('rests on one stand-in, however many kinds of system have one', async () => {
    const { armoury } = await scenarioOf({
      weapons: armed(boost({ damage: 2 })).weapons,
      defences: recipe('redlining').defences,
      designs: { both: design([{ type: 'gun' }, { type: 'overdrive' }]) },
    });
    expect(armoury.designs.get('both').standIns.map(({ rule }) => rule)).toEqual(['effects']);
  });

  it('gives its thrust before orders are written, and in secret', async () => {
    const { a } = await table({
      ...recipe('redlining'),
      a: design([{ type: 'overdrive' }]),
      engagement: { range: 40 },
    });
    expect(rolling([], () => writeSideOrders(Sides.First))).toEqual([]);
    expect(thrustOf(a)).toBe(5);
  });

  it.each(['aiming', 'turn start'])('is found by an expert at "%s", where a regular has been misled', async (when) => {
    const effects = [{ when, cost: { damage: 1 }, do: { damage: 15, on: 'target' }, worth: 0 }];
    const uses = async (skill) => {
      const b = design([{ type: 'beam', class: 2, count: 4 }]);
      const plan = await planOf(armed(effects, { b, fleetA: { skill }, engagement: { turns: 4 } }));
      return totalOf(fightPlan(plan, 4), 'uses', 0, 'effects');
    };
    expect(await uses('regular')).toBe(0);
    expect(await uses('expert')).toBeGreaterThanOrEqual(4);
  });
});
