/** Pilots know only what a player knows, and never a cost. */
import { describe, expect, it } from 'vitest';
import { chooseStream, pilotPick, restartDice, restartPilotDice, startFight } from '../../../../src/core/dice.js';
import { traced } from '../../../../src/core/trace.js';
import { directFire, directOrdnance } from '../../../../src/games/full-thrust/pilots/expert/attacks.js';
import { applyChanges } from '../../../../src/games/full-thrust/pilots/expert/changes.js';
import { dropInstructions } from '../../../../src/games/full-thrust/pilots/expert/choices.js';
import { suppose } from '../../../../src/games/full-thrust/pilots/expert/habits.js';
import { chooseOrders } from '../../../../src/games/full-thrust/pilots/expert/orders.js';
import { ChartSet } from '../../../../src/games/full-thrust/pilots/helm.js';
import { writeSideOrders } from '../../../../src/games/full-thrust/pilots/pilot.js';
import { nextToFire, sizeUpFire } from '../../../../src/games/full-thrust/pilots/regular/firing.js';
import { FleetNote, Note } from '../../../../src/games/full-thrust/pilots/regular/notes.js';
import { Skill } from '../../../../src/games/full-thrust/pilots/skill.js';
import { finishTurn, readTable, takeTurnToFire } from '../../../../src/games/full-thrust/pilots/turn.js';
import { loadPlan } from '../../../../src/games/full-thrust/play/load.js';
import { endFire } from '../../../../src/games/full-thrust/resolver/fire.js';
import { giveOrder } from '../../../../src/games/full-thrust/resolver/movement.js';
import { Fight, OrderFields, Ship, Side, Sides } from '../../../../src/games/full-thrust/resolver/state.js';
import { state, tables } from '../../../../src/games/full-thrust/resolver/state.js';
import * as turn from '../../../../src/games/full-thrust/resolver/turn.js';
import { design, engine, planOf } from '../table.js';
import { flownBy, MIRRORS, mixedPlans, SKILLS, withOwnDoctrine, withSide } from './plans.js';

const mixes = await mixedPlans(12, 21);
const replayOf = (plan, fight = 1) => engine.replay(plan, { seed: 4, stream: 0, fight });

describe('an expert', () => {
  const [US, THEM] = [Sides.Second, Sides.First];
  const TURNS = 3;

  /**
   * The replay of a fight in which the enemy plays the same whatever its plan says: as a regular with the usual
   * doctrine. Its real skill and doctrine are put back only while the expert chooses, and `meddle` then changes what
   * else it likes of the enemy's orders and the dice. So two replays differ only if the expert chose differently.
   */
  function fought(plan, { meddle, prepare }: Record<string, (ships: number[]) => void> = {}) {
    const build = loadPlan({ ...withSide(plan, 1, { skill: 'expert' }), turns: TURNS });
    const ships = build.ships.filter(({ side }) => side === 0).map(({ at }) => at);
    const fleet = state[THEM + Side.Notes];
    const secrets = [
      THEM + Side.Skill,
      ...ships.flatMap((at) => [Ship.Charts, Ship.SpentCharts, Note.Squadron].map((field) => at + field)),
    ];
    const orders = ships.flatMap((at) =>
      Array.from({ length: OrderFields.End - OrderFields.First }, (_, field) => at + OrderFields.First + field),
    );
    const keep = (offsets) => {
      const values = offsets.map((at) => state[at]);
      return () => offsets.forEach((at, index) => (state[at] = values[index]));
    };
    const reveal = keep(secrets);
    let occasion = 0;
    const choosing = (choose) => {
      const hide = keep([...secrets, ...orders]);
      reveal();
      restartPilotDice(++occasion);
      meddle?.(choose === writeOurs ? ships : []);
      const choice = choose();
      hide();
      restartDice(occasion);
      restartPilotDice(occasion);
      return choice;
    };
    const writeOurs = () => chooseOrders(US, 0);
    const playTurn = () => {
      turn.beginTurn();
      const list = choosing(writeOurs);
      readTable(Skill.Regular);
      writeSideOrders(THEM);
      applyChanges(list);
      turn.carryOutOrders();
      if (turn.bothSidesStand()) choosing(() => directOrdnance(US));
      turn.resolveOrdnance();
      sizeUpFire();
      while (nextToFire(US) + nextToFire(THEM) !== 0) {
        if (nextToFire(US) !== 0) takeTurnToFire(choosing(() => directFire(US, nextToFire(US))));
        state[state[US + Side.Notes] + FleetNote.Focus] = 0;
        if (nextToFire(THEM) !== 0) takeTurnToFire(nextToFire(THEM));
      }
      endFire();
      turn.endTurn();
      dropInstructions(US);
    };
    chooseStream(8, 0);
    startFight(1, 0);
    const { lines } = traced(() => {
      turn.beginFight();
      suppose(THEM, 0);
      for (const at of ships) state[at + Note.Squadron] &&= fleet;
      const hide = keep(secrets);
      reveal();
      prepare?.(ships);
      hide();
      do playTurn();
      while (turn.fightGoesOn());
    });
    return lines.map(({ text }) => text).join('\n');
  }

  const plain = (plan) =>
    withSide(plan, 0, {
      skill: 'regular',
      doctrine: 'close',
      ships: plan.sides[0].ships.map(({ design, count }) => ({ design, count })),
    });
  const odd = (plan, skill) => withOwnDoctrine(withSide(plan, 0, { skill, doctrine: 'carrier' }), 0, 'random');
  const otherOrdersAndDice = (ships) => {
    for (const ship of ships) giveOrder(ship, 1, 1, state[ship + Ship.Velocity] + 2);
    restartDice(-1);
    // After orders, the enemy's pilots may have drawn any number of their dice.
    if (ships.length === 0) pilotPick(2);
  };
  const plans = [
    ...Object.entries(MIRRORS),
    ...mixes.slice(0, 2).map((plan, number) => [`random mix ${number}`, plan]),
  ].map(([name, plan], number) => [name, plan, number % 2 === 0 ? 'novice' : 'expert']);

  it.each(plans)('chooses the same whatever is hidden from it, with %s', (_, plan, skill) => {
    expect(fought(odd(plan, skill), { meddle: otherOrdersAndDice })).toBe(fought(plain(plan)));
  });

  it('would be caught if it read the doctrine, or played out on the dice to come', () => {
    const plan = MIRRORS.guns;
    const honest = fought(plain(plan));
    const showDoctrine = (ships) => {
      for (const ship of ships) tables[state[ship + Ship.Charts] + ChartSet.Usual] = state[ship + Ship.Charts];
    };
    expect(fought(odd(plan, 'regular'), { prepare: showDoctrine })).not.toBe(honest);
    // Its playouts' dice come from the pilots', so this is what a change in the coming dice would then do.
    expect(fought(plain(plan), { meddle: () => restartPilotDice(-1) })).not.toBe(honest);
  });
});

describe.each(['regular', 'expert'])('in whole fights, the %s', (skill) => {
  const moves = (plan, side, fight) =>
    replayOf(plan, fight)
      .lines.filter(({ turn, text }) => turn === 1 && /: course \d+, velocity/.test(text))
      .map(({ text }) => text)
      .filter((text) => text.startsWith(`${plan.sides[side].name}/`));

  it.each([0, 1])('writes the same first orders on side %i, whoever the enemy is and whatever it orders', (side) => {
    for (const [name, mirror] of Object.entries(MIRRORS)) {
      const plan = { ...flownBy(mirror, skill), turns: 3 };
      const rivals = [
        withSide(plan, 1 - side, { skill: 'novice', doctrine: 'straight' }),
        withSide(plan, 1 - side, { skill: 'regular', doctrine: 'random' }),
        withOwnDoctrine(withSide(plan, 1 - side, { skill: 'expert', doctrine: 'carrier' }), 1 - side, 'broadside'),
      ];
      const kinds = (whose) => new Set(rivals.map((rival) => [1, 2].map((fight) => moves(rival, whose, fight)).join()));
      expect([kinds(side).size, kinds(1 - side).size], name).toEqual([1, 3]);
    }
  });
});

it.each(['novice', 'regular'])('gives the same orders whichever side writes first, between %ss', (skill) => {
  for (const plan of [...Object.values(MIRRORS), ...mixes]) {
    const { stateUsed } = loadPlan({ ...flownBy(plan, skill), turns: 6 });
    chooseStream(8, 0);
    startFight(1, 0);
    turn.beginFight();
    do {
      turn.beginTurn();
      readTable(state[Sides.First + Side.Skill]);
      const before = state.slice(0, stateUsed);
      const [back, forth] = [Sides.Second, Sides.First].map((first) => {
        state.set(before);
        writeSideOrders(first);
        writeSideOrders(state[first + Side.Enemy]);
        return state.slice(0, stateUsed);
      });
      const differing = [...back.keys()].filter((at) => back[at] !== forth[at]);
      expect(differing, `turn ${state[Fight.Turn]}`).toEqual([]);
      finishTurn();
    } while (turn.fightGoesOn());
  }
});

describe.each(SKILLS)('the %s', (skill) => {
  const playOf = (plan) => {
    const { lines, marks } = replayOf({ ...flownBy(plan, skill), turns: 5 });
    return { lines, marks };
  };

  it('plays the same whatever each design costs', () => {
    for (const plan of [...Object.values(MIRRORS), ...mixes.slice(2, 5)]) {
      const repriced = structuredClone(plan);
      repriced.sides.forEach(({ ships }, side) =>
        ships.forEach(({ design }, line) => (design.points = (side + line) % 2 === 0 ? 1 : 9000)),
      );
      expect(playOf(repriced)).toEqual(playOf(plan));
    }
  });

  it('plays the same whatever a weapon costs, but not whatever it reaches', async () => {
    const play = async (cost, to) => {
      const weapons = { lance: { mass: 2, cost, damage: '1d6', bands: [{ to, hit: 3 }] } };
      const ships = [
        design(
          [
            { type: 'lance', count: 3 },
            { type: 'beam', class: 2 },
          ],
          { mass: 60, hull: 12 },
        ),
        design([{ type: 'beam', class: 2, count: 3 }], { mass: 50, hull: 12 }),
      ];
      return playOf(await planOf({ a: ships, b: ships, weapons, engagement: { range: 24, velocity: 4 } }));
    };
    const cheap = await play(1, 18);
    expect(await play(900, 18)).toEqual(cheap);
    expect(await play(1, 6)).not.toEqual(cheap);
  });
});
