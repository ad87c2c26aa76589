/** Each design's fire at every arc, range band and screen level. */
import { Arc } from '../weapons/arcs.js';
import { Solution, SolutionTable, Shot, spareSolutions, workOutSolution } from '../resolver/solutions.js';
import { Contact, Contacts, Row, WeaponTable } from '../resolver/contacts.js';
import { Ship, state, System, tables, type ShipAt, type ContactAt } from '../resolver/state.js';
import type { Build, BuiltShip } from './build.js';

const ARCS = 2 * Arc.Count;
/** For all designs together. Those that do not fit have their solutions worked out in the fight. */
const ROOM = 1 << 19;

function weaponsOf({ systems }: BuiltShip): number[] {
  return systems.filter(({ plan }) => plan.weapon).map(({ at }) => at);
}

/** The quarter inches at which some weapon enters another band, or goes out of reach. */
function bandStarts(weapons: number[]): number[] {
  const weaponTables = new Set<number>();
  for (const system of weapons)
    for (let arc = 0; arc < ARCS; arc++) weaponTables.add(tables[state[system + System.Mount] + arc]);
  const starts = new Set([0]);
  for (const weapon of weaponTables) {
    const [steps, rows] = [tables[weapon + WeaponTable.Steps], weapon + WeaponTable.Rows];
    for (let step = 1; step < steps; step++) if (tables[rows + step] !== tables[rows + step - 1]) starts.add(step);
    starts.add(steps);
  }
  return [...starts].sort((a, b) => a - b);
}

function compileTable(build: Build, ship: ShipAt, size: number, starts: number[]): number {
  const table = [size, starts.at(-1)!];
  starts.forEach((start, band) => {
    const run = build.space(ARCS * Row.ScreenLevels * size);
    for (let cell = 0; cell < ARCS * Row.ScreenLevels; cell++)
      workOutSolution(run + cell * size, ship, Math.floor(cell / Row.ScreenLevels), start, cell % Row.ScreenLevels, 0);
    while (table.length - SolutionTable.Runs < (starts[band + 1] ?? start + 1)) table.push(run);
  });
  return build.table(table);
}

export function compileSolutions(build: Build): void {
  const known = [new Map<unknown, number>(), new Map<unknown, number>()];
  let room = ROOM;
  let largest: number = Solution.Shots;
  for (const ship of build.ships) {
    if (!known[ship.side].has(ship.design)) {
      const weapons = weaponsOf(ship);
      const size = Solution.Shots + weapons.length * Shot.Size;
      const starts = bandStarts(weapons);
      largest = Math.max(largest, size);
      room -= starts.length * ARCS * Row.ScreenLevels * size;
      known[ship.side].set(ship.design, room < 0 ? 0 : compileTable(build, ship.at, size, starts));
    }
    state[ship.at + Ship.Solutions] = known[ship.side].get(ship.design)!;
  }
  for (let contact: ContactAt = Contacts.First; contact <= Contacts.Spare; contact += Contact.Size)
    spareSolutions[contact] = build.space(largest);
}
