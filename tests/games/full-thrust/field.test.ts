/** A scenario's own field, and the trials of hull, armour and thrust. Nothing here is fought. */
import { describe, expect, it } from 'vitest';
import { fingerprint } from '../../../src/analysis/price/fingerprint.js';
import { parseScenario } from '../../../src/scenario/load.js';
import { refusal } from '../../scenario/refusal.js';

const open = (text = '') =>
  parseScenario(`game: full-thrust\nfleets: { club-a: { ships: { furious: 1, ticonderoga: 2 } } }\n${text}`);
const trialIn = async (text, request = {}) => (await open(text)).armoury.trial({ id: 'pds', ...request });
const planOf = (arm) => arm.plan({ ships: 2, playstyle: arm.playstyles[0], enemies: 1, enemyDoctrine: 'close' });
const opponentsOf = (trial) => [...new Set(trial.contexts(1).map(({ opponent }) => opponent))];

describe('a scenario’s own field', () => {
  it('sets the fleets, their size and the table', async () => {
    const trial = await trialIn(
      'field: { fleets: [club-a, NSL 1500], points: 1500, table: { length: 60, width: 36 }, range: 30-40, turns: 8 }',
    );
    expect(opponentsOf(trial)).toEqual(['club-a', 'nsl-1500']);
    const [{ enemyPoints, withRule }] = trial.contexts(1);
    // Three cruisers at 219 and eight destroyers at 100.
    expect(enemyPoints).toBe(1457);
    expect(planOf(withRule)).toMatchObject({ table: { length: 60, width: 36 }, range: 30, rangeSpread: 10, turns: 8 });
    expect(planOf(withRule).sides[1].ships.map(({ count }) => count)).toEqual([3, 8]);
    expect(trial.field!()).toBe(
      'Measured in the scenario’s own field, against club-a and nsl-1500, with fleets bought to 1,500 points, starting 30 to 40 inches apart on a table of 60 by 36.',
    );
  });

  it('buys the nearer list of each navy when it gives only points', async () => {
    const trial = await trialIn('field: { points: 2500 }');
    expect(opponentsOf(trial)).toEqual(['nac-3000', 'nsl-3000', 'fse-3000', 'esu-3000']);
    for (const { enemyPoints } of trial.contexts(1)) expect(Math.abs(enemyPoints - 2400)).toBeLessThanOrEqual(100);
  });

  it('keeps its table under --opponent, and takes a lone range as exact', async () => {
    const trial = await trialIn('field: { fleets: club-a, range: 36 }', { opponents: ['kv-1500'] });
    expect(opponentsOf(trial)).toEqual(['kv-1500']);
    expect(planOf(trial.contexts(1)[0].control)).toMatchObject({ range: 36, rangeSpread: 0, table: { length: 84 } });
  });

  it('is the field of a whole fleet too', async () => {
    const { armoury } = await open('field: { fleets: [club-a] }');
    expect(opponentsOf(armoury.wholeTrial!({ kind: 'fleet', name: 'esu-1500' }))).toEqual(['club-a']);
  });

  it('makes evidence stale only if it changes something', async () => {
    const request = { id: 'pds', hosts: ['furious'], opponents: ['club-a'] };
    const hashOf = async (text) => (await fingerprint(await open(text), request)).gauntlet;
    expect(await hashOf('field: { range: 40-60 }')).toBe(await hashOf(''));
    expect(await hashOf('field: { turns: 6 }')).not.toBe(await hashOf(''));
    expect((await trialIn('field:')).field!()).toContain('in the usual field');
  });

  it.each([
    ['fleets: [club-b]', /3:19.*There is no fleet "club-b".*Did you mean "club-a"/s],
    ['fleets: [club-a, club-a]', /3:27.*in the field twice/s],
    ['fleets: [club-a], points: 50', /buy no ship of "club-a".*points: 100/s],
    ['points: 900000', /more than 500 ships/],
    ['table: { length: 48 }', /60 inches apart, on a table 48 inches long/],
    ['terrain: [plnet]', /Did you mean "planet"/],
    ['fleets: []', /fleets/],
    ['sides: [a, b]', /sides/],
  ])('refuses { %s }', async (keys, words) => {
    expect((await refusal(open(`field: { ${keys} }`))).join('\n')).toMatch(words);
  });
});

describe('hull, armour and thrust', () => {
  // The middle host has mass 72: 22 boxes, and a drive of mass 14 that thrust 5 takes to 18. A twelfth of it is 6.
  it.each([
    ['hull', { listed: 2, mass: 1 }, { hull: 28, armour: 0, thrust: 4 }, 6],
    ['armour', { listed: 2, mass: 1 }, { hull: 22, armour: 6, thrust: 4 }, 6],
    ['thrust', { listed: 8, mass: 4 }, { hull: 22, armour: 0, thrust: 5 }, 4],
  ])('trades beams for %s, mass for mass', async (id, cost, figures, mass) => {
    const trial = await trialIn('', { id });
    expect(trial).toMatchObject({ kind: 'system', ...cost });
    expect(trial.relative?.()).toBeUndefined();
    const { withRule, control } = trial.contexts(1).find(({ host }) => host === 'medium')!;
    const [own, plain] = [withRule, control].map((arm) => planOf(arm).sides[0].ships[0].design);
    expect(own).toMatchObject({ mass: 72, ...figures });
    expect(plain).toMatchObject({ mass: 72, hull: 22, armour: 0, thrust: 4 });
    expect(plain.systems.length - own.systems.length).toBe(mass / 2);
    // Beams are 3 points a mass, and these are 2.
    expect(plain.points - own.points).toBe(mass);
    expect(withRule.fleet(1).mounts).toBe(mass / cost.mass);
  });

  it('takes no keys, is no yardstick, and gives way to a weapon of the same name', async () => {
    await expect(trialIn('', { id: 'hull', options: { class: 2 } })).rejects.toThrow('no keys');
    await expect(trialIn('', { against: 'armour' })).rejects.toThrow('cannot be a yardstick');
    expect((await trialIn('weapons: { thrust: { extends: pulse-torpedo } }', { id: 'thrust' })).listed).toBe(12);
  });
});
