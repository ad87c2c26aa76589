/** Finds the ships in a file: one ship, a fleet, a list of either, or a saved game. */
import type { Complain, Path } from '../../../core/problems.js';
import { isEntries } from '../../../core/validate.js';

export interface Group {
  /** Ships that are in no fleet have none. */
  fleet?: string;
  path: Path;
  ships: { json: unknown; path: Path }[];
}

const SHIP_FIELDS = ['mass', 'hull', 'systems', 'weapons', 'armour', 'ordnance'];
const EXPORT = 'Give a ship or a fleet as the ship builder (ftShipBuilder) exports it.';

export function nameIn(json: unknown): string | undefined {
  const names = isEntries(json) ? [json.name, json.class] : [];
  return names
    .map((name) => (typeof name === 'string' || typeof name === 'number' ? String(name).trim() : ''))
    .find(Boolean);
}

function groupOf(json: unknown, path: Path, label: string, complain: Complain): Group[] {
  const refuse = (cause: string): Group[] => {
    complain({ path, cause, suggestion: EXPORT });
    return [];
  };
  if (!isEntries(json)) return refuse('This is neither a ship nor a fleet.');
  if ('schema_version' in json) return refuse('This is a file of Full Thrust Fleet Manager, which cannot be imported.');
  if ('ships' in json) {
    if (!Array.isArray(json.ships)) return refuse('This fleet\'s "ships" is not a list.');
    const ships = json.ships.map((ship: unknown, index) => ({ json: ship, path: [...path, 'ships', index] }));
    return [{ fleet: nameIn(json) ?? label, path, ships }];
  }
  if (Array.isArray(json.commands)) {
    const ships = json.commands.flatMap((command: unknown, index) =>
      isEntries(command) && command.name === 'placeShip'
        ? [{ json: command.object, path: [...path, 'commands', index, 'object'] }]
        : [],
    );
    return [{ path, ships }];
  }
  if (SHIP_FIELDS.some((field) => field in json)) return [{ path, ships: [{ json, path }] }];
  return refuse('This is neither a ship nor a fleet: it has no "mass", "hull", "systems" or "ships".');
}

export function groupsIn(json: unknown, label: string, complain: Complain): Group[] {
  let refused = false;
  const noting: Complain = (problem) => {
    refused = true;
    complain(problem);
  };
  const groups = Array.isArray(json)
    ? json.flatMap((item: unknown, index) => groupOf(item, [index], label, noting))
    : groupOf(json, [], label, noting);
  if (!refused && groups.every(({ ships }) => ships.length === 0))
    complain({ path: [], cause: 'The file holds no ships.', suggestion: EXPORT });
  return groups;
}
