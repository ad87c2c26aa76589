/** Opens a scenario: its designs, fleets and engagements. */
import type { Armoury, DamageBand } from '../../core/game.js';
import { attempt, type Complain } from '../../core/problems.js';
import { fleetSheet, mapDefined, setupsOf, shipReader } from '../kit/fleets.js';
import { plainRecord } from '../kit/records.js';
import { sum } from '../../core/sum.js';
import { DESIGNS } from './data/tables.js';
import { build, fightStandIns, type Built } from './design/build.js';
import { meetingStandIns, muster, planOf, spanAdvice, type Force } from './design/engagement.js';
import { warnOfIdle } from './design/idle.js';
import { ownRules } from './design/reference.js';
import { measuresOf } from './exact/measures.js';
import { odds, type OddsQuery } from './exact/odds.js';
import { rangeTableOf } from './exact/range-table.js';
import { recordSheetOf } from './exact/record-sheet.js';
import type { NanofleetData } from './input/schema.js';
import { meanOf, MOST_UNITS, type NanofleetPlan } from './plan.js';
import { openTrial } from './pricing/trial.js';
import { chanceAtLeast } from './rules/dice.js';

function describe({ range, rangeSpread: spread, turns, onPoints }: NanofleetPlan): string {
  const ending = onPoints ? 'decided on points' : 'fought to destruction';
  return `from ${range}${spread > 0 ? ` to ${range + spread}` : ''} inches, ${turns} rounds, ${ending}`;
}

function buildOwn(data: NanofleetData, complain: Complain): Map<string, Built | undefined> {
  const designs = new Map<string, Built | undefined>();
  for (const [name, design] of data.designs) {
    const built = attempt(['designs', name], complain, () => build(data, name, design));
    designs.set(name, built);
    if (!built) continue;
    warnOfIdle(built.plan, data, complain);
    const { squad, skill, armour, weapon } = built.plan;
    if (squad && data.rules.scale !== 'minifig' && [skill, armour, weapon.damage].some(({ count }) => count > 1)) {
      const suggestion = 'At this scale, one die in each lets a whole squad roll at once.';
      complain({
        path: ['designs', name],
        cause: `"${name}" has a statistic of more than one die.`,
        suggestion,
        warning: true,
      });
    }
  }
  return designs;
}

/** Adds the built-in designs that the fleets use to `designs`. */
function musterAll(
  data: NanofleetData,
  designs: Map<string, Built | undefined>,
  complain: Complain,
): Map<string, Force> {
  const readShips = shipReader(designs, complain, {
    names: DESIGNS.keys(),
    build: (name, path) => attempt(path, complain, () => build(data, name, DESIGNS.get(name)!)),
  });
  return mapDefined(data.fleets, (fleet, name) => {
    const path = ['fleets', name, 'ships'];
    const lines = readShips(name, fleet.ships);
    const total = sum([...fleet.ships.values()].map(({ count }) => count));
    if (total < 1 || total > MOST_UNITS) {
      const suggestion = `Give it from 1 to ${MOST_UNITS}.`;
      complain({ path, cause: `"${name}" has ${total} squads and ships.`, suggestion });
      return undefined;
    }
    const force = lines && muster(data, name, lines, fleet);
    const wide = force && spanAdvice(force);
    if (wide) {
      const suggestion = `The rules advise about ${wide.advised}: add groups of a higher rank to share them.`;
      complain({ path, cause: `One group of "${name}" commands ${wide.span} others.`, suggestion, warning: true });
    }
    return force;
  });
}

function damageBands(forces: Force[]): DamageBand[] {
  const plans = forces.flatMap(({ lines }) => lines.map(({ design }) => design.plan));
  const bands = plans.map(({ weapon, skill }): DamageBand => {
    const mean = chanceAtLeast(skill, weapon.needs) * meanOf(weapon.damage);
    return { weapon: weapon.name, defence: 'before armour', from: 0, to: Math.max(1, weapon.range), mean };
  });
  return [...new Map(bands.map((band) => [band.weapon, band])).values()];
}

export function openArmoury(data: NanofleetData, complain: Complain): Armoury {
  const designs = buildOwn(data, complain);
  const forces = musterAll(data, designs, complain);
  const setups = setupsOf(data.engagements, forces, (engagement, pair) => {
    const sides = pair.map(({ side }) => side);
    const plan = planOf(data, engagement, sides);
    const fielded = pair.flatMap(({ lines }) => lines.map(({ design }) => design));
    const standIns = [...fightStandIns(data, fielded), ...meetingStandIns(engagement, fielded)];
    return { plan, conditions: describe(plan), standIns };
  });
  return {
    designs: mapDefined(designs, ({ sheet }) => sheet),
    fleets: mapDefined(forces, ({ lines, points }) => ({ ...fleetSheet(lines, ({ sheet }) => sheet.points), points })),
    setups,
    measures: measuresOf(data),
    odds: (query) => odds(data, query as OddsQuery),
    trial: (request) => openTrial(data, request),
    damageBands: () => damageBands([...forces.values()]),
    rangeTable: ({ id }) => rangeTableOf(id, data),
    records: () =>
      [...new Map([...DESIGNS, ...data.designs])].flatMap(([name, design]) => {
        // A scenario's rules may rule out a built-in design.
        const built = attempt(
          [],
          () => {},
          () => build(data, name, design),
        );
        return built ? plainRecord(name, built.sheet, !data.designs.has(name)) : [];
      }),
    recordSheet: (name) => recordSheetOf(name, data),
    rangeUnit: 'inches',
    ownRules: () => ownRules(data),
  };
}
