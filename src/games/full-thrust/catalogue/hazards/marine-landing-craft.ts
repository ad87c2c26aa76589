import { sumOfD6 } from '../../../../core/dice.js';
import { Mistake } from '../../../../core/problems.js';
import { note, tracing } from '../../../../core/trace.js';
import type { Build } from '../../compile/build.js';
import { onAfterMovement, onBeforeFire, onShipLost, onTurnStart, listen } from '../../resolver/hooks.js';
import { onOrder, onWeighOrder } from '../../pilots/hooks.js';
import { nameOf, plural } from '../../resolver/narration.js';
import { barred, firstEnemy, firstShip, loseShip, nextShip } from '../../resolver/ships.js';
import { Bar, Inch, NEVER_CHECKED, Ship, state, System, type ShipAt } from '../../resolver/state.js';
import { countUse } from '../../resolver/uses.js';
import { NEW_RULES, type WholeRule } from '../rule.js';
import { BOXES_PER_DIE, captureChance, defenceDice, hopelessAt, routs } from './firefights.js';
import { Chance, choosePrey, CRAFT, Craft, defendersOf, fineTune, MARINES, weighChase } from './landing-pilot.js';

const ID = 'marine-landing-craft';
const MASS = 5;
const DOCKED = Bar.Orders | Bar.Fire | Bar.Launch | Bar.BeingAttacked;
const ANY_RANGE = 1 << 20;
const dice = { whole: [1, 20], default: 10, about: 'the dice that the marines start with' } as const;

function hostOf(ship: ShipAt): number {
  return state[ship + CRAFT] === 0 ? 0 : state[state[ship + CRAFT] + Craft.Host];
}

/** A docked craft makes no move of its own: `ride` carries it. */
function writeBoardingOrders(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) {
    if (hostOf(ship) === 0) continue;
    state[ship + Ship.Barred] |= DOCKED;
    state[ship + Ship.Velocity] = 0;
  }
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) {
    if (state[ship + CRAFT] === 0) continue;
    state[state[ship + CRAFT] + Craft.Prey] = barred(ship, Bar.Orders) ? 0 : choosePrey(ship, ANY_RANGE);
  }
}

function ride(ship: ShipAt, host: number): void {
  state[ship + Ship.X] = state[host + Ship.X];
  state[ship + Ship.Y] = state[host + Ship.Y];
  state[ship + Ship.Course] = state[host + Ship.Course];
  state[ship + Ship.Velocity] = state[host + Ship.Velocity];
}

function dock(ship: ShipAt, craft: number): void {
  const host = choosePrey(ship, state[craft + Craft.Reach]);
  if (host === 0) return;
  state[craft + Craft.Host] = host;
  state[craft + Craft.Defenders] = defendersOf(host);
  state[ship + Ship.Barred] |= DOCKED;
  countUse(MARINES, ship);
  if (tracing()) note(`${nameOf(ship)} docks with ${nameOf(host)}.`);
}

function dockAll(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) {
    const craft = state[ship + CRAFT];
    if (craft !== 0 && state[craft + Craft.Prey] !== 0 && !barred(ship, Bar.Fire)) dock(ship, craft);
  }
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) if (hostOf(ship) !== 0) ride(ship, hostOf(ship));
}

function firefight(ship: ShipAt, craft: number, host: number): void {
  const attack = sumOfD6(state[craft + Craft.Marines]);
  if (tracing()) note(`The marines of ${nameOf(ship)} score ${attack}.`);
  const defence = sumOfD6(state[craft + Craft.Defenders]);
  if (tracing()) note(`The crew of ${nameOf(host)} score ${defence}.`);
  if (attack === defence) return;
  const loser = craft + (attack > defence ? Craft.Defenders : Craft.Marines);
  const left = (state[loser] = routs(attack, defence) || routs(defence, attack) ? 0 : state[loser] - 1);
  if (left !== 0) {
    if (tracing()) note(`The ${attack > defence ? 'crew' : 'marines'} are down to ${plural(left, 'die', 'dice')}.`);
  } else if (attack > defence) loseShip(host, 'is captured');
  else loseShip(ship, 'is lost with all its marines');
}

function fightAll(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) {
    if (hostOf(ship) !== 0) firefight(ship, state[ship + CRAFT], hostOf(ship));
  }
}

function castOff(lost: number): void {
  for (let ship = firstEnemy(lost); ship !== 0; ship = state[ship + Ship.Next]) {
    if (hostOf(ship) === lost) state[state[ship + CRAFT] + Craft.Host] = 0;
  }
}

function install(build: Build): void {
  const mostDefenders = Math.max(...build.ships.map(({ design }) => defenceDice(design.hull)));
  for (const { at, ship, plan } of build.systemsOf(ID)) {
    const marines = Number(plan.data!.dice);
    const columns = Math.min(mostDefenders, hopelessAt(marines)) + 1;
    const chanceIn = (_: unknown, cell: number): number =>
      Math.round(captureChance(Math.floor(cell / columns), cell % columns) * Chance.Certain);
    const craft = (state[ship.at + CRAFT] = build.record(Craft.Size));
    state[at + System.Sturdiness] = NEVER_CHECKED;
    // Gunners think less of a target that cannot aim, but marines need no firecon to do harm.
    if (ship.design.systems.every(({ weapon, menace }) => !weapon && !menace)) state[ship.at + Ship.Firecons]++;
    state[craft + Craft.System] = at;
    state[craft + Craft.Marines] = marines;
    state[craft + Craft.Reach] = Math.round(Number(plan.data!.reach) * Inch.Units);
    state[craft + Craft.Columns] = columns;
    state[craft + Craft.Chances] = build.once([ID, marines], () =>
      build.table(Array.from({ length: (marines + 1) * columns }, chanceIn)),
    );
  }
  listen(onTurnStart, writeBoardingOrders);
  listen(onWeighOrder, weighChase);
  listen(onOrder, fineTune);
  listen(onAfterMovement, dockAll);
  listen(onBeforeFire, fightAll);
  listen(onShipLost, castOff);
}

export const marineLandingCraft: WholeRule = {
  id: ID,
  title: 'Marine landing craft',
  kind: 'system',
  source: { document: NEW_RULES, heading: 'Marine Landing Crafts' },
  summary: `Makes its ship a landing craft, which docks by ending its move within 2" of an enemy and cannot then be fired on. Each turn before firing, its 10 dice meet one die for every ${BOXES_PER_DIE} hull boxes left. The lower total loses a die, and a total that is doubled is wiped out.`,
  cost: `Mass ${MASS}, ${3 * MASS} points. One to a ship.`,
  reading:
    '"Doubles" means at least twice, and a tie changes nothing. The defender’s dice round down and are fixed on docking, for each craft by itself. A craft ordered to board may dock with any enemy in reach; it then rides with that ship and does not fire. A captured ship counts as lost, and the marines who are left may board another. A craft whose marines are wiped out is lost. Marines make no threshold check.',
  policy:
    'It chases the ship with the most mass to win for the distance, by the exact chance of capture, and boards only when that outweighs the risk to itself. With no such ship, an unarmed craft keeps its distance. Under `always` it boards the nearest.',
  standIns: [
    `The source gives a landing craft no figures. Ours has mass 10, thrust 4 and 3 hull boxes, and its marines take mass ${MASS} and cost ${3 * MASS} points.`,
  ],
  gaps: 'A captured ship does not change sides. Enemy gunners treat a landing craft as any other armed ship of its size.',
  trial: { craft: { design: { mass: 10, hull: 3, thrust: 4, firecons: 0 }, mounts: 1, paidFor: true } },
  system: {
    keys: { dice, reach: { decimal: [0, 48], default: 2, about: 'inches within which it can dock' } },
    pooled: true,
    fit({ count, options }) {
      if (count > 1)
        throw new Mistake('A ship can be only one landing craft.', 'Fit it once, and field more ships.', ['count']);
      return { name: 'marines', mass: MASS, points: 3 * MASS, worth: 3 * MASS, data: options };
    },
  },
  measures: {
    'capture-chance': {
      keys: { boxes: { whole: [1, 5000], about: 'the hull boxes that the ship has left' }, dice },
      value: (query) => captureChance(Number(query.dice), defenceDice(Number(query.boxes))),
    },
    'marines-take-ship': {
      keys: {
        marines: { whole: [1, 10000], about: 'the marines’ total' },
        defenders: { whole: [0, 10000], about: 'the defenders’ total' },
      },
      value: ({ marines, defenders }) => Number(routs(Number(marines), Number(defenders))),
    },
  },
  checkPlan({ sides }) {
    for (const { design } of sides.flatMap(({ ships }) => ships)) {
      if (design.systems.filter(({ rules }) => rules[0] === ID).length > 1)
        throw new Mistake(`"${design.name}" is fitted as a landing craft twice.`, 'Keep one of the lines.');
    }
  },
  install,
};
