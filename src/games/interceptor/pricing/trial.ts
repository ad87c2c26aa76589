/** Puts a weapon, or a whole ship, on trial. */
import { distinct } from '../../../core/distinct.js';
import { Mistake } from '../../../core/problems.js';
import type { Tally } from '../../../core/tally.js';
import { requireKnown, type Arm, type Trial, type TrialRequest } from '../../../core/trial.js';
import { catalogue } from '../data/catalogue.js';
import { SHIPS } from '../data/ships.js';
import { setUp, type BuiltFleet, type Workshop } from '../design/engagement.js';
import { assemble, type BuiltDesign } from '../design/shipyard.js';
import { sum, weaponCalled, weaponStandIns, type BuiltWeapon } from '../design/weapons.js';
import type { Conditions, Line, Orders } from '../input/schema.js';
import { DOCTRINES, MOST_SHIPS } from '../plan.js';

const YARDSTICK_GUN = 'laser-5/6';
const YARDSTICK_SHIP = 'peacekeeper';
const HOSTS = ['funda', 'peacekeeper', 'ictus'];
const GAUNTLET = ['funda', 'peacekeeper', 'slingshot', 'ictus'];
/** The spread stops one fixed range from handing somebody the first shot every time. */
const MEETING: Conditions = { movement: 'thrust', spread: 10 };
const MOUNTS_ON_TRIAL = 2;
/** A patrol craft is measured against this many fighters, so that both arms meet enemies of like number. */
const FIGHTERS_TO_A_CRAFT = 4;

interface Entrant {
  design: BuiltDesign;
  /** Of the thing priced, on each ship. */
  mounts: number;
  /** Ships fielded for each one asked for. */
  ships: number;
}

interface Subject extends Pick<Trial, 'listed' | 'priced' | 'yardstick' | 'standIns' | 'uses'> {
  /** By host: with the subject, then the control. */
  entrants(loading: number): [string, Entrant, Entrant][];
}

function costOf({ cost, plan }: BuiltWeapon): number {
  if (cost === undefined) throw new Mistake(`"${plan.name}" has no cost.`, 'Give it a "cost" under "weapons".');
  return cost;
}

/** The hull, stripped, with two yardstick guns on its wings and `count` of the weapon in its bow. */
function refit(
  hull: BuiltDesign,
  yardstick: BuiltWeapon,
  weapon: BuiltWeapon,
  count: number,
  { store }: Workshop,
): BuiltDesign {
  const stripped = hull.plan.cost - sum(hull.plan.weapons.map(({ name }) => costOf(store.get(name)!)));
  if (stripped <= 0)
    throw new Mistake(`"${hull.plan.name}" costs no more than its weapons.`, 'Raise its cost, or name another host.');
  const wings: Line = { type: yardstick.plan.name, mount: 'wings', count: 2 };
  const added: Line = { type: weapon.plan.name, mount: 'bow', count };
  const arms =
    weapon.plan.role === 'gun' ? { guns: [wings, added], missiles: [] } : { guns: [wings], missiles: [added] };
  const cost = stripped + wings.count * costOf(yardstick) + count * costOf(weapon);
  const invented = hull.invented.filter((key) => !['guns', 'missiles', 'hardpoints'].includes(key));
  return assemble(
    hull.plan.name,
    { entry: { ...hull.entry, ...arms, hardpoints: count, cost }, invented },
    store,
    () => {},
  );
}

function counted({ counters }: Tally, kind: string, name?: string): number {
  const own = counters.filter((one) => one.side === 0 && one.kind === kind && (name ?? one.name) === one.name);
  return sum(own.map(({ total }) => total));
}

function weaponSubject({ id, against = YARDSTICK_GUN, hosts = HOSTS }: TrialRequest, workshop: Workshop): Subject {
  const [weapon, yardstick] = [id, against].map((name) => weaponCalled(name, workshop.store, []));
  if (yardstick.plan.role !== 'gun') throw new Mistake(`"${against}" cannot be a yardstick.`, 'Name a gun.');
  const hulls = [...new Set(hosts)].map((name) => workshop.designCalled(name));
  const costed = [
    weapon,
    yardstick,
    ...hulls.flatMap(({ plan }) => plan.weapons.map(({ name }) => workshop.store.get(name)!)),
  ];
  const guessed = [
    ...new Set(costed.filter((one) => weaponStandIns(one, ['cost']).length > 0).map(({ plan }) => plan.name)),
  ];
  return {
    listed: costOf(weapon),
    priced: `one ${id}, leaving its mass and power out of account`,
    yardstick: against,
    standIns:
      guessed.length > 0
        ? [{ rule: 'weapons', text: `Invented or unconfirmed: the cost of ${guessed.join(', ')}.` }]
        : [],
    uses: (tally) => (weapon.plan.ecm > 0 ? counted(tally, 'uses', 'ecm') : counted(tally, 'damage', id)),
    entrants(loading) {
      // A second pod would add nothing.
      const mounts = weapon.plan.role === 'ecm-pod' ? 1 : Math.ceil(MOUNTS_ON_TRIAL * loading);
      return hulls.map((hull) => [
        hull.plan.name,
        { design: refit(hull, yardstick, weapon, mounts, workshop), mounts, ships: 1 },
        { design: refit(hull, yardstick, yardstick, mounts, workshop), mounts: 0, ships: 1 },
      ]);
    },
  };
}

function shipSubject({ id, against = YARDSTICK_SHIP, hosts }: TrialRequest, workshop: Workshop): Subject {
  if (hosts) throw new Mistake(`"${id}" is a whole ship, so it needs no host.`, 'Leave the host out.');
  const [design, yardstick] = [id, against].map((name) => workshop.designCalled(name));
  const beside = (own: BuiltDesign, other: BuiltDesign): number =>
    other.plan.patrol && !own.plan.patrol ? FIGHTERS_TO_A_CRAFT : 1;
  return {
    listed: design.plan.cost,
    priced: `one whole ${id}`,
    yardstick: against,
    standIns: [],
    uses: (tally) => counted(tally, 'damage'),
    entrants: () => [
      [
        id,
        { design, mounts: 1, ships: beside(design, yardstick) },
        { design: yardstick, mounts: 0, ships: beside(yardstick, design) },
      ],
    ],
  };
}

function fleetOf(name: string, design: BuiltDesign, count: number, doctrine: string): BuiltFleet {
  return { name, doctrine: doctrine as Orders['doctrine'], priority: 'best', ships: [{ design, count }] };
}

function armOf({ design, mounts, ships: each }: Entrant, enemy: BuiltDesign, workshop: Workshop): Arm {
  const fielded = (ships: number): number => Math.min(MOST_SHIPS, ships * each);
  return {
    tactics: DOCTRINES.map((doctrine) => ({ doctrine })),
    fleet: (ships) => ({ points: fielded(ships) * design.plan.cost, mounts: fielded(ships) * mounts }),
    plan({ ships, tactics, enemies, enemyDoctrine }) {
      const fleets = [
        fleetOf('own', design, fielded(ships), tactics.doctrine),
        fleetOf('enemy', enemy, enemies, enemyDoctrine),
      ];
      return setUp(MEETING, fleets, workshop).plan;
    },
  };
}

function checkNames({ id, against, hosts = [], opponents = [] }: TrialRequest, { store, data }: Workshop): void {
  const designs = [...data.designs.keys(), ...SHIPS.keys()];
  if (!store.has(id) && !designs.includes(id)) {
    const listed = catalogue();
    requireKnown('weapon or design', [id], [...designs, ...store.keys(), ...listed.map((rule) => rule.id)]);
    const { kind, usage } = listed.find((rule) => rule.id === id)!;
    throw kind === 'calculation'
      ? new Mistake('It belongs to tanks, which do not fight here, so it has no price.', `For its figures: ${usage}.`)
      : new Mistake('It is a rule that both sides play by, so it has no price.', 'Name a weapon or a design.');
  }
  if (against !== undefined)
    requireKnown(store.has(id) ? 'weapon' : 'design', [against], store.has(id) ? store.keys() : designs);
  requireKnown('design', [...hosts, ...opponents], designs);
}

export function openTrial(request: TrialRequest, workshop: Workshop): Trial {
  const { id, options = {}, opponents = GAUNTLET } = request;
  const { store } = workshop;
  checkNames(request, workshop);
  const [option] = Object.keys(options).filter((key) => options[key] !== undefined);
  if (option)
    throw new Mistake(`"${id}" takes no "${option}" here.`, 'Change it in a scenario, and name that with --in.');
  const { entrants, standIns, ...subject } = (store.has(id) ? weaponSubject : shipSubject)(request, workshop);
  const enemies = [...new Set(opponents)].map((name) => workshop.designCalled(name));
  const hosts = entrants(1);
  const everyone = [...hosts.flatMap(([, own, control]) => [own.design, control.design]), ...enemies];
  const figuresOf = ({ plan }: BuiltDesign): unknown => [plan, plan.weapons.map(({ name }) => store.get(name)!.plan)];
  const roll = { ...fleetOf('all', enemies[0], 1, 'close'), ships: everyone.map((design) => ({ design, count: 1 })) };
  return {
    ...subject,
    id,
    title: id,
    kind: 'system',
    mass: 0,
    standIns: distinct([...standIns, ...setUp(MEETING, [roll], workshop).standIns]),
    readings: [],
    revision:
      store.get(id)?.plan ?? figuresOf({ ...hosts[0][1].design, plan: { ...hosts[0][1].design.plan, cost: 0 } }),
    mostShips: MOST_SHIPS,
    contexts: (loading) =>
      entrants(loading).flatMap(([host, own, control]) =>
        enemies.map((enemy) => ({
          host,
          opponent: enemy.plan.name,
          enemyPoints: enemy.plan.cost,
          enemyDoctrines: [...DOCTRINES],
          withRule: armOf(own, enemy, workshop),
          control: armOf(control, enemy, workshop),
        })),
      ),
  };
}
