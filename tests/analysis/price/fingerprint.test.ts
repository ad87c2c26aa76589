/** Whatever changes in a scenario, either the evidence goes stale or the price is the same. */
import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { parse, stringify } from 'yaml';
import { fingerprint } from '../../../src/analysis/price/fingerprint.js';
import { price } from '../../../src/analysis/price/index.js';
import { InputError } from '../../../src/core/input-error.js';
import { parseScenario } from '../../../src/scenario/load.js';

const FULL_THRUST = `game: full-thrust
rules: { rerolls: true, aft-fire: false, current-level: default }
weapons:
  lance: { extends: pulse-torpedo, cost: 12, about: Words }
  old-gun: { mass: 2, cost: 6, arcs: 3, shots: 1, ammo: 3, damage: 1d6, bands: [{ to: 12, hit: 3 }] }
  spare: { extends: pulse-torpedo, shots: 2 }
fire-modes:
  overcharge: { applies-to: [old-gun], modifier: -1, about: Words }
fighters:
  lancer: { extends: attack, cost: 45, move: 20 }
designs:
  mine: { mass: 60, hull: 14, thrust: 4, systems: [{ type: pds, count: 2 }] }
  theirs: { mass: 40, hull: 10, thrust: 2, systems: [{ type: beam, class: 2, count: 2 }] }`;
const INTERCEPTOR = `game: interceptor
rules: { equal-speeds: neither-slower }
tables: { wounds: 3, speed-cost: 1 }
weapons:
  lance: { like: laser-5/6, cost: 200000, about: Words }
  old-gun: { like: laser-5/4, cost: 100000, damage: [6, 5, 4] }
  mdc-8: { cost: 150000 }
  spare: { like: mdc-10, cost: 9000 }
designs:
  mine: { like: peacekeeper, cost: 9000000, thrust: 7, guns: [{ type: mdc-8, count: 2 }] }
  theirs: { like: funda, cost: 2000000, gunnery: 4 }`;
const KRAZY_IVAN = `game: krazy-ivan
rules: { parting-shots: true, armour: subtract }
sonar: { base: 60, step: 10 }
torpedoes:
  lance: { extends: he-torpedo, cost: 5, chance: 70, about: Words }
  old-gun: { extends: ap-torpedo, cost: 4, damage: 1d6, speed: 20 }
  spare: { extends: subroc, cost: 3 }
designs:
  mine: { extends: attack-submarine, points: 120, tubes: 4, torpedoes: { he-torpedo: 8 } }
  theirs: { extends: boomer, points: 150, hull: 20 }`;
const NANOFLEET = `game: nanofleet
rules: { communications: alive, leadership-compensation: false }
figures: { leadership-cost: 3, initiative-cost: 2, radio-cost: 1, contact: 2 }
classes: { capital: { hits: 6 } }
weapons:
  lance: { tl: 4, cost: 4, range: 12, ur: 3, damage: 1d6, about: Words }
  old-gun: { tl: 4, cost: 3, range: 10, ur: 3, damage: 1d6 }
  spare: { tl: 4, cost: 3, range: 8, ur: 2, damage: 1d6 }
designs:
  mine: { figures: 5, weapon: old-gun, radios: 1 }
  theirs: { figures: 4, weapon: revolver, move: 5 }`;

const OTHER_WORDS = {
  ...{ '1d6': '3d6', Words: 'Other words', subtract: 'threshold', alive: 'radio', 'neither-slower': 'both-slower' },
  ...{ default: 'from-first-threshold', attack: 'torpedo', 'pulse-torpedo': 'k-gun', revolver: 'shotgun' },
};

const hash = (data: unknown) => createHash('sha1').update(JSON.stringify(data)).digest();

/** Every way to change one input: each key left out, and each value changed by a seeded step. */
function* changesOf(node, path: string[] = []): Generator<[string, unknown]> {
  const key = path.join('.');
  if (typeof node === 'number') yield [key, node + Math.ceil((Math.abs(node) * (1 + (hash([1, key])[0] % 4))) / 8)];
  else if (typeof node === 'boolean') yield [key, !node];
  else if (typeof node === 'string') yield [key, OTHER_WORDS[node] ?? node];
  else
    for (const [name, inner] of Object.entries(node)) {
      const copy = (value) => Object.assign(structuredClone(node), { [name]: value });
      if (!Array.isArray(node) && path.length > 0) yield [`without ${key}.${name}`, copy(undefined)];
      for (const [where, value] of changesOf(inner, [...path, name])) if (value !== inner) yield [where, copy(value)];
    }
}

/** Its results are a hash of the plan, so any difference in what is fought shows, as it seldom would in real fights. */
const pool = {
  workers: 1,
  close: async () => {},
  async fight({ plans, count }) {
    const wins = plans.map((plan) => Math.round((count * hash(plan)[0]) / 255));
    const empty = { fights: count, shipTurns: count, lengths: [], sides: [], counters: [] };
    return {
      arms: wins.map((won) => ({ ...empty, outcomes: [won, count - won, 0, 0] })),
      products: wins.map((a) => wins.map((b) => 4 * Math.min(a, b))),
      scores: wins.map((won) => '2'.repeat(won).padEnd(count, '0')),
    };
  },
};

const refused = (error: unknown) => {
  if (!(error instanceof InputError)) throw error;
};

describe.each([
  [FULL_THRUST, 'lance', 'old-gun', 'weapons.old-gun.damage weapons.old-gun.shots weapons.old-gun.ammo'],
  [FULL_THRUST, 'overcharge', undefined, 'weapons.old-gun.ammo weapons.old-gun.cost rules.current-level'],
  [FULL_THRUST, 'lancer', undefined, 'fighters.lancer.move designs.theirs.hull'],
  [INTERCEPTOR, 'lance', 'old-gun', 'weapons.old-gun.damage.0 weapons.mdc-8.cost tables.wounds'],
  [KRAZY_IVAN, 'lance', 'old-gun', 'torpedoes.old-gun.cost designs.mine.points sonar.base'],
  [NANOFLEET, 'lance', 'old-gun', 'weapons.old-gun.cost designs.theirs.move'],
  [NANOFLEET, 'initiative', undefined, 'figures.leadership-cost weapons.old-gun.cost'],
])('case %#', (text, id, against, mustGoStale) => {
  const data = parse(text);

  it(`${data.game}: a change of any input makes ${id} stale, or leaves its price the same`, async () => {
    const request = { against, hosts: ['mine'], opponents: ['theirs'] };
    const base = await parseScenario(text);
    const priced = async (scenario) => JSON.stringify(await price(scenario, id, { ...request, pool, fights: 40 }));
    const [then, before] = [await fingerprint(base, { id, ...request }), await priced(base)];
    const [stale, fresh]: string[][] = [[], []];
    for (const [where, changed] of changesOf(data)) {
      const scenario = await parseScenario(stringify(changed)).catch(refused);
      const now = scenario && (await fingerprint(scenario, { id, ...request }).catch(refused));
      if (!now) continue;
      const same = JSON.stringify(now) === JSON.stringify(then);
      (same ? fresh : stale).push(where);
      if (same) expect(await priced(scenario), where).toBe(before);
    }
    expect(stale).toEqual(expect.arrayContaining(mustGoStale.split(' ')));
    expect(stale.filter((where) => /about|spare/.test(where))).toEqual([]);
    expect(fresh.filter((where) => /about|spare/.test(where))).not.toEqual([]);
  });
});
