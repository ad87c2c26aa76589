/** Opens a scenario: its rules, weapons, designs, fleets and engagements, in that order. */
import type { Armoury } from '../../core/game.js';
import { didYouMean, type Complain } from '../../core/problems.js';
import { fleetSheet, mapDefined, setupsOf, shipReader } from '../kit/fleets.js';
import type { FitContext } from './catalogue/rule.js';
import { RULES } from './catalogue/rules.js';
import { withPublished } from './data/ships.js';
import { buildDesign, type BuiltDesign } from './design/build.js';
import { withDefences } from './design/defences.js';
import { withOwnEffects } from './design/effects.js';
import { buildFleet, setUp } from './design/engagement.js';
import { warnOfIdleRules, warnOfIdleSystems } from './design/idle.js';
import { openSystemTypes, type SystemTypes } from './design/inventions.js';
import { warnOfNpvLists } from './design/npv-lists.js';
import { openDesigns } from './design/own-designs.js';
import { checkPrices } from './design/price-names.js';
import { recordOf } from './design/record.js';
import type { Rulebook } from './design/rulebook.js';
import { designMeasure } from './exact/design-measure.js';
import { damageBandsOf, measuresOf, oddsOf } from './exact/odds.js';
import { rangeTableOf } from './exact/range-table.js';
import type { FullThrustData } from './input/schema.js';
import { openMarket } from './market/index.js';
import type { Readings, Rules, Switches } from './plan.js';
import type { Setting } from './pricing/arms.js';
import { checkField, fieldOf } from './pricing/club-field.js';
import { BUILT_IN_FLEETS } from './pricing/field.js';
import { mountOf } from './pricing/subject.js';
import { openTrial } from './pricing/trial.js';
import { openWholeTrial } from './pricing/whole.js';
import { recordSheetOf } from './table/record-sheet.js';
import type { FireMode } from './weapons/weapon.js';

const MODE_TARGETS = ['beam-dice', 'torpedoes', 'salvos'];

function splitRules(rules: FullThrustData['rules']): Rules {
  const entries = Object.entries(rules);
  return {
    switches: Object.fromEntries(entries.filter(([, value]) => typeof value === 'boolean')) as unknown as Switches,
    readings: Object.fromEntries(entries.filter(([, value]) => Array.isArray(value))) as unknown as Readings,
    ...(rules.points === 'cpv' && { currency: rules.points }),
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
    currency: rules.currency,
    ...(data.prices.size > 0 && { prices: data.prices }),
  };
  for (const rule of RULES) rule.checkScenario?.(context, complain);
  const plainTypes = withDefences(openSystemTypes(data.weapons, context, complain), data.defences, complain);
  const systemTypes = withOwnEffects(plainTypes, data, context, complain);
  checkPrices(systemTypes, context, complain);
  const book: Rulebook = { systemTypes, context, fireModes: openFireModes(data, systemTypes, context, complain) };

  const own = openDesigns(data.designs, book, complain);
  const known = withPublished(mapDefined(own, ({ design }) => design));
  const build = (name: string): BuiltDesign | undefined =>
    buildDesign(name, known.get(name)!, systemTypes, context, complain);
  const designs = new Map([...own].map(([name, opened]) => [name, opened?.built]));
  const readShips = shipReader(designs, complain, { names: known.keys(), build });
  const fleets = mapDefined(data.fleets, (fleet, name) =>
    buildFleet(name, { ...fleet, skill: data.skill ?? fleet.skill }, readShips, book.fireModes, complain),
  );

  const sides = [...fleets.values()].map(({ side }) => side);
  warnOfIdleSystems(
    [...data.designs.keys()].flatMap((name) => designs.get(name) ?? []),
    sides,
    rules.switches,
    complain,
  );
  for (const side of sides) warnOfIdleRules(side, complain);
  if (rules.currency) warnOfNpvLists(data.fleets, fleets, complain);

  const setting: Setting = {
    book,
    rules,
    designs: known,
    fleets: new Map([...BUILT_IN_FLEETS, ...data.fleets]),
    field: fieldOf(data.field),
    skill: data.skill,
  };
  const sound = fleets.size === data.fleets.size && ![...designs.values()].includes(undefined);
  checkField(setting, sound, complain);

  const quietly = (name: string): BuiltDesign | undefined =>
    designs.get(name) ?? buildDesign(name, known.get(name)!, systemTypes, context, () => {});
  const fielded = [...fleets.values()].flatMap(({ ships }) =>
    ships.flatMap(({ design }) => design.lines.map(({ part }) => part)),
  );
  return {
    designs: mapDefined(designs, ({ sheet }) => sheet),
    fleets: mapDefined(fleets, ({ ships }) => fleetSheet(ships, ({ plan }) => plan.points)),
    setups: setupsOf(data.engagements, fleets, (engagement, pair, path) =>
      setUp(engagement, pair, rules, path, complain),
    ),
    measures: measuresOf(book).set('design', designMeasure(known, book)),
    odds: (query) => oddsOf(query as Parameters<typeof oddsOf>[0], book),
    trial: (request) => openTrial(request, setting),
    wholeTrial: (request) => openWholeTrial(request, setting),
    market: (limits) => openMarket(limits, setting, data),
    damageBands: () => damageBandsOf(fielded, rules.switches.rerolls),
    rangeTable: (request) => rangeTableOf(mountOf(request, book), book),
    records: () =>
      [...known].flatMap(([name, design]) => {
        const built = quietly(name);
        return built ? [recordOf(design, built)] : [];
      }),
    recordSheet: (name, fleet) =>
      recordSheetOf(
        known.get(name)!,
        quietly(name)!,
        fleet === undefined ? fleet : fleets.get(fleet)!.side,
        book,
        data,
      ),
    rangeUnit: 'inches',
    currency: rules.currency,
  };
}
