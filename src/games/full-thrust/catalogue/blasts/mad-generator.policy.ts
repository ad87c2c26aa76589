import { brakingOf, Chart, helm, Helm } from '../../pilots/helm.js';
import { onOrder, onPlanning, onWeighOrder } from '../../pilots/hooks.js';
import { isNovice } from '../../pilots/skill.js';
import { brakeHard } from '../../pilots/vector-steering.js';
import { distance, rangeBetween } from '../../resolver/geometry.js';
import { listen } from '../../resolver/hooks.js';
import { giveOrder } from '../../resolver/movement.js';
import { barred, boxesLeft, firstShip, nextShip, thrustOf } from '../../resolver/ships.js';
import { Bar, Expected, Fight, Inch, Ship, state, tables, type ShipAt, type SideAt } from '../../resolver/state.js';
import { underVector } from '../../resolver/travel.js';
import { chooses } from '../../resolver/uses.js';
import { inRatio } from '../../services/vectors.js';
import { Prize, prizeOf } from '../../services/worth.policy.js';
import { Burst, harmWithin } from './burst.js';
import { aboutToCharge, charging, Generator, generators, MAD, mayCharge, orderCharge } from './mad-generator.js';

/** Pilots suppose that a fight, once joined, is fought at this range. */
const MELEE = 9 * Inch.Units;

/** The fewest moves that follow this turn's before the blast. */
function movesInHand(short: number): number {
  return inRatio(short + 5, 1, 6);
}

/** The power that the generator still needs, as far as this ship knows; or -1 if it knows of no charge. */
function knownShort(generator: number, ship: ShipAt): number {
  if (charging(generator)) return state[generator + Generator.Short];
  const ours = state[state[generator + Generator.Ship] + Ship.Side] === state[ship + Ship.Side];
  return ours && aboutToCharge(generator) ? state[generator + Generator.Needed] : -1;
}

function pays(generator: number, ship: ShipAt): boolean {
  const wait = state[generator + Generator.Wait];
  const moves = 1 + movesInHand(state[generator + Generator.Needed]);
  const thrust = underVector() ? Math.min(brakingOf(ship), thrustOf(ship)) : thrustOf(ship);
  if (state[ship + Ship.Velocity] > thrust + Math.imul(moves - 1, thrust >> 1)) return false;
  if (state[Fight.Turn] + moves - 1 > state[Fight.Turns]) return false;
  const burst = state[generator + Generator.Burst];
  const moving = state[Fight.Moving] !== 0;
  let balance = 0;
  for (let other = firstShip(); other !== 0; other = nextShip(other)) {
    const friend = state[other + Ship.Side] === state[ship + Ship.Side];
    if (other === ship || (friend && tables[burst + Burst.HurtsFriends] === 0)) continue;
    const closing = Math.imul(wait, state[other + Ship.Velocity] + (state[ship + Ship.Velocity] >> 1)) << Inch.Shift;
    const now = rangeBetween(ship, other);
    const range = moving ? Math.max(MELEE, friend ? now : now - closing) : now;
    const harm = Math.min(harmWithin(burst, range, other), boxesLeft(other) << Expected.Shift);
    if (friend) balance -= harm;
    else balance += isNovice(ship) ? harm : Math.imul(harm, prizeOf(ship, other)) >> Prize.Shift;
  }
  return balance > 0;
}

function decide(side: SideAt): void {
  for (let index = 0; index < generators.length; index++) {
    const generator = generators[index];
    const ship = state[generator + Generator.Ship];
    if (state[ship + Ship.Side] !== side || !mayCharge(generator)) continue;
    if (chooses(MAD, ship, pays(generator, ship))) orderCharge(generator);
  }
}

/** A charging ship keeps slow enough to stop on half its thrust. Others see the surge, and keep their distance. */
function weighOrder(ship: ShipAt): void {
  for (let index = 0; index < generators.length; index++) {
    const generator = generators[index];
    const short = knownShort(generator, ship);
    if (short < 0) continue;
    const owner = state[generator + Generator.Ship];
    const moves = movesInHand(short);
    const burst = state[generator + Generator.Burst];
    if (owner === ship) {
      helm[Helm.Hazard] += 2 * Chart.Peak * Math.max(0, helm[Helm.Velocity] - Math.imul(moves, thrustOf(ship) >> 1));
    } else if (
      moves < 2 &&
      (tables[burst + Burst.HurtsFriends] !== 0 || state[owner + Ship.Side] !== state[ship + Ship.Side])
    ) {
      const range = distance(helm[Helm.X] - state[owner + Ship.X], helm[Helm.Y] - state[owner + Ship.Y]);
      const boxes = Math.max(1, boxesLeft(ship)) << Expected.Shift;
      helm[Helm.Hazard] += inRatio(Math.min(harmWithin(burst, range, ship), boxes), 2 * Chart.Peak, boxes) >> moves;
    }
  }
}

/** Whatever else the pilot had in mind, it brakes rather than overload. */
function brake(ship: ShipAt): void {
  for (let index = 0; index < generators.length; index++) {
    const generator = generators[index];
    const short = knownShort(generator, ship);
    if (state[generator + Generator.Ship] !== ship || short < 0) continue;
    const slowest = Math.max(0, state[ship + Ship.Velocity] - thrustOf(ship));
    const fastest = Math.imul(movesInHand(short), thrustOf(ship));
    if (underVector()) {
      // Stopping dead takes finer steering than slowing does, so it sheds what it can a turn ahead.
      if (!barred(ship, Bar.SpeedChange) && state[ship + Ship.OrderedVelocity] > fastest >> 2) brakeHard(ship);
    } else if (state[ship + Ship.OrderedVelocity] > Math.max(slowest, fastest))
      giveOrder(ship, 0, 0, barred(ship, Bar.SpeedChange) ? state[ship + Ship.Velocity] : slowest);
  }
}

export function madPolicy(): void {
  listen(onPlanning, decide);
  listen(onWeighOrder, weighOrder);
  listen(onOrder, brake);
}
