/** Exact figures: the odds of a volley, and the measures that claims can name. */
import { z } from 'zod';
import type { DamageBand, Measure, Odds } from '../../../core/game.js';
import { didYouMean, Mistake } from '../../../core/problems.js';
import { decimal, name, openEnded, whole } from '../../../core/schema.js';
import { sum } from '../../../core/sum.js';
import { refuseUnknown } from '../../../core/validate.js';
import { shipVolley } from '../catalogue/fighters/dice.js';
import type { FighterForm } from '../catalogue/fighters/form.js';
import { lockedOn, missileVolley } from '../catalogue/missiles/salvo-odds.js';
import { SETTINGS } from '../catalogue/phalons/pulser.sheet.js';
import { ID as SHROUD_ID, SHROUD_LEVEL } from '../catalogue/phalons/vapour-shroud.js';
import type { Options } from '../catalogue/rule.js';
import { RULES } from '../catalogue/rules.js';
import { standInsOf, type Part } from '../design/parts.js';
import { fitLine, type Rulebook } from '../design/rulebook.js';
import { shapeOf } from '../input/keys.js';
import type { Line } from '../input/schema.js';
import { hullDamage } from '../weapons/distribution.js';
import { dependsOn, explodes, HEAVIEST, TARGET_MASS, USUAL_MASS } from '../weapons/quantities.js';
import { meanDamage, together, volleyOf, type Conditions, type Volley } from '../weapons/volley.js';
import { bandAt, modeApplies, waitOf, type Band, type FireMode, type Weapon, type Roll } from '../weapons/weapon.js';
import { defenceAgainst, pastBoxes, reduced } from './defences.js';
import { firesSalvos, throughPointDefence, type Flak } from './point-defence.js';
import { againstLayers, shellSchema } from './shell.js';

const shotKeys = {
  range: decimal(0, 1000).describe('Inches to the target'),
  count: whole(1, 100).default(1).describe('Mounts firing together'),
  screens: whole(0, 2).default(0).describe("The target's screen level"),
  armour: whole(0, 1000).default(0).describe("The target's armour boxes; the odds are then of damage to its hull"),
  shell: shellSchema.optional().describe('Its layers outside that armour, from the inside out, such as 4,4'),
  'target-mass': whole(1, HEAVIEST).optional().describe(`For rolls that name target.mass; ${USUAL_MASS} if not given`),
  'own-mass': whole(1, HEAVIEST).optional().describe('For rolls that name own.mass'),
  mode: name.optional().describe('A fire mode, such as raking-fire'),
  modifier: whole(-4, 4).default(0).describe('Added to every first die'),
  pds: whole(0, 100).optional().describe('PDS firing at the ordnance or fighters, shared evenly between the mounts'),
  'pds-type': name.optional().describe('Your own point defence, in place of the PDS'),
  defence: name.optional().describe('One of your own defences, or vapour-shroud, on the target'),
};
export const oddsKeys = {
  class: whole(1, 20).optional().describe("The weapon's class"),
  setting: z.enum(SETTINGS).optional().describe("A pulser's setting"),
  ...shotKeys,
};
type Shot = Line & z.infer<z.ZodObject<typeof shotKeys>>;

const NO_DEFENCE: Partial<ReturnType<typeof defenceAgainst>> = {};
const NO_VOLLEY: Volley = { dice: 0, faces: [0, 0, 0, 0, 0, 0], armour: 'first' };

/** Such as "waits 1 turn between shots", for a gun that does. */
export function waitText(weapon: Weapon): string | undefined {
  const wait = waitOf(weapon);
  if (wait === 0) return undefined;
  const turns = `${wait} ${wait === 1 ? 'turn' : 'turns'}`;
  return weapon.charge ? `charges for ${turns} before each shot` : `waits ${turns} between shots`;
}

function pointDefenceOf({ pds, 'pds-type': type }: Shot, book: Rulebook): Flak | undefined {
  if (pds === undefined && type !== undefined)
    throw new Mistake('It is not said how many fire.', 'Give "pds" too.', ['pds-type']);
  if (pds === undefined) return undefined;
  if (type !== undefined && !book.systemTypes.has(type))
    refuseUnknown('system', type, book.systemTypes.keys(), ['pds-type']);
  const line = { type: type ?? 'pds', ...((type === 'beam' || type === 'k-gun') && { class: 1 }) };
  return { mount: fitLine(line, book)[0], mounts: pds, rerolls: book.context.switches.rerolls };
}

/** The part's note, with the point defence that has been allowed for. */
function noteOf({ oddsNote, data }: Part, flak: Flak | undefined, { context }: Rulebook): string | undefined {
  if (!flak) return oddsNote;
  const morale = data?.form && context.switches['fighter-morale'] ? ', leaving out morale' : '';
  return oddsNote?.replace('before point defence', `after the fire of ${flak.mounts} × ${flak.mount.name}${morale}`);
}

/** In a fight, only guns and salvos have fire modes. */
function mayUse(part: Part, mode: FireMode): boolean {
  const ids = [...part.rules, part.name];
  if (part.weapon) return modeApplies(mode, part.weapon, ids);
  return firesSalvos(part) && mode['applies-to'].some((kind) => kind === 'salvos' || ids.includes(kind));
}

/** Fighters and salvos roll as their own rules say, which the weapon form cannot always express. */
export function volleyOfPart(part: Part, weapon: Weapon, band: Band, conditions: Conditions): Volley {
  const { screens, rerolls, modifier = 0, mode } = conditions;
  const form = part.data?.form as FighterForm | undefined;
  if (form) return { ...shipVolley(form, screens, modifier, rerolls), dice: form.size };
  // Missiles and blasts make no roll to hit, so there is nothing to modify.
  if (!firesSalvos(part)) return volleyOf(weapon, band, part.weapon ? conditions : { ...conditions, modifier: 0 });
  const faces = [1, 2, 3, 4, 5, 6].map((roll) => lockedOn(roll, modifier + (mode?.modifier ?? 0)));
  return { ...missileVolley(part.data!.damage as Roll, mode), faces };
}

export function oddsOf(query: Shot, book: Rulebook): Odds {
  const {
    range,
    count,
    screens: ownScreens,
    armour: inner,
    shell = [],
    mode: modeId,
    modifier,
    defence,
    'target-mass': targetMass,
    'own-mass': mass = book.context.mass,
    ...line
  } = query;
  const armour = inner + sum(shell);
  const shrouded = defence !== undefined && book.systemTypes.get(defence)?.rule === SHROUD_ID;
  const screens = shrouded ? SHROUD_LEVEL : ownScreens;
  const [part] = fitLine(
    { ...line, pds: undefined, 'pds-type': undefined },
    { ...book, context: { ...book.context, mass } },
  );
  const weapon = part.weapon ?? part.strike;
  if (!weapon)
    throw new Mistake(
      `A ${part.name} rolls no volley against ships.`,
      'Name a weapon, such as beam or pulse-torpedo.',
      ['type'],
    );
  const mode = modeId === undefined ? undefined : book.fireModes.get(modeId);
  if (modeId !== undefined && !mode)
    throw new Mistake(`There is no fire mode called "${modeId}".`, didYouMean(modeId, book.fireModes.keys()), ['mode']);
  if (mode && !mayUse(part, mode))
    throw new Mistake(`A ${part.name} cannot use ${mode.id}.`, 'Leave the mode out.', ['mode']);

  const band = bandAt(weapon, range);
  const one = band
    ? volleyOfPart(part, weapon, band, { screens, modifier, mode, targetMass, rerolls: book.context.switches.rerolls })
    : NO_VOLLEY;
  const flak = pointDefenceOf(query, book);
  const through = flak && throughPointDefence(part, one, count, flak);
  const { save, reduce, boxes, text } =
    defence === undefined || shrouded ? NO_DEFENCE : defenceAgainst(part, defence, armour, book);
  const rolled = through?.volley ?? together(one, count);
  const volley = reduce ? reduced(rolled, reduce) : rolled;
  const obstacles = { saved: save && (7 - save) / 6, dice: through?.dice };
  const met = againstLayers(volley, [inner, ...shell], through ? through.dice.length - 1 : volley.dice);
  const hull = hullDamage(met.volley, met.armour, obstacles);
  const behind = met.behind + (boxes ?? 0);
  const { mean, distribution } = behind > 0 ? pastBoxes(hull.distribution, behind) : hull;
  const whole = (save ?? through) ? hullDamage(volley, 0, obstacles).mean : meanDamage(volley);
  const result = armour > 0 || boxes ? mean : whole;
  const wait = waitText(weapon);
  const description = [
    `${count} × ${part.name} at ${range}"${band ? '' : ', which is out of range'}`,
    mode && `using ${mode.id}`,
    shrouded ? 'against a vapour shroud' : screens > 0 && `against screen ${screens}`,
    text,
    armour > 0 && `damage to the hull behind ${armour} armour`,
    shell.length > 0 && `in layers of ${[inner, ...shell].join(', ')} from the inside out`,
    dependsOn(weapon, TARGET_MASS) &&
      `against ${targetMass ? 'mass' : 'an assumed mass of'} ${targetMass ?? USUAL_MASS}`,
    explodes(weapon) && 'with an exploding die stopped once its run is rarer than one in a million',
    noteOf(part, flak, book),
    wait && `for one shot of a gun that ${wait}`,
  ];
  return {
    description: description.filter(Boolean).join(', '),
    mean: result,
    distribution,
    figures: {
      ...(armour > 0 && { 'Mean on armour': whole - mean }),
      ...(wait && { 'Mean a turn': result / (waitOf(weapon) + 1) }),
    },
    standIns: standInsOf(part.rules, [part]),
  };
}

export function measuresOf(book: Rulebook): Map<string, Measure> {
  const ofVolley = (value: (odds: Odds) => number): Measure => ({
    query: openEnded({ type: name, ...shotKeys }),
    evaluate(query) {
      const odds = oddsOf(query as Shot, book);
      return { value: value(odds), standIns: odds.standIns };
    },
  });
  const ofParts = (value: (part: Part) => number): Measure => ({
    query: openEnded({ type: name, 'ship-mass': whole(1, 5000).optional() }),
    evaluate(query) {
      const { 'ship-mass': mass = book.context.mass, ...line } = query as Line & { 'ship-mass'?: number };
      const parts = fitLine(line, { ...book, context: { ...book.context, mass } });
      return { value: parts.reduce((sum, part) => sum + value(part), 0), standIns: standInsOf(parts[0].rules, parts) };
    },
  });
  const ofRules = RULES.flatMap(({ id, measures = {} }) =>
    Object.entries(measures).map(([key, { keys, value }]): [string, Measure] => [
      key,
      {
        query: z.strictObject(shapeOf(keys)),
        evaluate: (query) => ({ value: value(query as Options, book.context), standIns: standInsOf([id]) }),
      },
    ]),
  );
  return new Map([
    ['damage', ofVolley(({ mean }) => mean)],
    ['damage-chance', ofVolley(({ distribution }) => 1 - distribution[0])],
    ['mass', ofParts((part) => part.mass)],
    ['cost', ofParts((part) => part.points + (part.carried?.points ?? 0))],
    ...ofRules,
  ]);
}

/** Of guns, and of whatever else rolls against ships: missiles, blasts and fighters. */
export function damageBandsOf(parts: Part[], rerolls: boolean): DamageBand[] {
  return [...new Map(parts.map((part) => [part.name, part])).values()].flatMap((part) => {
    const weapon = part.weapon ?? part.strike;
    if (!weapon) return [];
    return [0, 1, 2].flatMap((screens) =>
      weapon.bands.map((band, index) => ({
        weapon: part.name,
        defence: screens === 0 ? 'no screen' : `screen ${screens}`,
        from: weapon.bands[index - 1]?.to ?? 0,
        to: band.to,
        mean: meanDamage(volleyOfPart(part, weapon, band, { screens, rerolls })),
        ...(part.oddsNote !== undefined && { note: part.oddsNote }),
      })),
    );
  });
}
