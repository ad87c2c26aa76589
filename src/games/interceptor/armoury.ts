/** Opens a scenario: its weapons, designs, fleets and engagements, in that order. */
import type { Armoury, FleetSheet, Setup } from '../../core/game.js';
import { didYouMean, Mistake, type Complain, type Path } from '../../core/problems.js';
import { SHIPS } from './data/ships.js';
import { assemble, buildDesign, type BuiltDesign } from './design/build.js';
import { setUp, type BuiltFleet, type Rulebook } from './design/engagement.js';
import { ownRules } from './design/reference.js';
import { openWeaponTypes, sum } from './design/weapons.js';
import { measuresOf } from './exact/measures.js';
import { damageBandsOf, oddsOf, type Query } from './exact/odds.js';
import { rangeTableOf } from './exact/range-table.js';
import type { InterceptorData } from './input/schema.js';
import { MOST_SHIPS } from './plan.js';
import { openTrial } from './pricing/trial.js';

function fleetSheet({ ships }: BuiltFleet): FleetSheet {
  const listed = ships.map(({ design: { plan }, count }) => ({ design: plan.name, count, points: plan.cost }));
  return { points: sum(listed.map(({ count, points }) => count * points)), ships: listed };
}

export function openArmoury(data: InterceptorData, complain: Complain): Armoury {
  const weaponTypes = openWeaponTypes(data.weapons, complain);
  const designs = new Map(
    [...data.designs].map(([name, design]) => [
      name,
      buildDesign(name, design, weaponTypes, ['designs', name], complain),
    ]),
  );
  const unknown = (name: string): [string, string] => [
    `There is no design called "${name}".`,
    didYouMean(name, new Set([...data.designs.keys(), ...SHIPS.keys()])),
  ];
  const fielded = (name: string, path: Path): BuiltDesign | undefined => {
    if (!designs.has(name) && SHIPS.has(name)) designs.set(name, buildDesign(name, {}, weaponTypes, path, complain));
    if (!designs.has(name)) {
      const [cause, suggestion] = unknown(name);
      complain({ path, cause, suggestion });
    }
    return designs.get(name);
  };
  const book: Rulebook = {
    data,
    weaponTypes,
    designCalled(name) {
      const published = SHIPS.get(name);
      const design = designs.get(name) ?? (published && assemble(name, published, weaponTypes, () => {}));
      if (design) return design;
      throw designs.has(name)
        ? new Mistake(`The design "${name}" has a mistake.`, 'Put that right first.')
        : new Mistake(...unknown(name));
    },
  };

  const fleets = new Map<string, BuiltFleet>();
  for (const [name, fleet] of data.fleets) {
    const path = ['fleets', name, 'ships'];
    const ships = [...fleet.ships].flatMap(([id, count]) => {
      const design = fielded(id, [...path, id]);
      return design ? [{ design, count }] : [];
    });
    const size = sum([...fleet.ships.values()]);
    if (size > MOST_SHIPS)
      complain({ path, cause: `This fleet has ${size} ships.`, suggestion: `Keep to ${MOST_SHIPS}.` });
    else if (ships.length === fleet.ships.size) fleets.set(name, { ...fleet, name, ships });
  }

  const setups = new Map<string, Setup>();
  for (const engagement of data.engagements) {
    const sides = engagement.sides.flatMap((side) => fleets.get(side) ?? []);
    if (sides.length === 2) setups.set(engagement.name, setUp(engagement, sides, book));
  }
  const carried = [...fleets.values()].flatMap(({ ships }) => ships.flatMap(({ design }) => design.plan.weapons));
  return {
    designs: new Map([...designs].flatMap(([name, design]) => (design ? [[name, design.sheet]] : []))),
    fleets: new Map([...fleets].map(([name, fleet]) => [name, fleetSheet(fleet)])),
    setups,
    measures: measuresOf(book),
    odds: (query) => oddsOf(query as Query, book),
    trial: (request) => openTrial(request, book),
    damageBands: () => damageBandsOf(new Set(carried.map(({ name }) => name)), book),
    rangeTable: ({ id }) => rangeTableOf(id, book),
    rangeUnit: 'hexes',
    ownRules: () => ownRules(data.weapons),
  };
}
