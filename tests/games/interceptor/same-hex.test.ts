import { describe, expect, it } from 'vitest';
import { MOUNTS } from '../../../src/games/interceptor/plan.js';
import { fire } from '../../../src/games/interceptor/pilots/gunnery.js';
import { bearsInSameHex } from '../../../src/games/interceptor/resolver/same-hex.js';
import { shot, Shot, sight } from '../../../src/games/interceptor/resolver/sight.js';
import { nameOf, Ship, state } from '../../../src/games/interceptor/resolver/state.js';
import { place, rolling, table } from './table.js';

const CRAFT = { kind: 'patrol-craft', mass: 500 };

/** For each of the bow, the stern and the turret that may fire: the face struck and the angle penalty. */
function shots(ship, target) {
  expect(sight(ship, target) && shot[Shot.Range]).toBe(0);
  return Object.fromEntries(
    ['bow', 'stern', 'turret'].flatMap((mount) =>
      bearsInSameHex(ship, target, MOUNTS.indexOf(mount))
        ? [[mount, `${nameOf(shot[Shot.Face])} ${shot[Shot.Angle]}`]]
        : [],
    ),
  );
}

/** `b` has its only or front hex at the origin and travels in direction 0 at 5; a craft's rear hex is at r = -1. */
async function meet(where, setup = {}, other = {}) {
  const { a, b } = await table(setup);
  place(a, where);
  place(b, { velocity: 5, ...other });
  return { a, b, ours: shots(a, b), theirs: shots(b, a) };
}

describe('fighters in one hex', () => {
  it.each([{ heading: 1 }, { heading: 0, facing: 3 }, { heading: 2, facing: 0 }])(
    'rule 27: no fire unless in line: %o',
    async (way) => {
      const { ours, theirs } = await meet({ ...way, turret: 3 }, {}, { turret: 3 });
      expect([ours, theirs]).toEqual([{}, {}]);
    },
  );

  it('rule 28: the slower, on the same heading, hits the rear with forward weapons', async () => {
    expect((await meet({ velocity: 4 })).ours).toEqual({ bow: 'stern 0', turret: 'stern 0' });
  });

  it('rule 29: the slower, on the opposite heading, hits the rear with rearward weapons', async () => {
    expect((await meet({ velocity: 4, heading: 3 })).ours).toEqual({ stern: 'stern 0' });
  });

  it('rule 30: the faster has only a turret that points astern', async () => {
    expect((await meet({ velocity: 6, turret: 3 })).ours).toEqual({ turret: 'bow 1' });
    expect((await meet({ velocity: 6, turret: 3, heading: 3 })).ours).toEqual({ turret: 'stern 0' });
    expect((await meet({ velocity: 6 })).ours).toEqual({});
  });

  it('rule 31: range 1 sets the number and the damage, and shields count', async () => {
    const { a } = await meet({ velocity: 4 });
    expect(rolling([7, 5], () => fire(a)).join(' ')).toMatch(/needs 7, and hits. 8 damage/);
  });

  it('has neither slower at equal speeds, unless the switch says both', async () => {
    expect((await meet({ velocity: 5 })).ours).toEqual({});
    const { ours, theirs } = await meet({ velocity: 5 }, { rules: { 'equal-speeds': 'both-slower' } });
    expect([ours.bow, theirs.bow]).toEqual(['stern 0', 'stern 0']);
  });
});

describe('two-hex ships', () => {
  const visit = (where, more = {}) => meet(where, { b: CRAFT, ...more });

  it('rules 32 and 33: out of line, only a turret that bears on the other hex fires', async () => {
    const { ours, theirs } = await visit({ r: -1, heading: 1, turret: 5 });
    expect([ours, theirs]).toEqual([{ turret: 'bow 0' }, {}]);
    expect((await visit({ r: -1, heading: 1 })).ours).toEqual({});
  });

  it('rules 34 and 35: whatever bears fires into the other hex, at any speed', async () => {
    expect((await visit({ r: -1, velocity: 9 })).ours).toEqual({ bow: 'bow 0', turret: 'bow 0' });
    expect((await visit({ velocity: 9 })).ours).toEqual({ stern: 'stern 1' });
    expect((await visit({ velocity: 9, heading: 3 })).ours).toEqual({ bow: 'stern 1', turret: 'stern 1' });
  });

  it('rule 35: the switch reads the modifiers as the quarters', async () => {
    const rules = { 'two-hex-angles': 'quarters' };
    expect((await visit({ r: -1, velocity: 9 }, { rules })).ours.bow).toBe('bow 2');
    expect((await visit({ velocity: 9 }, { rules })).ours.stern).toBe('stern 4');
  });

  it('rules 36 and 37: the slower ship fires into the shared hex', async () => {
    expect((await visit({ velocity: 4 })).ours.bow).toBe('bow 0');
    expect((await visit({ velocity: 4, heading: 3 })).ours.stern).toBe('bow 1');
    expect((await visit({ r: -1, velocity: 4 })).ours.stern).toBe('stern 0');
    expect((await visit({ r: -1, velocity: 4, heading: 3 })).ours.bow).toBe('stern 1');
    expect((await visit({ velocity: 5 })).ours.bow).toBeUndefined();
  });

  it('rule 38: the faster craft fires forward in its front hex and rearward in its rear one', async () => {
    expect((await visit({ velocity: 4 })).theirs).toEqual({ bow: 'bow 1', turret: 'bow 1' });
    expect((await visit({ r: -1, velocity: 4, heading: 3 })).theirs).toEqual({ stern: 'stern 0' });
  });

  it('rule 39: the slower craft hits the rear on the same heading, and the bow on the opposite', async () => {
    expect((await visit({ velocity: 6 })).theirs).toEqual({ bow: 'stern 0', turret: 'stern 0' });
    expect((await visit({ r: -1, velocity: 6, heading: 3 })).theirs).toEqual({ stern: 'bow 1' });
  });

  it('rule 40: two craft on the same two hexes are as fighters', async () => {
    const both = { a: CRAFT, b: CRAFT };
    const { ours, theirs } = await meet({ velocity: 4 }, both);
    expect([ours, theirs]).toEqual([{ bow: 'stern 0', turret: 'stern 0' }, {}]);
    expect((await meet({ r: -1, heading: 3, velocity: 4 }, both)).ours).toEqual({ stern: 'stern 0' });
  });

  it('makes the later mover the visitor when two craft overlap in one hex', async () => {
    const { a, b } = await meet({ r: -1, velocity: 9 }, { a: CRAFT, b: CRAFT });
    state[a + Ship.MovedAt] = 2;
    expect([shots(a, b), shots(b, a)]).toEqual([{ bow: 'bow 0', turret: 'bow 0' }, { stern: 'stern 0' }]);
  });
});
