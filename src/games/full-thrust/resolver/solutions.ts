/** What each of a ship's weapons would fire at a contact. For the usual shots it is worked out as the plan loads. */
import { least } from '../../../core/branchless.js';
import { integers } from '../../../core/memory.js';
import { Contact, contacts, Contacts, Row, stepOf, volleyIn } from './contacts.js';
import { Ship, state, System, SystemSpacing, tables, type ShipAt, type ContactAt } from './state.js';
import { Volley } from './volley.js';

/** A record in `tables`. */
export const enum Solution {
  /** The expected damage of all the ship's weapons, and then of each firecon group's. */
  Total,
  Groups,
  /** A Shot for each weapon, in the order of the ship's systems. */
  Shots = Groups + 3,
}

export const enum Shot {
  Volley,
  Mean,
  Size,
}

/** A design's record in `tables`. */
export const enum SolutionTable {
  /** Of one Solution. */
  Size,
  /** The first quarter inch at which no weapon reaches. */
  LastStep,
  /** By quarter inch: the start of a run of Solutions, by arc and then screen level. */
  Runs,
}

/** By contact: room in `tables` for a Solution that has to be worked out in the fight. */
export const spareSolutions = integers(Contacts.Spare + 1);

export function workOutSolution(
  solution: number,
  ship: ShipAt,
  arc: number,
  step: number,
  screens: number,
  modifier: number,
): void {
  for (let field = 0; field < Solution.Shots; field++) tables[solution + field] = 0;
  const last = state[ship + Ship.WeaponsEnd];
  let shot = solution + Solution.Shots;
  for (let system = state[ship + Ship.Systems]; system < last; system += SystemSpacing.Stride, shot += Shot.Size) {
    const volley = (tables[shot + Shot.Volley] = volleyIn(system, arc, step, screens, modifier));
    const mean = (tables[shot + Shot.Mean] = tables[volley + Volley.Mean]);
    tables[solution + Solution.Total] += mean;
    tables[solution + Solution.Groups + state[system + System.FireconGroup]] += mean;
  }
}

export function solutionFor(ship: ShipAt, contact: ContactAt): number {
  const arc = contacts[contact + Contact.Arc];
  const screens = contacts[contact + Contact.Screens];
  const modifier = contacts[contact + Contact.Modifier];
  const table = state[ship + Ship.Solutions];
  if (table === 0 || (modifier | state[ship + Ship.Retrained]) !== 0) {
    workOutSolution(spareSolutions[contact], ship, arc, stepOf(contact), screens, modifier);
    return spareSolutions[contact];
  }
  const run = tables[(table + SolutionTable.Runs + least(stepOf(contact), tables[table + SolutionTable.LastStep])) | 0];
  return (run + Math.imul(Math.imul(arc, Row.ScreenLevels) + screens, tables[table + SolutionTable.Size])) | 0;
}
