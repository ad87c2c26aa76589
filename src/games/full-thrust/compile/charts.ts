/** Each design's charts, for its side's doctrine against this enemy. A price loads thousands of like plans, so they are kept. */
import type { DesignPlan, SidePlan, SystemPlan } from '../plan.js';
import { Expected, Ship, state } from '../resolver/state.js';
import { blurred, ownCharts, pressingChart, speedCostsFor, threatChart } from '../pilots/charts.js';
import { wantedRange, type Field } from '../pilots/charts.js';
import { DOCTRINES } from '../pilots/doctrines.js';
import { defencesOf, isLimited, mixed, profileOf, sensorsOf, type Profile } from '../pilots/firepower.js';
import { Aimless, Chart, ChartSet } from '../pilots/helm.js';
import { drawGrid } from '../pilots/scoring.js';
import { Stalemate, stalemates } from '../pilots/pressing.js';
import type { Build } from './build.js';
import { memo } from './memo.js';

/** What some systems can do to a fleet. No two have the same `id`, so it stands for the profile in keys. */
interface Armament {
  id: number;
  profile: Profile;
}

/** One design's armament while its ordnance lasts and after, and how much it counts in its fleet's. */
interface Member {
  design: DesignPlan;
  loaded: Armament;
  spent: Armament;
  weight: number;
}

type Stage = 'loaded' | 'spent';

const keptArmaments = memo<Record<Stage, Armament> & { guns: Int32Array }>(256);
const keptBlurs = memo<Field>(128);
const keptRanges = memo<number>(1024);
const keptCharts = memo<Int16Array>(1024);
let armaments = 0;

function turnLimitOf({ thrust, advancedDrive }: DesignPlan): number {
  return Math.min(6, advancedDrive ? thrust : thrust >> 1);
}

function massOf(side: SidePlan): number {
  return side.ships.reduce((sum, { design, count }) => sum + design.mass * count, 0);
}

function boxesOf(side: SidePlan): number {
  return side.ships.reduce((sum, { design, count }) => sum + (design.hull + design.armour) * count, 0);
}

function armamentsOf({ systems }: DesignPlan, enemy: SidePlan): ReturnType<typeof keptArmaments> {
  const against = defencesOf(enemy, sensorsOf(systems));
  const harmful = systems.filter(({ weapon, weakArcs, menace }) => weapon ?? weakArcs ?? menace);
  const key = JSON.stringify([against, harmful.map((one) => [one.arcs, one.weapon, one.weakArcs, one.menace])]);
  return keptArmaments(key, () => {
    const only = (wanted: (system: SystemPlan) => boolean): Profile => profileOf(harmful.filter(wanted), against);
    const loaded = { id: armaments++, profile: only(() => true) };
    const spent = harmful.some(isLimited) ? { id: armaments++, profile: only((one) => !isLimited(one)) } : loaded;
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
  return side.ships.map(({ design, count }) => {
    const { loaded, spent, guns } = armamentsOf(design, enemy);
    setField(build, index, design, Ship.Firepower, build.table(guns));
    return { design, loaded, spent, weight: (count * massOf(enemy)) / (massOf(side) * boxesOf(enemy)) };
  });
}

function keyOf(fleet: Member[], stage: Stage): string {
  return fleet.map((member) => `${member[stage].id}*${member.weight}`).join();
}

function fleetProfile(fleet: Member[], stage: Stage): Profile {
  const weights = fleet.map(({ weight }) => weight);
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

type Store = (key: string, make: () => Field[]) => number;

function compileSideCharts(build: Build, index: number, ours: Member[], theirs: Member[], store: Store): void {
  const side = build.plan.sides[index];
  const doctrine = DOCTRINES.get(side.doctrine)!;
  // The enemy may turn, so its arcs are blurred a little more.
  const swing = Math.min(...theirs.map(({ design }) => turnLimitOf(design))) / 2;
  const threatOf = (stage: Stage): number =>
    store(`threat ${keyOf(theirs, stage)} ${swing} ${doctrine.caution}`, () => {
      const fields = theirs.map((member) => blurOf(member[stage], swing));
      const weights = theirs.map(({ weight }) => weight);
      return [threatChart(mixed(fields, weights), doctrine)];
    });
  const record = new Int32Array(ChartSet.Size);
  record[ChartSet.Threat] = threatOf('loaded');
  record[ChartSet.SpentThreat] = threatOf('spent');
  // Making straight for an enemy behind an anomaly is slower than the pilots' own way round it.
  const obstructed = build.plan.terrain.some(({ rule }) => rule !== 'planet');
  record[ChartSet.Pressing] = obstructed ? record[ChartSet.SpentThreat] : store('pressing', () => [pressingChart()]);
  record[ChartSet.SpeedCosts] = build.table(
    speedCostsFor(Math.min(...side.ships.map(({ design }) => design.thrust || Infinity), 8)),
  );
  record[ChartSet.Aimless] =
    doctrine.aimless === 'random' ? Aimless.Random : doctrine.aimless ? Aimless.Straight : Aimless.No;

  const chartsFor = (member: Member, stage: Stage): number => {
    const wanted = keptRanges(`${doctrine.range} ${keyOf(ours, stage)} ${keyOf(theirs, 'loaded')}`, () =>
      wantedRange(doctrine, fleetProfile(ours, stage), fleetProfile(theirs, 'loaded')),
    );
    const limit = turnLimitOf(member.design);
    record[ChartSet.Now] = store(`own ${member[stage].id} ${side.doctrine} ${wanted} ${limit}`, () =>
      ownCharts(blurOf(member[stage], 0), doctrine, wanted, limit),
    );
    record[ChartSet.Later] = record[ChartSet.Now] + Chart.Size;
    return build.table(record);
  };
  for (const member of ours) {
    const charts = chartsFor(member, 'loaded');
    const spentCharts = member.spent === member.loaded ? charts : chartsFor(member, 'spent');
    setField(build, index, member.design, Ship.Charts, charts);
    setField(build, index, member.design, Ship.SpentCharts, spentCharts);
  }
  stalemates[index] = build.record(Stalemate.Size);
  state[stalemates[index] + Stalemate.Mass] = massOf(side);
}

export function compileCharts(build: Build): void {
  const fleets = [muster(build, 0), muster(build, 1)];
  if (build.plan.movement === 'none') return;
  drawGrid();
  const store: Store = (key, make) => build.once(key, () => build.chart(keptCharts(key, () => rounded(...make()))));
  for (const index of [0, 1]) compileSideCharts(build, index, fleets[index], fleets[1 - index], store);
}
