/** How a regular spoils the aim of salvos: it keeps up the speed to swerve, and avoids where it would aim at itself. */
import { pilotPick } from '../../../../core/dice.js';
import { integers } from '../../../../core/memory.js';
import { helm, Helm } from '../../pilots/helm.js';
import { Note } from '../../pilots/regular/notes.js';
import { isNovice } from '../../pilots/skill.js';
import { distance } from '../../resolver/geometry.js';
import { turnLimit } from '../../resolver/movement.js';
import { firstEnemy, thrustOf } from '../../resolver/ships.js';
import { Inch, Ship, Side, state, System, tables, type ShipAt } from '../../resolver/state.js';
import { underVector } from '../../resolver/travel.js';
import { Use, useOf } from '../../resolver/uses.js';
import { inRatio } from '../../services/vectors.js';
import { guess, Point } from '../missiles/aiming.policy.js';
import { Chance, chanceOf, coverBurn, overshoots, scoreOfHarm } from '../missiles/aiming.regular.policy.js';
import { salvoRadius } from '../missiles/salvo-radius.js';
import { JINKING, Placer, PLACERS } from './placers.policy.js';

const enum Threat {
  /** The ship that the rest is for. */
  Ship,
  /** Where markers should fall this turn, and the cost of being caught by them. */
  X,
  Y,
  Stake,
  PlainX,
  PlainY,
  /** The cost of being too slow to swerve next turn. */
  SlowStake,
  Size,
}

const threat = integers(Threat.Size);

/** A salvo dodged is gone for good, while a turn's gunfire is only put off. Both were found by head-to-head play. */
const DREAD = 5;
const DREAD_OF_SLOWNESS = 2;
/** How far beyond a salvo's reach it is still feared: this turn, and for the next. */
const NEARLY = 4 * Inch.Units;
const SOON = 16 * Inch.Units;
/** The velocity, times the points turned, that carries a ship well clear of a marker. */
const SWERVE = 30;
/** How far from the obvious place a marker may lie: most do within the first, and nearly all within the second. */
const NEAR_MISS = Inch.Units;
const WIDE_MISS = 4 * Inch.Units;

function scoreOfShare(ship: ShipAt, harm: number): number {
  return scoreOfHarm(ship, inRatio(harm, 1, state[state[ship + Ship.Side] + Side.Ships]));
}

function foreseeSalvos(ship: ShipAt): void {
  let now = 0;
  let soon = 0;
  let salvos = 0;
  let x = 0;
  let y = 0;
  for (let enemy = firstEnemy(ship); enemy !== 0; enemy = state[enemy + Ship.Next]) {
    if (state[enemy + Ship.Loaded] === 0 || state[enemy + Ship.Firecons] === 0) continue;
    const dx = state[enemy + Ship.X] - state[ship + Note.GuessX];
    const dy = state[enemy + Ship.Y] - state[ship + Note.GuessY];
    const range = distance(dx, dy);
    for (let placer = state[enemy + PLACERS]; tables[placer] !== 0; placer += Placer.Size) {
      const beyond = range - tables[placer + Placer.Reach];
      if (beyond > SOON || state[tables[placer] + System.Working] === 0 || tables[placer + Placer.Bursts] !== 0)
        continue;
      soon += tables[placer + Placer.Harm];
      if (beyond > NEARLY) continue;
      // A marker at the limit of its range falls short.
      const short = Math.max(0, beyond + tables[placer + Placer.Radius]);
      x += inRatio(dx, short, range + 1);
      y += inRatio(dy, short, range + 1);
      now += tables[placer + Placer.Harm];
      salvos++;
    }
  }
  threat[Threat.Ship] = ship;
  threat[Threat.Stake] = threat[Threat.SlowStake] = 0;
  if (soon === 0 || useOf(JINKING, ship) === Use.Never) return;
  // Under vector movement a ship swerves no further for going faster.
  if (!underVector() && turnLimit(ship, thrustOf(ship)) >= 2)
    threat[Threat.SlowStake] = DREAD_OF_SLOWNESS * scoreOfShare(ship, soon);
  if (salvos === 0) return;
  threat[Threat.X] = state[ship + Note.GuessX] + inRatio(x, 1, salvos);
  threat[Threat.Y] = state[ship + Note.GuessY] + inRatio(y, 1, salvos);
  // Half the time it allows for a marker that is led, so that neither a led nor a plain one is sure to pay.
  if (underVector() && pilotPick(2) === 0) {
    coverBurn(ship, threat[Threat.X], threat[Threat.Y], 0);
    threat[Threat.X] = guess[Point.X];
    threat[Threat.Y] = guess[Point.Y];
  }
  threat[Threat.PlainX] = state[ship + Note.StraightX] + inRatio(x, 1, salvos);
  threat[Threat.PlainY] = state[ship + Note.StraightY] + inRatio(y, 1, salvos);
  // Drawn afresh, so that the enemy cannot count on the jink.
  const stake = DREAD * scoreOfShare(ship, now);
  threat[Threat.Stake] = (stake >> 1) + pilotPick(stake + 1);
}

export function forgetSalvos(): void {
  threat[Threat.Ship] = 0;
}

export function weighSalvos(ship: ShipAt): void {
  if (isNovice(ship)) return;
  if (threat[Threat.Ship] !== ship) foreseeSalvos(ship);
  if ((threat[Threat.Stake] | threat[Threat.SlowStake]) === 0) return;
  const lost = overshoots(ship);
  const swerve = lost ? 0 : Math.imul(helm[Helm.Velocity], Math.min(3, turnLimit(ship, thrustOf(ship))));
  helm[Helm.Hazard] += inRatio(threat[Threat.SlowStake], Math.max(0, SWERVE - swerve), SWERVE);
  if (threat[Threat.Stake] === 0) return;
  const miss = lost ? 0 : distance(helm[Helm.X] - threat[Threat.X], helm[Helm.Y] - threat[Threat.Y]);
  const margin = salvoRadius(ship) - miss;
  const exposure = chanceOf(margin, NEAR_MISS) + ((3 * chanceOf(margin, WIDE_MISS)) >> 2);
  // A simpler enemy aims where the ship would be if it flew straight on.
  const plainMiss = lost ? 0 : distance(helm[Helm.X] - threat[Threat.PlainX], helm[Helm.Y] - threat[Threat.PlainY]);
  const plainly = chanceOf(salvoRadius(ship) - plainMiss, NEAR_MISS);
  helm[Helm.Hazard] += Math.imul(threat[Threat.Stake], exposure + plainly) >> Chance.Shift;
}
