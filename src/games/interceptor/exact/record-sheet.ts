/** A ship's record sheet. Armour is in rows of ten, as damage templates are laid on it. */
import type { RecordSheet } from '../../../core/record-sheet.js';
import { factsOf, inTens, rollsOf } from '../../kit/records.js';
import type { Rulebook } from '../design/engagement.js';
import { MOUNTS, WEDGES } from '../plan.js';
import { rangeTableOf } from './range-table.js';

/** A fighter's two wedges on one side are a single face. */
const FIGHTER_FACES = { bow: 0, right: 1, stern: 3, left: 5 };

export function recordSheetOf(name: string, book: Rulebook): RecordSheet {
  const { plan, sheet, standIns } = book.designCalled(name);
  const { thrust, crew, piloting, gunnery, shields, armour, weapons } = plan;
  const faces = plan.patrol ? WEDGES.map((face, wedge) => [face, wedge] as const) : Object.entries(FIGHTER_FACES);
  const types = [...new Set(weapons.map((weapon) => weapon.name))];
  return {
    design: name,
    about: sheet.parts[0].name,
    points: plan.cost,
    facts: factsOf({
      Mass: sheet.mass,
      Thrust: thrust,
      Crew: crew,
      Piloting: piloting,
      Gunnery: gunnery,
      Shields: faces.map(([face, wedge]) => `${face} ${shields[wedge]}`).join(', '),
    }),
    tracks: [
      ...faces.map(([face, wedge]) => inTens(`Armour, ${face}`, armour[wedge])),
      inTens('Structure', plan.structure),
    ],
    systems: types.map((type) => {
      const mounts = weapons.filter((weapon) => weapon.name === type);
      return {
        name: type,
        mounts: mounts.map(() => ({ hits: 1, stores: [] })),
        rolls: rollsOf(rangeTableOf(type, book), 'hexes'),
        note: [book.data.weapons.get(type)?.about, `Mounted: ${mounts.map(({ mount }) => MOUNTS[mount]).join(', ')}.`]
          .join(' ')
          .trim(),
      };
    }),
    log: ['Velocity'],
    rules: [],
    standIns,
  };
}
