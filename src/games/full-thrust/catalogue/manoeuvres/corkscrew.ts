import { d6 } from '../../../../core/dice.js';
import { note, tracing } from '../../../../core/trace.js';
import { Arc } from '../../weapons/arcs.js';
import { Contact, contacts } from '../../resolver/contacts.js';
import { inflict, settle } from '../../resolver/damage.js';
import { rangeBetween } from '../../resolver/geometry.js';
import { onAfterMovement, onSighting, onTurnEnd, listen } from '../../resolver/hooks.js';
import { onOrder } from '../../pilots/hooks.js';
import { turnLimit } from '../../resolver/movement.js';
import { nameOf, plural } from '../../resolver/narration.js';
import { onPieceAttack, Piece, PieceKind } from '../../resolver/pieces.js';
import { firstEnemy, firstShip, nextShip, thrustOf } from '../../resolver/ships.js';
import {
  Expected,
  Fight,
  Inch,
  Ship,
  shipField,
  state,
  type ShipAt,
  type PieceAt,
  type ContactAt,
} from '../../resolver/state.js';
import { ruleNumber, Use, useOf } from '../../resolver/uses.js';
import { considerOrders, nearestEnemy } from '../../pilots/pilot.js';
import { ownGoals } from '../../services/own-goals.js';
import { NEW_ISRAEL, type WholeRule } from '../rule.js';
import { mayOrder, ordinary, pointsTurned } from '../../resolver/orders.js';
import { addManoeuvre } from '../../services/manoeuvres.js';
import { beginAlternative, endAlternative } from '../../services/manoeuvres.policy.js';
import { mirrorCharts, turnOver } from './rolling.js';
import {
  expectedFire,
  fireScore,
  foreseeShot,
  harmScore,
  imagineShot,
  measureFirepower,
  SHOT,
} from '../../services/stakes.policy.js';

const ID = 'corkscrew';
const CORKSCREW = ruleNumber(ID);
const THRUST_COST = 3;
const MASS_PER_DIE = 20;
const CORKSCREW_TURN = shipField();
const STRESS_COUNTER = shipField();
const SALVO_MOUNTS = shipField();
const SALVO_RANGE = 30 * Inch.Units;
/** A beam die's mean; and a missile's, cut because most salvos are held back, miss or are shot down. */
const STRESS_PER_DIE = Math.round(0.8 * Expected.Units);
const DAMAGE_PER_MISSILE = 0.5 * Expected.Units;
/** The enemy may not be where the pilot expects, and the cost is certain. */
const FALSE_HOPE = 250;

let missilesLost = 1;
let rerolls = true;
/** Whether the -1, and the lost missiles, fall on the enemy's attacks in place of the ship's own. */
let spoilsEnemyGuns = false;
let spoilsEnemySalvos = false;

export function corkscrewing(ship: ShipAt): boolean {
  return state[ship + CORKSCREW_TURN] === state[Fight.Turn];
}

function stressDice(ship: ShipAt): number {
  return pointsTurned(ship) * (((state[ship + Ship.Mass] + MASS_PER_DIE - 1) / MASS_PER_DIE) | 0);
}

function salvosReady(ship: ShipAt, target: ShipAt): number {
  if (target === 0 || rangeBetween(ship, target) > SALVO_RANGE) return 0;
  return Math.min(state[ship + SALVO_MOUNTS], state[ship + Ship.Loaded]);
}

function fireSpoiled(enemy: ShipAt, ship: ShipAt): number {
  imagineShot(enemy, ship);
  const plain = expectedFire(enemy);
  contacts[SHOT + Contact.Modifier]--;
  return plain - expectedFire(enemy);
}

/** The damage that a corkscrew should spare the ship, from the enemies to which it is nearest. */
function damageDodged(ship: ShipAt): number {
  if (!spoilsEnemySalvos) return 0;
  let dodged = 0;
  for (let enemy = firstEnemy(ship); enemy !== 0; enemy = state[enemy + Ship.Next]) {
    if (nearestEnemy(enemy) !== ship) continue;
    dodged += salvosReady(enemy, ship) * missilesLost * DAMAGE_PER_MISSILE;
    if (spoilsEnemyGuns) dodged += fireSpoiled(enemy, ship);
  }
  return dodged;
}

function spin(contact: ContactAt): void {
  contacts[contact + Contact.Arc] = (contacts[contact + Contact.Arc] % Arc.Count) + Arc.Count;
  if (!spoilsEnemyGuns) contacts[contact + Contact.Modifier]--;
}

function sight(ship: ShipAt, contact: ContactAt): void {
  if (corkscrewing(ship)) spin(contact);
  if (spoilsEnemyGuns && corkscrewing(contacts[contact + Contact.Target])) contacts[contact + Contact.Modifier]--;
}

function weighCorkscrew(ship: ShipAt): void {
  const spare = thrustOf(ship) - THRUST_COST;
  if (spare < 0 || !mayOrder(CORKSCREW, ship)) return;
  const saved = damageDodged(ship);
  const spoiled = spoilsEnemySalvos ? 0 : salvosReady(ship, nearestEnemy(ship)) * missilesLost * DAMAGE_PER_MISSILE;
  const most = Math.min(spare, turnLimit(ship, thrustOf(ship)));
  for (let limit = 0; limit <= most; limit++) {
    beginAlternative(ship);
    considerOrders(ship, spare, limit);
    foreseeShot(ship);
    const plain = expectedFire(ship);
    spin(SHOT);
    const harm = harmScore(ship, stressDice(ship) * STRESS_PER_DIE) - harmScore(ship, saved);
    const lost = fireScore(ship, plain - expectedFire(ship) + spoiled);
    endAlternative(CORKSCREW, ship, FALSE_HOPE + 2 * harm + Math.max(lost, lost >> 1));
  }
}

function permitted(ship: ShipAt): boolean {
  return ordinary(ship, thrustOf(ship) - THRUST_COST, turnLimit(ship, thrustOf(ship)));
}

function beginCorkscrew(ship: ShipAt): void {
  state[ship + CORKSCREW_TURN] = state[Fight.Turn];
  state[ship + Ship.ThrustUsed] += THRUST_COST;
  if (tracing()) note(`${nameOf(ship)} corkscrews: its guns bear to either side${spoilsEnemyGuns ? '' : ', at -1'}.`);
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

function spoilAttack(piece: PieceAt, target: ShipAt): void {
  const kind = state[piece + Piece.Kind];
  if (kind === PieceKind.Fighters && spoilsEnemyGuns && corkscrewing(target)) state[piece + Piece.Modifier]--;
  const ship = spoilsEnemySalvos ? target : state[piece + Piece.Ship];
  if (kind !== PieceKind.Salvo || !corkscrewing(ship)) return;
  state[piece + Piece.LockOn] -= missilesLost;
  if (tracing()) note(`The corkscrew of ${nameOf(ship)} costs the salvo ${plural(missilesLost, 'missile')}.`);
}

function comeOut(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) {
    if (!corkscrewing(ship)) continue;
    const rolled = d6() & 1;
    if (rolled !== state[ship + Ship.Rolled]) turnOver(ship);
    if (tracing()) note(`${nameOf(ship)} comes out of its corkscrew ${rolled === 0 ? 'upright' : 'rolled'}.`);
  }
}

export const corkscrew: WholeRule = {
  id: ID,
  title: 'Corkscrew',
  kind: 'option',
  source: { document: NEW_ISRAEL, heading: 'Corkscrew' },
  summary:
    'For one turn the ship’s port and starboard guns and salvo launchers bear to either side, all its guns are at -1, and one missile fewer locks on from each salvo that it launches. It ends the turn rolled on an odd die.',
  cost: `3 thrust. Each point that it turns does it a beam die of damage for every ${MASS_PER_DIE} mass.`,
  reading: `Both penalties fall on the ship’s own fire, as the Weapon/Defence Archive’s fuller wording of the rule says. The thrust does not come out of the turning allowance. Part of ${MASS_PER_DIE} mass counts as a whole. Only a damage shield lessens the stress.`,
  policy:
    'When bringing both broadsides to bear, with any fire that a switch lets it dodge, outweighs its penalties and any stress.',
  switches: {
    'two-missiles': 'Each salvo loses two missiles.',
    incoming: 'Both penalties fall on the guns, fighters and salvos that attack the ship, and neither on its own fire.',
    'incoming-salvos': 'Salvos that attack the ship lose the missile, in place of its own. Its own guns keep the -1.',
  },
  gaps: 'The -1 does not apply to point defence. Ordnance other than salvos makes no roll to hit, and is not affected.',
  trial: {
    carrying: [
      { type: 'pulse-torpedo', arcs: ['FS', 'AS'] },
      { type: 'pulse-torpedo', arcs: ['AP', 'FP'] },
    ],
  },
  modifiesRolls: true,
  install(build) {
    missilesLost = build.reads(ID, 'two-missiles') ? 2 : 1;
    spoilsEnemyGuns = build.reads(ID, 'incoming');
    spoilsEnemySalvos = spoilsEnemyGuns || build.reads(ID, 'incoming-salvos');
    rerolls = build.plan.switches.rerolls;
    measureFirepower(build);
    mirrorCharts(build);
    for (const { at, side, systems } of build.ships) {
      state[at + SALVO_MOUNTS] = systems.filter(({ plan }) => plan.menace && plan.rules[0].includes('salvo')).length;
      if (useOf(CORKSCREW, at) !== Use.Never) state[at + STRESS_COUNTER] = ownGoals(build, side, 'corkscrew stress');
    }
    listen(onOrder, weighCorkscrew);
    addManoeuvre(CORKSCREW, permitted, beginCorkscrew);
    listen(onAfterMovement, sufferStress);
    listen(onSighting, sight);
    listen(onPieceAttack, spoilAttack);
    listen(onTurnEnd, comeOut);
  },
};
