/** Building and costing squads and ships. */
import { distinct as withoutRepeats } from '../../../core/distinct.js';
import type { DesignSheet, StandIn } from '../../../core/game.js';
import { Mistake, type Path } from '../../../core/problems.js';
import { refuseUnknown } from '../../../core/validate.js';
import {
  CLASS_ROWS,
  CLOSE_COMBAT,
  DESIGNS,
  FIGURES,
  FIXED_ARC,
  ORDERS,
  RADIOS,
  RESPONSE_DELAYS,
  SHIP_COMBAT,
  TURNS,
  WEAPONS,
} from '../data/tables.js';
import {
  CLASSES,
  type Design,
  type Figures,
  type NanofleetData,
  type Ship,
  type Squad,
  type Weapon,
} from '../input/schema.js';
import type { Dice, UnitPlan } from '../plan.js';
import { parseDice } from '../input/dice.js';
import { roundedLength, sizeClass } from '../rules/scales.js';

export interface Built {
  tl: number;
  plan: UnitPlan;
  sheet: DesignSheet;
}

type Part = [name: string, mass: number, points: number];

export function distinct(standIns: (StandIn | false)[]): StandIn[] {
  return withoutRepeats(standIns.filter((one) => one !== false));
}

export function figure(data: NanofleetData, key: keyof Figures): number {
  return data.figures[key] ?? FIGURES[key];
}

export function unlessGiven(data: NanofleetData, key: keyof Figures, rule: string): StandIn | false {
  return data.figures[key] === undefined && { rule, text: `figures.${key} is taken as ${FIGURES[key]}.` };
}

/** One stand-in for all the keys that were left out. */
function missing(given: object, keys: string[], rule: string, text: (keys: string) => string): StandIn | false {
  const absent = keys.filter((key) => (given as Record<string, unknown>)[key] === undefined);
  return absent.length > 0 && { rule, text: text(absent.join(', ')) };
}

export function designCalled({ designs }: NanofleetData, name: string, path?: Path): Design {
  return (
    designs.get(name) ??
    DESIGNS.get(name) ??
    refuseUnknown('design', name, [...designs.keys(), ...DESIGNS.keys()], path)
  );
}

export function weaponCalled({ weapons }: NanofleetData, name: string, key: string): Weapon {
  return (
    weapons.get(name) ??
    WEAPONS.get(name) ??
    refuseUnknown('weapon', name, [...weapons.keys(), ...WEAPONS.keys()], [key])
  );
}

/** Only the 2000 edition gives weapons a tech level, and no edition gives a big gun a bonus to Skill. */
export function borrowed(name: string): StandIn {
  const { edition, size, 'skill-bonus': bonus } = WEAPONS.get(name)!;
  const ours = bonus > 0 ? `+${bonus} to Skill` : size === 0 && edition !== 2000 && 'tech level';
  return {
    rule: name,
    text: `The ${name} is borrowed from BrikWars ${edition}${ours ? `, and its ${ours} is ours` : ''}.`,
  };
}

/** A weapon in the hands of a user of this tech level and Skill. */
export function arm(
  data: NanofleetData,
  name: string,
  user: { tl?: number; skill?: string | number },
  key: string,
): { stats: Weapon; weapon: UnitPlan['weapon']; skill: Dice; standIns: StandIn[] } {
  const stats = weaponCalled(data, name, key);
  const ahead = stats.tl - (user.tl ?? stats.tl);
  if (ahead > 1)
    throw new Mistake(
      `"${name}" is TL ${stats.tl}, and cannot be used at TL ${user.tl}.`,
      `Raise "tl" to ${stats.tl - 1} or more.`,
      [key],
    );
  const skill = parseDice(user.skill ?? '1d6');
  const equalHits = data.rules['equal-hits'];
  const range = roundedLength(stats.range, data.rules.scale);
  return {
    stats,
    weapon: { name, range, needs: stats.ur + (equalHits === false ? 1 : 0), damage: parseDice(stats.damage) },
    skill: { ...skill, bonus: skill.bonus + stats['skill-bonus'] - (ahead === 1 ? 2 : 0) },
    standIns: distinct([
      !data.weapons.has(name) && borrowed(name),
      ahead === 1 && {
        rule: 'squad-warfare',
        text: 'The -2 to Skill for a weapon one TL ahead is borrowed from BrikWars 2000.',
      },
      equalHits === undefined && {
        rule: 'squad-warfare',
        text: 'A Skill roll equal to the Usage Rating hits (rules.equal-hits).',
      },
    ]),
  };
}

function sheetOf(
  mass: number,
  parts: Part[],
  figures: Record<string, number>,
  standIns: (StandIn | false)[],
): DesignSheet {
  const listed = parts
    .filter((part) => part[1] !== 0 || part[2] !== 0)
    .map(([name, mass, points]) => ({ name, mass, points }));
  const points = Number(listed.reduce((sum, part) => sum + part.points, 0).toFixed(6));
  return { mass, usedMass: mass, points, parts: listed, figures, standIns: distinct(standIns) };
}

function checkSquad(data: NanofleetData, squad: Squad, leadership: number): void {
  const refuse = (key: string, cause: string, suggestion: string): never => {
    throw new Mistake(cause, suggestion, [key]);
  };
  const unled = squad.commando && !squad.initiative;
  const upgrade = 'Add "initiative: true", which upgrades one of them.';
  if (unled && squad.rank > 0) refuse('rank', 'Commandos cannot command other groups.', upgrade);
  if (squad.commando && leadership > (unled ? 0 : 1))
    refuse('leadership', 'Commandos cannot lead.', unled ? upgrade : 'Make it 1.');
  if (!unled && leadership === 0 && data.rules['required-leadership'])
    refuse(
      'leadership',
      'Every starting Leader must have Leadership.',
      'Make it 1, or set the rule "required-leadership" to false.',
    );
  for (const [key, number] of Object.entries({ leadership, radios: squad.radios }))
    if (number > squad.figures)
      refuse(key, `"${key}" is ${number}, but the squad has ${squad.figures}.`, `Make it at most ${squad.figures}.`);
  const radioTl = figure(data, 'radio-tl');
  if (squad.radios > 0 && squad.tl < radioTl)
    refuse('radios', `A radio needs TL ${radioTl}.`, 'Raise "tl", or lower figures.radio-tl.');
}

function buildSquad(data: NanofleetData, name: string, squad: Squad): Built {
  const { tl, figures, rank, initiative, commando, radios } = squad;
  const leadership = squad.leadership ?? (commando && !initiative ? 0 : 1);
  checkSquad(data, squad, leadership);
  const { stats, weapon, skill, standIns } = arm(data, squad.weapon, squad, 'weapon');
  if (stats.size > 0)
    throw new Mistake(`"${squad.weapon}" is a ship's gun.`, 'Give the squad a hand weapon.', ['weapon']);
  const standard = Math.max(2, tl + 1);
  const sheet = sheetOf(
    figures,
    [
      ['troopers', figures, figures * (squad.cost ?? standard)],
      [squad.weapon, 0, figures * stats.cost],
      ['leadership', 0, leadership * figure(data, 'leadership-cost')],
      ['initiative', 0, initiative ? figure(data, 'initiative-cost') : 0],
      ['commando', 0, commando ? (figures - Number(initiative)) * figure(data, 'commando-cost') : 0],
      ['radios', 0, radios * figure(data, 'radio-cost')],
    ],
    { rank },
    [
      ...standIns,
      missing(
        squad,
        ['armour', 'skill', 'move', 'cost'],
        'squad-warfare',
        (keys) => `A trooper's ${keys}: borrowed from BrikWars 2000.`,
      ),
      radios > 0 && unlessGiven(data, 'radio-cost', 'chain-of-command'),
      radios > 0 && unlessGiven(data, 'radio-tl', 'chain-of-command'),
    ],
  );
  const move = roundedLength(Math.max(0, (squad.move ?? 5) - stats['move-penalty']), data.rules.scale);
  const plan = {
    name,
    worth: sheet.points,
    strength: figures,
    armour: parseDice(squad.armour ?? standard),
    skill,
    move,
    weapon,
  };
  return { tl, sheet, plan: { ...plan, squad: { rank, leadership, initiative, commando, radios } } };
}

/** From 0 for a Fighter. `inside` is the carriers that led here, and `known` the classes already found. */
function classOf(data: NanofleetData, ship: Ship, inside: Ship[] = [], known = new Map<Ship, number>()): number {
  const refuse = (cause: string, suggestion: string): never => {
    throw new Mistake(cause, suggestion, ['carries']);
  };
  if (inside.includes(ship)) refuse('A ship cannot carry itself, or its own carrier.', 'Take it off the list.');
  let found = known.get(ship);
  if (found !== undefined) return found;
  found = sizeClass(ship.size, ship.tl, data.rules.proportions);
  for (const name of ship.carries) {
    const cargo = designCalled(data, name, ['carries']);
    if (cargo.type === 'ship') found = Math.max(found, classOf(data, cargo, [...inside, ship], known) + 1);
    if (found >= CLASSES.length)
      refuse(`"${name}" is of the top class, so nothing can carry it.`, 'Carry a smaller ship.');
  }
  known.set(ship, found);
  return found;
}

function buildShip(data: NanofleetData, name: string, ship: Ship): Built {
  const index = classOf(data, ship);
  const [id, number] = [CLASSES[index], index + 1];
  const given = data.classes[id] ?? {};
  const row = { ...CLASS_ROWS[index], ...given };
  const { stats, weapon, skill, standIns } = arm(data, ship.weapon ?? `ship-gun-${number}`, ship, 'weapon');
  const guns = ship.guns ?? number;
  if (guns > number) throw new Mistake(`A ${id} cannot have ${guns} guns.`, `Give it at most ${number}.`, ['guns']);
  if (stats.size > number)
    throw new Mistake(`"${weapon.name}" is too big for a ${id}.`, `Use a gun of size ${number} or less.`, ['weapon']);
  const shift = { quick: -1, normal: 0, slow: 1 }[ship.response];
  const step = Math.max(0, Math.min(index + shift, CLASSES.length - 1));
  if (step === 0 && ship.delay) throw new Mistake('A Fighter makes no plans to delay.', 'Remove "delay".', ['delay']);
  const delay = ship.delay ?? (data.rules['delayed-response'] ? RESPONSE_DELAYS[step] : 0);
  // BrikWars 2000 charges for mounting a hand weapon, and as much again for each inch of its Move penalty.
  const mountings = stats.size === 0 ? guns * (1 + stats['move-penalty']) * figure(data, 'mounting-cost') : 0;
  const armed = row.cost + guns * stats.cost + mountings;
  const sheet = sheetOf(
    ship.size,
    [
      [`${id} hull`, ship.size, row.cost],
      [weapon.name, 0, guns * stats.cost],
      ['mountings', 0, mountings],
      ['modified-response', 0, (index - step) * figure(data, 'response-cost') * armed],
    ],
    { class: number, delay },
    [
      ...standIns,
      missing(
        given,
        Object.keys(row),
        'fleet-movement',
        (keys) => `The ${id} class's ${keys}: ours, after the BrikWars 2000 land chart.`,
      ),
      (ship.guns === undefined || ship.weapon === undefined) && {
        rule: 'fleet-movement',
        text: "The number and size of a ship's guns are taken as its class number.",
      },
      ship.arc === undefined && { rule: 'fleet-movement', text: `Ships' guns are fixed in a ${FIXED_ARC}° bow arc.` },
      ship['turning-radius'] === undefined && { rule: 'fleet-movement', text: "A ship's turning radius is its size." },
      ship.skill === undefined && { rule: 'fleet-movement', text: "A gunner's Skill is 1d6." },
      stats.size === 0 && guns > 0 && unlessGiven(data, 'mounting-cost', 'fleet-movement'),
      step !== index && unlessGiven(data, 'response-cost', 'modified-response'),
    ],
  );
  const handling = {
    ...{ guns, step, delay, arc: ship.arc ?? FIXED_ARC, radius: ship['turning-radius'] ?? ship.size },
    acceleration: roundedLength(row.acceleration, data.rules.scale),
    frictionless: data.rules['frictionless-space'],
    speedLostPerHit: figure(data, 'speed-lost-per-hit'),
  };
  const move = roundedLength(row.speed, data.rules.scale);
  const plan = { name, worth: sheet.points, strength: row.hits, armour: parseDice(row.armour), skill, move, weapon };
  return { tl: ship.tl, sheet, plan: { ...plan, ship: handling } };
}

export function build(data: NanofleetData, name: string, design: Design): Built {
  return design.type === 'ship' ? buildShip(data, name, design) : buildSquad(data, name, design);
}

/** What a fight between these designs rests on. */
export function fightStandIns(data: NanofleetData, designs: Built[]): StandIn[] {
  const squads = designs.filter(({ plan }) => plan.squad);
  const ships = squads.length < designs.length;
  const melee = squads.some(({ plan }) => plan.weapon.range <= figure(data, 'contact'));
  return distinct([
    squads.length > 0 && ORDERS,
    squads.length > 0 && TURNS,
    squads.length > 0 && data.rules.communications === 'radio' && RADIOS,
    melee && CLOSE_COMBAT,
    ships && SHIP_COMBAT,
    ships && unlessGiven(data, 'speed-lost-per-hit', 'fleet-movement'),
    melee && unlessGiven(data, 'contact', 'squad-warfare'),
    ...designs.flatMap(({ sheet }) => sheet.standIns),
  ]);
}
