import { note, tracing } from '../../../../core/trace.js';
import type { Build, BuiltSystem } from '../../compile/build.js';
import type { SystemPlan } from '../../plan.js';
import { onBlow, onHit, onTurnStart, listen } from '../../resolver/hooks.js';
import { nameOf } from '../../resolver/narration.js';
import { firstPiece, onPieceAttack, Piece, PieceKind } from '../../resolver/pieces.js';
import { barred, firstEnemy, firstShip, nextShip, screensOf } from '../../resolver/ships.js';
import {
  Bar,
  Expected,
  Fight,
  Inch,
  Ship,
  shipField,
  Side,
  state,
  System,
  tables,
  type ShipAt,
  type PieceAt,
  type VolleyAt,
} from '../../resolver/state.js';
import { chooses, countUse, ruleNumber } from '../../resolver/uses.js';
import { Blow, damageIn, Trait, Volley } from '../../resolver/volley.js';
import { meanDamage, volleyOf } from '../../weapons/volley.js';
import { natureOf, screenRule } from '../../weapons/weapon.js';
import type { BurstForm } from '../blasts/burst.js';
import { comingRange } from '../../services/leading.policy.js';
import { NEW_ISRAEL, type WholeRule } from '../rule.js';
import { screenMass } from '../ship/index.js';
import { countWorking, fittedTo, listOf } from '../../services/boxes.js';
import { soak } from './soak.js';

const ID = 'gravitic-shield';
const NAME = 'gravitic shield';
const TACTIC = ruleNumber(ID);
const MOST_LEVEL = 2;
/** The most that one shot of a stutter volley does. */
const STUTTER_SHOT = 2;
/** Inches by which a pilot expects the range to close beyond straight flight. */
const CLOSING = 2;
/** Thrust that comes and goes spoils a pilot's approach, so the shield that halves it is judged at one range. */
const FIGHTING_RANGE = 12;
/** What half of its thrust is worth to a ship each turn, in Expected units for each hull box. */
const THRUST_WORTH = 5;

const GENERATORS = shipField();
const CUT = shipField();
const UP = shipField();
/** A list of Source records: what the ship has that a gravitic shield stops or bans. */
const SOURCES = shipField();

const enum Source {
  System,
  /** Expected damage by whole inches. */
  Means,
  Ranges = 64,
  Size = Means + Ranges,
}

let halvesThrust = false;
let passesEmp = false;

/** 0 while the shield is down or absent. */
export function graviticLevel(ship: ShipAt): number {
  if (state[ship + UP] === 0 || barred(ship, Bar.Screens)) return 0;
  return Math.min(MOST_LEVEL, countWorking(state[ship + GENERATORS]));
}

/** What comes off an EMP warhead's die: the ship's screens, or its gravitic shield if that is the stronger. */
export function screensAgainstEmp(ship: ShipAt): number {
  const level = passesEmp ? 0 : graviticLevel(ship);
  if (level <= screensOf(ship)) return screensOf(ship);
  countUse(TACTIC, ship);
  return level;
}

function stops(volley: VolleyAt): boolean {
  const traits = tables[volley + Volley.Traits];
  return (traits & (Trait.Particle | Trait.Screened | Trait.Fighters)) === Trait.Particle;
}

function countsAsOneDie(volley: VolleyAt): boolean {
  const table = tables[volley + Volley.DamageTable];
  if (table === 0) return true;
  const highest = Math.imul(tables[volley + Volley.DamageDice], tables[volley + Volley.DamageSides]);
  return tables[volley + Volley.Dice] > 1 && damageIn(tables[table + highest]) <= STUTTER_SHOT;
}

function softenHit(volley: VolleyAt, target: ShipAt): void {
  if (state[target + UP] === 0 || !stops(volley) || countsAsOneDie(volley)) return;
  const dice = Math.max(1, tables[volley + Volley.DamageDice]);
  soak(Blow.Hit, dice * state[target + CUT] * graviticLevel(target), volley, target, TACTIC, NAME);
}

function softenVolley(volley: VolleyAt, target: ShipAt): void {
  if (state[target + UP] === 0 || !stops(volley) || !countsAsOneDie(volley)) return;
  soak(Blow.Total, state[target + CUT] * graviticLevel(target), volley, target, TACTIC, NAME);
}

function screenFighters(piece: PieceAt, target: ShipAt): void {
  if (state[piece + Piece.Kind] === PieceKind.Fighters && graviticLevel(target) > 0) countUse(TACTIC, target);
}

/** What the ship should do to the other with the sources that the shield stops and bans. */
function expectedOf(ship: ShipAt, other: number): number {
  const inches = halvesThrust
    ? FIGHTING_RANGE
    : Math.max(0, (comingRange(ship, other) >> Inch.Shift) - CLOSING * state[Fight.Moving]);
  if (inches >= Source.Ranges) return 0;
  let sum = 0;
  for (let at = state[ship + SOURCES]; tables[at] > 0; at += Source.Size) {
    if (state[tables[at] + System.Working] !== 0) sum += tables[at + Source.Means + inches];
  }
  return sum;
}

function anyBanned(ship: ShipAt): boolean {
  for (let at = state[ship + SOURCES]; tables[at] > 0; at += Source.Size) {
    if (state[tables[at] + System.Working] !== 0) return true;
  }
  return false;
}

function pays(ship: ShipAt, level: number): boolean {
  const side = state[ship + Ship.Side];
  if (halvesThrust ? state[ship + Ship.Thrust] === 0 : !anyBanned(ship)) return true;
  let forgone = 0;
  let threat = 0;
  for (let enemy = firstEnemy(ship); enemy !== 0; enemy = state[enemy + Ship.Next]) {
    threat += expectedOf(enemy, ship);
    if (!halvesThrust) forgone = Math.max(forgone, expectedOf(ship, enemy));
  }
  for (let piece = firstPiece(); piece !== 0; piece = state[piece + Piece.Next]) {
    if (state[piece + Piece.Flying] !== 0 && state[state[piece + Piece.Ship] + Ship.Side] !== side)
      threat += state[piece + Piece.Strength] * state[piece + Piece.Harm];
  }
  // Level 1 stops about half of a d6, and level 2 about seven eighths. The threat is shared over the fleet.
  const saved = level === 1 ? threat >> 1 : threat - (threat >> 3);
  // Damage dealt is sure of a target, and the enemy may fire at another ship: it counts half as much again.
  const price = halvesThrust ? THRUST_WORTH * state[ship + Ship.Hull] : forgone + (forgone >> 1);
  return saved > price * state[side + Side.Ships];
}

function raiseShields(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) {
    const level = countWorking(state[ship + GENERATORS]);
    const up = level > 0 && chooses(TACTIC, ship, pays(ship, level));
    state[ship + UP] = up ? 1 : 0;
    if (!up) continue;
    if (tracing()) note(`${nameOf(ship)} has its gravitic shield up.`);
    state[ship + Ship.Barred] |= halvesThrust ? Bar.FullThrust : Bar.ParticleFire;
    for (let at = state[ship + SOURCES]; !halvesThrust && tables[at] > 0; at += Source.Size) {
      if (tables[at] < state[ship + Ship.WeaponsEnd]) state[tables[at] + System.BusyTurn] = state[Fight.Turn];
    }
  }
}

function particleBands({ weapon, menace, data }: SystemPlan): { to: number; mean: number }[] | undefined {
  if (data?.burst) return data.particle && (data.burst as BurstForm).screens === 'ignore' ? menace?.bands : undefined;
  // Of the rest that strikes in other steps, missiles run out and fighters do not.
  if (!weapon) return menace?.limited ? menace.bands : undefined;
  if (natureOf(weapon) !== 'particle' || screenRule(weapon) !== 'ignore') return undefined;
  return weapon.bands.map((band) => ({
    to: band.to,
    mean: meanDamage(volleyOf(weapon, band, { screens: 0, rerolls: true })),
  }));
}

function sourceOf({ at, plan }: BuiltSystem): number[] {
  const bands = particleBands(plan);
  if (!bands) return [];
  const means = Array.from({ length: Source.Ranges }, (_, inches) =>
    Math.ceil((bands.find(({ to }) => inches <= to)?.mean ?? 0) * Expected.Units),
  );
  return [at, ...means];
}

function install(build: Build): void {
  halvesThrust = build.reads(ID, 'halved-thrust') && build.plan.movement !== 'none';
  passesEmp = build.reads(ID, 'passes-emp');
  for (const ship of build.ships) {
    const generators = fittedTo(ship, ID);
    state[ship.at + GENERATORS] = listOf(build, generators);
    state[ship.at + CUT] = Number(generators[0]?.plan.data?.cut ?? 0);
    state[ship.at + SOURCES] = build.table([...ship.systems.flatMap(sourceOf), 0]);
  }
  listen(onTurnStart, raiseShields);
  listen(onHit, softenHit);
  listen(onBlow, softenVolley);
  listen(onPieceAttack, screenFighters);
}

export const graviticShield: WholeRule = {
  id: ID,
  title: 'Gravitic shield',
  kind: 'system',
  source: { document: NEW_ISRAEL, heading: 'Gravitic Shields' },
  summary:
    'While it is up, each level takes 2 off every die of torpedo, missile or particle damage, and fighters and EMP warheads treat it as screens. The ship cannot fire such weapons itself that turn.',
  cost: 'As screens: level 1 is 5% of mass and at least 3, and level 2 is 10% and at least 6. 3 points per mass.',
  reading:
    'It is raised or lowered with the turn’s orders. Each level is a generator. Beams are neither blocked nor banned. A nuke torpedo is a torpedo: it is both lessened and banned. Other shock waves, such as a MAD generator’s, are neither. Nannites and a needle warhead’s roll for a system are not lessened. Where it counts as screens it does not add to them, and torpedo fighters ignore it as they do screens. A fixed-damage hit counts as one die, and so does a whole volley of stutter shots or submunitions.',
  policy:
    'It is up if the ship has no torpedoes or missiles left, or if it should stop half as much again as they should do this turn. Under `halved-thrust`, it is up while it would stop about a twelfth of the ship’s hull a turn at 12".',
  switches: {
    'halved-thrust': 'In a moving fight, the shield halves the ship’s thrust and bans no weapon.',
    'passes-emp': 'An EMP missile is a weapon that screens affect, so the shield does nothing against it.',
  },
  gaps: 'Gunners do not allow for it when they choose a target.',
  trial: { once: true, against: ['torpedo', 'missile', 'carrier'] },
  system: {
    pooled: true,
    keys: {
      level: { whole: [1, MOST_LEVEL], default: 1, about: 'its level' },
      cut: { whole: [1, 20], default: 2, about: 'what each level takes off a die of damage' },
    },
    fit({ count, options }, context) {
      const generators = count * Number(options.level);
      const mass = screenMass(context.mass, generators);
      const boxes = Array.from({ length: generators }, () => ({}));
      return { name: 'gravitic shield generator', mass, points: 3 * mass, worth: 15, data: options, boxes };
    },
  },
  install,
};
