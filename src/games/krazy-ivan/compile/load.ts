/** A plan into `state`. */
import { meanOf } from '../../../core/distribution.js';
import { shipNamer, sideName } from '../../../core/names.js';
import type { CounterName } from '../../../core/tally.js';
import { forgetTerms, placeTerm } from '../../kit/rolls.js';
import { DOCTRINES, EFFECTS, SONAR_POLICIES, type BoatPlan, type KrazyIvanPlan, type TorpedoPlan } from '../plan.js';
import { At, Boat, Counter, deployment, Fight, names, Rack, Side, sonarTable, state, Type } from '../resolver/state.js';
import { WHOLE_FLEET } from '../resolver/turn.js';
import { effectiveArmour, hitDamage } from '../rules/damage.js';

function loadType(torpedo: TorpedoPlan, number: number, armours: number[], plan: KrazyIvanPlan): number {
  const type = At.Types + number * Type.Size;
  const { bands, damage } = torpedo;
  names.set(type, torpedo.name);
  state[type + Type.Number] = number;
  state[type + Type.Short] = bands[0];
  state[type + Type.Medium] = bands[1] ?? bands[0];
  state[type + Type.Reach] = bands[bands.length - 1];
  state[type + Type.ActiveTurns] = torpedo.activeTurns;
  state[type + Type.Chance] = torpedo.chance;
  state[type + Type.Speed] = torpedo.speed;
  state[type + Type.WireGuided] = +torpedo.wireGuided;
  state[type + Type.CirclingRadius] = torpedo.circlingRadius;
  state[type + Type.Electrostatic] = +!damage;
  state[type + Type.Dice] = damage?.count ?? 0;
  state[type + Type.Sides] = damage?.sides ?? 0;
  state[type + Type.Plus] = damage?.plus ?? 0;
  state[type + Type.Term] = placeTerm(damage?.term);
  const means = new Map(
    [...new Set(armours)].map((armour) => [armour, meanOf(hitDamage(torpedo, armour, plan.armour))]),
  );
  armours.forEach((armour, boat) => {
    const mean = means.get(armour)!;
    state[type + Type.Armour + boat] = effectiveArmour(torpedo, armour, plan.armour);
    state[type + Type.Mean + boat] = mean > 0 ? Math.max(1, Math.round(100 * mean)) : 0;
  });
  return type;
}

function loadBoat(boat: number, design: BoatPlan, types: Map<string, number>): void {
  state[boat + Boat.Number] = (boat - At.Boats) / Boat.Size;
  state[boat + Boat.Afloat] = 1;
  state[boat + Boat.Hull] = state[boat + Boat.HullLeft] = design.hull;
  state[boat + Boat.Stealth] = design.stealth;
  state[boat + Boat.Speed] = design.speed;
  state[boat + Boat.Tubes] = design.tubes;
  let rack = boat + Boat.Racks;
  for (const { torpedo, count } of design.tubes > 0 ? design.racks : []) {
    state[rack + Rack.Type] = types.get(torpedo.name)!;
    state[rack + Rack.Left] = count;
    state[boat + Boat.Aboard] += count;
    rack += Rack.Size;
  }
  state[boat + Boat.RacksEnd] = rack;
}

/** In the order of Counter. */
function counterNames(side: number, types: string[]): CounterName[] {
  return [
    ...['active-sonar', 'wire-guidance', 'circling'].map((name): CounterName => ({ kind: 'uses', side, name })),
    { kind: 'taken', side, name: 'hull' },
    ...types.flatMap((name): CounterName[] => [
      { kind: 'uses', side, name },
      { kind: 'damage', side, name, toldOnly: true },
    ]),
  ];
}

/** Adds each design's survivors to the counters. */
function loadSurvivors({ sides }: KrazyIvanPlan, counters: CounterName[]): void {
  let boat: number = At.Boats;
  sides.forEach(({ boats }, side) => {
    for (const { design, count } of boats) {
      for (let left = count; left > 0; left--, boat += Boat.Size) state[boat + Boat.Survivors] = counters.length;
      counters.push({ kind: 'survivors', side, name: design.name, fielded: count });
    }
  });
}

export function loadPlan(plan: KrazyIvanPlan): CounterName[] {
  state.fill(0, 0, At.Water);
  names.clear();
  forgetTerms();
  Object.assign(sonarTable, plan.sonar);
  state[Fight.Turns] = plan.turns;
  state[Fight.SubtractArmour] = +(plan.armour.works === 'subtract');
  state[Fight.PartingShots] = +plan.partingShots;
  state[Fight.OnPoints] = +plan.onPoints;
  state[Fight.WaterEnd] = At.Water;
  plan.electrostatic.forEach((effects, face) => {
    for (const effect of effects) state[Fight.Electrostatic + face] |= 1 << EFFECTS.indexOf(effect);
  });

  const fleets = plan.sides.map(({ boats }) =>
    boats.flatMap(({ design, count }) => Array<BoatPlan>(count).fill(design)),
  );
  const armours = fleets.flat().map(({ armour }) => armour);
  const carried = new Map(fleets.flat().flatMap(({ racks }) => racks.map(({ torpedo }) => [torpedo.name, torpedo])));
  const types = new Map(
    [...carried].map(([name, torpedo], number) => [name, loadType(torpedo, number, armours, plan)]),
  );

  const counters: CounterName[] = [];
  let boat: number = At.Boats;
  plan.sides.forEach((orders, index) => {
    const side = index === 0 ? At.FirstSide : At.SecondSide;
    const boatName = shipNamer(sideName(plan.sides, index), ' ');
    const points = fleets[index].reduce((sum, design) => sum + design.points, 0);
    state[side + Side.Index] = index;
    state[side + Side.Enemy] = At.FirstSide + At.SecondSide - side;
    state[side + Side.Afloat] = fleets[index].length;
    state[side + Side.Forward] = 1 - 2 * index;
    state[side + Side.Doctrine] = DOCTRINES.indexOf(orders.doctrine);
    state[side + Side.Sonar] = SONAR_POLICIES.indexOf(orders.sonar);
    state[side + Side.Circling] = +orders.circling;
    state[side + Side.LeastChance] = orders.leastChance;
    state[side + Side.Counters] = index * (Counter.Types + 2 * types.size);
    state[side + Side.First] = boat;
    fleets[index].forEach((design, place) => {
      loadBoat(boat, design, types);
      names.set(boat, boatName(design.name, fleets[index].length > 1 && place + 1));
      state[boat + Boat.Side] = side;
      state[boat + Boat.X] = index * plan.range;
      state[boat + Boat.Weight] = Math.round((WHOLE_FLEET * design.points) / points);
      boat += Boat.Size;
    });
    state[side + Side.End] = boat;
    counters.push(...counterNames(index, [...types.keys()]));
  });
  state[Fight.BoatsEnd] = boat;
  loadSurvivors(plan, counters);
  deployment.keep(boat);
  return counters;
}
