/** Trading mass against points. */
import { Mistake } from '../../../../core/problems.js';
import { warned } from '../fitting.js';
import { NEW_ISRAEL, type Sheet } from '../rule.js';

const DRIVES = ['main-drive', 'ftl'];

function resizing(id: string, title: string, scale: { mass: number; points: number }, cost: string): Sheet {
  return {
    title,
    source: { document: NEW_ISRAEL, heading: title },
    summary: `The same system, ${scale.mass < 1 ? 'smaller and dearer' : 'larger and cheaper'}.`,
    cost,
    reading:
      'It applies once, to any system but hull, armour and drives. A stealth hull, streamlining or a hold is resized with a warning. Halves are summed over the ship and then rounded up.',
    trial: { line: { type: 'beam', class: 2, [id]: true } },
    refit: {
      keys: { [id]: { flag: true, about: cost } },
      apply(fitting, { type, options }) {
        if (DRIVES.includes(type)) throw new Mistake(`${title} does not apply to drives.`, 'Remove it.', [id]);
        if (options.miniaturization && options.maximalization)
          throw new Mistake('A system cannot be made both smaller and larger.', 'Keep one of the two.', [id]);
        const cpv = fitting.cpv === undefined ? undefined : fitting.cpv * scale.points;
        const resized = { ...fitting, mass: fitting.mass * scale.mass, points: fitting.points * scale.points, cpv };
        const [givenUp, unit] = scale.mass < 1 ? [fitting.points, 'points'] : [fitting.mass, 'mass'];
        const advice = `Remove "${id}". Until then it is costed as written.`;
        if (fitting.fixedSize)
          return warned(
            resized,
            id,
            `${title} is for systems, and the ${fitting.name} is ${fitting.fixedSize}.`,
            advice,
          );
        if (givenUp === 0)
          return warned(resized, id, `The ${fitting.name} has no ${unit}, so ${id} costs it nothing.`, advice);
        return resized;
      },
    },
  };
}

export const miniaturization = resizing(
  'miniaturization',
  'Miniaturization',
  { mass: 0.5, points: 3 },
  'Half the mass, and three times the points.',
);
export const maximalization = resizing(
  'maximalization',
  'Maximalization',
  { mass: 2, points: 0.5 },
  'Twice the mass, and half the points.',
);
