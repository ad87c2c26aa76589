import { NEW_RULES, type Sheet } from '../rule.js';
import { DIE, holdsOn, SPACES } from './black-hole.js';

const ANOMALY_READING =
  'It also blocks fighters’ attacks, point defence, ordnance that is homing on a ship, and shock waves. Ordnance that crosses it is lost.';

const ANOMALY_GAPS =
  'Fighters are taken to fly round it, at no cost in distance. Markers are not placed, nor locks held, through it; but single missiles do not steer round it, and pilots do not use it as cover. With one between them, fleets can circle for some turns before they meet.';

function escapeChance(thrust: number, start: number): number {
  // From the innermost space outward: the chance of ever climbing one space from each.
  let climbs = 0;
  let chance = 1;
  for (let space = SPACES; space >= 1; space--) {
    const holds = holdsOn(thrust, space);
    const [out, back] = [holds - 1, DIE - holds].map((faces) => Math.max(0, Math.min(DIE, faces)));
    climbs = out === 0 ? 0 : out / (out + back * (1 - climbs));
    if (space <= start) chance *= climbs;
  }
  return chance;
}

export const blackHoleSheet: Sheet = {
  title: 'Black hole',
  source: { document: NEW_RULES, heading: 'Black Hole' },
  summary:
    'A ship that passes within 3" is caught. At the end of each turn it rolls a d8: under its thrust moves it out one of six spaces, and over moves it back, where the number is one lower. Nobody fires through the hole, into it or out of it.',
  cost: 'None.',
  reading: `A caught ship stops where its path came nearest, and uses the thrust that it has left. Falling from the sixth space destroys it; one still held at the end counts only its damage. Once free it holds its old course and speed for a turn, and is not caught again until it has flown clear. ${ANOMALY_READING} Pilots steer round it.`,
  gaps: ANOMALY_GAPS,
  trial: { terrain: [{ type: 'black-hole' }] },
  terrain: {
    keys: { radius: { decimal: [0.5, 48], default: 3, about: 'inches within which it catches ships and blocks fire' } },
  },
  measures: {
    'black-hole-escape-chance': {
      keys: {
        thrust: { whole: [0, 20], about: 'the ship’s thrust' },
        space: { whole: [1, SPACES], default: 1, about: 'the space that it starts in; 1 is the outermost' },
      },
      value: ({ thrust, space }) => escapeChance(Number(thrust), Number(space)),
    },
  },
};

export const energyFieldSheet: Sheet = {
  title: 'Energy field',
  source: { document: NEW_RULES, heading: 'Energy Field' },
  summary:
    'A ship that flies into it checks every system, losing it on 4+ and a core system on 5+, with one more needed for each screen level. A ship that ends its move inside can use no system that turn. Nobody fires through it.',
  cost: 'None.',
  reading: `It is a circle, of the \`radius\` that the scenario sets. A ship checks at most once a turn, on the way in, and not for staying or leaving. No weapon can reach a ship inside, but its crew can still repair. ${ANOMALY_READING} Pilots steer round it, less warily the better their screens.`,
  standIns: ['The source gives an energy field no size. Where the scenario sets no radius, ours is 4".'],
  gaps: ANOMALY_GAPS,
  trial: { terrain: [{ type: 'energy-field' }] },
  terrain: { keys: { radius: { decimal: [0.5, 48], default: 4, about: 'its radius in inches' } } },
};
