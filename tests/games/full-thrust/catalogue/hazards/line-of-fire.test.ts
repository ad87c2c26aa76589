/** Nothing attacks through an anomaly. Each case is played with one in the way, and again with it moved aside. */
import { describe, expect, it } from 'vitest';
import { traced } from '../../../../../src/core/trace.js';
import * as hooks from '../../../../../src/games/full-thrust/resolver/hooks.js';
import { firstPiece, Piece } from '../../../../../src/games/full-thrust/resolver/pieces.js';
import { Inch, state } from '../../../../../src/games/full-thrust/resolver/state.js';
import { design, place, table } from '../../table.js';
import { bay, enduranceOf, fly, pds, sky, xOf } from '../fighters/sky.js';

const ASIDE = 20;
const play = (...steps) =>
  traced(() => steps.forEach((step) => hooks.run(step, 0, 0)))
    .lines.map(({ text }) => text)
    .join('\n');
const combat = () => play(hooks.onTargetAssignment, hooks.onPointDefence, hooks.onOrdnanceAttack);

describe.each(['black-hole', 'energy-field'])('%s', (type) => {
  /** It covers x from 3 to 4, just short of ship b at 5. */
  const engagement = (y) => ({ terrain: [{ type, x: 3.5, y, radius: 0.5 }] });

  describe.each([
    [0, false],
    [ASIDE, true],
  ])('at y = %i', (y, clear) => {
    it('fighters with no endurance for a secondary move, and the PDS that meet them', async () => {
      const { ours } = await sky([bay('standard')], [pds(1)], { engagement: engagement(y) });
      fly(ours[0], 0, { endurance: 1 });
      const text = combat();
      expect([text.includes('attacks b/b1'), text.includes('and kills')]).toEqual([clear, clear]);
    });

    it('fighters that can, spend a secondary move to get round it', async () => {
      const { ours } = await sky([bay('standard')], [], { engagement: engagement(y) });
      fly(ours[0], 0);
      expect(combat()).toContain('attacks b/b1');
      expect([enduranceOf(ours[0]), xOf(ours[0])]).toEqual(clear ? [5, 0] : [4, 5]);
    });

    it('a dogfight', async () => {
      const { ours, theirs } = await sky([bay('interceptor')], [bay('interceptor')], { engagement: engagement(y) });
      fly(ours[0], 1, { endurance: 1 });
      fly(theirs[0], 6, { endurance: 1 });
      expect(combat().includes('fires at')).toBe(clear);
    });

    it('an escort’s PDS', async () => {
      const { ours, ship } = await sky([bay('standard')], [], {
        b: [design(), design([pds(1), { type: 'adfc' }], { mass: 60 })],
        engagement: engagement(y),
      });
      place(ship('b1'), { x: 0, y: 0 });
      place(ship('b2'), { x: 5, y: 0 });
      fly(ours[0], -2, { endurance: 1 });
      expect(combat().includes('and kills')).toBe(clear);
    });

    it.each([
      ['salvo-rack', 'homes on b/b1'],
      ['missile', 'attacks b/b1'],
      ['nuke-torpedo', 'catches b/b1'],
      ['plasma-bolt', 'catches b/b1'],
    ])('a %s that ends its flight just short of it', async (weapon, sentence) => {
      await table({ a: design([{ type: weapon }]), engagement: engagement(y) });
      const piece = firstPiece();
      state[piece + Piece.Flying] = state[piece + Piece.Strength] = 1;
      state[piece + Piece.X] = 2.5 * Inch.Units;
      const steps = weapon === 'salvo-rack' ? [] : [hooks.onOrdnanceAttack];
      expect(play(hooks.onTargetAssignment, ...steps).includes(sentence)).toBe(clear);
    });
  });

  it('fighters cannot reach a ship inside it', async () => {
    const { ours } = await sky([bay('standard')], [], { engagement: { terrain: [{ type, x: 5, radius: 1 }] } });
    fly(ours[0], 0);
    expect(combat()).toBe('');
  });
});
