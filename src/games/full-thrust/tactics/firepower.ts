/** What a design can expect to do to an enemy fleet in one turn, by arc and range. */
import { Arc, covers } from '../design/arcs.js';
import type { DesignPlan, SidePlan, SystemPlan } from '../plan.js';
import { Firepower } from '../resolver/contacts.js';
import { meanDamage, volleyOf } from '../weapons/volley.js';
import type { Weapon } from '../weapons/weapon.js';

/** Mean damage by arc, then whole inches. */
export type Profile = Float64Array[];

/** A fleet's defences, averaged over its ships by their boxes. */
export interface Defences {
  /** The share at each screen level. */
  screens: number[];
  bandScale: number;
  boxes: number;
}

/** A weapon that will run dry counts for what it adds over a fight of this many turns' firing. */
const TURNS_OF_FIRE = 2;

export function defencesOf(side: SidePlan): Defences {
  const defences = { screens: [0, 0, 0], bandScale: 0, boxes: 0 };
  for (const { design, count } of side.ships) defences.boxes += count * (design.hull + design.armour);
  for (const { design, count } of side.ships) {
    const share = (count * (design.hull + design.armour)) / defences.boxes;
    defences.screens[Math.min(2, design.systems.filter((system) => system.rules[0] === 'screen').length)] += share;
    defences.bandScale += share * Math.min(1, ...design.systems.map((system) => system.bandScale ?? 1));
  }
  return defences;
}

export function isLimited(system: SystemPlan): boolean {
  return system.weapon?.ammo !== undefined || system.menace?.limited === true;
}

function meansOf(weapon: Weapon, against: Defences): { to: number; mean: number }[] {
  const weight = Math.min(1, (weapon.ammo ?? Infinity) / TURNS_OF_FIRE) * (weapon.sideEffect ?? 1);
  return weapon.bands.map((band) => ({
    to: band.to * against.bandScale + 1e-9,
    mean: against.screens.reduce(
      (mean, share, screens) =>
        mean + (share && weight * share * meanDamage(volleyOf(weapon, band, { screens, rerolls: true }))),
      0,
    ),
  }));
}

export function emptyProfile(): Profile {
  return Array.from({ length: Arc.Count }, () => new Float64Array(Firepower.Ranges));
}

export function profileOf(systems: readonly SystemPlan[], against: Defences): Profile {
  const profile = emptyProfile();
  const add = (arcs: number, bands: { to: number; mean: number }[]): void => {
    profile.forEach((byRange, arc) => {
      if (!covers(arcs, arc)) return;
      let range = 0;
      for (const { to, mean } of bands) for (; range <= to && range < Firepower.Ranges; range++) byRange[range] += mean;
    });
  };
  const noAft = ~(1 << Arc.A);
  for (const { arcs, weapon, weakArcs, menace } of systems) {
    if (weapon) add(arcs & noAft, meansOf(weapon, against));
    if (weakArcs) add(weakArcs.arcs & noAft, meansOf(weakArcs.weapon, against));
    if (menace) add(arcs, menace.bands);
  }
  return profile;
}

/** A whole fleet's profile, for each unit of its mass. Points play no part, so a listed cost cannot sway a pilot. */
export function fleetProfile(
  side: SidePlan,
  against: Defences,
  systemsOf: (design: DesignPlan) => SystemPlan[],
): Profile {
  const total = emptyProfile();
  const mass = side.ships.reduce((sum, { design, count }) => sum + design.mass * count, 0);
  for (const { design, count } of side.ships) {
    profileOf(systemsOf(design), against).forEach((byRange, arc) => {
      byRange.forEach((mean, range) => (total[arc][range] += (mean * count) / mass));
    });
  }
  return total;
}
