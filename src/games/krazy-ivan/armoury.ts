/** Opens a scenario: its sheets, plans and exact figures. */
import type { Armoury, DesignSheet, FleetSheet } from '../../core/game.js';
import { attempt, type Complain } from '../../core/problems.js';
import { designStandIns, setUp, type Fleet } from './design/engagement.js';
import { warnOfIdle } from './design/idle.js';
import { ownRules } from './design/reference.js';
import { find, openRulebook, type Design, type Rulebook } from './design/rulebook.js';
import { damageBandsOf, measuresOf, oddsOf, type Shot } from './exact/odds.js';
import { rangeTableOf } from './exact/range-table.js';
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

function fleetSheet({ boats }: Fleet): FleetSheet {
  const ships = boats.map(({ design: { plan }, count }) => ({ design: plan.name, count, points: plan.points }));
  return { points: ships.reduce((sum, { count, points }) => sum + count * points, 0), ships };
}

function readFleets(data: KrazyIvanData, book: Rulebook, complain: Complain): Fleet[] {
  return [...data.fleets].map(([name, { ships, ...orders }]) => {
    const path = ['fleets', name, 'ships'];
    const boats = [...ships].flatMap(([type, count]) => {
      const design = attempt([...path, type], complain, () => find('design', type, book.designs));
      return design ? [{ design, count }] : [];
    });
    const size = [...ships.values()].reduce((sum, count) => sum + count, 0);
    if (size > Most.Boats)
      complain({ path, cause: `This fleet has ${size} boats.`, suggestion: `Keep to ${Most.Boats} a side.` });
    return { name, orders, boats };
  });
}

export function openArmoury(data: KrazyIvanData, complain: Complain): Armoury {
  const book = openRulebook(data, complain);
  const fleets = new Map(readFleets(data, book, complain).map((fleet) => [fleet.name, fleet]));
  const fielded = [...fleets.values()].flatMap(({ boats }) => boats.map(({ design }) => design));
  const afloat = new Set(fielded);
  const shown = [...book.designs].filter(([name, design]) => data.designs.has(name) || afloat.has(design));
  warnOfIdle(shown, data, book, complain);
  return {
    designs: new Map(shown.map(([name, design]) => [name, designSheet(design)])),
    fleets: new Map([...fleets].map(([name, fleet]) => [name, fleetSheet(fleet)])),
    setups: new Map(
      data.engagements.map(({ name, sides, ...conditions }) => {
        const pair = sides.map((side) => fleets.get(side)!);
        return [name, setUp(pair, conditions, book)];
      }),
    ),
    measures: measuresOf(book),
    odds: (query) => oddsOf(query as Shot, book),
    trial: (request) => openTrial(request, book),
    damageBands: () => damageBandsOf(fielded, book),
    rangeTable: ({ id }) => rangeTableOf(id, book),
    rangeUnit: 'inches',
    ownRules: () => ownRules(book),
  };
}
