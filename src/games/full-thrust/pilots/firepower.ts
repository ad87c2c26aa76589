/** What a design can expect to do to an enemy fleet in one turn, by arc and range. */
import { ALL_ARCS, Arc, covers } from '../weapons/arcs.js';
import type { SidePlan, SystemPlan } from '../plan.js';
import { Firepower } from '../resolver/contacts.js';
import { massesToAimAt, type Target } from '../weapons/targets.js';
import { meanAppeal, meanDamage, volleyOf, type Volley } from '../weapons/volley.js';
import { waitOf, type Weapon, type Zone } from '../weapons/weapon.js';

/** Mean damage by arc, then whole inches. */
export type Profile = Float64Array[];

/** A fleet's defences, averaged over its ships by their boxes. */
export interface Defences {
  /** The share at each screen level. */
  screens: number[];
  bandScale: number;
  /** Only for weapons that name the target's mass. */
  targets?: Target[];
}

/** A weapon that will run dry counts for what it adds over a fight of this many turns' firing. */
const TURNS_OF_FIRE = 2;

/** Shares are rounded to this many parts, so that fleets of nearly the same mix have the same charts. */
const PARTS = 16;
/** What one level of stealth shrinks range bands to. */
const ONE_LEVEL = 3 / 4;

/** The levels of stealth that the best of these sensors take off. */
export function sensorsOf(systems: readonly SystemPlan[]): number {
  return Math.max(0, ...systems.map(({ rules, data }) => (rules[0] === 'sensors' ? Number(data?.grade) : 0)));
}

function bandScaleOf(systems: readonly SystemPlan[], sensors: number): number {
  const scale = Math.min(1, ...systems.map((system) => system.bandScale ?? 1));
  if (sensors === 0) return scale;
  return sensors === 1 && scale < ONE_LEVEL ? ONE_LEVEL : 1;
}

/** As a ship with these `sensors` finds them. */
export function defencesOf(side: SidePlan, sensors: number): Defences {
  const screens = [0, 0, 0];
  let boxes = 0;
  let sixtieths = 0;
  for (const { design, count } of side.ships) {
    const own = count * (design.hull + design.armour);
    boxes += own;
    screens[Math.min(2, design.systems.filter((system) => system.rules[0] === 'screen').length)] += own;
    sixtieths += own * Math.round(60 * bandScaleOf(design.systems, sensors));
  }
  const parts = screens.map((own) => Math.round((PARTS * own) / boxes));
  const whole = parts[0] + parts[1] + parts[2];
  return { screens: parts.map((part) => part / whole), bandScale: Math.round(sixtieths / boxes) / 60 };
}

export function isLimited(system: SystemPlan): boolean {
  return system.weapon?.ammo !== undefined || system.menace?.limited === true;
}

function meansOf(
  weapon: Weapon,
  against: Defences,
  expected: (volley: Volley) => number,
): { to: number; mean: number }[] {
  const weight =
    Math.min(1 / (waitOf(weapon) + 1), (weapon.ammo ?? Infinity) / TURNS_OF_FIRE) * (weapon.sideEffect ?? 1);
  const [targetMass] = massesToAimAt(weapon, against.targets);
  return weapon.bands.map((band) => ({
    to: band.to * against.bandScale + 1e-9,
    mean: against.screens.reduce(
      (mean, share, screens) =>
        mean + (share && weight * share * expected(volleyOf(weapon, band, { screens, rerolls: true, targetMass }))),
      0,
    ),
  }));
}

const EVERYWHERE: Zone = { arcs: ALL_ARCS, from: 0, to: Firepower.Ranges };

function emptyProfile(): Profile {
  return Array.from({ length: Arc.Count }, () => new Float64Array(Firepower.Ranges));
}

export function profileOf(systems: readonly SystemPlan[], against: Defences): Profile {
  const profile = emptyProfile();
  const add = (arcs: number, bands: { to: number; mean: number }[], zone = EVERYWHERE): void => {
    profile.forEach((byRange, arc) => {
      if (!covers(arcs & zone.arcs, arc)) return;
      const last = Math.min(zone.to, Firepower.Ranges - 1);
      let range = zone.from;
      for (const { to, mean } of bands) for (; range <= to && range <= last; range++) byRange[range] += mean;
    });
  };
  const noAft = ~(1 << Arc.A);
  const addGun = (arcs: number, weapon: Weapon): void => {
    add(arcs & noAft, meansOf(weapon, against, meanDamage));
    for (const appeal of weapon.appeal?.zones ?? [])
      add(
        arcs & noAft,
        meansOf(weapon, against, (volley) => meanAppeal({ appeal }, volley)),
        appeal,
      );
  };
  for (const { arcs, weapon, weakArcs, menace } of systems) {
    if (weapon) addGun(arcs, weapon);
    if (weakArcs) addGun(weakArcs.arcs, weakArcs.weapon);
    if (menace) add(arcs, menace.bands);
  }
  return profile;
}

/** The weighted sum of lists of one length. */
export function mixed(lists: Float64Array[], weights: number[]): Float64Array {
  const total = new Float64Array(lists[0].length);
  lists.forEach((list, index) => {
    const weight = weights[index];
    for (let cell = 0; cell < total.length; cell++) total[cell] += list[cell] * weight;
  });
  return total;
}

/** Inches, and the share of shots that are fired from about there. */
const USUAL_RANGES = [
  [5, 0.25],
  [10, 0.3],
  [15, 0.2],
  [21, 0.15],
  [30, 0.1],
];
const USUAL_DEFENCES: Defences = { screens: [0.7, 0.3, 0], bandScale: 1 };
/** A weapon counts for this much of its best arc's fire, and for this much more of each arc's. */
const BEST_ARC = 0.6;
const EACH_ARC = 0.08;

/** One figure for a system's fire: its mean damage a turn at the usual ranges and arcs. */
export function punchOf(system: SystemPlan): number {
  const byArc = profileOf([system], USUAL_DEFENCES).map((byRange) =>
    USUAL_RANGES.reduce((sum, [range, share]) => sum + share * byRange[range], 0),
  );
  return BEST_ARC * Math.max(...byArc) + EACH_ARC * byArc.reduce((sum, mean) => sum + mean);
}
