/** Everything that `rules` lists can be priced or gets a true reason, and no suggestion is refused in its turn. */
import { describe, expect, it } from 'vitest';
import { meantRequest, trialOf } from '../../../src/analysis/price/request.js';
import { listRules } from '../../../src/analysis/rules.js';
import { parseScenario } from '../../../src/scenario/load.js';

const OWN = {
  'full-thrust': `weapons: { mine: { extends: pulse-torpedo } }
fire-modes: { overcharge: { applies-to: [mine], modifier: -1 } }
fighters:
  lancer: { extends: attack, cost: 45 }
  twin: { extends: attack }
  guard: { extends: interceptor }
  grounded: { planet-based: true }
  darter: { extends: [agile, fast] }`,
  interceptor: 'weapons: { mine: { like: mdc-8 } }',
  'krazy-ivan': 'torpedoes: { mine: { extends: he-torpedo } }',
  nanofleet: 'weapons: { mine: { tl: 4, cost: 4, range: 12, ur: 3, damage: 1d6 } }',
};
const open = (game: string) => parseScenario(`game: ${game}\n${OWN[game]}`);

function refusal(scenario, request): string {
  try {
    trialOf(scenario, meantRequest(scenario, request));
    return '';
  } catch (error) {
    return (error as Error).message;
  }
}

function suggested(message: string): string[] {
  const [, guess, list] = /Did you mean "(.*)"\?|(?:Use|or) one of: (.*?)(?:, …|\.$|\. )/.exec(message) ?? [];
  return guess ? [guess] : (list?.split(', ') ?? []);
}

describe.each(Object.keys(OWN))('%s', (game) => {
  it('never denies that a listed rule exists, however it is spelt, and prices every invention', async () => {
    const scenario = await open(game);
    for (const { id, origin } of (await listRules({ scenario })).rules) {
      const message = refusal(scenario, { id });
      expect(message, id).toMatch(origin === 'own' ? /^$/ : /^$|has no price|guns cannot be priced/);
      if (message) expect(refusal(scenario, { id: id.toUpperCase() })).toBe(message);
    }
  });

  it('suggests only names that it then takes', async () => {
    const scenario = await open(game);
    const ids = (await listRules({ scenario })).rules.map(({ id }) => id);
    const unpriced = ids.filter((id) => refusal(scenario, { id }));
    const near = (words: string[]) => [...words.map((word) => `${word}x`), 'qqqqqq'];
    const places = [
      [(id) => ({ id }), near([...unpriced.slice(-3), 'mine'])],
      [(against) => ({ id: 'mine', against }), near([ids[0], ...ids.slice(-2), 'raking-fire', 'ris'])],
      [(host) => ({ id: 'mine', hosts: [host] }), near(['capital', 'seabed-installation'])],
      [(opponent) => ({ id: 'mine', opponents: [opponent] }), near(['screened'])],
    ] as const;
    const tried = new Set<string>();
    for (const [requestFor, words] of places)
      for (const word of words) {
        const names = suggested(refusal(scenario, requestFor(word)));
        expect(names, word).not.toEqual([]);
        for (const name of names) tried.add(JSON.stringify(requestFor(name)));
      }
    for (const request of tried) expect(refusal(scenario, JSON.parse(request))).toBe('');
  });
});

describe('a fighter type of the scenario’s own', () => {
  const trial = async (id: string) => trialOf(await open('full-thrust'), { id });

  it('is listed at its bay and its group', async () => {
    expect(await trial('lancer')).toMatchObject({ kind: 'system', listed: 27 + 45, mass: 9 });
  });

  it.each([
    ['twin', 'attack-fighter'],
    ['guard', 'interceptor-fighter'],
    ['grounded', 'planet-based-fighters'],
  ])('tries %s as it does %s', async (own, builtIn) => {
    const outline = ({ listed, mass, contexts }) =>
      contexts(1).map(({ host, opponent, withRule }) => [listed, mass, host, opponent, withRule.fleet(5)]);
    expect(outline(await trial(own))).toEqual(outline(await trial(builtIn)));
  });

  it('has the rival readings of the type that it extends', async () => {
    expect((await trial('darter')).readings.map(({ name }) => name)).toEqual(['beam-reroll']);
  });
});
