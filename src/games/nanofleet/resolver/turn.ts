/** The steps of a fight in which nobody chooses, and who won. */
import { pick } from '../../../core/dice.js';
import { counters, ending, Ending } from '../../../core/engine.js';
import { SHARE_UNITS, type Outcome } from '../../../core/tally.js';
import { note, tracing } from '../../../core/trace.js';
import { outcomeOf, sharesLost } from '../../kit/fight.js';
import { Angle } from './geometry.js';
import { markUnit } from './narration.js';
import { deployment, Fight, isAlive, nameOf, Side, Sides, state, Unit } from './state.js';

/** Both sides are loaded facing +y. The one that plays second is turned about, so neither side owns an end. */
export function deploy(lead: number, range: number): void {
  deployment.restore();
  state[Fight.Lead] = lead;
  for (let unit: number = Sides.End; unit < state[Sides.Second + Side.End]; unit += Unit.Size) {
    if (state[unit + Unit.Side] === lead) state[unit + Unit.Y] -= range >> 1;
    else {
      state[unit + Unit.X] = 0 - state[unit + Unit.X];
      state[unit + Unit.Y] = range - (range >> 1) - state[unit + Unit.Y];
      state[unit + Unit.Heading] = Angle.Half;
    }
  }
}

export function markMap(): void {
  for (let unit: number = Sides.End; unit < state[Sides.Second + Side.End]; unit += Unit.Size)
    if (isAlive(unit)) markUnit(unit);
}

export function bothSidesStand(): boolean {
  return state[Sides.First + Side.Alive] !== 0 && state[Sides.Second + Side.Alive] !== 0;
}

export function beginFight(): void {
  const lead = pick(2) === 0 ? Sides.First : Sides.Second;
  deploy(lead, state[Fight.Range] + pick(state[Fight.RangeSpread] + 1));
  if (!tracing()) return;
  note(`${nameOf(lead)} plays first.`);
  markMap();
}

export function fightGoesOn(): boolean {
  return bothSidesStand() && state[Fight.Turn] < state[Fight.Turns];
}

function measureLosses(side: number, index: number): void {
  let lost = 0;
  let worth = 0;
  for (let unit = state[side + Side.First]; unit < state[side + Side.End]; unit += Unit.Size) {
    lost += state[unit + Unit.Worth] * (1 - state[unit + Unit.Strength] / state[unit + Unit.FullStrength]);
    worth += state[unit + Unit.Worth];
    if (isAlive(unit)) counters[state[unit + Unit.Survivors]]++;
  }
  sharesLost[index] = lost / worth;
  ending[Ending.ShareLost + index] = sharesLost[index] * SHARE_UNITS + 0.5;
}

export function decide(): Outcome {
  measureLosses(Sides.First, 0);
  measureLosses(Sides.Second, 1);
  return outcomeOf(state[Sides.First + Side.Alive], state[Sides.Second + Side.Alive], state[Fight.OnPoints] !== 0);
}
