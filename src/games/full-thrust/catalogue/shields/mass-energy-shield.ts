import { Mistake } from '../../../../core/problems.js';
import type { Build } from '../../compile/build.js';
import { adjacent, arcNames, countArcs, covers, readArcs } from '../../weapons/arcs.js';
import type { Value } from '../../plan.js';
import { Contact, contacts } from '../../resolver/contacts.js';
import { arcToward } from '../../resolver/geometry.js';
import { onAttack, onBlow, onDamage, onHit, onSighting, listen } from '../../resolver/hooks.js';
import { onPieceAttack, Piece, PieceKind } from '../../resolver/pieces.js';
import { barred } from '../../resolver/ships.js';
import {
  Bar,
  Fight,
  Ship,
  shipField,
  state,
  System,
  tables,
  type ShipAt,
  type PieceAt,
  type ContactAt,
  type VolleyAt,
} from '../../resolver/state.js';
import { countUse, ruleNumber } from '../../resolver/uses.js';
import { blow, Blow, Trait, Volley } from '../../resolver/volley.js';
import { percentOf } from '../fitting.js';
import { NEW_ISRAEL, type WholeRule } from '../rule.js';
import { checkStrained, countWorking, fittedTo, listOf } from '../../services/boxes.js';
import { soak } from './soak.js';

const ID = 'mass-energy-shield';
const NAME = 'mass/energy shield';
const TACTIC = ruleNumber(ID);
const MOST_SCREEN = 2;
const MOST_EMITTERS = 12;
/** By the number of arcs covered. */
const EMITTER_MASS = new Map([
  [1, 1],
  [3, 2],
  [6, 3],
]);

const GENERATORS = shipField();
/** The first of its Emitter records, which end with an empty one. */
const EMITTERS = shipField();
/** Screen levels lent to the ship while a fighter group attacks it, since fighters have no contact to change. */
const LENT = shipField();
/** The last turn in which a ship's guns fired at it. */
const SHOT_AT = shipField();

const enum Emitter {
  System,
  /** Checks owed at the end of this attack. */
  Overloads,
  Size,
}

let perHit = false;

/** The first working emitter that faces a point, or 0. */
function emitterFacing(ship: ShipAt, x: number, y: number): number {
  if (state[ship + EMITTERS] === 0 || barred(ship, Bar.Screens)) return 0;
  const arc = arcToward(ship, x, y);
  for (let emitter = state[ship + EMITTERS]; state[emitter] !== 0; emitter += Emitter.Size) {
    const system = state[emitter + Emitter.System];
    if (state[system + System.Working] !== 0 && covers(state[system + System.Arcs], arc)) return emitter;
  }
  return 0;
}

function levelFacing(ship: ShipAt, x: number, y: number): number {
  return emitterFacing(ship, x, y) === 0 ? 0 : countWorking(state[ship + GENERATORS]);
}

function screenContact(ship: ShipAt, contact: ContactAt): void {
  const level = levelFacing(contacts[contact + Contact.Target], state[ship + Ship.X], state[ship + Ship.Y]);
  contacts[contact + Contact.Screens] = Math.max(contacts[contact + Contact.Screens], Math.min(level, MOST_SCREEN));
}

function lend(ship: ShipAt, levels: number): void {
  state[ship + Ship.ScreenGenerators] += levels - state[ship + LENT];
  state[ship + LENT] = levels;
}

function screenPiece(piece: PieceAt, target: ShipAt): void {
  if (state[piece + Piece.Kind] !== PieceKind.Fighters) return lend(target, 0);
  const own = state[target + Ship.ScreenGenerators] - state[target + LENT];
  lend(target, Math.max(0, levelFacing(target, blow[Blow.FromX], blow[Blow.FromY]) - own));
}

function markGunfire(_: number, contact: ContactAt): void {
  state[contacts[contact + Contact.Target] + SHOT_AT] = state[Fight.Turn];
}

/** Whether the shield has acted as a screen. A plasma bolt, which bursts before the guns fire, is other damage. */
function screened(volley: VolleyAt, target: ShipAt): boolean {
  const traits = tables[volley + Volley.Traits];
  if ((traits & Trait.Screened) === 0) return false;
  return (traits & (Trait.Fighters | Trait.BeamDice)) !== 0 || state[target + SHOT_AT] === state[Fight.Turn];
}

function softenHit(volley: VolleyAt, target: ShipAt): void {
  if (screened(volley, target)) return;
  soak(Blow.Hit, levelFacing(target, blow[Blow.FromX], blow[Blow.FromY]), volley, target, TACTIC, NAME);
}

function takeBlow(volley: VolleyAt, target: ShipAt): void {
  const emitter = emitterFacing(target, blow[Blow.FromX], blow[Blow.FromY]);
  const level = emitter === 0 ? 0 : countWorking(state[target + GENERATORS]);
  if (level === 0) return;
  if (blow[Blow.Rolled] > level) state[emitter + Emitter.Overloads]++;
  if (screened(volley, target)) countUse(TACTIC, target);
  else if (!perHit || tables[volley + Volley.DamageTable] === 0) soak(Blow.Total, level, volley, target, TACTIC, NAME);
}

function checkEmitters(ship: ShipAt): void {
  if (state[ship + EMITTERS] === 0) return;
  lend(ship, 0);
  for (let emitter = state[ship + EMITTERS]; state[emitter] !== 0; emitter += Emitter.Size) {
    for (; state[emitter + Emitter.Overloads] > 0; state[emitter + Emitter.Overloads]--) {
      if (state[ship + Ship.Fighting] !== 0) checkStrained(state[emitter + Emitter.System], 'is overloaded');
    }
  }
}

function install(build: Build): void {
  perHit = build.reads(ID, 'per-hit');
  for (const ship of build.ships) {
    const boxes = fittedTo(ship, ID);
    const emitters = boxes.filter(({ plan }) => plan.data?.emitter);
    if (emitters.length === 0) continue;
    const generators = boxes.filter((box) => !emitters.includes(box));
    state[ship.at + GENERATORS] = listOf(build, generators);
    const first = (state[ship.at + EMITTERS] = build.record((emitters.length + 1) * Emitter.Size));
    emitters.forEach(({ at }, index) => (state[first + index * Emitter.Size + Emitter.System] = at));
  }
  listen(onSighting, screenContact);
  listen(onAttack, markGunfire);
  listen(onPieceAttack, screenPiece);
  if (perHit) listen(onHit, softenHit);
  listen(onBlow, takeBlow);
  listen(onDamage, checkEmitters);
}

function readEmitters(given: Value): number[] {
  const example = 'List each emitter’s arcs, such as [all], [F, A] or [[FP, F, FS], [AS, A, AP]].';
  if (!Array.isArray(given) || given.length === 0 || given.length > MOST_EMITTERS)
    throw new Mistake(`A ${NAME} needs a list of 1 to ${MOST_EMITTERS} emitters.`, example, ['emitters']);
  return given.map((value, index) => {
    let arcs: number;
    try {
      arcs = readArcs(value);
    } catch (error) {
      throw error instanceof Mistake ? new Mistake(error.message, example, ['emitters', index]) : error;
    }
    if (EMITTER_MASS.has(countArcs(arcs)) && adjacent(arcs)) return arcs;
    throw new Mistake('An emitter covers one arc, three adjacent arcs or all six.', example, ['emitters', index]);
  });
}

export const massEnergyShield: WholeRule = {
  id: ID,
  title: 'Mass/energy shield',
  kind: 'system',
  source: { document: NEW_ISRAEL, heading: 'Mass/Energy Shields' },
  summary:
    'Through the arcs of its working emitters it is a screen against beams, and takes its level off other damage. An emitter takes a check whenever one weapon does more than the level through it.',
  cost: 'Generators: 5% of mass for each level. Emitters: mass 1 for one arc, 2 for three and 3 for all six. 3 points per mass.',
  reading:
    'Each level is a generator. The level comes off once for each weapon, salvo or blast. It is a screen to fighters too. It does not add to screens: the better counts, up to level 2. Emitters are checked at the end of the attack, and where two overlap the one listed first takes the strain.',
  switches: { 'per-hit': 'The level comes off each hit of a volley or salvo.' },
  standIns: ['A mass/energy shield costs 3 points per mass: the source gives no cost.'],
  gaps: 'Pilots do not turn a working emitter toward the enemy, and plan their range as if the enemy had no such shield.',
  trial: { once: true, line: { type: ID, emitters: ['all', 'all'] } },
  system: {
    pooled: true,
    keys: {
      level: { whole: [1, 6], default: 1, about: 'its level' },
      emitters: { free: true, default: ['all'], about: 'a list of each emitter’s arcs: one, three adjacent, or all' },
    },
    fit({ count, options }, context) {
      if (count > 1) throw new Mistake(`A ship has one ${NAME}.`, 'Raise its "level", or list more "emitters".');
      const level = Number(options.level);
      const emitters = readEmitters(options.emitters);
      const mass = emitters.reduce(
        (sum, arcs) => sum + EMITTER_MASS.get(countArcs(arcs))!,
        percentOf(context.mass, 5 * level),
      );
      const boxes = [
        ...Array.from({ length: level }, () => ({ name: 'mass/energy generator' })),
        ...emitters.map((arcs) => ({
          name: `${countArcs(arcs) === 6 ? 'all-round' : arcNames(arcs).join('/')} shield emitter`,
          arcs,
          data: { emitter: true },
        })),
      ];
      return { name: NAME, mass, points: 3 * mass, worth: 15, boxes };
    },
  },
  install,
};
