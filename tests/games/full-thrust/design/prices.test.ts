import { describe, expect, it } from 'vitest';
import { parseScenario, runScenario } from '../../../../src/index.js';

const open = (text: string) => parseScenario(`game: full-thrust\n${text}`, 'prices.yaml');

/** Mass 50, hull 14, drive 20, FTL 10, screen 9, firecon 4, beams 9 and 18, bay 27, group 18, armour 10. */
const BOOK = 189;
const DESIGN = `
weapons:
  lance: { mass: 1, cost: 0, bands: [{ to: 6, dice: 1 }] }
designs:
  test:
    mass: 50
    hull: 7
    armour: 5
    thrust: 4
    ftl: true
    screens: 1
    systems: [{ type: beam, class: 2, arcs: 6 }, { type: beam, class: 3, arcs: 3 }, standard-fighter, lance]
fleets:
  one: { ships: { test: 1 } }
`;

async function pointsUnder(prices: string): Promise<number> {
  return (await open(`${DESIGN}prices: { ${prices} }`)).armoury.fleets.get('one')!.points;
}

describe('prices', () => {
  it.each([
    ['', 0],
    ['ship: 12', 12],
    ['mass: 0.5', -25],
    ['hull: 3', 7],
    ['armour: 1', -5],
    ['class-2 beam: 10', 4],
    ['class-2 beam extra arc: 1', -2],
    ['class-3 beam extra arc: 5', 4],
    ['beam per mass: 4', 9],
    ['beam per mass: 4, class-3 beam: 12', 3],
    ['main-drive per mass: 1', -10],
    ['advanced main-drive per mass: 9', 0],
    ['ftl per mass: 0', -10],
    ['screen per mass: 5', 6],
    ['firecon: 6', 2],
    ['fighter-bay: 9, standard fighters: 48', 12],
    ['lance: 7', 7],
  ])('charges { %s } as written', async (prices, change) => {
    expect(await pointsUnder(prices)).toBe(BOOK + change);
  });

  it('charges mass squared on the mass that fights, as CPV does', async () => {
    const { armoury } = await open(
      `${DESIGN}prices: { mass: 0, mass squared: 1, fighter-bay: 9, standard fighters: 48 }`,
    );
    // 41 of the 50 are not a bay: 16.81, which CPV rounds to 17.
    expect(armoury.fleets.get('one')!.points).toBe(BOOK - 50 + 17 + 12);
    expect(armoury.designs.get('test')!.figures.cpvWithFighters).toBe(BOOK - 50 + 17 + 12);
  });

  it('reprices published ships, and leaves their CPV alone', async () => {
    const fleet = 'fleets: { one: { ships: { furious: 1 } } }\n';
    const [book, own] = await Promise.all([open(fleet), open(`${fleet}prices: { ship: 10, pds: 4 }`)]);
    const [before, after] = [book, own].map(({ armoury }) => armoury.designs.get('furious')!);
    expect(after.points - before.points).toBe(10 + before.parts.filter(({ name }) => name === 'PDS').length);
    expect(after.figures.cpv).toBe(before.figures.cpv);
  });

  it('changes nothing in a fight but the count of points', async () => {
    const fight = 'engagements: [{ name: e, sides: [nac-1500, fse-1500], victory: destruction }]\n';
    const prices =
      'prices: { firecon: 900, pds: 700, class-1 beam: 500, screen per mass: 0, salvo-launcher: 1, ship: 40 }';
    const [book, own] = await Promise.all([open(fight), open(fight + prices)]);
    const plans = [book, own].map(({ armoury }) => armoury.setups.get('e')!.plan);
    const unpriced = plans.map((plan) => JSON.stringify(plan, (key, value) => (key === 'points' ? 0 : value)));
    expect(plans[1]).not.toEqual(plans[0]);
    expect(unpriced[1]).toBe(unpriced[0]);
    const wins = async (scenario: typeof book) =>
      (await runScenario(scenario, { fights: 60, workers: 1 })).engagements[0].sides.map((side) => side.wins);
    expect(await wins(own)).toEqual(await wins(book));
  });

  it.each([
    ['beam: 5', /comes in classes.*class-2 beam/s],
    ['beam-3: 5', /Write "class-3 beam"/],
    ['fircon: 5', /firecon/],
    ['thrust: 5', /main-drive per mass/],
    ['standard-fighter: 5', /priced apart/],
    ['atack fighters: 5', /no fighter type called "atack"/],
    ['attack heavy fighters: 5', /called "heavy attack fighters"/],
    ['hull: -1', /prices\.yaml:2/],
  ])('refuses { %s }', async (prices, message) => {
    await expect(open(`prices: { ${prices} }`)).rejects.toThrow(message);
  });
});
