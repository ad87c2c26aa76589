/** The scenario's own defences, made into system types. */
import { attempt, didYouMean, Mistake, type Complain } from '../../../core/problems.js';
import { validate } from '../../../core/validate.js';
import { percentOf } from '../catalogue/fitting.js';
import type { FitContext, Fitting, Trial } from '../catalogue/rule.js';
import { PROTECTION } from '../catalogue/shields/protection.js';
import { defenceSchema, type DefenceForm, type WrittenDefence } from '../input/defences.js';
import { givesWay, type KnownType, type SystemTypes } from './inventions.js';

function massOf({ mass }: DefenceForm, shipMass: number): number {
  return typeof mass === 'number' ? mass : percentOf(shipMass, parseFloat(mass));
}

function pointsOf(form: DefenceForm, shipMass: number): number {
  const { cost } = form;
  if (typeof cost === 'number') return cost;
  return cost.endsWith('%') ? percentOf(shipMass, parseFloat(cost)) : parseFloat(cost) * massOf(form, shipMass);
}

function fitDefence(name: string, form: DefenceForm, context: FitContext): Fitting {
  const mass = massOf(form, context.mass);
  // Mass stands in for worth, so that a listed cost cannot change a fight.
  const fitting: Fitting = { name, mass, points: pointsOf(form, context.mass), worth: Math.ceil(3 * mass) };
  const { save, reduce, boxes, regrows, against } = form;
  if (!(save ?? reduce ?? boxes ?? regrows)) return fitting;
  return { ...fitting, rules: [PROTECTION], data: { protection: { save, reduce, boxes, regrows, against } } };
}

/** The armour that both ships carry in the trial of a defence that regrows it. */
const ARMOUR_TO_REGROW = 4;

/** Boxes of a fixed mass are bought by the mount, as armour is. Anything else covers the whole ship. */
function trialOf({ mass, save, reduce, boxes, regrows }: DefenceForm): Trial {
  if (boxes && typeof mass === 'number' && !save && !reduce) return {};
  return { once: true, ...(regrows && !boxes && { design: { armour: ARMOUR_TO_REGROW } }) };
}

function formOf(
  id: string,
  written: WrittenDefence,
  above: ReadonlyMap<string, DefenceForm>,
  complain: Complain,
): DefenceForm | undefined {
  const base = written.extends === undefined ? {} : above.get(written.extends);
  if (!base)
    throw new Mistake(
      `There is no defence of your own called "${written.extends}" above this one.`,
      above.size > 0 ? didYouMean(written.extends!, above.keys()) : 'A built-in system is varied under "weapons".',
      ['extends'],
    );
  const given = Object.entries(written).filter(([key]) => key !== 'extends' && key !== 'about');
  const form = validate(defenceSchema, { ...base, ...Object.fromEntries(given) }, ['defences', id], complain);
  if (form?.against && form.effects?.length && !(form.save ?? form.reduce ?? form.boxes))
    throw new Mistake(
      '"against" limits a save, a reduction or boxes, and does not limit effects.',
      'Remove it, or write the defence with "save", "reduce" or "boxes".',
      ['against'],
    );
  return form;
}

/** The system types, with the defences added. */
export function withDefences(
  others: SystemTypes,
  defences: ReadonlyMap<string, WrittenDefence>,
  complain: Complain,
): SystemTypes {
  const systemTypes = new Map<string, KnownType>(others);
  const forms = new Map<string, DefenceForm>();
  for (const [id, written] of defences) {
    attempt(['defences', id], complain, () => {
      if (others.has(id) && !givesWay(id, others))
        throw new Mistake(`There is already a system called "${id}".`, 'Choose another name.');
      const form = formOf(id, written, forms, complain);
      if (!form) return;
      forms.set(id, form);
      systemTypes.set(id, {
        type: { fit: (_, context) => fitDefence(id, form, context) },
        defence: form,
        trial: trialOf(form),
      });
    });
  }
  return systemTypes;
}
