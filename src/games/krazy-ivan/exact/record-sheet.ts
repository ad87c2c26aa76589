/** A boat's record sheet. */
import type { RecordSheet } from '../../../core/record-sheet.js';
import { factsOf, inTens, rollsOf } from '../../kit/records.js';
import { designStandIns } from '../design/engagement.js';
import type { Rulebook } from '../design/rulebook.js';
import { rangeTableOf } from './range-table.js';

export function recordSheetOf(name: string, book: Rulebook): RecordSheet {
  const design = book.designs.get(name)!;
  const { hull, armour, stealth, speed, tubes, points, racks } = design.plan;
  return {
    design: name,
    points,
    facts: factsOf({ Armour: armour, Stealth: `${stealth}%`, Speed: `${speed}"`, Tubes: tubes }),
    tracks: [inTens('Hull', hull)],
    systems: racks.map(({ torpedo, count }, rack) => ({
      name: torpedo.name,
      mounts: [{ hits: 0, stores: [{ label: 'torpedoes', boxes: count }] }],
      rolls: rollsOf(rangeTableOf(torpedo.name, book), 'inches'),
      note: [
        design.carried[rack].values.about,
        `Speed ${torpedo.speed}"${torpedo.wireGuided ? ', wire-guided' : ''}. Active turns: ${torpedo.activeTurns}.`,
        torpedo.armour === 'normal' ? '' : `Armour counts ${torpedo.armour}.`,
      ]
        .join(' ')
        .trim(),
    })),
    log: [],
    rules: [],
    standIns: designStandIns(design),
  };
}
