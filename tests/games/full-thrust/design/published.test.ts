import { describe, expect, test } from 'vitest';
import { PUBLISHED_FLEETS } from '../../../../src/games/full-thrust/data/fleets.js';
import { PUBLISHED_SHIPS } from '../../../../src/games/full-thrust/data/ships.js';
import { parseScenario } from '../../../../src/scenario/load.js';

// The books’ points, which leave out fighters, by way of the ship builder’s presets. Its To’Rok omits an 18-point boat bay.
const PRINTED = {
  nac: `harrison 21, arapaho 41, minerva 61, tacoma 81, ticonderoga 100, huron 167, furious 219, vandenburg 261,
    majestic 358, victoria 406, excalibur 472, valley-forge 642, inflexible 483, ark-royal 690`,
  nsl: `falke 27, stroschen 47, ehrenhold 67, waldburg 100, waldburg-m 101, kronprinz-wilhelm 161, radetzky 195,
    markgraf 271, maximilian 333, richthofen 351, maria-von-burgund 414, szent-istvan 500, von-tegetthoff 670,
    der-theuerdank 737`,
  fse: `mistral 28, athena 48, ibiza 61, san-miguel 112, trieste 139, suffren 181, milan 206, jerez 293,
    ypres 318, roma 377, bonaparte 531, foch 855, bologna 580, jeanne-darc 955`,
  esu: `lenov 21, nanuchka-ii 48, novgorod 73, warsaw 93, volga 115, tibet 162, beijing-b 201, gorshkov 240,
    voroshilev 262, manchuria 312, petrograd 386, rostov 458, tsiolkovsky 512, komarov 751, konstantin 842`,
  kravak: `ludak 44, katak 79, dakak 119, ditok 159, vobok 238, sitek 278, kotek 275, vadok 329, tidak 393,
    kovol 467, lovok 626, yukas 883, dosan 691, kosan 917, shaken 97, torok 196`,
  phalon: `phuun 89, dinth 150, tsaara 225, huulth 276, tuuloth 299, keraph 398, ptath 522, saath 658, voth 1041,
    taanis 641, draath 1002`,
  merchant: `heavy-freighter 195, medium-freighter 131, light-freighter 67, free-trader 47, fleet-auxiliary 193,
    bulk-carrier 303, starliner 205`,
};
const printed = Object.entries(PRINTED).flatMap(([navy, list]) =>
  list.split(/,\s+/).map((entry) => ({ navy, name: entry.split(' ')[0], points: Number(entry.split(' ')[1]) })),
);
const FIGHTER_GROUP = 18;

await parseScenario('game: full-thrust');
const open = (data) => parseScenario(JSON.stringify({ game: 'full-thrust', ...data }), 'test.yaml');
const baysOf = (name) =>
  PUBLISHED_SHIPS.get(name)
    .design.systems.filter(({ type }) => type === 'fighter-bay')
    .reduce((sum, { count = 1 }) => sum + count, 0);

describe('the published ships', () => {
  test('are all in the table of printed points', () => {
    expect([...PUBLISHED_SHIPS.keys()].sort()).toEqual(
      [...printed.map(({ name }) => name), 'marine-landing-craft'].sort(),
    );
    expect(printed.filter(({ navy }) => !['merchant', 'kravak', 'phalon'].includes(navy))).toHaveLength(57);
  });

  test.each(printed)('$name costs $points, and fills its hull', async ({ navy, name, points }) => {
    const { armoury, warnings } = await open({ fleets: { one: { ships: { [name]: 1 } } } });
    const sheet = armoury.designs.get(name);
    expect([PUBLISHED_SHIPS.get(name).navy, sheet.points, sheet.usedMass, warnings]).toEqual([
      navy,
      points,
      sheet.mass,
      [],
    ]);
    expect(armoury.fleets.get('one').points).toBe(points + FIGHTER_GROUP * baysOf(name));
  });

  test('give way to a scenario’s own design', async () => {
    const { armoury } = await open({
      designs: { victoria: { mass: 10, hull: 3, thrust: 2 } },
      fleets: { one: { ships: { victoria: 1 } } },
    });
    expect(armoury.designs.get('victoria').mass).toBe(10);
  });
});

describe('the built-in fleets', () => {
  test.each([...PUBLISHED_FLEETS])(
    '%s is of one navy, and within 2% under its budget',
    async (_, { navy, budget, ships }) => {
      const { points } = (await open({ fleets: { one: { ships } } })).armoury.fleets.get('one');
      expect(points).toBeLessThanOrEqual(budget);
      expect(points).toBeGreaterThanOrEqual(0.98 * budget);
      for (const name of Object.keys(ships)) expect(PUBLISHED_SHIPS.get(name).navy).toBe(navy);
    },
  );
});
