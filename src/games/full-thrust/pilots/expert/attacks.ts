/** An expert's targets for ordnance and fighters, firing order, targets and fire modes. Each is played to the turn's end. */
import { restartPilotDice } from '../../../../core/dice.js';
import { firstPiece, Piece } from '../../resolver/pieces.js';
import { restore, save, Slot } from '../../resolver/saving.js';
import { Fight, Ship, Side, state, type ShipAt, type SideAt } from '../../resolver/state.js';
import { gambles, steadying } from '../../resolver/steadying.js';
import { leftToPilots, Use } from '../../resolver/uses.js';
import { endTurn, resolveOrdnance } from '../../resolver/turn.js';
import { hooked } from '../../resolver/hooks.js';
import { mayFire } from '../regular/firing.js';
import { FleetNote, Note } from '../regular/notes.js';
import { fireFrom, shipsFire, takeTurnToFire } from '../turn.js';
import { addChoice, addFocuses, addOverrulings, Choice, choiceAt, choiceCount, choices } from './choices.js';
import { addOverruling, forgetRulesMet, instruct, startChoices } from './choices.js';
import { ATTACK_RACE, GAMBLE_RACE, Handicap } from './effort.js';
import { beginImagining, endImagining, imagineDice, mind, Mind } from './imagination.js';
import { leadOf } from './outcome.js';
import { handicaps, race, type Contest } from './race.js';

const FOCUS_CHOICES = 4;
const OTHER_SHIPS = 2;
const TURN_BITS = 11;

function begin(choice: number, sample: number): SideAt {
  restore(Slot.Choice);
  imagineDice(sample, 0);
  instruct(mind[Mind.Side], choiceAt(choice));
  return mind[Mind.Side];
}

const ordnance: Contest = {
  sample() {},
  play(choice, sample) {
    const side = begin(choice, sample);
    resolveOrdnance();
    shipsFire();
    endTurn();
    return leadOf(side);
  },
};

const gunfire: Contest = {
  sample() {},
  play(choice, sample) {
    const side = begin(choice, sample);
    const ship = choices[choiceAt(choice) + Choice.Ship];
    takeTurnToFire(ship);
    state[state[side + Side.Notes] + FleetNote.Focus] = 0;
    fireFrom(state[side + Side.Enemy]);
    return leadOf(side);
  },
};

/** The same, with the ship's own volleys rolled. */
const rolledGunfire: Contest = {
  sample() {},
  play(choice, sample) {
    const side = begin(choice, sample);
    steadying.rolling = true;
    takeTurnToFire(choices[choiceAt(choice) + Choice.Ship]);
    steadying.rolling = false;
    state[state[side + Side.Notes] + FleetNote.Focus] = 0;
    imagineDice(sample, 1);
    fireFrom(state[side + Side.Enemy]);
    return leadOf(side);
  },
};

function raceListed(contest: Contest, schedule: Int32Array): number {
  handicaps.fill(Handicap.AnyChange);
  handicaps[0] = 0;
  return race(contest, choiceCount(), schedule, 0);
}

/** Tries to better a choice of fire with a mode that is surer, or bolder. */
function chooseGamble(side: SideAt, best: number): number {
  startChoices(best);
  forgetRulesMet();
  rolledGunfire.play(0, 0, 1);
  for (let index = 0; index < gambles.length; index++) {
    if (leftToPilots[2 * gambles[index] + state[side + Side.Index]] === 0) continue;
    addOverruling(gambles[index], Use.Never, choices[Choice.Ship]);
    addOverruling(gambles[index], Use.Always, choices[Choice.Ship]);
  }
  return raceListed(rolledGunfire, GAMBLE_RACE);
}

/** Returns the record of the best choice, for one ship that is about to fire or, with 0, for all the side's ordnance. */
function choose(contest: Contest, side: SideAt, ship: ShipAt): number {
  // How far the pilots' dice have got depends on the enemy's skill and doctrine.
  const chooser = ship === 0 ? 1 + state[side + Side.Index] : 3 + state[ship + Ship.Number];
  restartPilotDice((chooser << TURN_BITS) + state[Fight.Turn]);
  beginImagining(side);
  save(Slot.Choice);
  startChoices(-1);
  choices[Choice.Ship] = ship;
  forgetRulesMet();
  if (hooked()) contest.play(0, 0, 1);
  restore(Slot.Choice);
  addOverrulings(side, ship);
  addFocuses(side, FOCUS_CHOICES);
  let others = ship === 0 ? 0 : OTHER_SHIPS;
  for (let other = state[side + Side.FirstShip]; other !== 0 && others > 0; other = state[other + Ship.Next]) {
    if (other === ship || !mayFire(other) || state[other + Note.Shot] === 0) continue;
    choices[addChoice() + Choice.Ship] = other;
    others--;
  }
  let best = raceListed(contest, ATTACK_RACE);
  if (ship !== 0 && gambles.length > 0) best = chooseGamble(side, best);
  endImagining();
  return choiceAt(best);
}

function anythingFlying(): boolean {
  let piece = firstPiece();
  while (piece !== 0 && state[piece + Piece.Flying] === 0) piece = state[piece + Piece.Next];
  return piece !== 0;
}

/** After ships have moved: what the side's ordnance and fighters go for, and how it defends itself. */
export function directOrdnance(side: SideAt): void {
  if (anythingFlying()) instruct(side, choose(ordnance, side, 0));
}

/** Returns the ship to fire next, having told it how. `usual` is the one that a regular would fire. */
export function directFire(side: SideAt, usual: ShipAt): ShipAt {
  if (state[usual + Note.Shot] === 0) return usual;
  const choice = choose(gunfire, side, usual);
  instruct(side, choice);
  return choices[choice + Choice.Ship];
}
