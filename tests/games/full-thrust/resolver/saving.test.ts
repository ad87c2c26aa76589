import { expect, it } from 'vitest';
import { chooseStream, startFight, startPlayout } from '../../../../src/core/dice.js';
import { counters } from '../../../../src/core/engine.js';
import { traced } from '../../../../src/core/trace.js';
import { stopped, wasted } from '../../../../src/core/waste.js';
import { writeExpertOrders } from '../../../../src/games/full-thrust/pilots/expert/turn.js';
import { fireShip, playTurn, writeOrders } from '../../../../src/games/full-thrust/pilots/turn.js';
import { loadPlan } from '../../../../src/games/full-thrust/play/load.js';
import { endFire } from '../../../../src/games/full-thrust/resolver/fire.js';
import { beginPlayouts, endPlayouts } from '../../../../src/games/full-thrust/resolver/saving.js';
import { Ship, state } from '../../../../src/games/full-thrust/resolver/state.js';
import * as turn from '../../../../src/games/full-thrust/resolver/turn.js';
import { decide } from '../../../../src/games/full-thrust/resolver/victory.js';
import { flownBy, mixedPlans } from '../pilots/plans.js';

/** Fights step by step. After every step, `pause` is handed a way to play on from there. */
function record(plan, pause) {
  const build = loadPlan(plan);
  const steps = [
    turn.beginTurn,
    writeOrders,
    turn.carryOutOrders,
    turn.resolveOrdnance,
    ...build.ships.map(
      ({ at }) =>
        () =>
          state[at + Ship.Fighting] && fireShip(at),
    ),
    endFire,
    turn.endTurn,
  ];
  for (const block of [counters, stopped, wasted]) block.fill(0);
  chooseStream(5, 0);
  startFight(1, 0);
  let outcome;
  const { lines, marks } = traced(() => {
    turn.beginFight();
    do {
      steps.forEach((step, done) => {
        // Playouts do not nest, so only the real fight has experts.
        if (step === writeOrders && plan.sides[0].skill === 'expert') writeExpertOrders();
        else step();
        pause(() => {
          steps.slice(done + 1).forEach((rest) => rest());
          for (let more = 0; more < 2 && turn.fightGoesOn(); more++) playTurn();
        });
      });
    } while (turn.fightGoesOn());
    outcome = decide();
  });
  const counts = [counters, stopped, wasted].map((block) => block.slice(0, build.counterNames.length));
  return JSON.stringify({ outcome, lines, marks, counts, state: state.slice(0, build.stateUsed) });
}

function playOut(playOn) {
  beginPlayouts();
  startPlayout(9, 1);
  playOn();
  endPlayouts();
}

const plans = await mixedPlans(20, 11);

it.each([
  ['novice', plans.slice(10)],
  ['regular', plans],
  ['expert', plans.slice(0, 2).map((plan) => ({ ...plan, turns: 3 }))],
])(
  'ends a fight between %ss as it would have, though it is played on with other dice after every step',
  (skill, some) => {
    for (const plan of some.map((one) => flownBy(one, skill)))
      expect(record(plan, playOut)).toBe(record(plan, () => {}));
  },
);

it('would notice playouts that were not put back', () => {
  const changed = plans.slice(0, 5).filter((plan) => record(plan, (playOn) => playOn()) !== record(plan, () => {}));
  expect(changed).toHaveLength(5);
});
