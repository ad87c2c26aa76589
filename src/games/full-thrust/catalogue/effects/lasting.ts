/** Changes that last some turns, and damage that is still to come. */
import { note, tracing } from '../../../../core/trace.js';
import { inflict } from '../../resolver/damage.js';
import { nameOf, names } from '../../resolver/narration.js';
import { narrateShot } from '../../resolver/shot-narration.js';
import { Fight, Ship, state, System, SystemSpacing, tables, type ShipAt, type SystemAt } from '../../resolver/state.js';
import { Verb } from './form.js';
import { Action, AFFECTED, Affected, clamp, Lasting, WHOLE_FIGHT } from './records.js';

const MOST_THRUST = 20;
/** More damage than any ship has boxes. Sums stop here, and so stay within 32 bits. */
const MOST_OWED = 20_000;

/** Bands shrink to no less than a tenth, and grow to no more than double. */
export function bandPercent(change: number): number {
  return clamp(100 + change, 10, 200);
}

/** `amount * times / by`, rounded up. */
export function scaled(amount: number, times: number, by: number): number {
  const product = Math.imul(amount, times) + by - 1;
  return ((product - (product % by)) / by) | 0;
}

/** Adds to the attack on the ship. `by` is the ship that a replay credits, or 0. */
export function hurt(ship: ShipAt, soft: number, through: number, counter: number, by: ShipAt): void {
  if (soft + through === 0 || state[ship + Ship.Soft] + state[ship + Ship.Through] > MOST_OWED) return;
  if (tracing()) narrateShot(by === 0 || by === ship ? 'other' : 'guns', by, ship, counter);
  inflict(ship, soft, through, counter);
  state[state[ship + AFFECTED] + Affected.Unsettled] = 1;
}

function changeRolls(ship: ShipAt, only: SystemAt, by: number): void {
  const end = state[ship + Ship.WeaponsEnd];
  for (let system = state[ship + Ship.Systems]; system < end; system += SystemSpacing.Stride)
    if (only === 0 || only === system) state[system + System.Bonus] += by;
}

/** Puts a change in force, or with the opposite amount ends it. */
function change(ship: ShipAt, verb: Verb, system: SystemAt, by: number): void {
  const affected = state[ship + AFFECTED];
  if (verb === Verb.Rolls) changeRolls(ship, system, by);
  else if (verb === Verb.Thrust) {
    const usual = state[affected + Affected.UsualThrust];
    const most = usual === 0 || usual > MOST_THRUST ? usual : MOST_THRUST;
    state[ship + Ship.Thrust] = clamp(usual + (state[affected + Affected.Thrust] += by), 0, most);
  } else if (verb === Verb.Bands) {
    const percent = bandPercent((state[affected + Affected.Bands] += by));
    state[ship + Ship.Reach] = scaled(state[affected + Affected.UsualReach], clamp(percent, 100, percent), 100);
  } else if (verb === Verb.Disable) {
    // It is not broken, so no crew works on it.
    state[system + System.Working] -= by;
    state[system + System.Fitted] -= by;
    state[ship + state[system + System.Provides]] -= by;
  }
}

/** The ship's record for these, made if it has none. `layout.ts` has left room. */
function recordFor(ship: ShipAt, action: number, system: SystemAt, from: number, until: number): number {
  const affected = state[ship + AFFECTED];
  const end = state[affected + Affected.LastingEnd];
  for (let at = affected + Affected.Lasting; at < end; at += Lasting.Size) {
    const alike = state[at + Lasting.Action] === action && state[at + Lasting.System] === system;
    if (alike && state[at + Lasting.From] === from && state[at + Lasting.Until] === until) return at;
  }
  state[affected + Affected.LastingEnd] = end + Lasting.Size;
  state[end + Lasting.Action] = action;
  state[end + Lasting.System] = system;
  state[end + Lasting.From] = from;
  state[end + Lasting.Until] = until;
  state[end + Lasting.Amount] = state[end + Lasting.Through] = 0;
  if (tables[action + Action.Verb] === Verb.Rolls) state[ship + Ship.Retrained]++;
  return end;
}

/** Starts a lasting action on the ship. All but damage take hold at once. */
export function begin(ship: ShipAt, action: number, system: SystemAt, amount: number, through: number): void {
  const verb = tables[action + Action.Verb];
  const first = state[Fight.Turn] + tables[action + Action.Delay];
  const turns = tables[action + Action.Turns];
  const until = turns === WHOLE_FIGHT ? WHOLE_FIGHT : first + turns - 1;
  const record = recordFor(ship, action, system, verb === Verb.Damage ? first : state[Fight.Turn], until);
  if (Math.abs(state[record + Lasting.Amount]) + state[record + Lasting.Through] > MOST_OWED) return;
  state[record + Lasting.Amount] += amount;
  state[record + Lasting.Through] += through;
  change(ship, verb, system, amount);
}

function narrateEnd(ship: ShipAt, verb: Verb, system: SystemAt): void {
  if (verb === Verb.Disable) note(`${nameOf(ship)}'s ${nameOf(system)} works again.`);
  else if (verb === Verb.Thrust)
    note(`A change to ${nameOf(ship)}'s thrust ends: it has ${state[ship + Ship.Thrust]}.`);
  else if (verb === Verb.Bands) note(`A change to ${nameOf(ship)}'s range bands ends.`);
  else if (verb === Verb.Rolls)
    note(`A change to ${nameOf(ship)}'s rolls${system === 0 ? '' : ` with its ${nameOf(system)}`} ends.`);
}

/** As a turn starts: ends what has run out, and lists the rest anew, so that records which are now alike become one. */
export function wearOff(ship: ShipAt): void {
  const affected = state[ship + AFFECTED];
  const end = state[affected + Affected.LastingEnd];
  const turn = state[Fight.Turn];
  state[affected + Affected.LastingEnd] = affected + Affected.Lasting;
  for (let at = affected + Affected.Lasting; at < end; at += Lasting.Size) {
    const action = state[at + Lasting.Action];
    const verb = tables[action + Action.Verb];
    const system = state[at + Lasting.System];
    const amount = state[at + Lasting.Amount];
    const through = state[at + Lasting.Through];
    const until = state[at + Lasting.Until];
    if (verb === Verb.Rolls) state[ship + Ship.Retrained]--;
    if (until < turn) {
      change(ship, verb, system, 0 - amount);
      if (tracing()) narrateEnd(ship, verb, system);
      continue;
    }
    const record = recordFor(ship, action, system, clamp(state[at + Lasting.From], turn, WHOLE_FIGHT), until);
    state[record + Lasting.Amount] += amount;
    state[record + Lasting.Through] += through;
  }
}

/** Each damage action's system is named in `names` under this key, which no record has. */
export function sourceKey(action: number): number {
  return -WHOLE_FIGHT - action;
}

/** Does the damage that falls due after this turn's fire. */
export function doLastingDamage(ship: ShipAt): void {
  const affected = state[ship + AFFECTED];
  const end = state[affected + Affected.LastingEnd];
  for (let at = affected + Affected.Lasting; at < end; at += Lasting.Size) {
    const action = state[at + Lasting.Action];
    if (tables[action + Action.Verb] !== Verb.Damage || state[at + Lasting.From] > state[Fight.Turn]) continue;
    const soft = state[at + Lasting.Amount];
    const through = state[at + Lasting.Through];
    if (tracing())
      note(`${nameOf(ship)} takes ${soft + through} lingering damage from the ${names.get(sourceKey(action))}.`);
    hurt(ship, soft, through, tables[action + Action.Counter], 0);
  }
}
