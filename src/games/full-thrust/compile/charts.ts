/** Each design's charts, for its side's doctrine against this enemy. A price loads thousands of like plans, so they are kept. */
import { sum } from '../../../core/sum.js';
import type { DesignPlan, SidePlan, SystemPlan } from '../plan.js';
import { Expected, Ship, state, tables } from '../resolver/state.js';
import { underVector } from '../resolver/travel.js';
import { blurred, fireCharts, ownCharts, pressingChart, speedCostsFor, threatChart } from '../pilots/charts.js';
import { wantedRange, type Field } from '../pilots/charts.js';
import { DEFAULT_DOCTRINE, DOCTRINES } from '../pilots/doctrines.js';
import { defencesOf, isLimited, mixed, profileOf, sensorsOf, type Profile } from '../pilots/firepower.js';
import { targetsOf } from '../weapons/targets.js';
import { Aimless, Chart, ChartSet } from '../pilots/helm.js';
import { drawGrid } from '../pilots/grid.js';
import { Stalemate, stalemates } from '../pilots/pressing.js';
import type { Build } from './build.js';
import { memo } from './memo.js';
import { punchIn } from './notes.js';

/** What some systems can do to a fleet. No two have the same `id`, so it stands for the profile in keys. */
interface Armament {
  id: number;
  profile: Profile;
  peak: number;
}

/** One design's armament while its ordnance lasts and after, and how much it counts in its fleet's. */
interface Member {
  design: DesignPlan;
  loaded: Armament;
  spent: Armament;
  weight: number;
  /** Of all the line's ships. */
  mass: number;
  doctrine: string;
}

type Stage = 'loaded' | 'spent';

const keptArmaments = memo<Record<Stage, Armament> & { guns: Int32Array }>(256);
const keptBlurs = memo<Field>(128);
const keptRanges = memo<number>(1024);
const keptCharts = memo<Int16Array>(1024);
let armaments = 0;

function turnLimitOf({ thrust, advancedDrive }: DesignPlan): number {
  if (underVector()) return thrust === 0 ? 0 : 6;
  return Math.min(6, advancedDrive ? thrust : thrust >> 1);
}

function massOf(side: SidePlan): number {
  return side.ships.reduce((sum, { design, count }) => sum + design.mass * count, 0);
}

function boxesOf(side: SidePlan): number {
  return side.ships.reduce(
    (sum, { design, count, damage = 0 }) => sum + (design.hull - damage + design.armour) * count,
    0,
  );
}

function armamentsOf({ systems }: DesignPlan, enemy: SidePlan): ReturnType<typeof keptArmaments> {
  const targets = targetsOf(
    systems.map(({ weapon }) => weapon),
    enemy.ships,
  );
  const against = { ...defencesOf(enemy, sensorsOf(systems)), targets };
  const harmful = systems.filter(({ weapon, weakArcs, menace }) => weapon ?? weakArcs ?? menace);
  const key = JSON.stringify([against, harmful.map((one) => [one.arcs, one.weapon, one.weakArcs, one.menace])]);
  return keptArmaments(key, () => {
    const only = (wanted: (system: SystemPlan) => boolean): Profile => profileOf(harmful.filter(wanted), against);
    const armament = (profile: Profile): Armament => ({
      id: armaments++,
      profile,
      peak: Math.max(...profile.map((byRange) => Math.max(...byRange))),
    });
    const loaded = armament(only(() => true));
    const spent = harmful.some(isLimited) ? armament(only((one) => !isLimited(one))) : loaded;
    const means = only(({ weapon }) => weapon !== undefined).flatMap((byRange) => [...byRange]);
    return { loaded, spent, guns: Int32Array.from(means, (mean) => Math.ceil(mean * Expected.Units)) };
  });
}

function setField(build: Build, side: number, design: DesignPlan, field: Ship, value: number): void {
  for (const ship of build.ships) if (ship.side === side && ship.design === design) state[ship.at + field] = value;
}

/**
 * Weights give shares of the enemy's boxes, were the fleets of one mass. Points play no part, so a listed cost cannot
 * sway a pilot. Each is one division of whole numbers, so fleets in the same proportions get the very same weights.
 */
function muster(build: Build, index: number): Member[] {
  const [side, enemy] = [build.plan.sides[index], build.plan.sides[1 - index]];
  return side.ships.map(({ design, count, doctrine = side.doctrine }) => {
    const { loaded, spent, guns } = armamentsOf(design, enemy);
    setField(build, index, design, Ship.Firepower, build.table(guns));
    return {
      design,
      doctrine,
      loaded,
      spent,
      mass: count * design.mass,
      weight: (count * massOf(enemy)) / (massOf(side) * boxesOf(enemy)),
    };
  });
}

function keyOf(fleet: Member[], stage: Stage): string {
  return fleet.map((member) => `${member[stage].id}*${member.weight}`).join();
}

/** Part of a fleet is scaled up to the `whole` mass. */
function fleetProfile(fleet: Member[], stage: Stage, whole?: number): Profile {
  const scale = whole === undefined ? 1 : whole / sum(fleet.map(({ mass }) => mass));
  const weights = fleet.map(({ weight }) => weight * scale);
  return fleet[0][stage].profile.map((_, arc) =>
    mixed(
      fleet.map((member) => member[stage].profile[arc]),
      weights,
    ),
  );
}

function blurOf({ id, profile }: Armament, swing: number): Field {
  return keptBlurs(`${id} ${swing}`, () => blurred(profile, swing));
}

/** Whole-number charts, end to end. */
function rounded(...fields: Field[]): Int16Array {
  const cells = new Int16Array(fields.length * Chart.Size);
  fields.forEach((field, index) => {
    for (let cell = 0; cell < Chart.Size; cell++)
      cells[index * Chart.Size + cell] = Math.round(field[cell] * Chart.Peak);
  });
  return cells;
}

type StoreCharts = (key: string, make: () => Field[]) => number;

/** The novice's charts of a set. */
function noviceCharts(
  record: Int32Array,
  member: Member,
  stage: Stage,
  name: string,
  theirs: Member[],
  store: StoreCharts,
): void {
  const doctrine = DOCTRINES.get(name)!;
  // The enemy may turn, so its arcs are blurred a little more.
  const swing = Math.min(...theirs.map(({ design }) => turnLimitOf(design))) / 2;
  const threatOf = (stage: Stage): number =>
    store(`threat ${keyOf(theirs, stage)} ${swing} ${doctrine.caution}`, () => {
      const fields = theirs.map((member) => blurOf(member[stage], swing));
      const weights = theirs.map(({ weight }) => weight);
      return [threatChart(mixed(fields, weights), doctrine)];
    });
  record[ChartSet.Threat] = threatOf('loaded');
  record[ChartSet.SpentThreat] = threatOf('spent');
  // Making straight for an enemy behind an anomaly is slower than the pilots' own way round it.
  record[ChartSet.Pressing] =
    record[ChartSet.Obstructed] !== 0 ? record[ChartSet.SpentThreat] : store('pressing', () => [pressingChart()]);
  const [wanted, limit] = [record[ChartSet.Wanted], turnLimitOf(member.design)];
  record[ChartSet.Now] = store(`own ${member[stage].id} ${name} ${wanted} ${limit}`, () =>
    ownCharts(blurOf(member[stage], 0), doctrine, wanted, limit),
  );
  record[ChartSet.Later] = record[ChartSet.Now] + Chart.Size;
}

/** The regular's part of a set. */
function regularCharts(record: Int32Array, member: Member, stage: Stage, name: string, store: StoreCharts): void {
  const [doctrine, usual] = [DOCTRINES.get(name)!, DOCTRINES.get(DEFAULT_DOCTRINE)!];
  const { id, peak } = member[stage];
  const limit = turnLimitOf(member.design);
  record[ChartSet.Fire] = store(`fire ${id} ${limit}`, () =>
    fireCharts(blurOf(member[stage], 0), blurOf(member[stage], limit / 2), peak, limit),
  );
  record[ChartSet.FireLater] = record[ChartSet.Fire] + Chart.Size;
  record[ChartSet.Menace] = record[ChartSet.FireLater] + Chart.Size;
  record[ChartSet.Peak] = Math.round(peak * Expected.Units);
  record[ChartSet.Punch] = sum(
    member.design.systems.filter((one) => stage === 'loaded' || !isLimited(one)).map(punchIn),
  );
  record[ChartSet.Caution] = Math.round((256 * doctrine.caution) / usual.caution);
  record[ChartSet.Pull] = Math.round((256 * doctrine.pull) / usual.pull);
  record[ChartSet.BowOn] = Math.round((256 * doctrine.bowOn) / usual.bowOn);
}

function compileSideCharts(build: Build, index: number, ours: Member[], theirs: Member[], store: StoreCharts): void {
  const { sides, terrain, movement } = build.plan;
  const side = sides[index];
  const watched = sides[1 - index].skill === 'expert';
  const asNovice = movement !== 'none' && (side.skill === 'novice' || watched || side.skill === 'expert');
  const speedCosts = build.table(
    speedCostsFor(Math.min(...side.ships.map(({ design }) => design.thrust || Infinity), 8), movement === 'vector'),
  );
  /** The ships of `squadron` make for one range between them. */
  const setOf = (member: Member, stage: Stage, name: string, squadron: Member[]): number => {
    const doctrine = DOCTRINES.get(name)!;
    const record = new Int32Array(ChartSet.Size);
    record[ChartSet.SpeedCosts] = speedCosts;
    record[ChartSet.Obstructed] = Number(terrain.some(({ rule }) => rule !== 'planet'));
    record[ChartSet.Aimless] =
      doctrine.aimless === 'random' ? Aimless.Random : doctrine.aimless ? Aimless.Straight : Aimless.No;
    record[ChartSet.Wanted] = keptRanges(
      `${doctrine.range} ${keyOf(ours, stage)} ${keyOf(squadron, stage)} ${keyOf(theirs, 'loaded')}`,
      () =>
        wantedRange(
          doctrine,
          fleetProfile(squadron, stage, sum(ours.map(({ mass }) => mass))),
          fleetProfile(theirs, 'loaded'),
        ),
    );
    if (asNovice) noviceCharts(record, member, stage, name, theirs, store);
    if (build.skilled) regularCharts(record, member, stage, name, store);
    return build.table(record);
  };
  const setsOf = (member: Member, stage: Stage): number => {
    const own = setOf(
      member,
      stage,
      member.doctrine,
      ours.filter(({ doctrine }) => doctrine === member.doctrine),
    );
    const usual = build.skilled ? setOf(member, stage, DEFAULT_DOCTRINE, ours) : own;
    const standingOff = watched ? setOf(member, stage, 'stand-off', ours) : usual;
    for (const set of [own, usual, standingOff]) tables.set([usual, standingOff], set + ChartSet.Usual);
    return own;
  };
  for (const member of ours) {
    const charts = setsOf(member, 'loaded');
    const spentCharts = member.spent === member.loaded ? charts : setsOf(member, 'spent');
    setField(build, index, member.design, Ship.Charts, charts);
    setField(build, index, member.design, Ship.SpentCharts, spentCharts);
  }
  stalemates[index] = build.record(Stalemate.Size);
  state[stalemates[index] + Stalemate.Mass] = massOf(side);
}

export function compileCharts(build: Build): void {
  const fleets = [muster(build, 0), muster(build, 1)];
  if (build.plan.movement === 'none' && !build.skilled) return;
  drawGrid();
  const store: StoreCharts = (key, make) =>
    build.once(key, () => build.chart(keptCharts(key, () => rounded(...make()))));
  for (const index of [0, 1]) compileSideCharts(build, index, fleets[index], fleets[1 - index], store);
}
