import { expect, test } from 'vitest';
import { storyOf } from '../../src/analysis/replay-story.js';

const ship = (side: number, label: string, more = {}) => ({
  ...{ name: `${['red', 'blue'][side]}/${label}`, label, side, kind: 'ship', strength: 1, out: null, fate: null },
  ...more,
});
const shot = (turn: number, by: string, damage: number, weapon = 'beam') => {
  const side = by.startsWith('red') ? 0 : 1;
  return { turn, kind: 'guns', by, side, targetSide: 1 - side, weapon, damage };
};
const sides = (red = {}, blue = {}) => [
  { fleet: 'red', points: 100, skill: 'regular', shareLost: 0.5, ...red },
  { fleet: 'blue', points: 100, skill: 'regular', shareLost: 0.25, ...blue },
];
const roster = [ship(0, 'ant'), ship(0, 'asp'), ship(1, 'bat'), ship(1, 'bee')];
const told = (facts) =>
  storyOf({
    outcome: 'win',
    winner: 1,
    turns: 4,
    sides: sides(),
    roster,
    shots: [],
    damageCounted: 'rolled',
    ...facts,
  });

test('a win is told from the winner’s side, with the turn from which it never trailed', () => {
  // Blue's lead runs 3, 0, 7, 6.
  const shots = [shot(1, 'blue/bat', 3), shot(2, 'red/ant', 3), shot(3, 'blue/bee', 9, 'pike'), shot(3, 'red/asp', 2)];
  const lost = [ship(0, 'ant', { out: 3 }), ship(0, 'asp', { out: 4 }), ...roster.slice(2)];
  expect(told({ roster: lost, shots: [...shots, shot(4, 'red/asp', 1)] })).toEqual([
    'blue won after 4 turns: red had nothing left in the fight, and blue had both of its ships.',
    'Before armour, blue dealt 12 damage, and red dealt 6 damage.',
    'blue led in total damage from turn 3 on. Its best turn was turn 3, by 9 to 2.',
    'For blue, the top weapon was pike (75% of its damage), and the top ship was bee (75% of its damage).',
    // Its two ships tie.
    'For red, the top weapon was beam (100% of its damage).',
    'First out was red/ant, on turn 3.',
    'One fight cannot show whether the fleets, the pilots or the dice made the difference.',
  ]);
});

test('a winner that was outshot is not said to have led, and what else befell the loser is told', () => {
  const story = told({
    roster: [ship(0, 'ant', { out: 2, fate: 'hits an asteroid and is destroyed' }), ...roster.slice(1)],
    shots: [shot(1, 'red/ant', 8), shot(2, 'blue/bat', 1), { ...shot(2, 'red/asp', 4), targetSide: 0 }],
  }).join(' ');
  expect(story).toContain('blue won on points after 4 turns: it had lost 25% of its points, and red 50%.');
  expect(story).toContain('blue dealt 1 damage, and red dealt 8 damage: the winner dealt less.');
  expect(story).toContain('1 of its 2 ships went out without being shot to pieces (on turn 2: ant hits an asteroid');
  expect(story).toContain('red also took 4 from');
  expect(story).not.toContain(' led ');
});

test.each([
  [{ sides: sides({ shareLost: 0.2502 }) }, 'it had lost 25.00% of its points, and red 25.02%'],
  [
    { sides: sides({ skill: 'novice' }, { points: 120 }) },
    'blue had 120 points against 100, and regular pilots against novice',
  ],
  [{ outcome: 'timeout', winner: null }, 'Nobody had won when time ran out after 4 turns'],
  [
    { outcome: 'draw', winner: null, roster: roster.map((one) => ({ ...one, out: 4 })) },
    'neither side had anything left',
  ],
  [{}, 'Neither side made an attack on the other.'],
  [{ shots: [shot(1, 'red/ant', 0)] }, 'No attack did any damage.'],
  [{ shots: [shot(1, 'blue/bat', 2)], damageCounted: 'told' }, '%. blue dealt 2 damage, and red made no attack.'],
])('case %# is told as it was', (facts, words) => {
  expect(told(facts).join(' ')).toContain(words);
});
