/** Fleets into ship and system records, deployed on the table. */
import { shipNamer, sideName } from '../../../core/names.js';
import { hitList } from '../../../core/waste.js';
import type { DesignPlan, SystemPlan } from '../plan.js';
import { Clock, COSINE, SINE, turned } from '../resolver/geometry.js';
import { names } from '../resolver/narration.js';
import { FireconGroup, Inch, Ship, Side, Sides, state, System, SystemSpacing } from '../resolver/state.js';
import { isLimited } from '../pilots/firepower.js';
import { Note } from '../pilots/regular/notes.js';
import { reachOf, type Weapon } from '../weapons/weapon.js';
import type { Build, BuiltShip } from './build.js';
import { compileMount } from './weapons.js';

/** Four rows, as even as possible, the longer ones first. Returns the damage that finishes each. */
export function rowEnds(hull: number): number[] {
  return [1, 2, 3, 4].map((rows) => rows * Math.floor(hull / 4) + Math.min(rows, hull % 4));
}

const PROVIDES = new Map([
  ['firecon', Ship.Firecons],
  ['screen', Ship.ScreenGenerators],
]);
const TAKEN = ['hull', 'armour', 'overkill', 'shields'];
const EDGE_GAP = 1;
/** The fields of a new ship that point at its own systems. */
const SYSTEM_OFFSETS = [Ship.Drive, Ship.Systems, Ship.WeaponsEnd, Ship.SystemsEnd];

function fireconGroup(build: Build, { firecon }: Weapon): FireconGroup {
  if (firecon === 'needle') return FireconGroup.Needle;
  return firecon === 'torpedo' && build.plan.switches['separate-torpedo-firecon']
    ? FireconGroup.Torpedo
    : FireconGroup.Shared;
}

function addSystem(build: Build, ship: BuiltShip, plan: SystemPlan): void {
  const at = build.record(SystemSpacing.Stride);
  const isDrive = plan.rules[0] === 'main-drive';
  const steps = isDrive ? Math.min(2, ship.design.thrust) : 1;
  const provides = PROVIDES.get(plan.rules[0]) ?? (isLimited(plan) ? Ship.Loaded : Ship.OtherSystems);
  state[at + System.Working] = state[at + System.Fitted] = steps;
  state[at + System.Provides] = provides;
  state[ship.at + provides] += steps;
  state[at + System.Ship] = ship.at;
  state[at + System.Arcs] = plan.arcs;
  state[at + System.RepairWorth] = plan.worth;
  if (isDrive) state[ship.at + Ship.Drive] = at;
  if (plan.weapon || plan.menace) state[at + System.Counter] = build.counter('damage', ship.side, plan.name);
  if (plan.weapon) {
    const mounts = build.mounts[ship.side];
    if (!mounts.has(plan))
      mounts.set(
        plan,
        build.once(['system', ship.side, plan], () => compileMount(build, ship.side, plan)),
      );
    state[at + System.Mount] = mounts.get(plan)!;
    state[at + System.Ammo] = plan.weapon.ammo ?? 0;
    state[at + System.FireconGroup] = fireconGroup(build, plan.weapon);
    state[ship.at + Ship.WeaponsEnd] = at + SystemSpacing.Stride;
  }
  names.set(at, plan.name);
  ship.systems.push({ at, ship, plan });
}

function addShip(build: Build, side: number, size: number, design: DesignPlan, extras: SystemPlan[]): BuiltShip {
  if (build.skilled) build.record(Math.abs(Note.First));
  const at = build.record(size);
  const ship: BuiltShip = { at, side, design, systems: [] };
  const weapons = design.systems.flatMap(({ weapon }) => weapon ?? []);
  state[at + Ship.Fighting] = 1;
  state[at + Ship.Hull] = design.hull;
  state[at + Ship.Armour] = design.armour;
  state.set(rowEnds(design.hull), at + Ship.RowEnds);
  state[at + Ship.NextRowEnd] = state[at + Ship.RowEnds];
  state[at + Ship.Thrust] = design.thrust;
  state[at + Ship.AdvancedDrive] = Number(design.advancedDrive);
  state[at + Ship.Mass] = design.mass;
  state[at + Ship.Points] = Math.max(1, Math.round(design.points * 16));
  state[at + Ship.Crew] = design.crew;
  state[at + Ship.BoxesPerCrew] = Math.ceil(design.hull / design.crew);
  // One unit more, because a range is rounded to the nearest.
  state[at + Ship.Reach] = Math.max(0, ...weapons.map(reachOf)) * Inch.Units + 1;
  state[at + Ship.CloseReach] = 6 * Inch.Units;
  const groups = new Set(weapons.map((weapon) => fireconGroup(build, weapon)));
  state[at + Ship.FireconGroups] = groups.size;
  state[at + Ship.LastGroup] = Math.max(0, ...groups);

  state[at + Ship.Systems] = state[at + Ship.WeaponsEnd] = build.stateUsed;
  for (const system of design.systems) if (system.weapon) addSystem(build, ship, system);
  for (const system of [...design.systems, ...extras]) if (!system.weapon) addSystem(build, ship, system);
  state[at + Ship.SystemsEnd] = build.stateUsed;
  build.ships.push(ship);
  return ship;
}

/** A further ship of a design is a copy of the first, with its own offsets. */
function addSister(build: Build, first: BuiltShip): BuiltShip {
  if (build.skilled) build.record(Math.abs(Note.First));
  const end = state[first.at + Ship.SystemsEnd];
  const at = build.record(end - first.at);
  state.copyWithin(at, first.at, end);
  const shift = at - first.at;
  for (const field of SYSTEM_OFFSETS) if (state[at + field] !== 0) state[at + field] += shift;
  const ship: BuiltShip = { at, side: first.side, design: first.design, systems: [] };
  for (const system of first.systems) {
    state[system.at + shift + System.Ship] = at;
    names.set(system.at + shift, system.plan.name);
    ship.systems.push({ at: system.at + shift, ship, plan: system.plan });
  }
  build.ships.push(ship);
  return ship;
}

/** Rows that are already gone bring no threshold check, so every system starts in working order. */
function markOldDamage({ at, design }: BuiltShip, damage: number): void {
  const rows = rowEnds(design.hull).filter((end) => end <= damage).length;
  state[at + Ship.Damage] = state[at + Ship.OldDamage] = damage;
  state[at + Ship.RowsLost] = rows;
  state[at + Ship.NextRowEnd] = state[at + Ship.RowEnds + rows];
}

/** Line abreast with the first ship in the middle. A line too long for the table folds into ranks. */
function deploy(build: Build, side: number, ships: BuiltShip[]): void {
  const { movement, range, rangeSpread, spacing, table, sides } = build.plan;
  const moving = movement !== 'none';
  const abreast = Math.min(
    ships.length,
    spacing > 0 ? Math.floor((table.width - 2 * EDGE_GAP) / spacing) + 1 : Infinity,
  );
  const ranks = Math.ceil(ships.length / abreast);
  const depth = Math.max(0, Math.min(spacing, ((table.length - range - rangeSpread) / 2 - EDGE_GAP) / ranks));
  const sign = side === 0 ? -1 : 1;
  const gap = Math.round(range * Inch.Units);
  ships.forEach(({ at }, index) => {
    const rank = Math.floor(index / abreast);
    const inRank = Math.min(abreast, ships.length - rank * abreast);
    const place = index % abreast;
    const across = (place % 2 === 0 ? -place / 2 : (place + 1) / 2) - (inRank % 2 === 0 ? 0.5 : 0);
    const front = moving ? gap >> 1 : (gap + side) >> 1;
    state[at + Ship.X] = sign * (front + (moving ? Math.round(rank * depth * Inch.Units) : 0));
    state[at + Ship.Y] = moving ? sign * Math.round(across * spacing * Inch.Units) : 0;
    state[at + Ship.Course] = turned(3 + side * Clock.Half, moving ? sides[side].heading : 0);
    state[at + Ship.TravelSine] = SINE[state[at + Ship.Course]];
    state[at + Ship.TravelCosine] = COSINE[state[at + Ship.Course]];
    state[at + Ship.Velocity] = state[at + Ship.OrderedVelocity] = moving ? sides[side].velocity : 0;
  });
}

/** Call once every rule has named its counters. */
export function compileCounts(build: Build): void {
  const weapons = build.counterNames.filter(({ kind }) => kind === 'damage').length;
  build.ships.forEach(({ at, side, design }, number) => {
    state[at + Ship.Number] = number;
    state[at + Ship.Hits] = state[at + Ship.HitsEnd] = hitList(number, weapons);
    const survivors = (state[at + Ship.Survivors] = build.counter('survivors', side, design.name));
    build.counterNames[survivors].fielded = (build.counterNames[survivors].fielded ?? 0) + 1;
  });
}

/** `extrasOf` gives the boxes that rules in play add to a ship's sheet. */
export function compileSide(
  build: Build,
  side: number,
  shipSize: number,
  extrasOf: (design: DesignPlan) => SystemPlan[],
): void {
  const [at, enemy] = side === 0 ? [Sides.First, Sides.Second] : [Sides.Second, Sides.First];
  const entries = build.plan.sides[side].ships;
  const name = sideName(build.plan.sides, side);
  const shipName = shipNamer(name, '/');
  state[at + Side.Index] = side;
  state[at + Side.Enemy] = enemy;
  state[at + Side.Taken] = TAKEN.map((where) => build.counter('taken', side, where))[0];
  names.set(at, name);

  let link = at + Side.FirstShip;
  const ships: BuiltShip[] = [];
  for (const { design, count, damage } of entries) {
    const line: BuiltShip[] = [];
    while (line.length < count)
      line.push(
        line.length === 0 ? addShip(build, side, shipSize, design, extrasOf(design)) : addSister(build, line[0]),
      );
    for (const [number, ship] of line.entries()) {
      if (damage) markOldDamage(ship, damage);
      state[ship.at + Ship.Side] = at;
      state[at + Side.Points] += state[ship.at + Ship.Points];
      state[link] = ship.at;
      link = ship.at + Ship.Next;
      names.set(ship.at, shipName(design.name, count > 1 && number + 1));
      ships.push(ship);
    }
  }
  state[at + Side.Ships] = ships.length;
  deploy(build, side, ships);
}
