/** A plan into `state`. */
import { shipNamer, sideName } from '../../../core/names.js';
import type { CounterName } from '../../../core/tally.js';
import { forgetTerms, placeTerm } from '../../kit/rolls.js';
import { CUT_OFF_CHOICES, DOCTRINES, isLed, meanOf, type Dice, type NanofleetPlan, type UnitPlan } from '../plan.js';
import { Angle } from '../resolver/geometry.js';
import { deployment, Fight, Inch, Leader, names, Order, Side, Sides, state, Unit, USES } from '../resolver/state.js';
import { chanceAtLeast } from '../rules/dice.js';

/** A line is closed up until it is no wider than this many inches. */
const WIDEST_LINE = 800;

interface Placed {
  at: number;
  unit: UnitPlan;
}

function units(inches: number): number {
  return Math.round(inches * Inch.Units);
}

function loadDice(at: number, { count, sides, bonus, term }: Dice): void {
  state.set([count, sides, bonus, placeTerm(term)], at);
}

function loadUnit(at: number, unit: UnitPlan, contact: number): void {
  const { weapon, squad, ship } = unit;
  state[at + Unit.Strength] = state[at + Unit.FullStrength] = unit.strength;
  state[at + Unit.Worth] = Math.max(1, Math.round(unit.worth * 100));
  state[at + Unit.Range] = units(Math.max(weapon.range, contact));
  state[at + Unit.Needs] = weapon.needs;
  state[at + Unit.Punch] = Math.round(16 * chanceAtLeast(unit.skill, weapon.needs) * meanOf(weapon.damage));
  state[at + Unit.Toughness] = Math.round(16 * (meanOf(unit.armour) + 1));
  state[at + Unit.Leader] = isLed(unit) ? Leader.Leading : Leader.None;
  loadDice(at + Unit.Skill, unit.skill);
  loadDice(at + Unit.Damage, weapon.damage);
  loadDice(at + Unit.Armour, unit.armour);
  if (squad) {
    state[at + Unit.Move] = units(unit.move);
    state[at + Unit.Rank] = squad.rank;
    state[at + Unit.Trained] = Math.min(1, squad.leadership);
    state[at + Unit.Deputies] = Math.max(0, squad.leadership - 1);
    state[at + Unit.Initiative] = Number(squad.initiative);
    state[at + Unit.Commando] = Number(squad.commando);
    state[at + Unit.Radios] = squad.radios;
    state[at + Unit.Order] = Order.Hold;
  }
  if (ship) {
    state[at + Unit.Guns] = ship.guns;
    state[at + Unit.HalfArc] = Math.round((ship.arc * Angle.Half) / 360);
    state[at + Unit.Radius] = units(ship.radius);
    state[at + Unit.TopSpeed] = unit.move;
    state[at + Unit.Speed] = unit.move >> 1;
    state[at + Unit.Acceleration] = ship.acceleration;
    state[at + Unit.Frictionless] = Number(ship.frictionless);
    state[at + Unit.SpeedLostPerHit] = ship.speedLostPerHit;
    state[at + Unit.Step] = ship.step;
    // Until its first plan takes effect, it holds its course and speed.
    state[at + Unit.Delay] = state[at + Unit.Queued] = ship.delay;
    state[at + Unit.Coordinated] = 1;
  }
  state[Fight.Steps] |= 1 << state[at + Unit.Step];
}

/** Each rank is a line of its own, behind the rank below, and is shared out evenly among the rank above. */
function organise(side: number, placed: Placed[], plan: NanofleetPlan): void {
  const { spacing, depth, table } = plan;
  const rankOf = ({ unit }: Placed): number => unit.squad?.rank ?? 0;
  const lines = [...new Set(placed.map(rankOf))].map((rank) => placed.filter((one) => rankOf(one) === rank));
  const width = Math.min(WIDEST_LINE, spacing * Math.max(...lines.map((line) => line.length)));
  // The table grows to hold the deployment.
  const length = plan.range + plan.rangeSpread + 2 * depth * (lines.length - 1);
  state[Fight.HalfWidth] = Math.max(state[Fight.HalfWidth], units(Math.max(table.width, width) / 2));
  state[Fight.HalfLength] = Math.max(state[Fight.HalfLength], units(Math.max(table.length, length) / 2));
  let above: Placed[] = [];
  lines.forEach((line, level) => {
    line.forEach(({ at }, index) => {
      state[at + Unit.X] = units(width * ((index + 0.5) / line.length - 0.5));
      state[at + Unit.Y] = units(depth * (level + 1 - lines.length));
    });
    const led = line.filter(({ unit }) => isLed(unit));
    if (led.length === 0) return;
    if (above.length === 0) state[side + Side.Top] = led[0].at;
    led.forEach(({ at }, index) => {
      const superior = above[Math.floor((index * above.length) / led.length)] ?? led[0];
      if (superior.at !== at) state[at + Unit.Superior] = superior.at;
    });
    above = led;
  });
  if (state[side + Side.Top] !== 0) state[state[side + Side.Top] + Unit.Initiative] = 1;
}

export function loadPlan(plan: NanofleetPlan): CounterName[] {
  const counterNames: CounterName[] = [];
  state.fill(0);
  names.clear();
  forgetTerms();
  state[Fight.Turns] = plan.turns;
  state[Fight.Range] = units(plan.range);
  state[Fight.RangeSpread] = units(plan.rangeSpread);
  state[Fight.Contact] = units(plan.contact);
  state[Fight.OnPoints] = Number(plan.onPoints);
  state[Fight.Radio] = Number(plan.radio);
  let at: number = Sides.End;
  plan.sides.forEach((force, index) => {
    const side = Sides.First + index * Side.Size;
    const label = sideName(plan.sides, index);
    const unitName = shipNamer(label, ' ');
    names.set(side, label);
    state[side + Side.First] = at;
    state[side + Side.Enemy] = Sides.Second - index * Side.Size;
    state[side + Side.Doctrine] = DOCTRINES.indexOf(force.doctrine);
    state[side + Side.CutOff] = CUT_OFF_CHOICES.indexOf(force.cutOff);
    state[side + Side.HuntsCommanders] = Number(force.huntsCommanders);
    state[side + Side.StaffBehind] = Number(force.staffBehind);
    state[side + Side.Compensation] = Number(force.compensation);
    state[side + Side.Counters] = counterNames.length;
    counterNames.push(...USES.map((name): CounterName => ({ kind: 'uses', side: index, name })));
    const weapons = [...new Set(force.units.map(({ unit }) => unit.weapon.name))];
    const placed: Placed[] = [];
    const firstWeapon = counterNames.length;
    counterNames.push(...weapons.map((name): CounterName => ({ kind: 'damage', side: index, name })));
    for (const { unit, count } of force.units) {
      const survivors = counterNames.push({ kind: 'survivors', side: index, name: unit.name, fielded: count }) - 1;
      for (let copy = 1; copy <= count; copy++, at += Unit.Size) {
        loadUnit(at, unit, plan.contact);
        state[at + Unit.Side] = side;
        state[at + Unit.DamageCounter] = firstWeapon + weapons.indexOf(unit.weapon.name);
        state[at + Unit.Survivors] = survivors;
        names.set(at, unitName(unit.name, copy));
        placed.push({ at, unit });
      }
    }
    state[side + Side.End] = at;
    state[side + Side.Alive] = placed.length;
    organise(side, placed, plan);
  });
  deployment.keep(at);
  return counterNames;
}
