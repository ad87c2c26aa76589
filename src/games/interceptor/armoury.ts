/** Opens a scenario: its weapons, designs, fleets and engagements, in that order. */
import type { Armoury } from '../../core/game.js';
import type { Complain, Path } from '../../core/problems.js';
import { refuseUnknown } from '../../core/validate.js';
import { fleetSheet, mapDefined, setupsOf, shipReader } from '../kit/fleets.js';
import { plainRecord } from '../kit/records.js';
import { sum } from '../../core/sum.js';
import { SHIPS } from './data/ships.js';
import { assemble, buildDesign, type BuiltDesign } from './design/build.js';
import { setUp, type BuiltFleet, type Rulebook } from './design/engagement.js';
import { ownRules } from './design/reference.js';
import { openWeaponTypes } from './design/weapons.js';
import { measuresOf } from './exact/measures.js';
import { damageBandsOf, oddsOf, type Query } from './exact/odds.js';
import { rangeTableOf } from './exact/range-table.js';
import { recordSheetOf } from './exact/record-sheet.js';
import type { InterceptorData } from './input/schema.js';
import { MOST_SHIPS } from './plan.js';
import { openTrial } from './pricing/trial.js';

export function openArmoury(data: InterceptorData, complain: Complain): Armoury {
  const weaponTypes = openWeaponTypes(data.weapons, complain);
  const build = (name: string, path: Path): BuiltDesign | undefined =>
    buildDesign(name, data.designs.get(name) ?? {}, weaponTypes, path, complain);
  const designs = new Map([...data.designs.keys()].map((name) => [name, build(name, ['designs', name])]));
  const book: Rulebook = {
    data,
    weaponTypes,
    designCalled(name) {
      const published = SHIPS.get(name);
      const design = designs.get(name) ?? (published && assemble(name, published, weaponTypes, () => {}));
      return design ?? refuseUnknown('design', name, new Set([...data.designs.keys(), ...SHIPS.keys()]));
    },
  };

  const readShips = shipReader(designs, complain, { names: SHIPS.keys(), build });
  const fleets = mapDefined(data.fleets, (fleet, name): BuiltFleet | undefined => {
    const ships = readShips(name, fleet.ships);
    const size = sum([...fleet.ships.values()].map(({ count }) => count));
    if (size <= MOST_SHIPS) return ships && { ...fleet, name, ships };
    const path = ['fleets', name, 'ships'];
    complain({ path, cause: `This fleet has ${size} ships.`, suggestion: `Keep to ${MOST_SHIPS}.` });
    return undefined;
  });
  const carried = [...fleets.values()].flatMap(({ ships }) => ships.flatMap(({ design }) => design.plan.weapons));
  return {
    designs: mapDefined(designs, ({ sheet }) => sheet),
    fleets: mapDefined(fleets, ({ ships }) => fleetSheet(ships, ({ plan }) => plan.cost)),
    setups: setupsOf(data.engagements, fleets, (engagement, pair) => setUp(engagement, pair, book)),
    measures: measuresOf(book),
    odds: (query) => oddsOf(query as Query, book),
    trial: (request) => openTrial(request, book),
    damageBands: () => damageBandsOf(new Set(carried.map(({ name }) => name)), book),
    rangeTable: ({ id }) => rangeTableOf(id, book),
    records: () =>
      [...new Set([...SHIPS.keys(), ...data.designs.keys()])].map((name) =>
        plainRecord(name, book.designCalled(name).sheet, !data.designs.has(name)),
      ),
    recordSheet: (name) => recordSheetOf(name, book),
    rangeUnit: 'hexes',
    ownRules: () => ownRules(data.weapons),
  };
}
