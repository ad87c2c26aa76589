/** Opens a scenario: its designs, fleets and engagements. */
import type { Armoury, DamageBand, FleetSheet, Setup } from '../../core/game.js';
import { attempt, type Complain } from '../../core/problems.js';
import { build, designCalled, fightStandIns, type Built } from './design/build.js';
import { meetingStandIns, muster, planOf, spanAdvice, type Force } from './design/engagement.js';
import { warnOfIdle } from './design/idle.js';
import { ownRules } from './design/reference.js';
import { measuresOf } from './exact/measures.js';
import { odds, type OddsQuery } from './exact/odds.js';
import { rangeTableOf } from './exact/range-table.js';
import type { NanofleetData } from './input/schema.js';
import { meanOf, MOST_UNITS, type NanofleetPlan } from './plan.js';
import { openTrial } from './pricing/trial.js';
import { chanceAtLeast } from './rules/dice.js';

function describe({ range, rangeSpread: spread, turns, onPoints }: NanofleetPlan): string {
  const ending = onPoints ? 'decided on points' : 'fought to destruction';
  return `from ${range}${spread > 0 ? ` to ${range + spread}` : ''} inches, ${turns} rounds, ${ending}`;
}

function buildOwn(data: NanofleetData, complain: Complain): Map<string, Built> {
  const designs = new Map<string, Built>();
  for (const [name, design] of data.designs) {
    const built = attempt(['designs', name], complain, () => build(data, name, design));
    if (!built) continue;
    designs.set(name, built);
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
function musterAll(data: NanofleetData, designs: Map<string, Built>, complain: Complain): Map<string, Force> {
  const forces = new Map<string, Force>();
  for (const [name, fleet] of data.fleets) {
    const path = ['fleets', name, 'ships'];
    const lines = [...fleet.ships].flatMap(([id, count]) => {
      const design =
        designs.get(id) ??
        (data.designs.has(id)
          ? undefined
          : attempt([...path, id], complain, () => build(data, id, designCalled(data, id))));
      if (design) designs.set(id, design);
      return design ? [{ design, count }] : [];
    });
    const total = [...fleet.ships.values()].reduce((sum, count) => sum + count, 0);
    if (total < 1 || total > MOST_UNITS)
      complain({
        path,
        cause: `"${name}" has ${total} squads and ships.`,
        suggestion: `Give it from 1 to ${MOST_UNITS}.`,
      });
    else if (lines.length === fleet.ships.size) {
      const force = muster(data, name, lines, fleet);
      forces.set(name, force);
      const wide = spanAdvice(force);
      if (!wide) continue;
      const suggestion = `The rules advise about ${wide.advised}: add groups of a higher rank to share them.`;
      complain({ path, cause: `One group of "${name}" commands ${wide.span} others.`, suggestion, warning: true });
    }
  }
  return forces;
}

function fleetSheet({ points, lines }: Force): FleetSheet {
  return {
    points,
    ships: lines.map(({ design, count }) => ({ design: design.plan.name, count, points: design.sheet.points })),
  };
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
  const setups = new Map<string, Setup>();
  for (const engagement of data.engagements) {
    const sides = engagement.sides.flatMap((name) => forces.get(name) ?? []);
    if (sides.length < 2) continue;
    const plan = planOf(
      data,
      engagement,
      sides.map(({ side }) => side),
    );
    const fielded = sides.flatMap(({ lines }) => lines.map(({ design }) => design));
    setups.set(engagement.name, {
      plan,
      conditions: describe(plan),
      standIns: [...fightStandIns(data, fielded), ...meetingStandIns(engagement, fielded)],
    });
  }
  return {
    designs: new Map([...designs].map(([name, { sheet }]) => [name, sheet])),
    fleets: new Map([...forces].map(([name, force]) => [name, fleetSheet(force)])),
    setups,
    measures: measuresOf(data),
    odds: (query) => odds(data, query as OddsQuery),
    trial: (request) => openTrial(data, request),
    damageBands: () => damageBands([...forces.values()]),
    rangeTable: ({ id }) => rangeTableOf(id, data),
    rangeUnit: 'inches',
    ownRules: () => ownRules(data),
  };
}
