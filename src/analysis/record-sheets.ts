/** The record sheets of the designs and fleets that `ships` lists. */
import type { RecordSheet } from '../core/record-sheet.js';
import { builtInEntries } from '../scenario/built-in-fleets.js';
import type { Scenario } from '../scenario/scenario.js';
import type { ShipsResult } from './ships.js';

export interface SheetSet {
  title: string;
  /** Of a fleet. */
  points?: number;
  /** Each sheet is printed `count` times. */
  ships: { sheet: RecordSheet; count: number }[];
}

export function fleetSheets({ armoury }: Scenario, fleet: string): SheetSet {
  const { points, ships } = armoury.fleets.get(fleet)!;
  const sheets = ships.map(({ design, count }) => ({ sheet: armoury.recordSheet(design, fleet), count }));
  return { title: fleet, points, ships: sheets };
}

/** With no name asked for, they are the scenario's own designs, or if it has none, every built-in one. */
export function recordSheets(scenario: Scenario, { designs, fleets }: ShipsResult, named: boolean): SheetSet[] {
  const own = designs.filter(({ navy }) => navy === null);
  const chosen = own.length > 0 ? own : designs;
  const ofDesigns = [...new Set(chosen.map(({ navy }) => navy))].map((navy) => {
    const some = chosen.filter((design) => design.navy === navy);
    return {
      title: named ? some[0].name : (some[0].navyTitle ?? scenario.title),
      ships: some.map(({ name }) => ({ sheet: scenario.armoury.recordSheet(name), count: 1 })),
    };
  });
  const ofFleets = (named ? fleets : []).map(({ name }) =>
    fleetSheets(scenario.vary({ fleets: builtInEntries(scenario.game, [name], scenario.written), claims: [] }), name),
  );
  return [...ofDesigns, ...ofFleets];
}
