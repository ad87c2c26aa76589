/** A regular's score for each order of a list: the fire that it would give and take, less what is wrong with its station. */
import { below, least, most } from '../../../../core/branchless.js';
import { integers, integersOf } from '../../../../core/memory.js';
import { hasListeners } from '../../resolver/hooks.js';
import { onWeighOrder } from '../hooks.js';
import { tables } from '../../resolver/state.js';
import { polar, rangeAt } from '../grid.js';
import { Chart, charts, ChartSet, helm, Helm, NO_SCORE } from '../helm.js';
import { offset, Order, orders, Orders, Rank, scores } from '../orders.js';
import { Foe, foes, view, View } from './survey.js';
import { Weight } from './weights.js';

/** Inches beyond the wanted range from which a ship is far off, for its facing and for the pull. */
const FAR_TO_FACE = 6;
const FAR_TO_PULL = 12;

/** By sector: half-sectors off the bow. */
const OFF_BOW = integersOf(
  Array.from({ length: Chart.Row }, (_, cell) => 2 * (cell % Chart.Sectors) + 1).map((half) =>
    Math.min(half, 2 * Chart.Sectors - half),
  ),
);

/** By place in the list: the gain from firing at the quarry. */
const quarryGains = integers(Orders.Most);
const places = integers(Orders.Most + 1);

function speedCost(velocity: number, slowCosts: number, speeding: number, topSpeed: number): number {
  return (tables[(slowCosts + velocity) | 0] + (Math.imul(speeding, most(0, (velocity << 5) - topSpeed)) >> 3)) | 0;
}

/** Returns the greatest Rank. */
function scoreQuarry(list: number, shift: number): number {
  const weights = view[View.Weights];
  const fire = (tables[helm[Helm.Charts] + ChartSet.Fire] + Chart.Sectors) | 0;
  const fireLater = (tables[helm[Helm.Charts] + ChartSet.FireLater] + Chart.Sectors) | 0;
  const quarry = (foes[Foe.Place] + shift) | 0;
  const quarryLater = (view[View.Later] + shift) | 0;
  const menace = foes[Foe.Menace];
  const menaceLater = view[View.MenaceLater];
  const gainNow = foes[Foe.Gain];
  const gainLater = view[View.GainLater];
  const fear = foes[Foe.Fear];
  const fearAlone = foes[Foe.FearAlone];
  const fearLater = view[View.FearLater];
  const rival = foes[Foe.Rival];
  const wanted = view[View.Wanted];
  const pull = view[View.Pull];
  const pullFar = view[View.PullFar];
  const facing = view[View.Facing];
  const facingFar = tables[weights + Weight.FacingFar];
  const closing = tables[weights + Weight.Closing];
  const speedCosts = view[View.SpeedCosts];
  const speeding = tables[view[View.Weights] + Weight.Speeding];
  const topSpeed = view[View.TopSpeed];
  let best: number = Rank.None;
  const end = orders[list];
  for (let order = (list + 1) | 0, place = 0; order < end; order = (order + Order.Size) | 0, place = (place + 1) | 0) {
    const now = polar(quarry + orders[(order + Order.Now) | 0]);
    const later = polar(quarryLater + orders[(order + Order.Later) | 0]);
    const sectors = orders[(order + Order.Sectors) | 0];
    const velocity = orders[(order + Order.Velocity) | 0];
    const range = rangeAt(now);
    const rangeLater = rangeAt(later);
    const offBow = OFF_BOW[(now - Math.imul(range, Chart.Row) + Chart.Sectors - sectors) | 0];
    const station =
      Math.imul(pull, Math.abs(range - wanted) + (Math.abs(rangeLater - wanted) >> 1)) +
      Math.imul(pullFar, most(0, range - wanted - FAR_TO_PULL)) +
      Math.imul(offBow, facing + (facingFar & below(wanted + FAR_TO_FACE, range))) +
      Math.imul(closing, most(0, range - rangeLater)) +
      speedCost(velocity, speedCosts, speeding, topSpeed);
    const gain = Math.imul(gainNow, charts[(fire - sectors + now) | 0]) >> 8;
    const threat = charts[(menace + now) | 0];
    const rest =
      Math.imul(gainLater, charts[(fireLater - sectors + later) | 0]) -
      Math.imul(fearLater, charts[(menaceLater + later) | 0]) -
      Math.imul(fear, threat) -
      Math.imul(fearAlone, most(0, threat - rival));
    const score = (gain + (rest >> 8) - (station >> 4)) | 0;
    quarryGains[place] = gain;
    scores[place] = score;
    best = most(best, (score << Rank.Shift) | (Rank.Last - place));
  }
  return best;
}

/** The Rank of the order that a forecast expects. It is `scoreQuarry` without the look at the turn after. */
export function likeliestOrder(list: number): number {
  const fire = (tables[helm[Helm.Charts] + ChartSet.Fire] + Chart.Sectors) | 0;
  const quarry = foes[Foe.Place];
  const menace = foes[Foe.Menace];
  const gain = foes[Foe.Gain];
  const fear = foes[Foe.Fear] + foes[Foe.FearAlone];
  const wanted = view[View.Wanted];
  const pull = view[View.Pull] + (view[View.Pull] >> 1);
  const pullFar = view[View.PullFar];
  const facing = view[View.Facing];
  const speedCosts = view[View.SpeedCosts];
  const speeding = tables[view[View.Weights] + Weight.Speeding];
  const topSpeed = view[View.TopSpeed];
  const end = orders[list];
  let best: number = Rank.None;
  for (let order = (list + 1) | 0, place = 0; order < end; order = (order + Order.Size) | 0, place = (place + 1) | 0) {
    const now = polar(quarry + orders[(order + Order.Now) | 0]);
    const sectors = orders[(order + Order.Sectors) | 0];
    const range = rangeAt(now);
    const station =
      Math.imul(pull, Math.abs(range - wanted)) +
      Math.imul(pullFar, most(0, range - wanted - FAR_TO_PULL)) +
      Math.imul(facing, OFF_BOW[(now - Math.imul(range, Chart.Row) + Chart.Sectors - sectors) | 0]) +
      speedCost(orders[(order + Order.Velocity) | 0], speedCosts, speeding, topSpeed);
    const trade = Math.imul(gain, charts[(fire - sectors + now) | 0]) - Math.imul(fear, charts[(menace + now) | 0]);
    best = most(best, (((trade >> 8) - (station >> 4)) << Rank.Shift) | (Rank.Last - place));
  }
  return best;
}

/** What the other foes, and the ship's distance from its squadron, add to one order's score. */
function restOf(order: number, shift: number, quarryGain: number): number {
  const move = (orders[(order + Order.Now) | 0] + shift) | 0;
  const fire = (tables[helm[Helm.Charts] + ChartSet.Fire] + Chart.Sectors - orders[(order + Order.Sectors) | 0]) | 0;
  const others = tables[view[View.Weights] + Weight.OtherTargets];
  const straggle = most(0, rangeAt(polar(view[View.Friends] + move)) - view[View.Company]);
  let rest = 0 - Math.imul(view[View.Straggling], straggle << 4);
  let best = quarryGain;
  for (let foe: number = Foe.Size; foe < view[View.FoesEnd]; foe += Foe.Size) {
    const now = polar(foes[foe + Foe.Place] + move);
    const gain = Math.imul(foes[foe + Foe.Gain], charts[(fire + now) | 0]) >> 8;
    const threat = charts[(foes[foe + Foe.Menace] + now) | 0];
    const alone = most(0, threat - foes[foe + Foe.Rival]);
    rest +=
      Math.imul(others, least(best, gain)) -
      Math.imul(foes[foe + Foe.Fear], threat) -
      Math.imul(foes[foe + Foe.FearAlone], alone);
    best = most(best, gain);
  }
  return best - quarryGain + (rest >> 8);
}

/** An order that scores this far below the best on the quarry is not worth weighing against the other foes. */
const HOPELESS = 320;

/** Fills in `scores`, and returns the place of the first of the best. */
export function scoreAsRegular(list: number): number {
  const shift = offset(helm[Helm.Ahead] - view[View.Ahead], 0);
  const onQuarry = scoreQuarry(list, shift);
  if (view[View.FoesEnd] === Foe.Size && view[View.Straggling] === 0) return Rank.Last - (onQuarry & Rank.Last);
  // A rule's hazard may rule out the best by any margin.
  const bar = hasListeners(onWeighOrder) ? NO_SCORE >> 1 : (onQuarry >> Rank.Shift) - HOPELESS;
  const end = orders[list];
  let hopeful = 0;
  for (let order = (list + 1) | 0, place = 0; order < end; order = (order + Order.Size) | 0, place = (place + 1) | 0) {
    const hopeless = below(scores[place], bar);
    scores[place] -= Chart.Peak & hopeless;
    places[hopeful] = place;
    hopeful += 1 + hopeless;
  }
  let best: number = Rank.None;
  while (hopeful > 0) {
    const place = places[--hopeful];
    scores[place] += restOf(list + 1 + Math.imul(place, Order.Size), shift, quarryGains[place]);
    best = most(best, (scores[place] << Rank.Shift) | (Rank.Last - place));
  }
  return Rank.Last - (best & Rank.Last);
}
