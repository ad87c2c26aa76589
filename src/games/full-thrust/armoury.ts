/** Opens a scenario: its rules, weapons, designs, fleets and engagements, in that order. */
import type { Armoury, FleetSheet, Setup } from '../../core/game.js';
import { didYouMean, type Complain, type Path } from '../../core/problems.js';
import type { FitContext } from './catalogue/rule.js';
import { RULES } from './catalogue/rules.js';
import { PUBLISHED } from './data/ships.js';
import { buildDesign, type BuiltDesign } from './design/build.js';
import { buildFleet, setUp, type BuiltFleet } from './design/engagement.js';
import { warnOfIdleRules, warnOfIdleSystems } from './design/idle.js';
import { openSystemTypes, type SystemTypes } from './design/inventions.js';
import type { Rulebook } from './design/rulebook.js';
import { designMeasure } from './exact/design-measure.js';
import { damageBandsOf, measuresOf, oddsOf } from './exact/odds.js';
import { rangeTableOf } from './exact/range-table.js';
import type { FullThrustData } from './input/schema.js';
import type { Readings, Switches } from './plan.js';
import { mountOf } from './pricing/subject.js';
import { openTrial } from './pricing/trial.js';
import type { FireMode } from './weapons/weapon.js';

const MODE_TARGETS = ['beam-dice', 'torpedoes', 'salvos'];

function splitRules(rules: FullThrustData['rules']): { switches: Switches; readings: Readings } {
  const entries = Object.entries(rules);
  return {
    switches: Object.fromEntries(entries.filter(([, value]) => typeof value === 'boolean')) as unknown as Switches,
    readings: Object.fromEntries(entries.filter(([, value]) => Array.isArray(value))) as unknown as Readings,
  };
}

function openFireModes(
  data: FullThrustData,
  systemTypes: SystemTypes,
  context: FitContext,
  complain: Complain,
): Map<string, FireMode> {
  const modes = new Map(
    RULES.flatMap(({ id, fireMode }) => (fireMode ? [[id, { id, ...fireMode(context.reads) }]] : [])),
  );
  const targets = [...MODE_TARGETS, ...systemTypes.keys()];
  for (const [id, mode] of data['fire-modes']) {
    const path = ['fire-modes', id];
    if (RULES.some((rule) => rule.id === id))
      complain({ path, cause: `"${id}" is the name of a built-in rule.`, suggestion: 'Choose another name.' });
    for (const target of mode['applies-to'].filter((word) => !targets.includes(word))) {
      complain({
        path: [...path, 'applies-to'],
        cause: `There is no weapon called "${target}".`,
        suggestion: didYouMean(target, targets),
      });
    }
    modes.set(id, { ...mode, id });
  }
  return modes;
}

function fleetSheet({ ships }: BuiltFleet): FleetSheet {
  const listed = ships.map(({ design: { plan }, count }) => ({ design: plan.name, count, points: plan.points }));
  return { points: listed.reduce((sum, { count, points }) => sum + count * points, 0), ships: listed };
}

export function openArmoury(data: FullThrustData, complain: Complain): Armoury {
  const rules = splitRules(data.rules);
  // A system asked about by itself is fitted to a middling ship.
  const context: FitContext = {
    mass: 100,
    thrust: 4,
    advancedDrive: false,
    entries: [],
    switches: rules.switches,
    reads: (rule, reading) => rules.readings[rule]?.includes(reading) ?? false,
    fighters: data.fighters,
  };
  for (const rule of RULES) rule.checkScenario?.(context, complain);
  const systemTypes = openSystemTypes(data.weapons, context, complain);
  const book: Rulebook = { systemTypes, context, fireModes: openFireModes(data, systemTypes, context, complain) };

  const designs = new Map(
    [...data.designs].map(([name, design]) => [name, buildDesign(name, design, systemTypes, context, complain)]),
  );
  const designOf = (name: string, path: Path): BuiltDesign | undefined => {
    const published = PUBLISHED.get(name);
    if (!designs.has(name) && published)
      designs.set(name, buildDesign(name, published, systemTypes, context, complain));
    if (!designs.has(name))
      complain({
        path,
        cause: `There is no design called "${name}".`,
        suggestion: didYouMean(name, [...data.designs.keys(), ...PUBLISHED.keys()]),
      });
    return designs.get(name);
  };
  const fleets = new Map(
    [...data.fleets].map(([name, fleet]) => [name, buildFleet(name, fleet, designOf, book.fireModes, complain)]),
  );

  const sides = [...fleets.values()].flatMap((fleet) => fleet?.side ?? []);
  warnOfIdleSystems(
    [...data.designs.keys()].flatMap((name) => designs.get(name) ?? []),
    sides,
    rules.switches,
    complain,
  );
  for (const side of sides) warnOfIdleRules(side, complain);

  const setups = new Map<string, Setup>();
  data.engagements.forEach((engagement, index) => {
    const pair = engagement.sides.flatMap((side) => fleets.get(side) ?? []);
    const setup = pair.length === 2 && setUp(engagement, pair, rules, ['engagements', index], complain);
    if (setup) setups.set(engagement.name, setup);
  });

  const fielded = [...fleets.values()].flatMap(
    (fleet) => fleet?.ships.flatMap(({ design }) => design.plan.systems) ?? [],
  );
  return {
    designs: new Map([...designs].flatMap(([name, design]) => (design ? [[name, design.sheet]] : []))),
    fleets: new Map([...fleets].flatMap(([name, fleet]) => (fleet ? [[name, fleetSheet(fleet)]] : []))),
    setups,
    measures: measuresOf(book).set('design', designMeasure(new Map([...PUBLISHED, ...data.designs]), book)),
    odds: (query) => oddsOf(query as Parameters<typeof oddsOf>[0], book),
    trial: (request) => openTrial(request, { book, rules, designs: new Map([...PUBLISHED, ...data.designs]) }),
    damageBands: () => damageBandsOf(fielded, rules.switches.rerolls),
    rangeTable: (request) => rangeTableOf(mountOf(request, book), book),
    rangeUnit: 'inches',
  };
}
