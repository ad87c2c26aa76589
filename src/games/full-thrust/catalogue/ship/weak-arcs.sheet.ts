import { attempt, Mistake, type Suggestion } from '../../../../core/problems.js';
import { adjacent, countArcs, readArcs } from '../../weapons/arcs.js';
import { mostArcs, warned } from '../fitting.js';
import { NEW_ISRAEL, type Fitting, type Sheet } from '../rule.js';

const ID = 'weak-arcs';

function refuse(cause: string, suggestion: Suggestion): never {
  throw new Mistake(cause, suggestion, [ID]);
}

export const weakArcs: Sheet = {
  title: 'Weak arcs',
  source: { document: NEW_ISRAEL, heading: 'Weak Arcs' },
  summary: 'Further arcs in which a weapon fires as one class lower.',
  cost: 'Half the mass of a full further arc, with the total rounded up, at the weapon’s points per mass.',
  reading:
    'They are part of the weapon, so other refits scale their mass and points too. They count toward its most arcs.',
  gaps: 'Only weapons that come in classes can have them: the source does not say how others would weaken.',
  trial: { line: { type: 'beam', class: 3, arcs: ['F'], [ID]: ['FP', 'FS'] } },
  refit: {
    keys: { [ID]: { free: true, about: 'the arcs in which it fires one class lower' } },
    apply(fitting, entry, context, type) {
      const size = Number(entry.options.class);
      const form = type.form?.(entry.options, context);
      const extra = form?.['extra-arc'];
      if (!extra || !(size > 1))
        refuse(
          `A ${fitting.name} cannot have weak arcs.`,
          'They are for weapons of class 2 or more that can buy further arcs.',
        );
      const arcs = attempt(
        [],
        ({ cause, suggestion }) => refuse(cause, suggestion),
        () => readArcs(entry.options[ID]),
      )!;
      if ((arcs & fitting.arcs!) !== 0) refuse('An arc is both full and weak.', 'List it in one place only.');
      if (!adjacent(arcs | fitting.arcs!))
        refuse('Weak arcs must adjoin the weapon’s other arcs.', 'Clockwise they run F, FS, AS, A, AP, FP.');
      const mass = Math.ceil((countArcs(arcs) * extra.mass) / (2 * (extra.arcs ?? 1)));
      const weaker = type.fit({ ...entry, arcs: undefined, options: { ...entry.options, class: size - 1 } }, context);
      let widened: Fitting = {
        ...fitting,
        mass: fitting.mass + mass,
        points: fitting.points + (mass * extra.cost) / (extra.mass || 1),
        weakArcs: { arcs, weapon: weaker.weapon! },
      };
      const [count, most] = [countArcs(arcs | fitting.arcs!), mostArcs(form)];
      if (count > most) {
        const cause = `A ${fitting.name} has at most ${most} ${most === 1 ? 'arc' : 'arcs'}, and with its weak arcs this has ${count}.`;
        widened = warned(widened, ID, cause, 'Take some arcs away. Until then it fires through them all.');
      }
      if (JSON.stringify(weaker.weapon) === JSON.stringify(fitting.weapon)) {
        const cause = `A ${fitting.name} fires the same in every class, so its weak arcs are full arcs at a discount.`;
        widened = warned(widened, ID, cause, 'List them under "arcs".');
      }
      return widened;
    },
  },
};
