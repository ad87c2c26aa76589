import { expect, it } from 'vitest';
import { defenceDice, resolveDefence } from '../../../../../src/games/full-thrust/catalogue/point-defence/defence.js';
import { POINT_DEFENCE_RULES } from '../../../../../src/games/full-thrust/catalogue/point-defence/index.js';
import { addPiece } from '../../../../../src/games/full-thrust/compile/pieces.js';
import { fireShip } from '../../../../../src/games/full-thrust/pilots/turn.js';
import { onOrdersWritten, run } from '../../../../../src/games/full-thrust/resolver/hooks.js';
import { Piece, PieceKind, Toughness } from '../../../../../src/games/full-thrust/resolver/pieces.js';
import { Expected, Inch, Ship, state } from '../../../../../src/games/full-thrust/resolver/state.js';
import { design, place, rolling, table } from '../../table.js';

/** A piece of the second side, `from` inches ahead of the first side's ship and attacking `target`. */
async function raid(
  systems,
  {
    kind = PieceKind.Fighters,
    toughness = 0,
    feinting = 0,
    stealthy = 0,
    from = 3,
    target = 'a1',
    gap = 2,
    ship = {},
    uses = {},
    friend = [],
    rules = {},
  } = {},
) {
  const fight = await table({
    a: [design([systems].flat(), ship), design(friend, { mass: 190 })],
    rules,
    fleetA: { 'house-rules': uses },
    // The defence is installed by hand below, and ships have rules' fields only if some rule is in play.
    fleetB: { 'house-rules': ['focused-fire'] },
  });
  const { build } = fight;
  place(fight.a, { x: 0, y: 0 });
  place(fight.ship('a2'), { x: 0, y: gap });
  const piece = addPiece(build, build.ships.at(-1), {
    kind,
    name: 'raid',
    symbol: 'raid',
    size: Piece.Size,
    fullStrength: 6,
  });
  const fields = {
    Flying: 1,
    Strength: 6,
    X: from * Inch.Units,
    Target: target && fight.ship(target),
    Harm: 3 * Expected.Units,
    Toughness: toughness,
    Feinting: feinting,
    Stealthy: stealthy,
  };
  for (const [field, value] of Object.entries(fields)) state[piece + Piece[field]] = value;
  for (const { id, mechanics, policy } of POINT_DEFENCE_RULES) {
    if (id !== 'point-defence' && id !== 'programmable-pds') continue;
    mechanics.install(build);
    policy(build);
  }
  const kills = (dice) => {
    rolling(dice, () => (run(onOrdersWritten, 0, 0), resolveDefence()));
    return state[piece + Piece.Kills] + 6 - state[piece + Piece.Strength];
  };
  return { ...fight, piece, kills };
}

const pds = { type: 'pds' };
const light = { type: 'beam', class: 1 };
const scattergun = { type: 'scattergun' };
const set = (mode) => ({ type: 'programmable-pds', mode });
const longRange = (weapon) => [{ type: 'long-range-defence-firecon' }, weapon];
const eager = (firecons, more) => ({
  uses: { 'long-range-defence-firecon': 'always' },
  ship: { firecons },
  target: 0,
  ...more,
});
const s6 = { type: 'stutter-6-torpedo' };
const intercepting = { uses: { 'stutter-6-torpedo': 'always' } };

it.each([
  ['PDS kill on 4, and a 6 kills two and rerolls', { ...pds, count: 3 }, {}, [3, 4, 6, 5], 4],
  ['a 4 misses heavy fighters', { ...pds, count: 2 }, { toughness: Toughness.Screen1 }, [4, 5], 1],
  ['a 6 kills one super-stealth fighter', pds, { toughness: Toughness.Screen2 }, [6, 1], 1],
  ['only a 6 kills an agile fighter, with no reroll', { ...pds, count: 2 }, { toughness: Toughness.Agile }, [5, 6], 1],
  ['only a 6 stops a missile', { ...pds, count: 2 }, { kind: PieceKind.Missile }, [5, 6], 1],
  ['only PDS can weaken a plasma bolt', [pds, light], { kind: PieceKind.PlasmaBolt }, [6], 1],
  ['a feint takes 1 off, and the reroll', { ...pds, count: 2 }, { feinting: 1 }, [4, 6], 1],
  ['class-1 beams kill on 5, and reroll', { ...light, count: 2 }, {}, [4, 6, 5], 2],
  ['class-1 beams need a firecon, and PDS do not', [light, pds], { ship: { firecons: 0 } }, [4], 1],
  ['larger beams cannot defend', { type: 'beam', class: 2 }, {}, [], 0],
  ['a class-1 K-gun does not reroll', { type: 'k-gun', class: 1 }, {}, [6], 1],
  ['a scattergun kills its roll', scattergun, {}, [5], 5],
  ['and half as many heavy fighters', scattergun, { toughness: Toughness.Screen1 }, [5], 3],
  ['and 2 fewer of a feint', scattergun, { feinting: 1 }, [5], 3],
  ['PDS cannot cover a friend unaided', pds, { target: 'a2' }, [], 0],
  ['an ADFC lets PDS cover a friend, but not beams', [pds, light, { type: 'adfc' }], { target: 'a2', gap: 6 }, [4], 1],
  ['but only within 6"', [pds, { type: 'adfc' }], { target: 'a2', gap: 6.5 }, [], 0],
  ['fighter mode is +1 against fighters', set('fighter'), {}, [3], 1],
  ['missile mode is a class-1 beam against fighters', set('missile'), {}, [4], 0],
  ['missile mode is +1 against salvos', set('missile'), { kind: PieceKind.Salvo }, [5], 2],
  ['neither mode helps against a More Thrust missile', set('missile'), { kind: PieceKind.Missile }, [5], 0],
  ['a chosen mode suits the enemy', set('chosen'), { kind: PieceKind.Salvo }, [3], 1],
  ['an S6 set to intercept is a PDS', s6, intercepting, [4], 1],
  ['but only in its arcs', s6, { ...intercepting, from: -3 }, [], 0],
  ['and each takes a firecon', { ...s6, count: 2 }, intercepting, [4], 1],
  [
    'an LRDFC lets a class 2 hit fighters at 6-12"',
    longRange({ type: 'beam', class: 2 }),
    eager(1, { from: 12 }),
    [5],
    1,
  ],
  ['but not nearer', longRange({ type: 'beam', class: 2 }), eager(1, { from: 5 }), [], 0],
  ['nor stealth fighters', longRange({ type: 'beam', class: 2 }), eager(1, { from: 12, stealthy: 1 }), [], 0],
  [
    'missiles can be hit in the inner band',
    longRange({ type: 'beam', class: 2 }),
    eager(1, { from: 5, kind: PieceKind.Missile }),
    [5, 6],
    1,
  ],
  ['a class 3 takes two firecons', longRange({ type: 'beam', class: 3 }), eager(2, { from: 18 }), [5], 1],
  ['and cannot do with one', longRange({ type: 'beam', class: 3 }), eager(1, { from: 18 }), [], 0],
  ['each other weapon takes a firecon', longRange({ type: 'pulse-torpedo', count: 2 }), eager(1, { from: 14 }), [5], 1],
])('%s', async (_, systems, conditions, dice, kills) => {
  expect((await raid(systems, conditions)).kills(dice)).toBe(kills);
});

it.each([
  [light, {}],
  [s6, intercepting],
  [longRange({ type: 'beam', class: 2, count: 1 }), eager(2, { from: 12 })],
])('a weapon that has defended does not fire at ships: %j', async (systems, conditions) => {
  const { a, kills } = await raid(systems, conditions);
  kills([1]);
  expect(rolling([], () => fireShip(a))).toEqual([]);
});

it('a scattergun covers a friend without an ADFC, and hurts it on a 1', async () => {
  const { kills, ship, working, a } = await raid(scattergun, { target: 'a2' });
  expect([kills([1]), state[ship('a2') + Ship.Soft], working(a, 'scattergun')]).toEqual([1, 1, [0]]);
});

const stealth = (level) => (level > 0 ? [{ type: 'stealth-hull', level }] : []);

it.each([
  [1, 0, 5, 'default', 1],
  [1, 0, 5.1, 'default', 0],
  [2, 0, 4, 'default', 1],
  [2, 0, 4.1, 'default', 0],
  [0, 2, 4, 'default', 1],
  [0, 2, 4.1, 'default', 0],
  [2, 2, 6, 'full-defence', 1],
])(
  'an ADFC at stealth %i covers stealth %i at %d inches, read as %s, with %i die',
  async (own, friend, gap, reading, dice) => {
    const setup = { target: 'a2', gap, friend: stealth(friend), rules: { 'stealth-hull': reading } };
    const { kills } = await raid([pds, { type: 'adfc' }, ...stealth(own)], setup);
    expect(kills(Array(dice).fill(4))).toBe(dice);
  },
);

it.each([
  [0, 6, 3],
  [1, 5, 3],
  [1, 5.1, 1],
  [2, 4, 3],
  [2, 4.1, 1],
])(
  'at stealth %i, two PDS and a class 1 meet a passing torpedo at %d inches with %i dice',
  async (level, from, dice) => {
    const { a, piece } = await raid([pds, pds, light, ...stealth(level)], { kind: PieceKind.Other, target: 0, from });
    expect(defenceDice(a, piece, true)).toBe(dice);
  },
);
