/** Stealth hulls and stealth systems, and the sensors that see through them. Levels are counted in halves. */
import { integersOf } from '../../../../core/memory.js';
import { Mistake } from '../../../../core/problems.js';
import type { Build } from '../../compile/build.js';
import { Contact, contacts } from '../../resolver/contacts.js';
import { onSighting, onSystemLost, onSystemRepaired, onThreshold, listen } from '../../resolver/hooks.js';
import { onPieceAttack, Piece, PieceKind } from '../../resolver/pieces.js';
import {
  Inch,
  NEVER_CHECKED,
  Ship,
  shipField,
  state,
  System,
  type ShipAt,
  type SystemAt,
  type PieceAt,
  type ContactAt,
} from '../../resolver/state.js';
import { countUse, ruleNumber } from '../../resolver/uses.js';
import { percentOf } from '../fitting.js';
import { BASE_GAME, NEW_ISRAEL, type WholeRule } from '../rule.js';
import { countWorking, fittedTo, listOf } from '../../services/boxes.js';
import { screenMass } from '../ship/index.js';

const HULL = 'stealth-hull';
const SYSTEM = 'stealth-system';
const SENSORS = 'sensors';
const HULL_TACTIC = ruleNumber(HULL);
const SYSTEM_TACTIC = ruleNumber(SYSTEM);
const SENSORS_TACTIC = ruleNumber(SENSORS);

const enum Halves {
  Level = 2,
  Most = 4,
}

/** By halves: bands lose one part in this many, and the 6" reaches become this. */
const PARTS = integersOf([0, 5, 4, 4, 3]);
const CLOSE_REACH = integersOf([6, 5, 5, 5, 4]);

const HULL_HALVES = shipField();
const GENERATORS = shipField();
const HALVES_EACH = shipField();
const ENHANCED = shipField();
const SUPERIOR = shipField();

let degrading = false;
let toHit = false;
let fullDefence = false;

function hullHalves(ship: ShipAt): number {
  const built = state[ship + HULL_HALVES];
  if (!degrading) return built;
  const rows = state[ship + Ship.RowsLost];
  if (built === Halves.Most) return rows >= 3 ? 0 : rows >= 1 ? Halves.Level : built;
  return rows >= 2 ? 0 : built;
}

/** How far the ship's PDS and interceptors fire, and how near it must be to give or get cover by ADFC. */
export function defenceReach(ship: ShipAt): number {
  return CLOSE_REACH[fullDefence ? 0 : hullHalves(ship)] << Inch.Shift;
}

function systemHalves(ship: ShipAt): number {
  return Math.min(Halves.Most, countWorking(state[ship + GENERATORS]) * state[ship + HALVES_EACH]);
}

function sensorHalves(ship: ShipAt): number {
  if (countWorking(state[ship + SUPERIOR]) > 0) return Halves.Most;
  return countWorking(state[ship + ENHANCED]) > 0 ? Halves.Level : 0;
}

function blur(ship: ShipAt, contact: ContactAt): void {
  const target = contacts[contact + Contact.Target];
  const hull = hullHalves(target);
  const system = systemHalves(target);
  if ((hull | system) === 0) return;
  const cut = sensorHalves(ship);
  if (cut > 0) countUse(SENSORS_TACTIC, ship);
  const halves = Math.max(hull, system) - cut;
  if (halves <= 0) return;
  countUse(system > hull ? SYSTEM_TACTIC : HULL_TACTIC, target);
  if (toHit && system > hull) contacts[contact + Contact.Modifier]--;
  else {
    // Stretching the range, rounded up, is exactly the same as shrinking every band.
    const kept = PARTS[halves] - 1;
    const stretched = contacts[contact + Contact.Range] * PARTS[halves] + kept - 1;
    contacts[contact + Contact.Range] = ((stretched - (stretched % kept)) / kept) | 0;
  }
}

function blurForFighters(piece: PieceAt, target: ShipAt): void {
  if (state[piece + Piece.Kind] !== PieceKind.Fighters || systemHalves(target) <= hullHalves(target)) return;
  state[piece + Piece.Modifier]--;
  countUse(SYSTEM_TACTIC, target);
}

function setCloseReach(ship: ShipAt): void {
  const hull = hullHalves(ship);
  const system = systemHalves(ship);
  state[ship + Ship.CloseReach] = CLOSE_REACH[system <= hull ? hull : toHit ? 0 : system] << Inch.Shift;
}

function systemChanged(system: SystemAt): void {
  setCloseReach(state[system + System.Ship]);
}

function install(build: Build): void {
  if (onSighting.includes(blur)) return;
  degrading = build.reads(HULL, 'degrading');
  fullDefence = build.reads(HULL, 'full-defence');
  toHit = build.reads(SYSTEM, 'to-hit');
  for (const ship of build.ships) {
    for (const { at, plan } of fittedTo(ship, HULL)) {
      state[at + System.Sturdiness] = NEVER_CHECKED;
      state[ship.at + HULL_HALVES] = Number(plan.data?.halves);
    }
    const generators = fittedTo(ship, SYSTEM);
    state[ship.at + GENERATORS] = listOf(build, generators);
    state[ship.at + HALVES_EACH] = Number(generators[0]?.plan.data?.halves ?? 0);
    [ENHANCED, SUPERIOR].forEach((field, index) => {
      const sensors = fittedTo(ship, SENSORS).filter(({ plan }) => plan.data?.grade === index + 1);
      state[ship.at + field] = listOf(build, sensors);
    });
    setCloseReach(ship.at);
  }
  listen(onSighting, blur);
  listen(onThreshold, setCloseReach);
  listen(onSystemLost, systemChanged);
  listen(onSystemRepaired, systemChanged);
  if (toHit) listen(onPieceAttack, blurForFighters);
}

function bandScaleOf(level: number): number {
  return 1 - 1 / PARTS[level * Halves.Level];
}

function onlyOne(count: number, name: string): void {
  if (count > 1) throw new Mistake(`A ship has one ${name}.`, 'Fit it once, and give its "level".');
}

const PLANNING_GAP =
  'Detection is not modelled. Pilots choose their range by the stealth that the enemy starts with, less their own sensors.';

const stealthHull: WholeRule = {
  id: HULL,
  title: 'Stealth hull',
  kind: 'system',
  source: { document: NEW_ISRAEL, heading: 'Stealth Hull' },
  authorStatus: 'blue',
  summary:
    'Enemy range bands shrink to 3/4 at level 1 and 2/3 at level 2. Fighters and missiles must come within 5" or 4" in place of 6". PDS and ADFC fire from the ship, or to cover it, reaches only as far.',
  cost: '10% of mass for each level, at 3 points per mass.',
  reading:
    'It takes no threshold check. Sensors help only their own ship’s guns. The source cuts PDS and ADFC fire to 5" or 4" without saying whose. No PDS fires at ships here, so the cut falls on the ship’s own PDS, and on ADFC cover with a stealth hull at either end. It may still fire at whatever attacks it, and its class-1 guns and scatterguns defend at 6".',
  switches: {
    degrading:
      'Level 1 is lost with the second hull row. Level 2 drops to 1 with the first row and is lost with the third. It costs 2 points per mass.',
    'full-defence':
      'The cut to PDS and ADFC is only for fire at the ship itself, so its side’s defences keep their 6".',
  },
  gaps: PLANNING_GAP,
  trial: { once: true },
  system: {
    pooled: true,
    keys: { level: { whole: [1, 2], default: 1, about: 'its level' } },
    fit({ count, options }, context) {
      onlyOne(count, 'stealth hull');
      const level = Number(options.level);
      const mass = percentOf(context.mass, 10 * level);
      const points = mass * (context.reads(HULL, 'degrading') ? 2 : 3);
      const data = { halves: level * Halves.Level };
      return {
        name: 'stealth hull',
        mass,
        points,
        worth: 0,
        bandScale: bandScaleOf(level),
        fixedSize: 'part of the hull',
        data,
      };
    },
  },
  install,
};

const stealthSystem: WholeRule = {
  id: SYSTEM,
  title: 'Stealth system',
  kind: 'system',
  source: { document: NEW_ISRAEL, heading: 'Stealth System' },
  summary:
    'As a stealth hull, but it can be knocked out. Level 0.5 shrinks enemy range bands to 4/5, level 1 to 3/4 and level 2 to 2/3.',
  cost: 'The mass of screens of the same level, at 9 points per mass.',
  reading:
    'Each level is a generator, as for screens. It does not add to a stealth hull: the better counts. Level 0.5 cuts the 6" reaches to 5".',
  switches: {
    'three-per-mass': 'It costs 3 points per mass.',
    'to-hit': 'At any level, guns and fighters roll at -1 against the ship, and no range shrinks.',
  },
  gaps: PLANNING_GAP,
  trial: { once: true },
  system: {
    pooled: true,
    keys: { level: { oneOf: [0.5, 1, 2], default: 1, about: 'its level' } },
    fit({ count, options }, context) {
      onlyOne(count, 'stealth system');
      const level = Number(options.level);
      const partial = level < 1;
      const mass = partial ? Math.ceil(screenMass(context.mass, 1) / 2) : screenMass(context.mass, level);
      return {
        name: 'stealth generator',
        mass,
        points: mass * (context.reads(SYSTEM, 'three-per-mass') ? 3 : 9),
        worth: 15,
        bandScale: context.reads(SYSTEM, 'to-hit') ? undefined : bandScaleOf(level),
        data: { halves: partial ? 1 : Halves.Level },
        boxes: Array.from({ length: Math.ceil(level) }, () => ({})),
        standIns: partial ? ['A level 0.5 stealth system has half the mass of level 1, rounded up.'] : [],
      };
    },
  },
  modifiesRolls: true,
  install,
};

const GRADES = ['enhanced', 'superior'];

const sensors: WholeRule = {
  id: SENSORS,
  title: 'Enhanced and superior sensors',
  kind: 'system',
  source: { document: BASE_GAME, heading: 'Sensors' },
  summary: 'Under the New Israel rules, enhanced sensors take one level off a target’s stealth, and superior two.',
  cost: 'Enhanced: mass 2, 8 points. Superior: mass 4, 16 points. These are a later edition’s prices.',
  reading: '"Special" sensors are superior ones. The best working set counts, for all the ship’s firecons.',
  gaps: 'Scanning gives only information, which pilots already have, so no scan is rolled.',
  trial: { once: true, enemyCarries: [{ type: HULL }] },
  system: {
    keys: { grade: { oneOf: GRADES, default: 'enhanced', about: 'how good they are' } },
    fit({ options }) {
      const grade = GRADES.indexOf(String(options.grade)) + 1;
      return { name: `${GRADES[grade - 1]} sensors`, mass: 2 * grade, points: 8 * grade, worth: 6, data: { grade } };
    },
  },
};

export const STEALTH_RULES = [stealthHull, stealthSystem, sensors];
