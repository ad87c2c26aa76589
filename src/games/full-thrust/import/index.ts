/** The ship builder's files as designs and fleets, costed afresh. */
import { z } from 'zod';
import type { DesignSheet, Imported } from '../../../core/game.js';
import { attempt, type Complain, type Path } from '../../../core/problems.js';
import { validate } from '../../../core/validate.js';
import { openArmoury } from '../armoury.js';
import { sections } from '../input/schema.js';
import { groupsIn, nameIn } from './containers.js';
import { shipSchema, type Guns, type Ship } from './format.js';
import { designOf } from './ship.js';

interface Read {
  design: object;
  guns: Guns;
  heading: string;
  warnings: string[];
}

const LATER_GUN = 'Not in the Fleet Books. Its figures are from Project Continuum, which the builder follows.';
const library = z.object(sections);

/** Builds the design as `check` would. */
function costOf(design: object, guns: Guns, complain: Complain): DesignSheet | undefined {
  const data = validate(library, { weapons: Object.fromEntries(guns), designs: { ship: design } }, [], complain);
  return data && openArmoury({ ...data, fleets: new Map(), engagements: [] }, complain).designs.get('ship');
}

function pointsOf({ points, figures }: DesignSheet): string {
  return `${points} points${figures.pointsWithFighters ? ` (${figures.pointsWithFighters} with its fighters)` : ''}`;
}

/** Files differ in whether they count fighters, and do not say which they do. */
function storedPoints({ points: stored }: Ship, sheet: DesignSheet): string[] {
  const fresh = [sheet.points, sheet.figures.pointsWithFighters];
  if (stored === undefined || fresh.includes(stored)) return [];
  const old = fresh.includes(stored + sheet.mass)
    ? ' Files saved before mid-January 2023 leave out the basic hull.'
    : '';
  return [`The file says ${stored} points, but by the Fleet Books it costs ${pointsOf(sheet)}.${old}`];
}

function readShip(json: unknown, name: string, path: Path, complain: Complain): Read | undefined {
  const refuse: Complain = (problem) => complain({ ...problem, cause: `${name}: ${problem.cause}` });
  const ship = validate(shipSchema, json, path, refuse);
  const notes = new Set<string>();
  const guns: Guns = new Map();
  const design = ship && attempt(path, refuse, () => designOf(ship, (text) => notes.add(text), guns));
  if (!ship || !design) return undefined;

  const sheet = costOf(design, guns, ({ cause, suggestion, warning }) => {
    // The note stands beside the ship's own name, and not the one that it is costed under.
    if (warning) notes.add(cause.replace(' of "ship"', ''));
    else
      refuse({
        path,
        cause,
        suggestion: `${suggestion} These are the Fleet Books' rules; the builder's differ for some systems.`,
      });
  });
  if (!sheet) return undefined;
  const spare = sheet.mass - sheet.usedMass;
  return {
    design,
    guns,
    heading: `${ship.class ? `${ship.class}, ` : ''}${pointsOf(sheet)}`,
    warnings: [
      ...notes,
      ...(spare > 0 ? [`${spare} of its ${sheet.mass} mass is unused, and counts as cargo.`] : []),
      ...storedPoints(ship, sheet),
    ],
  };
}

/** The name, or else the first of "Name (2)", "Name (3)" and so on that is free. */
function freeName(name: string, taken: Imported[]): string {
  let free = name;
  for (let number = 2; taken.some((entry) => entry.name === free); number++) free = `${name} (${number})`;
  return free;
}

/** The order of a ship's entries does not make it another design. */
function likeness(name: string, { design, warnings }: Read): string {
  const { systems, ...rest } = design as { systems: object[] };
  return JSON.stringify([name, rest, systems.map((line) => JSON.stringify(line)).sort(), warnings.toSorted()]);
}

export function importShips(json: unknown, label: string, complain: Complain): Imported[] {
  const designs: Imported[] = [];
  const fleets: Imported[] = [];
  const guns: Guns = new Map();
  const names = new Map<string, string>();
  const warn = (path: Path, cause: string): void => complain({ path, cause, suggestion: '', warning: true });

  const addDesign = (ship: unknown, path: Path): string | undefined => {
    const given = nameIn(ship) ?? (path.length > 0 ? 'Unnamed ship' : label);
    const read = readShip(ship, given, path, complain);
    if (!read) return undefined;
    const key = likeness(given, read);
    if (!names.has(key)) {
      const name = freeName(given, designs);
      const warnings = [
        ...(name === given ? [] : [`A different ship is already called "${given}".`]),
        ...read.warnings,
      ];
      for (const warning of warnings) warn(path, `${name}: ${warning}`);
      designs.push({ section: 'designs', name, value: read.design, comments: [read.heading, ...warnings] });
      names.set(key, name);
      for (const gun of read.guns) guns.set(...gun);
    }
    return names.get(key);
  };

  for (const { fleet, path, ships } of groupsIn(json, label, complain)) {
    const fielded = ships.flatMap((ship) => addDesign(ship.json, ship.path) ?? []);
    if (fleet === undefined) continue;
    if (fielded.length === 0) {
      warn(path, `The fleet "${fleet}" has no ships to import, and is left out.`);
      continue;
    }
    const counts = new Map<string, number>();
    for (const name of fielded) counts.set(name, (counts.get(name) ?? 0) + 1);
    const comments =
      fielded.length < ships.length ? [`Incomplete: ${fielded.length} of the file's ${ships.length} ships.`] : [];
    fleets.push({ section: 'fleets', name: freeName(fleet, fleets), value: { ships: counts }, comments });
  }
  const weapons = [...guns].map(([name, value]) => ({ section: 'weapons', name, value, comments: [LATER_GUN] }));
  return [...weapons, ...designs, ...fleets];
}
