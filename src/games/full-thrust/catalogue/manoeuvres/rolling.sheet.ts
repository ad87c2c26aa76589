import { BASE_GAME, type Sheet } from '../rule.js';

export const rolling: Sheet = {
  title: 'Rolling',
  source: { document: BASE_GAME, heading: 'Movement' },
  summary: 'A ship rolls over, which swaps its port and starboard arcs until it rolls back.',
  cost: '1 thrust, out of the allowance for turning. Under vector movement, 1 point of the thrusters.',
  policy: 'When its design, or the guns that it has lost, leave its better side away from the enemy.',
  gaps: 'A ship flies one special manoeuvre a turn, and none with `movement: none`.',
  trial: { carrying: [{ type: 'beam', class: 2, arcs: ['F', 'FS', 'AS'] }] },
};
