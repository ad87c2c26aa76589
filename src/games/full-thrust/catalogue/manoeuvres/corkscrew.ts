import { d6 } from '../../../../core/dice.js';
import { note, tracing } from '../../../../core/trace.js';
import { Arc } from '../../design/arcs.js';
import { Contact, contacts } from '../../resolver/contacts.js';
import { inflict, settle } from '../../resolver/damage.js';
import { rangeBetween } from '../../resolver/geometry.js';
import { onAfterMovement, onOrder, onSighting, onTurnEnd } from '../../resolver/hooks.js';
import { turnLimit } from '../../resolver/movement.js';
import { nameOf, plural } from '../../resolver/narration.js';
import { onPieceAttack, Piece, PieceKind } from '../../resolver/pieces.js';
import { firstEnemy, firstShip, nextShip, thrustOf } from '../../resolver/ships.js';
import { Expected, Fight, Inch, Ship, shipField, state } from '../../resolver/state.js';
import { tactic, Use, useOf } from '../../resolver/tactics.js';
import { considerOrders, nearestEnemy } from '../../tactics/pilot.js';
import { ownGoals } from '../own-goals.js';
import { NEW_ISRAEL, type Rule } from '../rule.js';
import { beginTrial, carryOut, endTrial, mayTry, pointsTurned } from './orders.js';
import { mirrorHelms, turnOver } from './rolling.js';
import { expectedFire, fireScore, foreseeShot, harmScore, measureFirepower, SHOT } from './stakes.js';

const ID = 'corkscrew';
const CORKSCREW = tactic(ID);
const THRUST_COST = 3;
const MASS_PER_DIE = 20;
const CORKSCREW_TURN = shipField();
const STRESS_COUNTER = shipField();
const SALVO_MOUNTS = shipField();
const SALVO_RANGE = 30 * Inch.Units;
/** A beam die's mean; and a missile's, cut because most salvos are held back, miss or are shot down. */
const STRESS_PER_DIE = Math.round(0.8 * Expected.Units);
const SAVED_PER_MISSILE = 0.5 * Expected.Units;
/** The enemy may not be where the pilot expects, and the -1 is certain. */
const FALSE_HOPE = 250;

let missilesLost = 1;
let rerolls = true;

function corkscrewing(ship: number): boolean {
  return state[ship + CORKSCREW_TURN] === state[Fight.Turn];
}

function stressDice(ship: number): number {
  return pointsTurned(ship) * (((state[ship + Ship.Mass] + MASS_PER_DIE - 1) / MASS_PER_DIE) | 0);
}

function salvosFeared(ship: number): number {
  let salvos = 0;
  for (let enemy = firstEnemy(ship); enemy !== 0; enemy = state[enemy + Ship.Next]) {
    const loaded = Math.min(state[enemy + SALVO_MOUNTS], state[enemy + Ship.Loaded]);
    if (loaded > 0 && rangeBetween(ship, enemy) <= SALVO_RANGE && nearestEnemy(enemy) === ship) salvos += loaded;
  }
  return salvos;
}

function spin(contact: number): void {
  contacts[contact + Contact.Arc] = (contacts[contact + Contact.Arc] % Arc.Count) + Arc.Count;
  contacts[contact + Contact.Modifier]--;
}

function weighCorkscrew(ship: number): void {
  const spare = thrustOf(ship) - THRUST_COST;
  if (spare < 0 || !mayTry(CORKSCREW, ship)) return;
  const saved = salvosFeared(ship) * missilesLost * SAVED_PER_MISSILE;
  const most = Math.min(spare, turnLimit(ship, thrustOf(ship)));
  for (let limit = 0; limit <= most; limit++) {
    beginTrial(ship);
    considerOrders(ship, spare, limit);
    foreseeShot(ship);
    const plain = expectedFire(ship);
    spin(SHOT);
    const harm = harmScore(ship, stressDice(ship) * STRESS_PER_DIE) - harmScore(ship, saved);
    const lost = fireScore(ship, plain - expectedFire(ship));
    endTrial(CORKSCREW, ship, FALSE_HOPE + 2 * harm + Math.max(lost, lost >> 1));
  }
}

export function beginCorkscrew(ship: number): void {
  state[ship + CORKSCREW_TURN] = state[Fight.Turn];
  state[ship + Ship.ThrustUsed] += THRUST_COST;
  if (tracing()) note(`${nameOf(ship)} corkscrews: its guns bear to either side, at -1.`);
}

function beamDamage(natural: number): number {
  return natural === 6 ? 2 : natural >> 2;
}

function sufferStress(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) {
    if (!corkscrewing(ship) || pointsTurned(ship) === 0) continue;
    let soft = 0;
    let through = 0;
    for (let dice = stressDice(ship); dice > 0; dice--) {
      let natural = d6();
      soft += beamDamage(natural);
      while (natural === 6 && rerolls) through += beamDamage((natural = d6()));
    }
    if (tracing()) note(`Turning in a corkscrew does ${soft + through} damage to ${nameOf(ship)}.`);
    inflict(ship, soft, through, state[ship + STRESS_COUNTER]);
    settle(ship);
  }
}

function dodgeSalvo(piece: number, ship: number): void {
  if (!corkscrewing(ship) || state[piece + Piece.Kind] !== PieceKind.Salvo) return;
  state[piece + Piece.LockOn] -= missilesLost;
  if (tracing()) note(`The corkscrew shakes off ${plural(missilesLost, 'missile')}.`);
}

function comeOut(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) {
    if (!corkscrewing(ship)) continue;
    const rolled = d6() & 1;
    if (rolled !== state[ship + Ship.Rolled]) turnOver(ship);
    if (tracing()) note(`${nameOf(ship)} comes out of its corkscrew ${rolled === 0 ? 'upright' : 'rolled'}.`);
  }
}

export const corkscrew: Rule = {
  id: ID,
  title: 'Corkscrew',
  kind: 'option',
  source: { document: NEW_ISRAEL, heading: 'Corkscrew' },
  summary:
    'For one turn the ship’s port and starboard guns bear to either side, all its guns are at -1, and one missile fewer locks on from each salvo. It ends the turn rolled on an odd die.',
  cost: `3 thrust. Each point that it turns does it a beam die of damage for every ${MASS_PER_DIE} mass.`,
  reading: `The thrust does not come out of the turning allowance. Part of ${MASS_PER_DIE} mass counts as a whole. Only a damage shield lessens the stress.`,
  policy:
    'When bringing both broadsides to bear, or dodging the salvos that it expects, outweighs the -1 and any stress.',
  switches: { 'two-missiles': 'Each salvo loses two missiles.' },
  gaps: 'The -1 does not apply to point defence or to ordnance that the ship launches.',
  trial: {
    carrying: [
      { type: 'pulse-torpedo', arcs: ['FS', 'AS'] },
      { type: 'pulse-torpedo', arcs: ['AP', 'FP'] },
    ],
  },
  modifiesRolls: true,
  install(build) {
    missilesLost = build.reads(ID, 'two-missiles') ? 2 : 1;
    rerolls = build.plan.switches.rerolls;
    measureFirepower(build);
    mirrorHelms(build);
    for (const { at, side, systems } of build.ships) {
      state[at + SALVO_MOUNTS] = systems.filter(({ plan }) => plan.menace && plan.rules[0].includes('salvo')).length;
      if (useOf(CORKSCREW, at) !== Use.Never) state[at + STRESS_COUNTER] = ownGoals(build, side, 'corkscrew stress');
    }
    onOrder.push(weighCorkscrew);
    carryOut(CORKSCREW, beginCorkscrew);
    onAfterMovement.push(sufferStress);
    onSighting.push((ship, contact) => {
      if (corkscrewing(ship)) spin(contact);
    });
    onPieceAttack.push(dodgeSalvo);
    onTurnEnd.push(comeOut);
  },
};
