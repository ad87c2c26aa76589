import { roll } from '../../../../core/dice.js';
import { integers } from '../../../../core/memory.js';
import { note, tracing } from '../../../../core/trace.js';
import { ahead, distance, stepX, stepY } from '../../resolver/geometry.js';
import { onLeg, onTurnEnd, onTurnStart, listen } from '../../resolver/hooks.js';
import { nameOf } from '../../resolver/narration.js';
import { firstShip, loseShip, nextShip, thrustOf } from '../../resolver/ships.js';
import { Bar, Fight, Inch, Ship, shipField, state, type ShipAt } from '../../resolver/state.js';
import { countUse, ruleNumber } from '../../resolver/uses.js';
import { Chart } from '../../pilots/helm.js';
import { NEW_RULES, type WholeRule } from '../rule.js';
import { ANOMALY_GAPS, ANOMALY_READING, legCrosses, placeAnomalies } from './anomalies.js';
import { Circle, inside } from '../../services/sight.js';

const ID = 'black-hole';
const BLACK_HOLE = ruleNumber(ID);
const SPACES = 6;
const DIE = 8;
const HELD = Bar.Orders | Bar.Fire | Bar.Launch | Bar.PointDefence | Bar.BeingAttacked;
/** A ship's `Pull` record. */
const PULL = shipField();

const enum Pull {
  /** The hole that holds it, or that it has escaped and not yet flown clear of. */
  Hole,
  /** From 1, the outermost; 0 if it is free. */
  Space,
  /** What it had when it was caught. */
  Velocity,
  /** The turn after its escape. */
  CoastingTurn,
  Size,
}

const firstHole = integers(1);

/** A lower roll moves the ship out one space, and a higher one moves it back. */
function holdsOn(thrust: number, space: number): number {
  return thrust - space + 1;
}

function capture(ship: ShipAt, hole: number): void {
  const pull = state[ship + PULL];
  state[pull + Pull.Hole] = hole;
  state[pull + Pull.Space] = 1;
  state[pull + Pull.Velocity] = state[ship + Ship.Velocity];
  state[ship + Ship.Velocity] = state[ship + Ship.OrderedVelocity] = state[ship + Ship.SecondPivot] = 0;
  state[ship + Ship.Barred] |= HELD;
  // It stops at the whole inch of this leg that is nearest the centre.
  const course = state[ship + Ship.Course];
  const x = state[ship + Ship.FromX];
  const y = state[ship + Ship.FromY];
  const leg = distance(state[ship + Ship.X] - x, state[ship + Ship.Y] - y);
  const nearest = ahead(course, state[hole + Circle.X] - x, state[hole + Circle.Y] - y);
  const inches = (Math.max(0, Math.min(nearest, leg)) + (Inch.Units >> 1)) >> Inch.Shift;
  state[ship + Ship.X] = x + stepX(course, inches);
  state[ship + Ship.Y] = y + stepY(course, inches);
  countUse(BLACK_HOLE, ship);
  if (tracing()) note(`${nameOf(ship)} is caught by the ${nameOf(hole)}.`);
}

function flyPast(ship: ShipAt): void {
  const pull = state[ship + PULL];
  if (state[pull + Pull.Space] !== 0 || state[ship + Ship.Fighting] === 0) return;
  const escaped = state[pull + Pull.Hole];
  for (let hole = firstHole[0]; hole !== 0; hole = state[hole + Circle.Next]) {
    if (hole !== escaped && legCrosses(hole, ship)) return capture(ship, hole);
  }
}

function barHeld(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) {
    const pull = state[ship + PULL];
    const hole = state[pull + Pull.Hole];
    if (state[pull + Pull.Space] !== 0) state[ship + Ship.Barred] |= HELD;
    else if (state[pull + Pull.CoastingTurn] === state[Fight.Turn]) state[ship + Ship.Barred] |= Bar.Orders;
    else if (hole !== 0 && !inside(hole, state[ship + Ship.X], state[ship + Ship.Y])) state[pull + Pull.Hole] = 0;
  }
}

function struggle(ship: ShipAt, pull: number): void {
  const holds = holdsOn(thrustOf(ship), state[pull + Pull.Space]);
  const die = roll(DIE);
  const space = (state[pull + Pull.Space] += die > holds ? 1 : die < holds ? -1 : 0);
  if (space > SPACES) return loseShip(ship, 'falls into the black hole and is destroyed');
  if (space === 0) {
    state[ship + Ship.Velocity] = state[pull + Pull.Velocity];
    state[pull + Pull.CoastingTurn] = state[Fight.Turn] + 1;
  }
  if (tracing()) {
    const move = die > holds ? 'falls back to' : die < holds ? 'climbs to' : 'holds at';
    note(`${nameOf(ship)}, needing under ${holds}, ${space === 0 ? 'breaks free' : `${move} space ${space}`}.`);
  }
}

function struggleAll(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) {
    if (state[state[ship + PULL] + Pull.Space] !== 0) struggle(ship, state[ship + PULL]);
  }
}

function escapeChance(thrust: number, start: number): number {
  // From the innermost space outward: the chance of ever climbing one space from each.
  let climbs = 0;
  let chance = 1;
  for (let space = SPACES; space >= 1; space--) {
    const holds = holdsOn(thrust, space);
    const [out, back] = [holds - 1, DIE - holds].map((faces) => Math.max(0, Math.min(DIE, faces)));
    climbs = out === 0 ? 0 : out / (out + back * (1 - climbs));
    if (space <= start) chance *= climbs;
  }
  return chance;
}

export const blackHole: WholeRule = {
  id: ID,
  title: 'Black hole',
  kind: 'terrain',
  source: { document: NEW_RULES, heading: 'Black Hole' },
  summary:
    'A ship that passes within 3" is caught. At the end of each turn it rolls a d8: under its thrust moves it out one of six spaces, and over moves it back, where the number is one lower. Nobody fires through the hole, into it or out of it.',
  cost: 'None.',
  reading: `A caught ship stops where its path came nearest, and uses the thrust that it has left. Falling from the sixth space destroys it; one still held at the end counts only its damage. Once free it holds its old course and speed for a turn, and is not caught again until it has flown clear. ${ANOMALY_READING} Pilots steer round it.`,
  gaps: ANOMALY_GAPS,
  trial: { terrain: [{ type: ID }] },
  terrain: {
    keys: { radius: { decimal: [0.5, 48], default: 3, about: 'inches within which it catches ships and blocks fire' } },
  },
  measures: {
    'black-hole-escape-chance': {
      keys: {
        thrust: { whole: [0, 20], about: 'the ship’s thrust' },
        space: { whole: [1, SPACES], default: 1, about: 'the space that it starts in; 1 is the outermost' },
      },
      value: ({ thrust, space }) => escapeChance(Number(thrust), Number(space)),
    },
  },
  install(build) {
    firstHole[0] = placeAnomalies(build, ID, BLACK_HOLE, () => 4 * Chart.Peak);
    for (const { at } of build.ships) state[at + PULL] = build.record(Pull.Size);
    listen(onTurnStart, barHeld);
    listen(onLeg, flyPast);
    listen(onTurnEnd, struggleAll);
  },
};
