/** The rulebook system that a house rule or an invention is most like. */
import type { TrialRequest } from '../../../core/trial.js';
import { BAY } from '../catalogue/fighters/group.js';
import { BASE_GAME } from '../catalogue/rule.js';
import { RULES } from '../catalogue/rules.js';
import type { Part } from '../design/parts.js';
import type { Rulebook } from '../design/rulebook.js';
import type { Line } from '../input/schema.js';
import { rollsToHit, type Weapon } from '../weapons/weapon.js';
import { BEAM } from './hulls.js';
import type { Subject } from './subject.js';

type Relative = Pick<TrialRequest, 'id' | 'options'>;

/** Forms for `extends` to fill in, with no printed price of their own. */
const BLANK_FORMS = ['blast', 'unmodelled'];
const PRINTED = new Set(
  RULES.filter(({ id, source }) => source.document === BASE_GAME && !BLANK_FORMS.includes(id)).map(({ id }) => id),
);
/** The keys that choose among the book's own versions of a system. */
const VERSIONS = ['class', 'level', 'grade', 'warhead', 'setting', 'layer'];
const STANDARD_FIGHTER = 'standard-fighter';
const USUAL_BEAM: Relative = { id: BEAM.type, options: { class: BEAM.class, arcs: BEAM.arcs } };

/** For the house rules whose kinship does not show in a weapon's dice. */
const KIN = new Map([
  ['nannite-missile', 'missile'],
  ['planetary-defence-missile', 'missile'],
  ['torpedo-m', 'missile'],
  ['nuke-torpedo', 'pulse-torpedo'],
  ['torpedo-m-fighter', 'torpedo-fighter'],
  ['programmable-pds', 'pds'],
  ['long-range-defence-firecon', 'adfc'],
]);

/** The book's type under the house rules, with the book's add-ons. */
function baseFighter({ rules }: Part): Relative {
  const printed = rules.filter((rule) => PRINTED.has(rule) && rule !== BAY && rule !== STANDARD_FIGHTER);
  const [id = STANDARD_FIGHTER, ...addOns] = printed.filter((rule) => rule.endsWith('-fighter'));
  return { id, ...(addOns.length > 0 && { options: { fighters: addOns } }) };
}

/** The book's system in the line's own size and arcs, but with none of its refits or altered figures. */
function extended(id: string, line: Line, { systemTypes }: Rulebook): Relative {
  const { keys = {}, hasArcs } = systemTypes.get(line.type)!.type;
  const chosen = VERSIONS.filter((name) => name in keys).map((name) => [name, line[name] ?? keys[name].default]);
  const options = Object.fromEntries([...chosen, ['arcs', hasArcs && line.arcs]].filter(([, value]) => value));
  const isUsualBeam = id === BEAM.type && options.class === BEAM.class && (options.arcs ?? BEAM.arcs) === BEAM.arcs;
  return isUsualBeam ? USUAL_BEAM : { id, options };
}

function byDice(weapon: Weapon): Relative {
  if (weapon.firecon === 'needle') return { id: 'needle-beam' };
  if (weapon.firecon === 'torpedo' || rollsToHit(weapon)) return { id: 'pulse-torpedo' };
  return USUAL_BEAM;
}

/** `parts` are the subject's lines as fitted. Undefined if it has no relative, or is itself in the rulebook. */
export function relativeOf({ id, kind, rule, lines }: Subject, [part]: Part[], book: Rulebook): Relative | undefined {
  if (kind !== 'system' || !part || PRINTED.has(id)) return undefined;
  const kin = rule && KIN.get(rule.id);
  if (kin) return { id: kin };
  if (part.rules.includes(BAY) || part.carried) return baseFighter(part);
  const base = book.systemTypes.get(lines[0].type)?.rule;
  if (base !== undefined && PRINTED.has(base)) return extended(base, lines[0], book);
  return part.weapon && byDice(part.weapon);
}
