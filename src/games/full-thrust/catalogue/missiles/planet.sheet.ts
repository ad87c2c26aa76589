import { Mistake } from '../../../../core/problems.js';
import type { FullThrustPlan } from '../../plan.js';
import { Inch } from '../../resolver/state.js';
import { NEW_ISRAEL, type Sheet } from '../rule.js';
import { isInstallation, planetsOf, SIDES, siteOf } from './planet.js';
import { damageKey } from './salvos.sheet.js';

function checkSide(plan: FullThrustPlan, side: number): void {
  const planets = planetsOf(plan, side);
  if (planets.length > 1)
    throw new Mistake(`The ${SIDES[side]} side has ${planets.length} planets.`, 'Give each side at most one.', [
      'terrain',
    ]);
  for (const { design } of plan.sides[side].ships.filter(({ design }) => isInstallation(design))) {
    if (planets.length === 0) {
      const cause = `"${design.name}" is a ground installation, and its side has no planet.`;
      throw new Mistake(cause, `Add "terrain: [{ type: planet, side: ${SIDES[side]} }]".`);
    }
    if (design.thrust > 0)
      throw new Mistake(`"${design.name}" is a ground installation, and cannot have a drive.`, 'Give it "thrust: 0".');
    const [x, y] = siteOf(plan, side).site.map((units) => Math.abs(units) / Inch.Units);
    if (plan.movement !== 'none' && (x > plan.table.length / 2 || y > plan.table.width / 2))
      throw new Mistake(`"${design.name}" would stand off the table.`, 'Move the planet, or turn its facing.', [
        'terrain',
      ]);
  }
}

export const planet: Sheet = {
  title: 'Planet',
  source: { document: NEW_ISRAEL, heading: 'Planetary Defense Missile' },
  summary:
    'Holds its side’s ground installations: the designs that carry planetary missiles or planet-based fighters. They stand at one point of its surface, with one facing, and never move.',
  cost: 'Free.',
  reading:
    'The source does not say how to attack an installation. Ships fire at it as at a ship, through the atmosphere, and ortillery bombards it from low orbit through any arc. With x and y both 0 the planet lies just behind its side’s starting line, unless it is `centred`.',
  standIns: [
    'A planet’s atmosphere counts as level-2 screens for its installations, unless `atmosphere` says otherwise.',
    'Ortillery within 6" does 2d6 to an installation each turn, half of it past armour, unless `damage` says otherwise.',
  ],
  gaps: 'Ships and missiles pass over the planet: it has no gravity, and blocks neither movement nor fire.',
  terrain: {
    keys: {
      side: { oneOf: SIDES, default: 'first', about: 'the side that holds it' },
      radius: { whole: [1, 48], default: 6, about: 'inches' },
      facing: {
        whole: [1, 12],
        default: 12,
        about: 'the clock face where its installations stand and point; 12 is toward the enemy’s end',
      },
      centred: { flag: true, about: 'x and y of 0 mean the table’s centre' },
      atmosphere: { whole: [0, 2], default: 2, about: 'the screen level that it gives installations' },
      damage: { free: true, default: '2d6', about: 'what each ortillery system does to an installation' },
    },
    read: (data) => ({ ...data, damage: damageKey(data.damage) }),
  },
  checkPlan(plan) {
    for (const side of [0, 1]) checkSide(plan, side);
  },
};
