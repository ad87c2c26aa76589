/** What any pilot knows of a launcher: where it can put a marker, and what its salvos do against point defence. */
import { integers } from '../../../../core/memory.js';
import type { Build, BuiltSystem } from '../../compile/build.js';
import { Clock, distance, stepX, stepY, turned } from '../../resolver/geometry.js';
import { Expected, Ship, state, tables, type PieceAt, type ShipAt } from '../../resolver/state.js';
import { ARC_NAMES, arcNames } from '../../weapons/arcs.js';
import type { Roll } from '../../weapons/weapon.js';
import { guess, Point } from './aiming.policy.js';
import { bears, Launcher, Load } from './salvo-launch.js';
import { memo } from '../../compile/memo.js';
import { Salvo, salvoMean } from './salvo-odds.js';
import { modesOf } from './salvos.js';

/** A launcher's Notes, in `tables`. */
const enum Notes {
  /** The middle of its arcs, in clock points to starboard. */
  Bearing,
  /** A Choice for each number of point defence dice. */
  Choices,
}

/** The best Load against some point defence, and its expected damage. */
export const enum Choice {
  Load,
  Mean,
  Size,
}

/** A record in `best`: the shot that a launcher has found. */
export const enum Shot {
  Target,
  X,
  Y,
  Damage,
  Size,
}

export const best = integers(Shot.Size);
export const marker = integers(Point.Size);
/** Inches by which a marker is shifted to bring it into arc. */
const NUDGE = 3;

export function choiceFor(launcher: PieceAt, dice: number): number {
  return state[launcher + Launcher.Notes] + Notes.Choices + Choice.Size * Math.min(dice, Salvo.MostDice);
}

/** The expected damage of this many salvos, with the defender's dice shared among them. */
export function damageOfSalvos(launcher: PieceAt, salvos: number, dice: number): number {
  if (salvos === 0) return 0;
  const more = dice % salvos;
  const each = ((dice - more) / salvos) | 0;
  const lighter = Math.imul(salvos - more, tables[choiceFor(launcher, each) + Choice.Mean]);
  return lighter + Math.imul(more, tables[choiceFor(launcher, each + 1) + Choice.Mean]);
}

function placeWithin(ship: ShipAt, x: number, y: number, reach: number): void {
  const dx = x - state[ship + Ship.X];
  const dy = y - state[ship + Ship.Y];
  const range = distance(dx, dy);
  marker[Point.X] = range <= reach ? x : state[ship + Ship.X] + ((Math.imul(dx, reach) / range) | 0);
  marker[Point.Y] = range <= reach ? y : state[ship + Ship.Y] + ((Math.imul(dy, reach) / range) | 0);
}

/** Puts `marker` as near to `guess` as reach and arcs allow. Returns whether it could. */
export function placeMarker(ship: ShipAt, launcher: PieceAt, reach: number): boolean {
  placeWithin(ship, guess[Point.X], guess[Point.Y], reach);
  if (bears(launcher, marker[Point.X], marker[Point.Y])) return true;
  const bearing = tables[state[launcher + Launcher.Notes] + Notes.Bearing];
  const course = turned(state[ship + Ship.Course], state[ship + Ship.Rolled] === 0 ? bearing : Clock.Points - bearing);
  placeWithin(ship, guess[Point.X] + stepX(course, NUDGE), guess[Point.Y] + stepY(course, NUDGE), reach);
  return bears(launcher, marker[Point.X], marker[Point.Y]);
}

const DICE = Array.from({ length: Salvo.MostDice + 1 }, (_, dice) => dice);
const keptMeans = memo<number[]>(64);

/** For each amount of point defence, the fire mode that does most on average, unless the side forces one. */
export function compileNotes(build: Build, mount: BuiltSystem, loads: number): number {
  const { policies } = build.plan.sides[mount.ship.side];
  const damage = mount.plan.data!.damage as Roll;
  const all = [undefined, ...modesOf(build, mount)].map((mode, index) => ({ mode, load: loads + index * Load.Size }));
  const forced = all.filter(({ mode }) => mode && policies[mode.id] === 'always');
  const { rerolls } = build.plan.switches;
  const rivals = (forced.length > 0 ? forced : all).map(({ mode, load }) => ({
    load,
    means: keptMeans(JSON.stringify([damage, rerolls, mode]), () =>
      DICE.map((dice) => salvoMean(damage, dice, rerolls, mode)),
    ),
  }));
  const choices = DICE.map((dice) => {
    const { load, means } = rivals.reduce((best, rival) =>
      rival.means[dice] > best.means[dice] + 1e-9 ? rival : best,
    );
    return [load, Math.ceil(means[dice] * Expected.Units)];
  });
  const arcs = arcNames(mount.plan.arcs);
  return build.table([(2 * ARC_NAMES.indexOf(arcs[0]) + arcs.length - 1) % Clock.Points, ...choices.flat()]);
}
