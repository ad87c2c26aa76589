import { describe, expect, it } from 'vitest';
import { odds } from '../../../../src/analysis/odds.js';
import { FIRST_DEFENDER, Defender } from '../../../../src/games/full-thrust/catalogue/point-defence/defence.js';
import { ownTable } from '../../../../src/games/full-thrust/catalogue/point-defence/own-dice.js';
import { scoreKills } from '../../../../src/games/full-thrust/catalogue/point-defence/dice.js';
import { Gun, killTable } from '../../../../src/games/full-thrust/catalogue/point-defence/tables.js';
import { compileVolley } from '../../../../src/games/full-thrust/compile/weapons.js';
import { fireShip } from '../../../../src/games/full-thrust/pilots/turn.js';
import { loseSystem, settle } from '../../../../src/games/full-thrust/resolver/damage.js';
import { onTurnEnd, onTurnStart, run } from '../../../../src/games/full-thrust/resolver/hooks.js';
import { Piece, PieceKind } from '../../../../src/games/full-thrust/resolver/pieces.js';
import { beginTurn } from '../../../../src/games/full-thrust/resolver/turn.js';
import { state, System } from '../../../../src/games/full-thrust/resolver/state.js';
import { land, rollDamage, Trait } from '../../../../src/games/full-thrust/resolver/volley.js';
import { readDamage } from '../../../../src/games/full-thrust/weapons/volley.js';
import { armourOf, damageOf, design, fightPlan, place, planOf, rolling, scenarioOf, table, totalOf } from '../table.js';

const size = { mass: 1, cost: 1 };
const slug = { ...size, damage: 3, bands: [{ to: 12, hit: 2 }] };
const beam = { type: 'beam', class: 2 };
const oddsIn = async (data, query) => odds(await scenarioOf(data), { range: 6, ...query });
const regular = { skill: 'regular' };

describe('guns that wait', () => {
  /** The turns, of seven, on which the gun fires. */
  async function turnsOfFire(keys, meanwhile = () => {}) {
    const { a, b, systems } = await table({
      a: design(['gun']),
      weapons: { gun: { ...slug, damage: 1, bands: [{ to: 12, hit: 1 }], ...keys } },
    });
    run(onTurnStart, 0, 0);
    return [1, 2, 3, 4, 5, 6, 7].filter((turn) => {
      const before = damageOf(b);
      fireShip(a);
      meanwhile(turn, systems(a, 'own-weapon')[0]);
      beginTurn();
      return damageOf(b) > before;
    });
  }

  it.each([
    [{ reload: 1 }, [1, 3, 5, 7]],
    [{ reload: 2 }, [1, 4, 7]],
    [{ charge: 2 }, [3, 6]],
  ])('%j fires on turns %j', async (keys, turns) => expect(await turnsOfFire(keys)).toEqual(turns));

  it('loses its charge when knocked out, though repaired at once', async () => {
    const mishap = (turn, gun) => turn === 2 && (loseSystem(gun), state[gun + System.Working]++);
    expect(await turnsOfFire({ charge: 2 }, mishap)).toEqual([5]);
  });

  it('says that it is reloading, and rolls nothing', async () => {
    const { a } = await table({ a: design(['gun']), weapons: { gun: { ...slug, reload: 1 } } });
    rolling([1], () => fireShip(a));
    expect(rolling([], () => (beginTurn(), fireShip(a)))).toContain("a/a1's gun is reloading, and can fire on turn 3.");
  });

  it.each([
    [6, [], 0],
    [0, [6], 3],
  ])('a regular closing at %i from a poor band rolls %j', async (velocity, dice, damage) => {
    const gun = {
      ...slug,
      reload: 1,
      bands: [
        { to: 6, hit: 2 },
        { to: 12, hit: 6 },
      ],
    };
    const { a, b } = await table({ a: design(['gun']), fleetA: regular, weapons: { gun } });
    place(a, { velocity });
    rolling(dice, () => fireShip(a));
    expect(damageOf(b)).toBe(damage);
  });

  it('has odds for one shot and for a turn: 5/6 of 3, and a third of that', async () => {
    const result = await oddsIn({ weapons: { gun: { ...slug, reload: 2 } } }, { type: 'gun' });
    expect([result.mean, result.figures['Mean a turn']]).toEqual([expect.closeTo(2.5), expect.closeTo(2.5 / 3)]);
  });
});

describe('defences', () => {
  const against = (weapon, keys, count = 1, changes = {}) =>
    table({
      a: design([weapon]),
      b: design([{ type: 'ward', count }], changes),
      weapons: { slug },
      defences: { ward: { ...size, ...keys } },
    });

  it.each([
    // A 4 is saved; a 6 is not, and its reroll of 5 is.
    [beam, { save: '5+' }, 1, [4, 5, 6, 4, 5, 6], 2],
    [beam, { save: 5 }, 1, [1, 3], 0],
    ['slug', { save: 5 }, 2, [2, 4, 5], 0],
    ['slug', { save: 5 }, 2, [2, 5], 0],
    ['slug', { save: 5, reduce: 1 }, 2, [2, 4, 4], 1],
    [beam, { reduce: 1 }, 1, [5, 6, 4], 1],
    ['slug', { save: 2, against: ['ordnance', 'fighters'] }, 1, [2], 3],
    ['slug', { boxes: 1 }, 2, [2], 1],
  ])('%j against %j × %i, rolling %j, does %i', async (weapon, keys, count, dice, damage) => {
    const { a, b } = await against(weapon, keys, count);
    rolling(dice, () => fireShip(a));
    expect(damageOf(b)).toBe(damage);
  });

  it.each([
    ['ordnance', Trait.Particle, 4],
    ['fighters', Trait.Particle, 6],
    ['fighters', Trait.Fighters, 4],
    ['guns', Trait.Particle, 6],
  ])('against %s, traits %i, leaves %i of two hits of 3', async (source, traits, damage) => {
    const { b, build } = await against(beam, { reduce: 1, against: source });
    const volley = compileVolley(
      build,
      { dice: 1, faces: [1, 1, 1, 1, 1, 1], damage: readDamage(3), armour: 'half' },
      traits,
    );
    land(volley, rollDamage(volley, 2, b), b, 0);
    settle(b);
    expect(damageOf(b)).toBe(damage);
  });

  it('does nothing once knocked out', async () => {
    const { a, b, systems } = await against('slug', { save: 2, reduce: 1, boxes: 9 });
    loseSystem(systems(b, 'protection')[0]);
    rolling([2], () => fireShip(a));
    expect(damageOf(b)).toBe(3);
  });

  it('spends boxes, and regrows no more than it had', async () => {
    const { a, b } = await against('slug', { boxes: 4, regrows: 3 });
    rolling([2, 2], () => (fireShip(a), fireShip(a)));
    expect(damageOf(b)).toBe(2);
    expect(rolling([], () => [1, 2, 3].forEach(() => run(onTurnEnd, 0, 0)))).toEqual([
      "b/b1's ward regrows 3 boxes, making 3 of 4.",
      "b/b1's ward regrows 1 box, making 4 of 4.",
    ]);
  });

  it('regrows the armour if it has no boxes', async () => {
    const { a, b } = await against('slug', { regrows: 2 }, 1, { armour: 5 });
    rolling([2], () => fireShip(a));
    expect([1, 2].map(() => (run(onTurnEnd, 0, 0), armourOf(b)))).toEqual([4, 5]);
  });

  it('turns a regular’s fire to a like ship that has none', async () => {
    for (const warded of [0, 1]) {
      const b = [0, 1].map((place) => design(place === warded ? ['ward'] : []));
      const { a, ship } = await table({
        a: design(['slug']),
        b,
        fleetA: regular,
        weapons: { slug },
        defences: { ward: { ...size, save: 3 } },
      });
      rolling([2], () => fireShip(a));
      expect(damageOf(ship(`b${2 - warded}`))).toBe(3);
    }
  });

  it.each([
    [{ mass: '5%', cost: 15 }, 10, 15],
    [{ mass: '5%', cost: '3 per mass' }, 10, 30],
    [{ mass: 2, cost: '12%' }, 2, 24],
  ])('%j on mass 200 has mass %i and costs %i', async (keys, mass, points) => {
    const { armoury } = await scenarioOf({
      defences: { ward: { ...keys, save: 5 } },
      designs: { ship: design(['ward']) },
    });
    expect(armoury.designs.get('ship').parts.at(-1)).toEqual({ name: 'ward', mass, points });
  });

  it.each([
    // Two dice of 0.8, and two thirds get through.
    [beam, { save: 5 }, 1.6 * (2 / 3)],
    // Only 6s score, 1 each, and a die is rolled 6/5 times.
    [beam, { reduce: 1 }, 2 * (1 / 6) * (6 / 5)],
    [{ type: 'slug' }, { save: 4, boxes: 1 }, (5 / 6) * (1 / 2) * 2],
    [{ type: 'slug' }, { save: 4, against: 'fighters' }, 2.5],
  ])('has exact odds: %j against %j', async (line, keys, mean) => {
    const result = await oddsIn(
      { weapons: { slug }, defences: { ward: { ...size, ...keys } } },
      { ...line, defence: 'ward' },
    );
    expect(result.mean).toBeCloseTo(mean, 9);
  });

  it('saves a third in bulk fights too', async () => {
    const engagement = { movement: 'none', turns: 1 };
    const plan = await planOf({
      a: design([beam]),
      b: design(['ward']),
      defences: { ward: { ...size, save: 5 } },
      engagement,
    });
    // The standard error is under 0.011.
    expect(Math.abs(totalOf(fightPlan(plan, 20_000), 'taken', 1, 'hull') / 20_000 - 1.6 * (2 / 3))).toBeLessThan(0.04);
  });

  it.each([
    [{ mass: 4, cost: 16, save: '5+' }, '"it: { mass: 4, cost: 16, save: 5+ }"'],
    [{ extends: 'armour', regenerates: 1 }, '"it: { mass: 1, cost: 3, regrows: 1 }"'],
    [{ ...slug, reload: 1, charge: 1 }, 'either reloads or charges'],
  ])('refuses the weapon %j, and shows the right form', (it, text) =>
    expect(scenarioOf({ weapons: { it } })).rejects.toThrow(text),
  );
});

describe('point defence', () => {
  const weapons = {
    wide: { extends: 'pds', die: [0, 0, 0, 0, 0, 1] },
    once: { extends: 'pds', rerolls: false },
    dual: { ...slug, 'point-defence': true },
    flak: { ...slug, 'point-defence': [1, 1, 1, 1, 1, 3] },
  };

  it.each([
    ['wide', [5], 0],
    ['wide', [6, 6, 5], 2],
    ['once', [6], 2],
    ['dual', [4], 0],
    ['dual', [6, 5], 2],
    ['flak', [6, 1], 4],
  ])('%s rolling %j kills %i of a salvo', async (type, [natural, ...rerolls], kills) => {
    const { b, build } = await table({ a: design(['salvo-rack']), b: design([type]), weapons });
    const salvo = build.record(Piece.LockOn + 1);
    const gun = state[state[b + FIRST_DEFENDER] + Defender.AgainstSalvos];
    rolling(rerolls, () => expect(scoreKills(gun, salvo, natural)).toBe(kills));
  });

  it('with a PDS’s own faces is a PDS against everything', () => {
    for (let kind = 0; kind < PieceKind.Other; kind++)
      for (const toughness of [0, 1, 2, 3])
        expect(ownTable({ faces: [0, 0, 0, 1, 1, 2], rerolls: true, gun: false }, kind, toughness)).toEqual(
          killTable(Gun.Pds, kind, toughness, false),
        );
  });

  it.each([
    [{ type: 'salvo-rack', pds: 0 }, 12.25],
    [{ type: 'salvo-rack', pds: 1 }, 9.75],
    [{ type: 'salvo-rack', pds: 2 }, 7.62],
    [{ type: 'salvo-rack', pds: 4 }, 4.39],
    [{ type: 'salvo-rack', pds: 3, count: 2 }, 9.75 + 7.62],
    // Two dice each miss five times in six.
    [{ type: 'missile', pds: 2 }, 7 * (25 / 36)],
    // Without rerolls a PDS kills 2/3 of a fighter, and each of the rest does 0.8.
    [{ type: 'standard-fighter', pds: 1, 'pds-type': 'once' }, (6 - 2 / 3) * 0.8],
  ])('%j has mean %f', async (query, mean) => {
    const result = await oddsIn({ weapons }, query);
    expect(Math.abs(result.mean - mean)).toBeLessThan(0.0075);
    expect(result.distribution.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 9);
  });

  it('cannot fire at a beam', () => expect(oddsIn({}, { ...beam, pds: 1 })).rejects.toThrow('cannot fire at'));
});
