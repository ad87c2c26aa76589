/** A regular's score for each order of a list: the fire that it would give and take, less what is wrong with its station. */
import { below, least, most } from '../../../../core/branchless.js';
import { integers, integersOf } from '../../../../core/memory.js';
import { tables } from '../../resolver/state.js';
import { polar, rangeAt } from '../grid.js';
import { Chart, charts, ChartSet, helm, Helm } from '../helm.js';
import { bestPlace, offset, Order, orders, Orders, scores } from '../orders.js';
import { Foe, foes, view, View } from './survey.js';
import { Weight } from './weights.js';

const WALKING_PACE = 4;
/** Inches beyond the wanted range from which a ship is far off, for its facing and for the pull. */
const FAR_TO_FACE = 6;
const FAR_TO_PULL = 12;

/** By sector: half-sectors off the bow. */
const OFF_BOW = integersOf(
  Array.from({ length: Chart.Row }, (_, cell) => 2 * (cell % Chart.Sectors) + 1).map((half) =>
    Math.min(half, 2 * Chart.Sectors - half),
  ),
);

/** By place in the list: the gain from its best target so far. */
const bestGains = integers(Orders.Most);

function scoreQuarry(list: number, shift: number): void {
  const weights = view[View.Weights];
  const fire = (tables[helm[Helm.Charts] + ChartSet.Fire] + Chart.Sectors) | 0;
  const fireLater = (tables[helm[Helm.Charts] + ChartSet.FireLater] + Chart.Sectors) | 0;
  const quarry = (foes[Foe.Place] + shift) | 0;
  const quarryLater = (view[View.Later] + shift) | 0;
  const menace = foes[Foe.Menace];
  const menaceLater = view[View.MenaceLater];
  const gainNow = foes[Foe.Gain];
  const gainLater = view[View.GainLater];
  const fear = Math.imul(foes[Foe.Fear], view[View.Fear]) >> 8;
  const fearAlone = Math.imul(foes[Foe.Fear], tables[weights + Weight.FearAlone]) >> 8;
  const fearLater = view[View.FearLater];
  const rival = foes[Foe.Rival];
  const wanted = view[View.Wanted];
  const pull = view[View.Pull];
  const pullFar = view[View.PullFar];
  const facing = view[View.Facing];
  const facingFar = tables[weights + Weight.FacingFar];
  const closing = tables[weights + Weight.Closing];
  const dawdling = tables[weights + Weight.Dawdling];
  const stopping = tables[weights + Weight.Stopping] << 4;
  const speeding = tables[weights + Weight.Speeding];
  const topSpeed = tables[weights + Weight.TopSpeed];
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
      Math.imul(dawdling, most(0, WALKING_PACE - velocity)) +
      (stopping & below(velocity, 1)) +
      (Math.imul(speeding, most(0, (velocity << 5) - topSpeed)) >> 3);
    const gain = Math.imul(gainNow, charts[(fire - sectors + now) | 0]) >> 8;
    const threat = charts[(menace + now) | 0];
    const rest =
      Math.imul(gainLater, charts[(fireLater - sectors + later) | 0]) -
      Math.imul(fearLater, charts[(menaceLater + later) | 0]) -
      Math.imul(fear, threat) -
      Math.imul(fearAlone, most(0, threat - rival));
    bestGains[place] = gain;
    scores[place] = gain + (rest >> 8) - (station >> 4);
  }
}

function scoreOtherFoe(list: number, foe: number, shift: number): void {
  const weights = view[View.Weights];
  const fire = (tables[helm[Helm.Charts] + ChartSet.Fire] + Chart.Sectors) | 0;
  const enemy = (foes[foe + Foe.Place] + shift) | 0;
  const menace = foes[foe + Foe.Menace];
  const worth = foes[foe + Foe.Gain];
  const others = tables[weights + Weight.OtherTargets];
  const fear = Math.imul(foes[foe + Foe.Fear], view[View.Fear]) >> 8;
  const fearAlone = Math.imul(foes[foe + Foe.Fear], tables[weights + Weight.FearAlone]) >> 8;
  const rival = foes[foe + Foe.Rival];
  const end = orders[list];
  for (let order = (list + 1) | 0, place = 0; order < end; order = (order + Order.Size) | 0, place = (place + 1) | 0) {
    const now = polar(enemy + orders[(order + Order.Now) | 0]);
    const gain = Math.imul(worth, charts[(fire - orders[(order + Order.Sectors) | 0] + now) | 0]) >> 8;
    const threat = charts[(menace + now) | 0];
    const loss = Math.imul(fear, threat) + Math.imul(fearAlone, most(0, threat - rival));
    const best = bestGains[place];
    bestGains[place] = most(best, gain);
    scores[place] += most(0, gain - best) + ((Math.imul(others, least(best, gain)) - loss) >> 8);
  }
}

function scoreCompany(list: number, shift: number): void {
  const friends = (view[View.Friends] + shift) | 0;
  const straggling = view[View.Straggling];
  const company = view[View.Company];
  const end = orders[list];
  for (let order = (list + 1) | 0, place = 0; order < end; order = (order + Order.Size) | 0, place = (place + 1) | 0)
    scores[place] -= Math.imul(straggling, most(0, rangeAt(polar(friends + orders[order + Order.Now])) - company)) >> 4;
}

/** Fills in `scores`, and returns the place of the first of the best. */
export function scoreAsRegular(list: number): number {
  const shift = offset(helm[Helm.Ahead] - view[View.Ahead], 0);
  scoreQuarry(list, shift);
  for (let foe: number = Foe.Size; foe < view[View.FoesEnd]; foe += Foe.Size) scoreOtherFoe(list, foe, shift);
  if (view[View.Straggling] !== 0) scoreCompany(list, shift);
  return bestPlace(list);
}
