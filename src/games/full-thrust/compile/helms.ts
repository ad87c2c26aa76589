/** Each design's charts, for its side's doctrine against this enemy. */
import type { DesignPlan, SidePlan, SystemPlan } from '../plan.js';
import { Expected, Ship, state } from '../resolver/state.js';
import { ownCharts, speedCostsFor, threatChart, wantedRange, type Field } from '../tactics/charts.js';
import { DOCTRINES } from '../tactics/doctrines.js';
import { defencesOf, fleetProfile, isLimited, profileOf, type Profile } from '../tactics/firepower.js';
import { Aimless, Chart, charts, drawGrid, HelmTable } from '../tactics/pilot.js';
import type { Build } from './build.js';

const everySystem = (design: DesignPlan): SystemPlan[] => design.systems;
const lastingSystems = (design: DesignPlan): SystemPlan[] => design.systems.filter((system) => !isLimited(system));

function turnLimitOf({ thrust, advancedDrive }: DesignPlan): number {
  return Math.min(6, advancedDrive ? thrust : thrust >> 1);
}

function massOf(side: SidePlan): number {
  return side.ships.reduce((sum, { design, count }) => sum + design.mass * count, 0);
}

function scaled(profile: Profile, factor: number): Profile {
  return profile.map((byRange) => byRange.map((mean) => mean * factor));
}

export function compileHelms(build: Build): void {
  let used = 0;
  const store = (field: Field): number => {
    if (used + Chart.Size > charts.length) throw new Error('The fleets have too many designs');
    for (let cell = 0; cell < Chart.Size; cell++) charts[used + cell] = Math.round(field[cell] * Chart.Peak);
    return (used += Chart.Size) - Chart.Size;
  };

  build.plan.sides.forEach((side, index) => {
    const enemy = build.plan.sides[1 - index];
    const [ours, theirs] = [defencesOf(side), defencesOf(enemy)];
    const ships = build.ships.filter((ship) => ship.side === index);
    const setField = (design: DesignPlan, field: Ship, value: number): void => {
      for (const ship of ships) if (ship.design === design) state[ship.at + field] = value;
    };
    for (const { design } of side.ships) {
      const guns = profileOf(
        design.systems.filter((system) => system.weapon),
        theirs,
      );
      setField(
        design,
        Ship.Firepower,
        build.table(guns.flatMap((byRange) => [...byRange].map((mean) => Math.ceil(mean * Expected.Units)))),
      );
    }
    if (build.plan.movement === 'none') return;

    drawGrid();
    const doctrine = DOCTRINES.get(side.doctrine)!;
    const enemyFire = scaled(fleetProfile(enemy, ours, everySystem), massOf(side) / ours.boxes);
    const threat = store(
      threatChart(enemyFire, doctrine, Math.min(...enemy.ships.map(({ design }) => turnLimitOf(design)))),
    );
    const slowestThrust = Math.min(...side.ships.map(({ design }) => design.thrust || Infinity), 8);
    const speedCosts = build.table(speedCostsFor(slowestThrust));

    const helmFor = (design: DesignPlan, systemsOf: typeof everySystem): number => {
      const wanted = wantedRange(
        doctrine,
        scaled(fleetProfile(side, theirs, systemsOf), massOf(enemy) / theirs.boxes),
        enemyFire,
      );
      const { now, later } = ownCharts(profileOf(systemsOf(design), theirs), doctrine, wanted, turnLimitOf(design));
      const record = new Int32Array(HelmTable.Size);
      record[HelmTable.Now] = store(now);
      record[HelmTable.Later] = store(later);
      record[HelmTable.Threat] = threat;
      record[HelmTable.SpeedCosts] = speedCosts;
      record[HelmTable.Aimless] =
        doctrine.aimless === 'random' ? Aimless.Random : doctrine.aimless ? Aimless.Straight : Aimless.No;
      return build.table(record);
    };
    for (const { design } of side.ships) {
      const helm = helmFor(design, everySystem);
      setField(design, Ship.Helm, helm);
      setField(design, Ship.SpentHelm, design.systems.some(isLimited) ? helmFor(design, lastingSystems) : helm);
    }
  });
}
