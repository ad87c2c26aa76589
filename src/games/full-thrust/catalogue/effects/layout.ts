/** A plan's effects into `tables`, and room for what they change into `state`. */
import { boundsOf, quantitiesIn, type Term } from '../../../../core/dice-expression/expression.js';
import { compileTerm } from '../../../../core/dice-expression/roll.js';
import { sum } from '../../../../core/sum.js';
import type { Build, BuiltShip, BuiltSystem } from '../../compile/build.js';
import { names } from '../../resolver/narration.js';
import { Expected, Ship, state } from '../../resolver/state.js';
import { ownGoals } from '../../services/own-goals.js';
import * as form from './form.js';
import { actionsOf, countersOf, effectsOf, Limit, QUANTITIES } from './form.js';
import { sourceKey } from './lasting.js';
import { Action, AFFECTED, Affected, Effect, Fitted, Lasting, WHOLE_FIGHT } from './records.js';

const ARMOUR = ['first', 'half', 'one', 'ignore'];

/** What one system's effects are compiled against. `askable` is in the order of the Quantity enum. */
interface Owner {
  build: Build;
  side: number;
  name: string;
  counters: string[];
  askable: string[];
}

function listOf(build: Build, offsets: number[]): number {
  return offsets.length === 0 ? 0 : build.table([...offsets, 0]);
}

function compileAmount({ build, askable }: Owner, term: Term): number {
  const named = quantitiesIn(term);
  return build.table([named.length, ...named.map((name) => askable.indexOf(name)), ...compileTerm(term, named)]);
}

function counterFor({ build, side, name, counters }: Owner, { verb, on, counter }: form.Action): number {
  if (counter !== undefined) return counters.indexOf(counter);
  if (verb !== 'damage') return 0;
  return on === 'target' ? build.counter('damage', side, name) : ownGoals(build, side, name);
}

function compileAction(owner: Owner, effect: form.Effect, action: form.Action): number {
  const { verb, on, box, amount, turns = 1, after = 0, armour = 'first' } = action;
  // When a gun aims, this turn's fire is still to come, but its movement is over.
  const inTime = effect.when === 'turn start' || (effect.when === 'aiming' && verb !== 'thrust' && box !== 'drive');
  const record = new Int32Array(Action.Size);
  record[Action.Verb] = form.VERBS.indexOf(verb);
  record[Action.On] = form.SUBJECTS.indexOf(on);
  record[Action.Box] = box ? form.BOXES.indexOf(box) : form.Box.None;
  record[Action.Amount] = amount ? compileAmount(owner, amount) : 0;
  record[Action.Counter] = counterFor(owner, action);
  record[Action.Turns] = !form.lasts(action) ? 0 : turns === 'all' ? WHOLE_FIGHT : turns;
  record[Action.Delay] = after + Number(!inTime);
  record[Action.Armour] = ARMOUR.indexOf(armour);
  record[Action.WithOrders] = Number(form.comesWithOrders(effect, action));
  const at = owner.build.table(record);
  if (verb === 'damage') names.set(sourceKey(at), owner.name);
  return at;
}

/** With no target, an effect still does what it can for its own ship. */
function needsTarget(effect: form.Effect): boolean {
  const named = [
    ...effect.conditions.map(({ name }) => name),
    ...actionsOf([effect]).flatMap(({ amount, on }) => (amount && on !== 'target' ? quantitiesIn(amount) : [])),
  ];
  return (
    effect.actions.every(({ on }) => on === 'target') ||
    named.some((name) => /^(target\..*|range|arc|streak)$/.test(name))
  );
}

function harmOf({ cost }: form.Effect, { counters }: Owner): number {
  const known = { ...QUANTITIES, ...Object.fromEntries(counters.map((name) => [name, [0, Limit.Count] as const])) };
  const harms = cost.filter(({ verb, on }) => verb === 'damage' && on === 'ship');
  const mostOf = ({ amount, turns = 1 }: form.Action): number =>
    Math.min(Limit.Amount, boundsOf(amount!, known)[1]) * (turns === 'all' ? Limit.Turns : turns);
  return sum(harms.map(mostOf));
}

function compileEffect(owner: Owner, effect: form.Effect, place: number): number {
  const { build, askable } = owner;
  const compileAll = (actions: form.Action[]): number =>
    listOf(
      build,
      actions.map((action) => compileAction(owner, effect, action)),
    );
  // The die is rolled only if all else holds.
  const conditions = effect.conditions.toSorted((a, b) => Number(a.name === 'roll') - Number(b.name === 'roll'));
  const record = new Int32Array(Effect.Size);
  record[Effect.When] = form.WHENS.indexOf(effect.when);
  record[Effect.Faces] = effect.faces ? sum(effect.faces.map((face) => 1 << face)) : ~0;
  record[Effect.Bit] = 1 << place;
  record[Effect.Conditions] = listOf(
    build,
    conditions.map((one) =>
      build.table([askable.indexOf(one.name), one.least, one.most, Number(form.isForeseen(one))]),
    ),
  );
  record[Effect.Cost] = compileAll(effect.cost);
  record[Effect.Actions] = compileAll(effect.actions);
  record[Effect.NeedsTarget] = Number(needsTarget(effect));
  record[Effect.MendsSelf] = Number(effect.actions.some(({ verb, box }) => verb === 'repair' && box === 'self'));
  record[Effect.ShotAppeal] = (effect.appeal?.shot ?? 0) * Expected.Units;
  record[Effect.HitAppeal] = (effect.appeal?.hit ?? 0) * Expected.Units;
  record[Effect.Pays] = Number(effect.pays ?? false);
  record[Effect.Harm] = harmOf(effect, owner);
  return build.table(record);
}

/** Like systems of one side share their tables. */
function keyOf({ ship, plan }: BuiltSystem): string {
  return JSON.stringify([form.ID, ship.side, plan.name, effectsOf(plan)]);
}

function fit(build: Build, system: BuiltSystem): number {
  const effects = effectsOf(system.plan);
  const counters = countersOf(effects);
  const askable = [...Object.keys(QUANTITIES), ...form.TESTS, ...counters];
  const owner = { build, side: system.ship.side, name: system.plan.name, counters, askable };
  const fitted = build.record(Fitted.Counters + counters.length);
  state[fitted + Fitted.System] = system.at;
  counters.forEach((name, place) => names.set(fitted + Fitted.Counters + place, name));
  state[fitted + Fitted.Effects] = build.once(keyOf(system), () =>
    listOf(
      build,
      effects.map((effect, place) => compileEffect(owner, effect, place)),
    ),
  );
  for (const { when } of effects) state[fitted + Fitted.Whens] |= 1 << form.WHENS.indexOf(when);
  return fitted;
}

function withEffects({ systems }: BuiltShip): BuiltSystem[] {
  return systems.filter(({ plan }) => effectsOf(plan).length > 0);
}

function lastingActions(systems: BuiltSystem[], onTarget: boolean): form.Action[] {
  const actions = systems.flatMap(({ plan }) => actionsOf(effectsOf(plan)));
  return actions.filter((action) => form.lasts(action) && (action.on === 'target') === onTarget);
}

/** The most Lasting records that these actions can put on the ship. What one action does in one turn shares a record. */
function roomFor(actions: form.Action[], ship: BuiltShip): number {
  const spans = actions
    .filter(({ verb }) => verb !== 'disable')
    .map(({ turns = 1, after = 0 }) => (turns === 'all' ? 1 : turns) + after + 1);
  // The drive has two steps.
  const disabled = spans.length < actions.length ? ship.systems.length + 1 : 0;
  return sum(spans) + disabled;
}

/** Returns a bit for each When in the plan. */
export function layOut(build: Build): number {
  const fromEnemy = [1, 0].map((enemy) => {
    const systems = build.ships.filter(({ side }) => side === enemy).flatMap(withEffects);
    return lastingActions([...new Map(systems.map((system) => [keyOf(system), system])).values()], true);
  });
  let whens = 0;
  for (const ship of build.ships) {
    const fitted = withEffects(ship).map((system) => fit(build, system));
    const room = roomFor([...lastingActions(withEffects(ship), false), ...fromEnemy[ship.side]], ship);
    const affected = (state[ship.at + AFFECTED] = build.record(Affected.Lasting + room * Lasting.Size));
    state[affected + Affected.Fitted] = listOf(build, fitted);
    for (const one of fitted) state[affected + Affected.Whens] |= state[one + Fitted.Whens];
    state[affected + Affected.UsualThrust] = state[ship.at + Ship.Thrust];
    state[affected + Affected.UsualReach] = state[ship.at + Ship.Reach];
    state[affected + Affected.LastingEnd] = affected + Affected.Lasting;
    whens |= state[affected + Affected.Whens];
  }
  return whens;
}
