/** What the resolver looks up must be what it would have worked out. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { startFight } from '../../../../src/core/dice.js';
import { traced } from '../../../../src/core/trace.js';
import { Solution, solutionFor, Shot } from '../../../../src/games/full-thrust/resolver/solutions.js';
import { Contact, contacts, Contacts, volleyAt } from '../../../../src/games/full-thrust/resolver/contacts.js';
import { Inch, tables } from '../../../../src/games/full-thrust/resolver/state.js';
import { damageIn, rollDice } from '../../../../src/games/full-thrust/resolver/volley.js';
import { design, FORE, table } from '../table.js';

const GUNS = [
  { type: 'beam', class: 3, arcs: ['F'] },
  { type: 'beam', class: 2, arcs: FORE },
  { type: 'pulse-torpedo', arcs: ['F'] },
  { type: 'stutter-6-torpedo', arcs: ['F'] },
];

function aim(arc: number, range: number, screens: number) {
  contacts.fill(0);
  contacts[Contacts.First + Contact.Arc] = arc;
  contacts[Contacts.First + Contact.Range] = range;
  contacts[Contacts.First + Contact.Screens] = screens;
}

async function armed() {
  const { a, b, build } = await table({ a: design(GUNS) });
  const guns = build.ships[0].systems.filter(({ plan }) => plan.weapon).map(({ at }) => at);
  return { a, b, guns };
}

test("a bearing holds each weapon's volley, at every arc, range and screen level", async () => {
  const { a, guns } = await armed();
  const edge = fc.tuple(fc.nat(40), fc.integer({ min: -1, max: 1 })).map(([n, off]) => n * Inch.Units + off + 1);
  const agrees = fc.property(fc.nat(11), edge, fc.nat(2), (arc, range, screens) => {
    aim(arc, range, screens);
    const shots = solutionFor(a, Contacts.First) + Solution.Shots;
    const held = guns.map((_, gun) => tables[shots + gun * Shot.Size + Shot.Volley]);
    expect(held).toEqual(guns.map((gun) => volleyAt(gun, Contacts.First)));
  });
  fc.assert(agrees, { seed: 1, numRuns: 2000 });
});

test('a hand that is looked up does what its dice show', async () => {
  const { b, guns } = await armed();
  aim(0, 6 * Inch.Units, 0);
  const beam = volleyAt(guns[0], Contacts.First);
  for (let fight = 0; fight < 20_000; fight++) {
    const dice = 1 + (fight % 5);
    startFight(fight, 0);
    const quick = damageIn(rollDice(beam, dice, b));
    startFight(fight, 0);
    const { rolled } = traced(() => rollDice(beam, dice, b));
    // A 4 or 5 does 1, and a 6 does 2 and is rolled again.
    const shown = rolled.reduce((sum, die) => sum + [0, 0, 0, 0, 1, 1, 2][die], 0);
    if (quick !== shown || rolled.filter((die) => die !== 6).length !== dice) expect.fail(`fight ${fight}: ${rolled}`);
  }
});
