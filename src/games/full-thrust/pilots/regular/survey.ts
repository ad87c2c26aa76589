/** A regular's look round before it weighs orders: the enemies that matter, and what it wants of its own place. */
import { least, most } from '../../../../core/branchless.js';
import { integers } from '../../../../core/memory.js';
import { ahead, Clock, squared, toStarboard, turned } from '../../resolver/geometry.js';
import { enemyOf, firstEnemy, thrustOf } from '../../resolver/ships.js';
import { Inch, Ship, Side, state, tables, type ShipAt } from '../../resolver/state.js';
import { CENTRE, FURTHEST } from '../grid.js';
import { ChartSet, chartsOf, helm, Helm } from '../helm.js';
import { offset } from '../orders.js';
import { pressing } from '../pressing.js';
import { adrift, agilityOf, FleetNote, Note, notesOf, Squadron } from './notes.js';
import { MOST_LEAD, Weight } from './weights.js';

/** A record in `foes`. The first is the quarry. */
export const enum Foe {
  Ship,
  Remoteness,
  /** Its offset after this turn's move. */
  Place,
  /** The chart of its fire, turned to the way that it should face. */
  Menace,
  /** What the ship's best fire at it is worth, and what its best fire at the ship weighs: all of it, and what exceeds Rival. */
  Gain,
  Fear,
  FearAlone,
  /** On its chart: its best shot at a friend. It can fire only once, so less than this adds little danger. */
  Rival,
  Size,
}

export const enum View {
  Weights,
  FoesEnd,
  /** `helm[Helm.Ahead]` as surveyed. A rule may move that, to weigh orders from another place. */
  Ahead,
  /** The quarry's offset and the chart of its fire a turn later, and what they weigh. */
  Later,
  MenaceLater,
  GainLater,
  FearLater,
  Wanted,
  Pull,
  PullFar,
  Facing,
  SpeedCosts,
  TopSpeed,
  /** The offset of the middle of its squadron. */
  Friends,
  Straggling,
  Company,
  Size,
}

export const MOST_FOES = 3;
export const foes = integers((MOST_FOES + 1) * Foe.Size);
export const view = integers(View.Size);

const PRESSING_RANGE = 4;
const PRESSING_PULL = 320;

/** Lists the nearest enemies, counting those with more guns as nearer. Returns the end of the list. */
function listFoes(ship: ShipAt, wanted: number, nearness: number, focus: ShipAt): number {
  const x = state[ship + Note.GuessX];
  const y = state[ship + Note.GuessY];
  const full = Math.imul(wanted, Foe.Size);
  let end = 0;
  for (let enemy = firstEnemy(ship); enemy !== 0; enemy = state[enemy + Ship.Next]) {
    const gap = squared(state[enemy + Note.X] - x, state[enemy + Note.Y] - y) >>> (2 * Inch.Shift);
    const remoteness = enemy === focus ? 0 : Math.imul(gap + nearness, state[enemy + Note.Remoteness]);
    let foe = end;
    for (; foe > 0 && foes[foe - Foe.Size + Foe.Remoteness] > remoteness; foe -= Foe.Size) {
      foes[foe + Foe.Ship] = foes[foe - Foe.Size + Foe.Ship];
      foes[foe + Foe.Remoteness] = foes[foe - Foe.Size + Foe.Remoteness];
    }
    foes[foe + Foe.Ship] = enemy;
    foes[foe + Foe.Remoteness] = remoteness;
    end = least(end + Foe.Size, full);
  }
  return end;
}

/**
 * Surveys this many enemies, under the doctrine of the chart set in `helm`. Only a survey that is
 * `inEarnest`, and not for a forecast, looks a turn further, and misjudges a little where they will be.
 */
export function surveyFoes(ship: ShipAt, wanted: number, inEarnest: boolean): void {
  const fleet = notesOf(ship);
  const theirs = state[enemyOf(ship) + Side.Notes];
  const coasts = adrift(theirs);
  const lead = most(0, least(agilityOf(ship) - state[theirs + FleetNote.MeanAgility], MOST_LEAD));
  const stance = state[fleet + (coasts ? FleetNote.FarSighted : FleetNote.Weights)];
  const weights = (view[View.Weights] = stance + Math.imul(lead, Weight.Count));
  const doubt = inEarnest ? tables[weights + Weight.Doubt] : 0;
  const focus = state[fleet + FleetNote.Focus];
  const end = (view[View.FoesEnd] = listFoes(ship, wanted, tables[weights + Weight.Nearness] + 1, focus));
  const set = helm[Helm.Charts];
  const course = state[ship + Ship.Course];
  const worth = state[ship + Note.Worth];
  // Scores are scaled so that the whole ship's best fire at an average enemy is about Chart.Peak.
  // `scoreOfHarm` works out the same scale in whole numbers, so change the two together.
  const usual =
    tables[set + ChartSet.Peak] * state[theirs + FleetNote.MeanWorth] +
    (state[theirs + FleetNote.MeanPeak] * worth) / 8;
  const presses = tables[set + ChartSet.Obstructed] === 0 && pressing(ship);
  const scale = 1 / (1 + usual);
  const gain = state[ship + Note.Peak] * scale;
  const fear = presses ? 0 : worth * tables[set + ChartSet.Caution] * scale;
  const ships = state[state[ship + Ship.Side] + Side.Ships];
  const fearShare = tables[weights + Weight.Fear] + ((tables[weights + Weight.FearShared] / ships) | 0);
  const luck = state[fleet + FleetNote.Luck];
  const errorAhead = Math.imul((luck & 255) - 128, doubt) >> 7;
  const errorStarboard = Math.imul((luck >> 8) - 128, doubt) >> 7;
  for (let foe = 0; foe < end; foe += Foe.Size) {
    const enemy = foes[foe + Foe.Ship];
    const dx = state[enemy + Note.X] - state[ship + Ship.X];
    const dy = state[enemy + Note.Y] - state[ship + Ship.Y];
    let forward = ahead(course, dx, dy) + errorAhead;
    let starboard = toStarboard(course, dx, dy) + errorStarboard;
    while (Math.abs(forward) > FURTHEST || Math.abs(starboard) > FURTHEST) {
      forward -= forward >> 3;
      starboard -= starboard >> 3;
    }
    const aspect = 2 * turned(Clock.Half, 0 - turned(state[enemy + Note.Course], 0 - course));
    const hullLeft = state[enemy + Ship.Hull] - state[enemy + Ship.Damage];
    const incoming = state[enemy + Note.Incoming];
    const underFire = incoming === 0 ? 0 : least(256, ((incoming << 2) / (hullLeft + 2)) | 0);
    const favour = (enemy === focus ? 512 : 256) + (Math.imul(underFire, tables[weights + Weight.GangingUp]) >> 8);
    const rival = state[enemy + (state[enemy + Note.BestTarget] === ship ? Note.NextBestShot : Note.BestShot)];
    foes[foe + Foe.Place] = offset(forward + CENTRE, starboard + CENTRE);
    foes[foe + Foe.Menace] = tables[chartsOf(enemy) + (coasts ? ChartSet.Fire : ChartSet.Menace)] + aspect;
    foes[foe + Foe.Gain] = least(2048, (gain * state[enemy + Note.Worth] * favour) | 0);
    const danger = least(4096, (fear * state[enemy + Note.Peak]) | 0);
    foes[foe + Foe.Fear] = Math.imul(danger, fearShare) >> 8;
    foes[foe + Foe.FearAlone] = Math.imul(danger, tables[weights + Weight.FearAlone]) >> 8;
    foes[foe + Foe.Rival] = rival === 0 ? 0 : (rival / worth) | 0;
    if (foe !== 0) continue;
    helm[Helm.Ahead] = view[View.Ahead] = forward;
    helm[Helm.Starboard] = starboard;
    view[View.FearLater] = Math.imul(danger, tables[weights + Weight.FearLater]) >> 9;
    view[View.MenaceLater] = tables[chartsOf(enemy) + (coasts ? ChartSet.Fire : ChartSet.FireLater)] + aspect;
  }
  surveyStation(weights, presses);
  view[View.TopSpeed] =
    tables[weights + Weight.TopSpeed] +
    Math.imul(least(thrustOf(ship), 4), tables[weights + Weight.TopPerThrust]) +
    (tables[weights + Weight.TopUnderThreat] & state[theirs + FleetNote.Homing]);
  if (inEarnest) surveyLater(ship, foes[Foe.Ship], weights);
}

function surveyLater(ship: ShipAt, quarry: ShipAt, weights: number): void {
  const course = state[ship + Ship.Course];
  const driftX = state[quarry + Note.DriftX];
  const driftY = state[quarry + Note.DriftY];
  const forward = helm[Helm.Ahead];
  const starboard = helm[Helm.Starboard];
  view[View.Later] = offset(
    forward + CENTRE + ahead(course, driftX, driftY),
    starboard + CENTRE + toStarboard(course, driftX, driftY),
  );
  view[View.GainLater] = Math.imul(foes[Foe.Gain], tables[weights + Weight.Later]) >> 8;
}

function surveyStation(weights: number, presses: boolean): void {
  const set = helm[Helm.Charts];
  view[View.Wanted] = presses ? PRESSING_RANGE : tables[set + ChartSet.Wanted];
  const pull = tables[set + ChartSet.Pull];
  view[View.Pull] = presses ? PRESSING_PULL : Math.imul(pull, tables[weights + Weight.Pull]) >> 8;
  view[View.PullFar] = Math.imul(pull, tables[weights + Weight.PullFar]) >> 8;
  view[View.Facing] = Math.imul(tables[set + ChartSet.BowOn] + 256, tables[weights + Weight.Facing]) >> 9;
  view[View.SpeedCosts] = tables[weights + Weight.SpeedCosts];
  view[View.Straggling] = 0;
}

/** Adds the pull of the rest of the ship's squadron to the survey. */
export function surveyFriends(ship: ShipAt): void {
  const squadron = state[ship + Note.Squadron];
  const others = squadron === 0 ? 0 : state[squadron + Squadron.Ships] - 1;
  if (others <= 0) return;
  const x = ((state[squadron + Squadron.X] - state[ship + Note.GuessX]) / others) | 0;
  const y = ((state[squadron + Squadron.Y] - state[ship + Note.GuessY]) / others) | 0;
  const dx = most(-FURTHEST, least(x - state[ship + Ship.X], FURTHEST));
  const dy = most(-FURTHEST, least(y - state[ship + Ship.Y], FURTHEST));
  const course = state[ship + Ship.Course];
  const weights = view[View.Weights];
  view[View.Friends] = offset(ahead(course, dx, dy) + CENTRE, toStarboard(course, dx, dy) + CENTRE);
  view[View.Straggling] = tables[weights + Weight.Straggling] << 1;
  view[View.Company] = (tables[weights + Weight.Company] >> 5) + ((others + 1) >> 1);
}
