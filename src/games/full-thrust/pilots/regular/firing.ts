/** A regular's firing order, and what it thinks a target is worth. */
import { least, most } from '../../../../core/branchless.js';
import { boxesLeft, firstEnemy } from '../../resolver/ships.js';
import { Expected, Fight, Ship, Side, Sides, state, tables, type ShipAt, type SideAt } from '../../resolver/state.js';
import { placeOf } from '../grid.js';
import { charts, ChartSet, chartsOf } from '../helm.js';
import { Skill } from '../skill.js';
import { boxWorth, countFleet, FleetNote, Note, notesOf, recount, Share } from './notes.js';
import { Weight } from './weights.js';

/** What a point of damage to the target is worth, from a ship that expects to do it this much. */
export function shotWorth(ship: ShipAt, target: ShipAt, expected: number): number {
  const fleet = notesOf(ship);
  const weights = state[fleet + FleetNote.Weights];
  recount(target);
  const damage = expected >> Expected.Shift;
  const boxes = boxesLeft(target);
  const toRow = most(0, boxes - (state[target + Ship.Hull] - state[target + Ship.NextRowEnd]));
  let favour = 256;
  if (damage >= toRow) favour += tables[weights + Weight.Threshold];
  if (damage >= boxes) favour += tables[weights + Weight.Kill];
  if (canStillAnswer(target))
    favour += Math.imul(tables[weights + Weight.Unfired], least(256, ((damage << 8) / (toRow + 1)) | 0)) >> 8;
  if (state[fleet + FleetNote.Focus] === target) favour <<= 2;
  const worth = boxWorth(target, tables[weights + Weight.ShotGuns], tables[weights + Weight.ShotSlack]);
  return least(Share.Whole, 1 + (Math.imul(worth, favour) >> 8));
}

/** Whether damage done now would lessen the ship's fire this turn. */
function canStillAnswer(ship: ShipAt): boolean {
  return mayFire(ship) && state[ship + Note.Shot] > 0 && state[Fight.SimultaneousFire] === 0;
}

export function mayFire(ship: ShipAt): boolean {
  return state[ship + Note.FiredTurn] !== state[Fight.Turn];
}

function noteShots(side: SideAt): void {
  const enemies = state[state[side + Side.Enemy] + Side.FirstShip];
  for (let enemy = enemies; enemy !== 0; enemy = state[enemy + Ship.Next]) state[enemy + Note.Incoming] = 0;
  for (let ship = state[side + Side.FirstShip]; ship !== 0; ship = state[ship + Ship.Next]) {
    const fire = tables[chartsOf(ship) + ChartSet.Fire];
    const course = state[ship + Ship.Course];
    const x = state[ship + Ship.X];
    const y = state[ship + Ship.Y];
    const peak = state[ship + Note.Peak];
    let best = 0;
    for (let enemy = firstEnemy(ship); enemy !== 0; enemy = state[enemy + Ship.Next]) {
      const shot =
        Math.imul(charts[fire + placeOf(course, state[enemy + Ship.X] - x, state[enemy + Ship.Y] - y)], peak) >> 10;
      state[enemy + Note.Incoming] += shot;
      best = most(best, shot);
    }
    state[ship + Note.Shot] = best;
  }
}

/** Once a turn, before any ship fires. */
export function sizeUpFire(): void {
  countFleet(Sides.First);
  countFleet(Sides.Second);
  noteShots(Sides.First);
  noteShots(Sides.Second);
}

/** The side's ship that has most to lose by waiting, or 0 if all have fired. A novice fires its largest. */
export function nextToFire(side: SideAt): ShipAt {
  const weights = state[state[side + Side.Notes] + FleetNote.Weights];
  let next = 0;
  let greatest = -1;
  for (let ship = state[side + Side.FirstShip]; ship !== 0; ship = state[ship + Ship.Next]) {
    if (!mayFire(ship)) continue;
    if (state[side + Side.Skill] === Skill.Novice) return ship;
    const danger = least(1024, ((state[ship + Note.Incoming] << 2) / (most(0, boxesLeft(ship)) + 1)) | 0);
    const haste = tables[weights + Weight.HeavyFirst] + (Math.imul(tables[weights + Weight.Danger], danger) >> 8);
    const urgency = Math.imul(least(state[ship + Note.Shot], 1 << 16), haste);
    if (urgency <= greatest) continue;
    greatest = urgency;
    next = ship;
  }
  return next;
}
