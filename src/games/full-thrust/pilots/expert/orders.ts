/**
 * An expert's orders. It writes the fleet's in a dozen or more ways, and plays each out against samples of the enemy's.
 * It then tries to better the best: for single ships and targets, and then for each rule that its pilots may use.
 */
import { pilotPick } from '../../../../core/dice.js';
import { integers, integersOf } from '../../../../core/memory.js';
import { hooked } from '../../resolver/hooks.js';
import { restore, save, Slot } from '../../resolver/saving.js';
import { Fight, OrderFields, Ship, Side, state, type SideAt } from '../../resolver/state.js';
import { fightGoesOn } from '../../resolver/turn.js';
import { writeSideOrders } from '../pilot.js';
import { adrift, FleetNote } from '../regular/notes.js';
import { STANCE_COUNT, STANCE_SIZE } from '../regular/weights.js';
import { Skill } from '../skill.js';
import { finishTurn, playTurn, readTable } from '../turn.js';
import { applyChanges, listChanges, SIDE_ROOM } from './changes.js';
import { addChoice, addFocuses, addOverrulings, anyShipOf, bendOrder, Choice, choiceAt } from './choices.js';
import { choiceCount, choices, dropInstructions, forgetRulesMet, instruct, startChoices } from './choices.js';
import { FLEET_RACE, Handicap, RULE_RACE, SHIP_RACE } from './effort.js';
import { foretell, keepForetold } from './habits.js';
import { beginImagining, endImagining, imagineDice, mind, Mind } from './imagination.js';
import { decided, leadOf } from './outcome.js';
import { handicaps, MOST_CHOICES, race, ranking, type Contest } from './race.js';

/** Pairs of a Turn and a Speed. */
const BENDS = integersOf([0, -4, 0, -2, 0, -1, 0, 1, 0, 2, 0, 4, -1, 0, 1, 0, -1, 2, 1, 2, -1, -2, 1, -2]);
const SHIP_CHOICES = 8;
const FOCUS_CHOICES = 2;

/** Where each race's samples are numbered from, and the samples that serve other ends. */
const enum Sample {
  Fleet = 0,
  Ships = 100,
  Rules = 200,
  OwnOrders = 300,
  Listing,
}

/** By choice: its list of changes, and a hash of what it orders. */
const lists = integers(MOST_CHOICES + 1);
const hashes = integers(MOST_CHOICES);

function writeChoice(side: SideAt, choice: number): void {
  const weights = state[side + Side.Notes] + FleetNote.Weights;
  const stance = Math.imul(choices[choice + Choice.Stance], STANCE_SIZE);
  instruct(side, choice);
  imagineDice(Sample.OwnOrders, 0);
  state[weights] += stance;
  writeSideOrders(side);
  state[weights] -= stance;
  for (let ship = state[side + Side.FirstShip]; ship !== 0; ship = state[ship + Ship.Next]) {
    const bend = choice + (ship === choices[choice + Choice.Ship] ? Choice.ShipTurn : Choice.Turn);
    bendOrder(ship, choices[bend], choices[bend + 1]);
  }
}

function bendHandicap(bend: number): number {
  return Handicap.EachPointTurned * Math.abs(choices[bend]) + Handicap.EachInchFaster * Math.max(0, choices[bend + 1]);
}

function handicapOf(side: SideAt, choice: number): number {
  const fleet = bendHandicap(choice + Choice.Turn);
  const ship = choices[choice + Choice.Ship] === 0 ? 0 : bendHandicap(choice + Choice.ShipTurn) - fleet;
  return (
    fleet +
    ((ship / state[side + Side.Ships]) | 0) +
    (choices[choice + Choice.Stance] === 0 ? 0 : Handicap.Stance) +
    (choices[choice + Choice.Rule] === 0 ? 0 : Handicap.Overruling) +
    (choice === 0 ? 0 : Handicap.AnyChange)
  );
}

function hashOf(side: SideAt, choice: number): number {
  let hash = 0;
  for (let field: number = Choice.Focus; field < Choice.Size; field++)
    hash = (Math.imul(hash, 1021) + choices[choice + field]) | 0;
  for (let ship = state[side + Side.FirstShip]; ship !== 0; ship = state[ship + Ship.Next])
    for (let field: number = OrderFields.First; field < OrderFields.End; field++)
      hash = (Math.imul(hash, 1021) + state[ship + field]) | 0;
  return hash;
}

/** Writes out every choice listed, and keeps those that differ, until half their room is used. Returns how many. */
function writeChoices(side: SideAt): number {
  let kept = 0;
  for (let number = 0; number < choiceCount() && lists[kept] - lists[0] < SIDE_ROOM >> 1; number++) {
    restore(Slot.Planning);
    writeChoice(side, choiceAt(number));
    hashes[kept] = hashOf(side, choiceAt(number));
    let earlier = 0;
    while (hashes[earlier] !== hashes[kept]) earlier++;
    if (earlier < kept) continue;
    choices.copyWithin(choiceAt(kept), choiceAt(number), choiceAt(number + 1));
    lists[kept + 1] = listChanges(lists[kept], Slot.Choice);
    handicaps[kept] = handicapOf(side, choiceAt(kept));
    kept++;
  }
  return kept;
}

const contest: Contest = {
  sample(number) {
    restore(Slot.Choice);
    imagineDice(number, 0);
    writeSideOrders(state[mind[Mind.Side] + Side.Enemy]);
    save(Slot.Sample);
  },
  /** The mean lead over the turns played, which has less luck in it than the last. */
  play(choice, sample, turns) {
    const side = mind[Mind.Side];
    restore(Slot.Sample);
    applyChanges(lists[choice]);
    imagineDice(sample, 1);
    finishTurn();
    dropInstructions(side);
    let lead = leadOf(side);
    let sum = lead;
    for (let turn = 2; turn <= turns; turn++) {
      if (fightGoesOn() && !decided(lead)) {
        imagineDice(sample, turn);
        playTurn();
        lead = leadOf(side);
      }
      sum += lead;
    }
    return (sum / turns) | 0;
  },
};

/** Its playouts have the enemy fly well, so against a fleet that is adrift they would only spoil the regular's orders. */
function bendsOrders(side: SideAt): boolean {
  return state[Fight.Moving] !== 0 && !adrift(state[state[side + Side.Enemy] + Side.Notes]);
}

function listFleetChoices(side: SideAt): void {
  startChoices(-1);
  if (!bendsOrders(side)) return;
  for (let stance = 1; stance < STANCE_COUNT; stance++) choices[addChoice() + Choice.Stance] = stance;
  for (let bend = 0; bend < BENDS.length; bend += 2) {
    const choice = addChoice();
    choices[choice + Choice.Turn] = BENDS[bend];
    choices[choice + Choice.Speed] = BENDS[bend + 1];
  }
}

function listShipChoices(side: SideAt, best: number, second: number): void {
  const turn = choices[choiceAt(second) + Choice.Turn];
  const speed = choices[choiceAt(second) + Choice.Speed];
  restore(Slot.Choice);
  imagineDice(Sample.Listing, 0);
  startChoices(best);
  addFocuses(side, FOCUS_CHOICES);
  for (let added = 0; added < SHIP_CHOICES && state[side + Side.Ships] > 1 && bendsOrders(side); added++) {
    const choice = addChoice();
    const bend = 2 * pilotPick(BENDS.length >> 1);
    choices[choice + Choice.Ship] = anyShipOf(side);
    // Some take the runner-up's way, and the rest a bend of their own.
    choices[choice + Choice.ShipTurn] = (added & 3) === 0 ? turn : choices[Choice.Turn] + BENDS[bend];
    choices[choice + Choice.ShipSpeed] = (added & 3) === 0 ? speed : choices[Choice.Speed] + BENDS[bend + 1];
  }
}

/** Playing the best choice for a turn shows which rules the pilots are asked about. */
function listRuleChoices(side: SideAt, best: number): void {
  forgetRulesMet();
  restore(Slot.Planning);
  writeChoice(side, choiceAt(best));
  contest.sample(Sample.Listing);
  contest.play(best, Sample.Listing, 1);
  restore(Slot.Choice);
  startChoices(best);
  addOverrulings(side, 0);
}

/**
 * Chooses the side's orders before either side has written any, and leaves the fight as it was. Returns their list of
 * changes, which starts at or after `firstList`.
 */
export function chooseOrders(side: SideAt, firstList: number): number {
  const enemy = state[side + Side.Enemy];
  const moving = state[Fight.Moving] !== 0;
  lists[0] = firstList;
  beginImagining(side);
  readTable(Skill.Regular);
  save(Slot.Choice);
  if (moving) foretell(enemy, mind[Mind.Key] - 1);
  save(Slot.Planning);
  listFleetChoices(side);
  let best = race(contest, writeChoices(side), FLEET_RACE, Sample.Fleet);
  listShipChoices(side, best, ranking[1]);
  best = race(contest, writeChoices(side), SHIP_RACE, Sample.Ships);
  if (hooked()) {
    listRuleChoices(side, best);
    best = race(contest, writeChoices(side), RULE_RACE, Sample.Rules);
  }
  endImagining();
  if (moving) keepForetold(enemy);
  return lists[best];
}
