/** Opens a scenario: its rules, weapons, designs, fleets and engagements, in that order. */
import type { Armoury, FleetSheet, Setup } from '../../../core/game.js';
import { didYouMean, type Complain, type Path } from '../../../core/problems.js';
import { RULES } from '../catalogue/rules.js';
import type { FitContext } from '../catalogue/rule.js';
import type { FullThrustData } from '../input/schema.js';
import type { Readings, Switches } from '../plan.js';
import { openTrial } from '../pricing/trial.js';
import type { FireMode } from '../weapons/weapon.js';
import { designMeasure } from './design-measure.js';
import { buildFleet, setUp, type BuiltFleet } from './engagement.js';
import { damageBandsOf, measuresOf, oddsOf, type Workshop } from './figures.js';
import { warnOfIdleRules, warnOfIdleSystems } from './idle.js';
import { openStore, type Store } from './inventions.js';
import { PUBLISHED } from './published.js';
import { rangeTableOf } from './range-table.js';
import { buildDesign, type BuiltDesign } from './shipyard.js';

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
  store: Store,
  context: FitContext,
  complain: Complain,
): Map<string, FireMode> {
  const modes = new Map(
    RULES.flatMap(({ id, fireMode }) => (fireMode ? [[id, { id, ...fireMode(context.reads) }]] : [])),
  );
  const targets = [...MODE_TARGETS, ...store.keys()];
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
  const store = openStore(data.weapons, context, complain);
  const workshop: Workshop = { store, context, fireModes: openFireModes(data, store, context, complain) };

  const designs = new Map(
    [...data.designs].map(([name, design]) => [name, buildDesign(name, design, store, context, complain)]),
  );
  const designOf = (name: string, path: Path): BuiltDesign | undefined => {
    const published = PUBLISHED.get(name);
    if (!designs.has(name) && published) designs.set(name, buildDesign(name, published, store, context, complain));
    if (!designs.has(name))
      complain({
        path,
        cause: `There is no design called "${name}".`,
        suggestion: didYouMean(name, [...data.designs.keys(), ...PUBLISHED.keys()]),
      });
    return designs.get(name);
  };
  const fleets = new Map(
    [...data.fleets].map(([name, fleet]) => [name, buildFleet(name, fleet, designOf, workshop.fireModes, complain)]),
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
    measures: measuresOf(workshop).set('design', designMeasure(new Map([...PUBLISHED, ...data.designs]), workshop)),
    odds: (query) => oddsOf(query as Parameters<typeof oddsOf>[0], workshop),
    trial: (request) => openTrial(request, { workshop, rules, designs: new Map([...PUBLISHED, ...data.designs]) }),
    damageBands: () => damageBandsOf(fielded, rules.switches.rerolls),
    rangeTable: (request) => rangeTableOf(request, workshop),
    rangeUnit: 'inches',
  };
}
