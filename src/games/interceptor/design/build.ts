/** Builds a design, and holds it to the errata's construction limits. */
import { distinct } from '../../../core/distinct.js';
import type { DesignSheet, StandIn } from '../../../core/game.js';
import { attempt, Mistake, type Complain, type Path } from '../../../core/problems.js';
import { sum } from '../../../core/sum.js';
import { SHIPS } from '../data/ships.js';
import {
  FIGHTER_CLASSES,
  MOST_ENGINES,
  MOST_STRUCTURE,
  TONS_PER_HARDPOINT,
  TONS_PER_STRUCTURE,
  USUAL_CREW,
} from '../data/tables.js';
import type { Published } from '../data/weapons.js';
import type { Design, Faces, Line } from '../input/schema.js';
import { MOUNTS, WEDGES, type ShipPlan } from '../plan.js';
import { Limit } from '../resolver/state.js';
import { inherit, requireKeys, standIn } from './inherit.js';
import { weaponCalled, weaponStandIns, type WeaponTypes } from './weapons.js';

export interface BuiltDesign extends Published<Design> {
  plan: ShipPlan;
  sheet: DesignSheet;
  /** With those of its weapons. */
  standIns: StandIn[];
}

/** The rules set no limit on guns. This one is the resolver's. */
const MOST_GUNS = 200;

export const countOf = (lines: Line[]): number => sum(lines.map(({ count }) => count));

function byWedge(key: string, faces: Faces, patrol: boolean): number[] {
  if (typeof faces === 'number') return WEDGES.map(() => faces);
  return WEDGES.map((wedge) => {
    const flank = wedge.includes('-') ? (wedge.split('-')[0] as 'left' | 'right') : undefined;
    if (flank && !patrol && faces[wedge] !== undefined)
      throw new Mistake(`A fighter has no ${wedge} face.`, `Use "${flank}" or "side".`, [key, wedge]);
    const value = faces[wedge] ?? (flank && (faces[flank] ?? faces.side));
    if (value === undefined)
      throw new Mistake(
        `"${key}" has nothing for the ${patrol ? wedge : (flank ?? wedge)}.`,
        'Give bow, side and stern, or one number for all.',
        [key],
      );
    return value;
  });
}

function mounted(key: 'guns' | 'missiles', lines: Line[], weaponTypes: WeaponTypes): ShipPlan['weapons'] {
  return lines.flatMap(({ type, mount, count }, index) => {
    const isGun = weaponCalled(type, weaponTypes, [key, index, 'type']).plan.role === 'gun';
    if (isGun !== (key === 'guns'))
      throw new Mistake(
        `"${type}" ${isGun ? 'is a gun' : 'needs a hardpoint'}.`,
        `List it under "${isGun ? 'guns' : 'missiles'}".`,
        [key, index, 'type'],
      );
    return Array.from({ length: count }, (_, copy) => ({
      name: type,
      mount: MOUNTS.indexOf(mount !== 'wings' ? mount : copy % 2 === 0 ? 'left-wing' : 'right-wing'),
    }));
  });
}

function fighterClass(power: number): string | undefined {
  return Object.entries(FIGHTER_CLASSES).find(([, most]) => power <= most)?.[0];
}

type Warn = (key: string, cause: string, suggestion: string) => void;

/** Returns the most hardpoints that the mass allows. FASA's own ships break that limit, so it is only a warning. */
function checkLimits(name: string, design: Design, hardpoints: number, warn: Warn): number {
  const { kind = 'fighter', mass, engines = [], guns = [], missiles = [] } = design;
  if (engines.length > MOST_ENGINES)
    throw new Mistake(`"${name}" has ${engines.length} engines.`, `A ship may mount at most ${MOST_ENGINES}.`, [
      'engines',
    ]);
  if (countOf(guns) > MOST_GUNS)
    throw new Mistake(`"${name}" has ${countOf(guns)} guns.`, `Keep to ${MOST_GUNS}.`, ['guns']);
  if (countOf(missiles) > hardpoints)
    throw new Mistake(
      `"${name}" carries ${countOf(missiles)} missiles and pods on ${hardpoints} hardpoints.`,
      'Carry fewer, or raise "hardpoints".',
      ['missiles'],
    );
  const tons = TONS_PER_HARDPOINT[kind];
  const allowed = Math.floor(mass! / tons);
  if (hardpoints > allowed)
    warn(
      'hardpoints',
      `"${name}" has ${hardpoints} hardpoints, and its mass of ${mass} allows ${allowed}.`,
      `A ${kind.replace('-', ' ')} may have one for each full ${tons} tons.`,
    );
  if (kind === 'fighter' && !fighterClass(sum(engines)))
    warn(
      'engines',
      `"${name}" has a power rating of ${sum(engines)}, above every class of fighter.`,
      `A heavy fighter has at most ${FIGHTER_CLASSES.heavy}.`,
    );
  return allowed;
}

function warnOfDuds(name: string, design: Design, weaponTypes: WeaponTypes, warn: Warn): void {
  for (const key of ['guns', 'missiles'] as const) {
    for (const { type } of design[key] ?? []) {
      const { role, ecm, templates } = weaponTypes.get(type)!.plan;
      const jams = role === 'ecm-pod' || role === 'ecm-missile';
      if (ecm > 0 || templates.some((rows) => rows.length > 0)) continue;
      const [why, figure] = jams ? ['jams nothing', 'ecm'] : ['can never damage a ship', 'damage'];
      warn(key, `The ${type} of "${name}" ${why}.`, `Raise its "${figure}", or take it out.`);
    }
  }
}

export function assemble(
  name: string,
  { entry, invented }: Published<Design>,
  weaponTypes: WeaponTypes,
  warn: Warn,
): BuiltDesign {
  requireKeys(entry, ['cost', 'mass', 'thrust', 'shields', 'armour'], 'design');
  const { cost = 0, mass = 0, thrust = 0, crew = 1, engines = [], guns = [], missiles = [] } = entry;
  const {
    hardpoints = Math.min(countOf(missiles), 100),
    piloting = USUAL_CREW.piloting,
    gunnery = USUAL_CREW.gunnery,
  } = entry;
  const { structure = Math.max(1, Math.min(MOST_STRUCTURE, Math.floor(mass / TONS_PER_STRUCTURE))) } = entry;
  const patrol = entry.kind === 'patrol-craft';
  const allowed = checkLimits(name, entry, hardpoints, warn);
  // Sorted, so that the order of a design's lists changes nothing.
  const weapons = [...mounted('guns', guns, weaponTypes), ...mounted('missiles', missiles, weaponTypes)].sort(
    (a, b) => a.mount - b.mount || Number(a.name > b.name) - Number(a.name < b.name),
  );
  const carried = weapons.map((weapon) => weaponTypes.get(weapon.name)!);
  if (carried.every(({ plan }) => plan.ecm > 0))
    warn('guns', `"${name}" has nothing to fire, so it is out after one turn.`, 'Give it a gun or a missile.');
  warnOfDuds(name, entry, weaponTypes, warn);
  const shields = byWedge('shields', entry.shields!, patrol);
  const armour = byWedge('armour', entry.armour!, patrol);
  const rated = engines.length > 0 && !patrol && fighterClass(sum(engines));
  const own = standIn(name, invented);
  const sheet = {
    mass,
    usedMass: mass,
    points: cost,
    parts: [{ name: patrol ? 'patrol craft' : rated ? `${rated} fighter` : 'fighter', mass, points: cost }],
    figures: {
      thrust,
      ...(entry['high-thrust'] !== undefined && { 'high-thrust': entry['high-thrust'] }),
      ...(engines.length > 0 && { power: sum(engines) }),
      guns: countOf(guns),
      hardpoints,
      'most-hardpoints': allowed,
      'shots-a-turn': Limit.SlotsPerCrew * crew,
    },
    standIns: own,
  };
  const plan = { name, cost, patrol, structure, thrust, crew, piloting, gunnery, shields, armour, weapons };
  return {
    entry,
    invented,
    plan,
    sheet,
    standIns: distinct([...own, ...carried.flatMap((one) => weaponStandIns(one))]),
  };
}

/** `path` is the design's place in the file, or for a built-in one, the place that names it. */
export function buildDesign(
  name: string,
  given: Design,
  weaponTypes: WeaponTypes,
  path: Path,
  complain: Complain,
): BuiltDesign | undefined {
  const warn: Warn = (key, cause, suggestion) =>
    complain({ path: key in given ? [...path, key] : path, cause, suggestion, warning: true });
  return attempt(path, complain, () => assemble(name, inherit('design', name, given, SHIPS), weaponTypes, warn));
}
