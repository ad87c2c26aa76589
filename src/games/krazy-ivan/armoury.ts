/** Opens a scenario: its sheets, plans and exact figures. */
import type { Armoury, DesignSheet } from '../../core/game.js';
import type { Complain } from '../../core/problems.js';
import { fleetSheet, mapDefined, setupsOf, shipReader } from '../kit/fleets.js';
import { plainRecord } from '../kit/records.js';
import { sum } from '../../core/sum.js';
import { designStandIns, setUp, type Fleet } from './design/engagement.js';
import { warnOfIdle } from './design/idle.js';
import { ownRules } from './design/reference.js';
import { openRulebook, type Design } from './design/rulebook.js';
import { damageBandsOf, measuresOf, oddsOf, type Shot } from './exact/odds.js';
import { rangeTableOf } from './exact/range-table.js';
import { recordSheetOf } from './exact/record-sheet.js';
import type { KrazyIvanData } from './input/schema.js';
import { Most } from './plan.js';
import { openTrial } from './pricing/trial.js';

function designSheet(design: Design): DesignSheet {
  const { hull, armour, stealth, speed, tubes, points, racks } = design.plan;
  const torpedoes = racks.map(({ torpedo, count }, index) => ({
    name: `${count} × ${torpedo.name}`,
    mass: 0,
    points: count * design.carried[index].values.cost,
  }));
  return {
    mass: 0,
    usedMass: 0,
    points,
    parts: [{ name: 'boat', mass: 0, points: design.values.points }, ...torpedoes],
    figures: { hull, armour, stealth, speed, tubes, torpedoes: racks.reduce((sum, { count }) => sum + count, 0) },
    standIns: designStandIns(design),
  };
}

export function openArmoury(data: KrazyIvanData, complain: Complain): Armoury {
  const book = openRulebook(data, complain);
  const readShips = shipReader(book.designs, complain);
  const fleets = mapDefined(data.fleets, ({ ships, ...orders }, name): Fleet | undefined => {
    const boats = readShips(name, ships);
    const size = sum([...ships.values()].map(({ count }) => count));
    const path = ['fleets', name, 'ships'];
    if (size > Most.Boats)
      complain({ path, cause: `This fleet has ${size} boats.`, suggestion: `Keep to ${Most.Boats} a side.` });
    return boats && { name, orders, boats };
  });
  const fielded = [...fleets.values()].flatMap(({ boats }) => boats.map(({ design }) => design));
  const afloat = new Set(fielded);
  const shown = [...book.designs].filter(([name, design]) => data.designs.has(name) || afloat.has(design));
  warnOfIdle(shown, data, book, complain);
  return {
    designs: mapDefined(shown, designSheet),
    fleets: mapDefined(fleets, ({ boats }) => fleetSheet(boats, ({ plan }) => plan.points)),
    setups: setupsOf(data.engagements, fleets, (engagement, pair) => setUp(pair, engagement, book)),
    measures: measuresOf(book),
    odds: (query) => oddsOf(query as Shot, book),
    trial: (request) => openTrial(request, book),
    damageBands: () => damageBandsOf(fielded, book),
    rangeTable: ({ id }) => rangeTableOf(id, book),
    records: () =>
      [...book.designs].map(([name, design]) => plainRecord(name, designSheet(design), !data.designs.has(name))),
    recordSheet: (name) => recordSheetOf(name, book),
    rangeUnit: 'inches',
    ownRules: () => ownRules(book),
  };
}
