/** A planet, and the ground installations that stand on it. */
import { mark, note, tracing } from '../../../../core/trace.js';
import type { Build } from '../../compile/build.js';
import { compileVolley } from '../../compile/weapons.js';
import type { DesignPlan, FullThrustPlan, TerrainPlan } from '../../plan.js';
import { Clock, rangeBetween, stepX, stepY, turned } from '../../resolver/geometry.js';
import { listen, onMap, onTurnStart } from '../../resolver/hooks.js';
import { nameOf } from '../../resolver/narration.js';
import { perPlan } from '../../resolver/per-plan.js';
import { barred, ready } from '../../resolver/ships.js';
import { narrateShot } from '../../resolver/shot-narration.js';
import { Bar, Fight, Inch, Ship, state, System, tables, type ShipAt } from '../../resolver/state.js';
import { countUse, ruleNumber } from '../../resolver/uses.js';
import { blow, Blow, damageIn, land, rollDamage, Trait } from '../../resolver/volley.js';
import { inPlainSight } from '../../services/sight.js';
import type { Roll } from '../../weapons/weapon.js';
import type { Mechanics } from '../rule.js';
import { missileVolley } from './salvo-odds.js';

const PLANET = ruleNumber('planet');
export const SIDES = ['first', 'second'];
const LOW_ORBIT = 6 * Inch.Units;

/** An ortillery mount and an installation that it may bombard, in `tables`. */
const enum Shot {
  System,
  Target,
  Volley,
  Counter,
}

const installations = perPlan<ShipAt>();
export const shots = perPlan<number>();

export function isInstallation({ systems }: DesignPlan): boolean {
  return systems.some(({ data }) => data?.planetary === true);
}

export function planetsOf({ terrain }: FullThrustPlan, side: number): TerrainPlan[] {
  return terrain.filter(({ rule, data }) => rule === 'planet' && data.side === SIDES[side]);
}

/** The planet's centre and its installations' place, in table units, and the course that they face. */
export function siteOf(plan: FullThrustPlan, side: number): { centre: number[]; site: number[]; course: number } {
  const [{ x, y, data }] = planetsOf(plan, side);
  const radius = Number(data.radius);
  const course = turned(3 + side * Clock.Half, plan.movement === 'none' ? 0 : Number(data.facing) % Clock.Points);
  const placed = plan.movement !== 'none' && (x !== 0 || y !== 0 || data.centred === true);
  const behind = (side === 0 ? -1 : 1) * ((Math.round(plan.range * Inch.Units) >> 1) + radius * Inch.Units);
  const centre = placed ? [Math.round(x * Inch.Units), Math.round(y * Inch.Units)] : [behind, 0];
  return { centre, site: [centre[0] + stepX(course, radius), centre[1] + stepY(course, radius)], course };
}

function holdFast(): void {
  for (let index = 0; index < installations.length; index++) {
    const ship = installations[index];
    state[ship + Ship.Barred] |= Bar.Orders;
    if (state[Fight.Turn] === 1) countUse(PLANET, ship);
  }
}

/** Fires one of `shots`, if the rules allow it. */
export function bombard(shot: number): void {
  const system = tables[shot + Shot.System];
  const target = tables[shot + Shot.Target];
  const ship = state[system + System.Ship];
  if (state[ship + Ship.Fighting] === 0 || state[target + Ship.Fighting] === 0) return;
  if (!ready(system) || state[ship + Ship.Firecons] === 0 || barred(ship, Bar.Fire)) return;
  if (rangeBetween(ship, target) > LOW_ORBIT) return;
  if (!inPlainSight(ship, state[target + Ship.X], state[target + Ship.Y])) return;
  state[system + System.BusyTurn] = state[Fight.Turn];
  countUse(PLANET, ship);
  blow[Blow.FromX] = state[ship + Ship.X];
  blow[Blow.FromY] = state[ship + Ship.Y];
  const damage = rollDamage(tables[shot + Shot.Volley], 1, target);
  if (tracing()) note(`${nameOf(ship)}'s ortillery bombards ${nameOf(target)} for ${damageIn(damage)} damage.`);
  if (tracing()) narrateShot('guns', ship, target, tables[shot + Shot.Counter]);
  land(tables[shot + Shot.Volley], damage, target, tables[shot + Shot.Counter]);
}

function settleSide(build: Build, side: number, { data }: TerrainPlan): void {
  const { centre, site, course } = siteOf(build.plan, side);
  const [x, y] = centre.map((units) => units / Inch.Units);
  const radius = Number(data.radius);
  listen(onMap, () =>
    mark({ name: 'planet', side: null, kind: 'planet', x, y, heading: 30 * course, strength: 1, radius }),
  );
  const volley = compileVolley(build, missileVolley(data.damage as Roll), Trait.Particle);
  const guns = build.systemsOf('ortillery').filter(({ ship }) => ship.side !== side);
  for (const { at } of build.ships.filter((ship) => ship.side === side && isInstallation(ship.design))) {
    if (build.plan.movement !== 'none') [state[at + Ship.X], state[at + Ship.Y]] = site;
    state[at + Ship.Course] = course;
    state[at + Ship.Velocity] = state[at + Ship.OrderedVelocity] = 0;
    state[at + Ship.ScreenGenerators] += Number(data.atmosphere);
    installations.push(at);
    for (const gun of guns)
      shots.push(build.table([gun.at, at, volley, build.counter('damage', 1 - side, gun.plan.name)]));
  }
}

export const planets: Mechanics = {
  inPlay: ({ terrain, sides }) =>
    terrain.some(({ rule }) => rule === 'planet') ||
    sides.some(({ ships }) => ships.some(({ design }) => isInstallation(design))),
  install(build) {
    for (const side of [0, 1]) for (const terrain of planetsOf(build.plan, side)) settleSide(build, side, terrain);
    listen(onTurnStart, holdFast);
  },
};
