/** What effects do. Damage is only added to the attack on a ship: `effects.ts` has it marked off. */
import { pick } from '../../../../core/dice.js';
import { note, tracing } from '../../../../core/trace.js';
import { checkSystem, loseSystem, thresholdCheck } from '../../resolver/damage.js';
import { nameOf, plural } from '../../resolver/narration.js';
import { restoreSystem } from '../../resolver/repair.js';
import { countTaken } from '../../resolver/ships.js';
import { Ship, state, System, SystemSpacing, tables, Taken, type ShipAt, type SystemAt } from '../../resolver/state.js';
import { currentLevel, NO_CHECK } from '../../services/current-level.js';
import { amountOf } from './conditions.js';
import { Box, Limit, On, Verb } from './form.js';
import { begin, hurt } from './lasting.js';
import { Action, AFFECTED, Affected, Armour, clamp, fighting, Fitted, shipOf, WHOLE_FIGHT } from './records.js';

function say(fitted: number, deed: string): void {
  note(`${nameOf(shipOf(fitted))}'s ${nameOf(state[fitted + Fitted.System])} ${deed}.`);
}

function whose(fitted: number, ship: ShipAt): string {
  return ship === shipOf(fitted) ? "its ship's" : `${nameOf(ship)}'s`;
}

function howLong(action: number): string {
  const turns = tables[action + Action.Turns];
  const delay = tables[action + Action.Delay];
  const start = delay > 1 ? `, starting in ${delay} turns` : '';
  if (turns === WHOLE_FIGHT) return `for the rest of the fight${start}`;
  if (delay === 0) return turns === 1 ? 'for this turn' : `for ${turns} turns, counting this one`;
  if (delay > 1) return `for ${plural(turns, 'turn')}${start}`;
  return turns === 1 ? 'for the next turn' : `for the next ${turns} turns`;
}

function suits(system: SystemAt, action: number, fitted: number): boolean {
  const box = tables[action + Action.Box];
  const ship = state[system + System.Ship];
  const working = state[system + System.Working];
  if (tables[action + Action.Verb] === Verb.Repair ? working >= state[system + System.Fitted] : working === 0)
    return false;
  if (box === Box.Self) return system === state[fitted + Fitted.System];
  if (box === Box.Drive) return system === state[ship + Ship.Drive];
  if (box === Box.Weapon) return system < state[ship + Ship.WeaponsEnd];
  return state[system + System.Provides] === (box === Box.Firecon ? Ship.Firecons : Ship.ScreenGenerators);
}

/** How many of the ship's systems the action could be done to. */
export function choicesFor(ship: ShipAt, action: number, fitted: number): number {
  let count = 0;
  const end = state[ship + Ship.SystemsEnd];
  for (let system = state[ship + Ship.Systems]; system < end; system += SystemSpacing.Stride)
    if (suits(system, action, fitted)) count++;
  return count;
}

/** One of them, or 0. Only weapons differ, so only they are picked at random. */
function systemFor(ship: ShipAt, action: number, fitted: number): SystemAt {
  const count = choicesFor(ship, action, fitted);
  if (count === 0) return 0;
  let skip = count > 1 && tables[action + Action.Box] === Box.Weapon ? pick(count) : 0;
  let system = state[ship + Ship.Systems];
  while (!suits(system, action, fitted) || skip-- > 0) system += SystemSpacing.Stride;
  return system;
}

function damage(ship: ShipAt, action: number, fitted: number, amount: number): void {
  const rule = tables[action + Action.Armour];
  const soft = rule === Armour.First ? amount : rule === Armour.Half ? (amount + 1) >> 1 : rule === Armour.One ? 1 : 0;
  const lasting = tables[action + Action.Turns] !== 0;
  if (tracing()) {
    const victim = ship === shipOf(fitted) ? 'its own ship' : nameOf(ship);
    say(
      fitted,
      lasting
        ? `will do ${amount} damage a turn to ${victim}, ${howLong(action)}`
        : `does ${amount} damage to ${victim}`,
    );
  }
  if (lasting) return begin(ship, action, 0, soft, amount - soft);
  if (ship !== shipOf(fitted)) state[state[ship + AFFECTED] + Affected.Attacker] = shipOf(fitted);
  hurt(ship, soft, amount - soft, tables[action + Action.Counter], shipOf(fitted));
}

function absorb(ship: ShipAt, fitted: number, amount: number): void {
  const incoming = state[ship + Ship.Soft] + state[ship + Ship.Through];
  const absorbed = clamp(amount, 0, incoming);
  const soft = clamp(absorbed, 0, state[ship + Ship.Soft]);
  state[ship + Ship.Soft] -= soft;
  state[ship + Ship.Through] -= absorbed - soft;
  countTaken(ship, Taken.Shields, absorbed);
  if (tracing()) say(fitted, `absorbs ${absorbed} of ${incoming} damage`);
}

function repairHull(ship: ShipAt, fitted: number, amount: number): void {
  const boxes = clamp(amount, 0, state[ship + Ship.Damage]);
  state[ship + Ship.Damage] -= boxes;
  if (tracing() && boxes > 0) say(fitted, `repairs ${boxes} of ${whose(fitted, ship)} hull boxes`);
}

export function narrateChange(ship: ShipAt, action: number, fitted: number, amount: number, span: string): void {
  const verb = tables[action + Action.Verb];
  const owner = tables[action + Action.On] === On.Self ? 'its own' : whose(fitted, ship);
  const what = verb === Verb.Thrust ? 'thrust' : verb === Verb.Rolls ? 'rolls' : 'range bands';
  const size = `${Math.abs(amount)}${verb === Verb.Bands ? '%' : ''}`;
  say(fitted, `${amount > 0 ? `adds ${size} to` : `takes ${size} off`} ${owner} ${what} ${span}`);
}

function checkAll(ship: ShipAt, fitted: number): void {
  if (currentLevel(ship) === NO_CHECK) return;
  if (tracing()) say(fitted, `puts all ${whose(fitted, ship)} systems at risk`);
  thresholdCheck(ship, currentLevel(ship));
}

function actOnSystem(ship: ShipAt, action: number, fitted: number): void {
  const system = systemFor(ship, action, fitted);
  const verb = tables[action + Action.Verb];
  if (system === 0 || (verb === Verb.Check && currentLevel(ship) === NO_CHECK)) return;
  const lasting = tables[action + Action.Turns] !== 0;
  if (tracing()) {
    const it = system === state[fitted + Fitted.System] ? 'itself' : `${whose(fitted, ship)} ${nameOf(system)}`;
    if (verb === Verb.Check) say(fitted, `puts ${it} at risk: it is lost on ${currentLevel(ship)}+`);
    else if (verb === Verb.Repair) say(fitted, `repairs ${it}`);
    else say(fitted, lasting ? `shuts ${it} down ${howLong(action)}` : `disables ${it}`);
  }
  if (verb === Verb.Check) checkSystem(system, currentLevel(ship));
  else if (verb === Verb.Repair) restoreSystem(system);
  else if (lasting) begin(ship, action, system, 1, 0);
  else loseSystem(system);
}

function counterOf(action: number, fitted: number): number {
  return fitted + Fitted.Counters + tables[action + Action.Counter];
}

function count(action: number, fitted: number, amount: number, quietly: boolean): void {
  const counter = counterOf(action, fitted);
  const before = state[counter];
  state[counter] = clamp(amount + (tables[action + Action.Verb] === Verb.Add ? before : 0), 0, Limit.Count);
  if (!quietly && tracing() && state[counter] !== before) say(fitted, `now has ${nameOf(counter)} ${state[counter]}`);
}

/** `quietly` is for what is done with the orders, which are secret. */
export function perform(action: number, fitted: number, target: ShipAt, quietly: boolean): void {
  const on = tables[action + Action.On];
  const ship = on === On.Target ? target : shipOf(fitted);
  const verb = tables[action + Action.Verb];
  const box = tables[action + Action.Box];
  if (!fighting(ship)) return;
  if (box !== Box.None) return box === Box.All ? checkAll(ship, fitted) : actOnSystem(ship, action, fitted);
  const amount = amountOf(action, fitted, target);
  if (verb === Verb.Set || verb === Verb.Add) return count(action, fitted, amount, quietly);
  const signed = verb === Verb.Thrust || verb === Verb.Rolls || verb === Verb.Bands;
  if (signed ? amount === 0 : amount <= 0) {
    if (!quietly && tracing()) say(fitted, 'has no effect');
  } else if (verb === Verb.Damage) damage(ship, action, fitted, amount);
  else if (verb === Verb.Absorb) absorb(ship, fitted, amount);
  else if (verb === Verb.Repair) repairHull(ship, fitted, amount);
  else {
    if (!quietly && tracing()) narrateChange(ship, action, fitted, amount, howLong(action));
    begin(ship, action, on === On.Self ? state[fitted + Fitted.System] : 0, amount, 0);
  }
}

/** Whether the ship has what this part of a cost would take: the count, or the working system. */
export function canPay(action: number, fitted: number, target: ShipAt): boolean {
  const box = tables[action + Action.Box];
  if (tables[action + Action.Verb] === Verb.Add)
    return state[counterOf(action, fitted)] + amountOf(action, fitted, target) >= 0;
  return box === Box.None || box === Box.All || choicesFor(shipOf(fitted), action, fitted) > 0;
}
