/** Whom a rule is tried against, and on what table. Changing either makes evidence stale. */
import { z } from 'zod';
import { Mistake } from '../../../core/problems.js';
import { quote } from '../../../core/validate.js';
import { buyInProportion } from '../../../core/budget.js';
import type { Fielded } from '../../kit/fleets.js';
import { sum } from '../../../core/sum.js';
import { PUBLISHED_FLEETS } from '../data/fleets.js';
import { PUBLISHED } from '../data/ships.js';
import type { BuiltDesign } from '../design/build.js';
import { parse } from '../input/keys.js';
import { engagementKeys, fleetKeys, MOST_SHIPS, type Design, type Engagement, type Fleet } from '../input/schema.js';
import { GAUNTLET } from './gauntlet.js';
import type { HostBuilder } from './hosts.js';
import type { Subject } from './subject.js';

export interface Field {
  /** Each opponent by the names of its fleets, smallest first. A host meets one of them. */
  opponents: string[][];
  /** Each fleet is bought to this size, if it is given. */
  points?: number;
  meeting: Omit<Engagement, 'name' | 'sides'>;
}

export const PLAIN_FLEET = { ...parse(z.object(fleetKeys), {}), ships: new Map() } as Fleet;

export const BUILT_IN_FLEETS: ReadonlyMap<string, Fleet> = new Map(
  [...PUBLISHED_FLEETS].flatMap(([id, { ships, aliases }]) =>
    [id, ...aliases].map((name): [string, Fleet] => [name, { ...PLAIN_FLEET, ships: new Map(Object.entries(ships)) }]),
  ),
);

/**
 * Fleets close by about 20 inches a turn. From one fixed range the first volleys would always fall in the same bands,
 * and a weapon that just reached them would be worth far more than one that just did not.
 */
const MEETING = { range: 40, 'range-spread': 20, table: { length: 84, width: 48 } };

/** The four navies of Fleet Book 1. The Kra'Vak are left out, as most games are not against them. */
export const USUAL_FIELD: Field = {
  opponents: ['nac', 'nsl', 'fse', 'esu'].map((navy) => [`${navy}-1500`, `${navy}-3000`]),
  meeting: parse(z.object(engagementKeys), MEETING) as Field['meeting'],
};

/** A whole fleet, or one design that is fielded in any number. */
export interface Opponent {
  name: string;
  fleet: Fleet;
  ships: Fielded<BuiltDesign>[];
  wholeFleet: boolean;
  /** Of the whole fleet, or of one ship. */
  points: number;
  doctrines: string[];
}

/** The designs and fleets that an opponent can be named from, and the field that sets a fleet's size. */
export interface Roster {
  field: Field;
  designs: ReadonlyMap<string, Design>;
  fleets: ReadonlyMap<string, Fleet>;
}

export function doctrinesFor({ plan }: BuiltDesign): string[] {
  const gunnery = ['close', 'stand-off', 'broadside'];
  return plan.systems.some((system) => system.menace) ? [...gunnery, 'missile', 'carrier'] : gunnery;
}

export function opponentNames({ designs, fleets }: Roster): string[] {
  return [...GAUNTLET.keys(), ...designs.keys(), ...fleets.keys()];
}

export function costOf(ships: Fielded<BuiltDesign>[]): number {
  return sum(ships.map(({ design, count }) => count * design.plan.points));
}

/** The list in its own proportions, as a scenario's `points` would buy it. */
export function boughtTo(budget: number, name: string, list: Fielded<BuiltDesign>[]): Fielded<BuiltDesign>[] {
  const listed = list.map(({ design, count }) => ({ count, points: design.plan.points }));
  const bought = buyInProportion(listed, budget, { topUp: true });
  if (!bought || sum(bought.counts) > MOST_SHIPS)
    throw new Mistake(
      `${budget} points would buy more than ${MOST_SHIPS} ships of ${quote(name)}.`,
      'Use fewer points.',
    );
  if (bought.spent === 0) {
    const least = Math.ceil(Math.min(...listed.map(({ points }) => points)));
    throw new Mistake(`${budget} points buy no ship of ${quote(name)}.`, `Write "points: ${least}" or more.`);
  }
  return list.map((line, index) => ({ ...line, count: bought.counts[index] })).filter(({ count }) => count > 0);
}

export function fleetOpponent(
  name: string,
  { advice }: Pick<Subject, 'advice'>,
  builder: HostBuilder,
  { designs, fleets, field }: Roster,
): Opponent {
  const fleet = fleets.get(name)!;
  // A scenario's own "furious" must not change the opposition that it is priced against.
  const source = fleet === BUILT_IN_FLEETS.get(name) ? PUBLISHED : designs;
  const list = [...fleet.ships].map(([design, line]) => ({
    ...line,
    design: builder.enlarged(design, source.get(design)!, advice.enemyCarries ?? []),
  }));
  const ships = field.points === undefined ? list : boughtTo(field.points, name, list);
  return {
    name,
    fleet,
    ships,
    wholeFleet: true,
    points: costOf(ships),
    doctrines: [fleet.doctrine, fleet.doctrine === 'close' ? 'stand-off' : 'close'],
  };
}

/** A name is first the gauntlet's, then a design's, then a fleet's. */
export function namedOpponent(
  name: string,
  subject: Pick<Subject, 'advice'>,
  builder: HostBuilder,
  roster: Roster,
): Opponent {
  const known = GAUNTLET.get(name);
  const draft = known?.draft ?? roster.designs.get(name);
  if (!draft) return fleetOpponent(name, subject, builder, roster);
  const design = builder.enlarged(name, draft, subject.advice.enemyCarries ?? []);
  const doctrines = known?.doctrines ?? doctrinesFor(design);
  return {
    name,
    fleet: PLAIN_FLEET,
    ships: [{ design, count: 1 }],
    wholeFleet: false,
    points: design.plan.points,
    doctrines,
  };
}

/** With fewer ships than this, one more is too large a step to read an even fight between. */
const FEWEST_SHIPS = 5.3;

/** Of one opponent's fleets, the smallest that is a match for enough ships of this cost. */
export function sizeFor(fleets: Opponent[], shipPoints: number): Opponent {
  return fleets.find(({ points }) => points >= FEWEST_SHIPS * shipPoints) ?? fleets.at(-1)!;
}
