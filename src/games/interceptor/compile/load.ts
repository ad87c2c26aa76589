/** A plan into the numbers of `state`. */
import { compileTerm } from '../../../core/dice-expression/roll.js';
import { shipNamer, sideName } from '../../../core/names.js';
import type { CounterName } from '../../../core/tally.js';
import { hitList } from '../../../core/waste.js';
import { chooseStations } from '../pilots/station.js';
import { MOST_DAMAGE, PRIORITIES, ROLES, WEDGES } from '../plan.js';
import type { InterceptorPlan, RolledDamage, ShipPlan, WeaponPlan } from '../plan.js';
import { Grid } from '../resolver/armour.js';
import { rateFirepower } from '../resolver/firepower.js';
import {
  Count,
  deployment,
  Face,
  Fight,
  Kind,
  names,
  Ship,
  Side,
  Sides,
  state,
  Weapon,
  Wedge,
} from '../resolver/state.js';
import { Weight } from '../resolver/turn.js';

/** In the order of `Count`. */
const TAKEN = ['armour', 'internal'];
const USES = ['lock-on-attempt', 'missile-launch', 'turret-launch', 'ecm', 'same-hex'];
const ABREAST = 11;
const RANK_DEPTH = 2;

let free = 0;

function take(size: number): number {
  state.fill(0, free, free + size);
  return (free += size) - size;
}

function put(values: number[]): number {
  const at = take(values.length);
  state.set(values, at);
  return at;
}

function loadRules({ rules, turns, moving, spread }: InterceptorPlan): void {
  state[Fight.Turns] = turns;
  state[Fight.Moving] = Number(moving);
  state[Fight.Spread] = spread;
  state[Fight.BothSlower] = Number(rules.bothSlower);
  state[Fight.FrontSide] = rules.angles[Wedge.Bow + Number(rules.quarterAngles)];
  state[Fight.RearSide] = rules.angles[Wedge.Stern + Number(rules.quarterAngles)];
  state[Fight.WinnerMovesFirst] = Number(rules.winnerMovesFirst);
  state[Fight.SafeThrust] = Number(rules.safeThrust);
  state[Fight.AdriftIsOut] = Number(rules.adriftIsOut && moving);
  state[Fight.SpeedCost] = rules.speedCost;
  state[Fight.FacingCost] = rules.facingCost;
  state[Fight.Wounds] = rules.wounds;
  state.set(rules.toHit, Fight.ToHit);
  state.set(rules.angles, Fight.Angles);
  state.set(rules.arcs, Fight.Arcs);
  state.set(rules.internal, Fight.Internal);
}

function loadKind(weapon: WeaponPlan, index: number): number {
  const kind = take(Kind.Size);
  names.set(kind, weapon.name);
  state[kind + Kind.Role] = ROLES.indexOf(weapon.role);
  state[kind + Kind.Counter] = Count.Size + index;
  state[kind + Kind.Reach] = weapon.reach;
  state[kind + Kind.Thrust] = weapon.thrust;
  state[kind + Kind.Intelligence] = weapon.intelligence;
  state[kind + Kind.Base] = weapon.base;
  state[kind + Kind.Lock] = weapon.lock;
  state[kind + Kind.AddsGunnery] = Number(weapon.addsGunnery);
  state[kind + Kind.Turns] = weapon.turns;
  state[kind + Kind.Ecm] = weapon.ecm;
  weapon.templates.forEach((rows, band) => {
    state[kind + Kind.Damage + band] = rows.reduce((sum, width) => sum + width, 0);
    state[kind + Kind.Template + band] = put([...rows, 0]);
  });
  if (weapon.rolled) loadRolls(kind, weapon.rolled);
  return kind;
}

function loadRolls(kind: number, { terms, templates }: RolledDamage): void {
  terms.forEach((term, band) => (state[kind + Kind.Roll + band] = term ? put(compileTerm(term)) : 0));
  state[kind + Kind.RolledTemplates] = put(templates?.map((rows) => put([...rows, 0])) ?? putColumns());
}

/** By length. Each is the end of the longest. */
function putColumns(): number[] {
  const end = put([...new Array<number>(MOST_DAMAGE).fill(1), 0]) + MOST_DAMAGE;
  return Array.from({ length: MOST_DAMAGE + 1 }, (_, length) => end - length);
}

function loadFaces(ship: number, { patrol, shields, armour }: ShipPlan): void {
  const faces = new Map<string, number>();
  WEDGES.forEach((wedgeName, wedge) => {
    const name = patrol ? wedgeName.replace('-', ' ') : wedgeName.replace(/-.*/, ' side');
    if (!faces.has(name)) {
      const face = take(Face.Size);
      faces.set(name, face);
      names.set(face, name);
      const rows = armour[wedge] / Grid.Columns;
      state[face + Face.Shield] = shields[wedge] / 10;
      state[face + Face.Rows] = rows;
      state[face + Face.Grid] = put(new Array<number>(rows).fill(Grid.FullRow));
    }
    state[ship + Ship.Faces + wedge] = faces.get(name)!;
  });
}

function loadShip(design: ShipPlan, side: number, kinds: Map<string, number>): number {
  const ship = take(Ship.Size);
  state[ship + Ship.Side] = side;
  state[ship + Ship.Patrol] = Number(design.patrol);
  state[ship + Ship.Thrust] = state[ship + Ship.FullThrust] = design.thrust;
  state[ship + Ship.Piloting] = design.piloting;
  state[ship + Ship.Gunnery] = design.gunnery;
  state[ship + Ship.Structure] = state[ship + Ship.FullStructure] = design.structure;
  state[ship + Ship.Crew] = design.crew;
  state[ship + Ship.Wounds] = take(design.crew);
  loadFaces(ship, design);
  state[ship + Ship.Weapons] = free;
  for (const { name, mount } of design.weapons) {
    const weapon = take(Weapon.Size);
    state[weapon + Weapon.Kind] = kinds.get(name)!;
    state[weapon + Weapon.Mount] = mount;
    state[weapon + Weapon.Working] = 1;
  }
  state[ship + Ship.WeaponsEnd] = free;
  rateFirepower(ship);
  return ship;
}

/** Ranks abreast, filled from the middle. The second side is the first turned half round. */
function place(ship: number, number: number, second: boolean, { range, velocity, moving }: InterceptorPlan): void {
  const file = number % ABREAST;
  const q = file % 2 === 0 ? file / 2 : -(file + 1) / 2;
  const r = -Math.ceil(q / 2) - RANK_DEPTH * Math.floor(number / ABREAST);
  state[ship + Ship.Q] = second ? -q : q;
  state[ship + Ship.R] = second ? range - r : r;
  state[ship + Ship.Heading] = state[ship + Ship.Facing] = second ? 3 : 0;
  state[ship + Ship.Velocity] = moving ? velocity : 0;
}

function loadSide(plan: InterceptorPlan, index: number, kinds: Map<string, number>): void {
  const { doctrine, priority, ships } = plan.sides[index];
  const [side, enemy] = index === 0 ? [Sides.First, Sides.Second] : [Sides.Second, Sides.First];
  const label = sideName(plan.sides, index);
  const shipName = shipNamer(label, ' ');
  names.set(side, label);
  state[side + Side.Enemy] = enemy;
  state[side + Side.Index] = index;
  state[side + Side.StandsOff] = Number(doctrine === 'stand-off');
  state[side + Side.Priority] = PRIORITIES.indexOf(priority);
  state[side + Side.Counters] = index * (Count.Size + kinds.size);
  const cost = ships.reduce((sum, { design, count }) => sum + count * design.cost, 0);
  let number = 0;
  let weighed = 0;
  const list = ships.flatMap(({ design, count }) =>
    Array.from({ length: count }, (_, copy) => {
      const ship = loadShip(design, side, kinds);
      names.set(ship, shipName(design.name, count > 1 && copy + 1));
      const before = Math.round((Weight.Side * weighed) / cost);
      state[ship + Ship.Weight] = Math.round((Weight.Side * (weighed += design.cost)) / cost) - before;
      place(ship, number++, index === 1, plan);
      return ship;
    }),
  );
  state[side + Side.List] = put(list);
  state[side + Side.ListEnd] = free;
  chooseStations(side);
}

/** Gives each ship its list of hits, and adds each design's survivors to the counters. */
function loadCounts({ sides, weapons }: InterceptorPlan, counterNames: CounterName[]): void {
  let number = 0;
  [Sides.First, Sides.Second].forEach((record, side) => {
    let listed = state[record + Side.List];
    for (const { design, count } of sides[side].ships) {
      for (const ship of state.subarray(listed, (listed += count))) {
        state[ship + Ship.Hits] = state[ship + Ship.HitsEnd] = hitList(number++, weapons.length);
        state[ship + Ship.Survivors] = counterNames.length;
      }
      counterNames.push({ kind: 'survivors', side, name: design.name, fielded: count });
    }
  });
}

export function loadPlan(plan: InterceptorPlan): CounterName[] {
  free = 0;
  names.clear();
  take(Sides.End);
  loadRules(plan);
  const kinds = new Map(plan.weapons.map((weapon, index) => [weapon.name, loadKind(weapon, index)]));
  loadSide(plan, 0, kinds);
  loadSide(plan, 1, kinds);
  const counterNames = [0, 1].flatMap((side): CounterName[] => [
    ...TAKEN.map((name) => ({ kind: 'taken' as const, side, name })),
    ...USES.map((name) => ({ kind: 'uses' as const, side, name })),
    ...plan.weapons.map(({ name }) => ({ kind: 'damage' as const, side, name })),
  ]);
  loadCounts(plan, counterNames);
  state[Fight.Missiles] = state[Fight.MissilesEnd] = free;
  deployment.keep(free);
  return counterNames;
}
