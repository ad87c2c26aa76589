/** A planet, and the ground installations that stand on it. */
import { Mistake } from '../../../../core/problems.js';
import { mark, note, tracing } from '../../../../core/trace.js';
import type { Build } from '../../compile/build.js';
import { compileVolley } from '../../compile/weapons.js';
import type { DesignPlan, FullThrustPlan, TerrainPlan } from '../../plan.js';
import { Clock, rangeBetween, stepX, stepY, turned } from '../../resolver/geometry.js';
import { onMap, onOrdnanceAttack, onTurnStart, listen } from '../../resolver/hooks.js';
import { nameOf } from '../../resolver/narration.js';
import { barred, ready } from '../../resolver/ships.js';
import { Bar, Fight, Inch, Ship, state, System, tables } from '../../resolver/state.js';
import { countUse, ruleNumber } from '../../resolver/uses.js';
import { blow, Blow, damageIn, land, rollDamage, Trait } from '../../resolver/volley.js';
import { inPlainSight } from '../../services/sight.js';
import { NEW_ISRAEL, type WholeRule } from '../rule.js';
import { damageKey, missileVolley } from './salvo-odds.js';

const PLANET = ruleNumber('planet');
const SIDES = ['first', 'second'];
const LOW_ORBIT = 6 * Inch.Units;

/** An ortillery mount and an installation that it may bombard, in `tables`. */
const enum Shot {
  System,
  Target,
  Volley,
  Counter,
}

let installations: number[] = [];
let shots: number[] = [];

function isInstallation({ systems }: DesignPlan): boolean {
  return systems.some(({ data }) => data?.planetary === true);
}

function planetsOf({ terrain }: FullThrustPlan, side: number): TerrainPlan[] {
  return terrain.filter(({ rule, data }) => rule === 'planet' && data.side === SIDES[side]);
}

/** The planet's centre and its installations' place, in table units, and the course that they face. */
function siteOf(plan: FullThrustPlan, side: number): { centre: number[]; site: number[]; course: number } {
  const [{ x, y, data }] = planetsOf(plan, side);
  const radius = Number(data.radius);
  const course = turned(3 + side * Clock.Half, plan.movement === 'none' ? 0 : Number(data.facing) % Clock.Points);
  const placed = plan.movement !== 'none' && (x !== 0 || y !== 0 || data.centred === true);
  const behind = (side === 0 ? -1 : 1) * ((Math.round(plan.range * Inch.Units) >> 1) + radius * Inch.Units);
  const centre = placed ? [Math.round(x * Inch.Units), Math.round(y * Inch.Units)] : [behind, 0];
  return { centre, site: [centre[0] + stepX(course, radius), centre[1] + stepY(course, radius)], course };
}

function checkSide(plan: FullThrustPlan, side: number): void {
  const planets = planetsOf(plan, side);
  if (planets.length > 1)
    throw new Mistake(`The ${SIDES[side]} side has ${planets.length} planets.`, 'Give each side at most one.', [
      'terrain',
    ]);
  for (const { data } of planets) damageKey(data.damage);
  for (const { design } of plan.sides[side].ships.filter(({ design }) => isInstallation(design))) {
    if (planets.length === 0) {
      const cause = `"${design.name}" is a ground installation, and its side has no planet.`;
      throw new Mistake(cause, `Add "terrain: [{ type: planet, side: ${SIDES[side]} }]".`);
    }
    if (design.thrust > 0)
      throw new Mistake(`"${design.name}" is a ground installation, and cannot have a drive.`, 'Give it "thrust: 0".');
    const [x, y] = siteOf(plan, side).site.map((units) => Math.abs(units) / Inch.Units);
    if (plan.movement !== 'none' && (x > plan.table.length / 2 || y > plan.table.width / 2))
      throw new Mistake(`"${design.name}" would stand off the table.`, 'Move the planet, or turn its facing.', [
        'terrain',
      ]);
  }
}

function holdFast(): void {
  for (let index = 0; index < installations.length; index++) {
    const ship = installations[index];
    state[ship + Ship.Barred] |= Bar.Orders;
    if (state[Fight.Turn] === 1) countUse(PLANET, ship);
  }
}

function bombard(): void {
  for (let index = 0; index < shots.length; index++) {
    const shot = shots[index];
    const system = tables[shot + Shot.System];
    const target = tables[shot + Shot.Target];
    const ship = state[system + System.Ship];
    if (state[ship + Ship.Fighting] === 0 || state[target + Ship.Fighting] === 0) continue;
    if (!ready(system) || state[ship + Ship.Firecons] === 0 || barred(ship, Bar.Fire)) continue;
    if (rangeBetween(ship, target) > LOW_ORBIT) continue;
    if (!inPlainSight(ship, state[target + Ship.X], state[target + Ship.Y])) continue;
    state[system + System.BusyTurn] = state[Fight.Turn];
    countUse(PLANET, ship);
    blow[Blow.FromX] = state[ship + Ship.X];
    blow[Blow.FromY] = state[ship + Ship.Y];
    const damage = rollDamage(tables[shot + Shot.Volley], 1, target);
    if (tracing()) note(`${nameOf(ship)}'s ortillery bombards ${nameOf(target)} for ${damageIn(damage)} damage.`);
    land(tables[shot + Shot.Volley], damage, target, tables[shot + Shot.Counter]);
  }
}

function settleSide(build: Build, side: number, { data }: TerrainPlan): void {
  const { centre, site, course } = siteOf(build.plan, side);
  const [x, y] = centre.map((units) => units / Inch.Units);
  const radius = Number(data.radius);
  listen(onMap, () =>
    mark({ name: 'planet', side: null, kind: 'planet', x, y, heading: 30 * course, strength: 1, radius }),
  );
  const volley = compileVolley(build, missileVolley(damageKey(data.damage)), Trait.Particle);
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

export const planet: WholeRule = {
  id: 'planet',
  title: 'Planet',
  kind: 'terrain',
  source: { document: NEW_ISRAEL, heading: 'Planetary Defense Missile' },
  summary:
    'Holds its side’s ground installations: the designs that carry planetary missiles or planet-based fighters. They stand at one point of its surface, with one facing, and never move.',
  cost: 'Free.',
  reading:
    'The source does not say how to attack an installation. Ships fire at it as at a ship, through the atmosphere, and ortillery bombards it from low orbit through any arc. With x and y both 0 the planet lies just behind its side’s starting line, unless it is `centred`.',
  standIns: [
    'A planet’s atmosphere counts as level-2 screens for its installations, unless `atmosphere` says otherwise.',
    'Ortillery within 6" does 2d6 to an installation each turn, half of it past armour, unless `damage` says otherwise.',
  ],
  gaps: 'Ships and missiles pass over the planet: it has no gravity, and blocks neither movement nor fire.',
  terrain: {
    keys: {
      side: { oneOf: SIDES, default: 'first', about: 'the side that holds it' },
      radius: { whole: [1, 48], default: 6, about: 'inches' },
      facing: {
        whole: [1, 12],
        default: 12,
        about: 'the clock face where its installations stand and point; 12 is toward the enemy’s end',
      },
      centred: { flag: true, about: 'x and y of 0 mean the table’s centre' },
      atmosphere: { whole: [0, 2], default: 2, about: 'the screen level that it gives installations' },
      damage: { free: true, default: '2d6', about: 'what each ortillery system does to an installation' },
    },
  },
  inPlay: ({ terrain, sides }) =>
    terrain.some(({ rule }) => rule === 'planet') ||
    sides.some(({ ships }) => ships.some(({ design }) => isInstallation(design))),
  checkPlan(plan) {
    for (const side of [0, 1]) checkSide(plan, side);
  },
  install(build) {
    installations = [];
    shots = [];
    for (const side of [0, 1]) for (const terrain of planetsOf(build.plan, side)) settleSide(build, side, terrain);
    listen(onTurnStart, holdFast);
    if (shots.length > 0) listen(onOrdnanceAttack, bombard);
  },
};
