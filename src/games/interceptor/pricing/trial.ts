/** Puts a weapon, or a whole ship, on trial. */
import { distinct } from '../../../core/distinct.js';
import { Mistake } from '../../../core/problems.js';
import type { TableDraft, TableFight } from '../../../core/table-game.js';
import { requireKnown, type Arm, type Trial, type TrialRequest } from '../../../core/trial.js';
import { sum } from '../../../core/sum.js';
import { evenSides, squadron } from '../../kit/table.js';
import { contextsOf, counted, playstylesOf } from '../../kit/trial.js';
import { SHIPS } from '../data/ships.js';
import { assemble, type BuiltDesign } from '../design/build.js';
import { setUp, type BuiltFleet, type Rulebook } from '../design/engagement.js';
import { catalogue } from '../design/reference.js';
import { weaponCalled, weaponStandIns, type BuiltWeapon } from '../design/weapons.js';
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
  hostsAt(loading: number): { name: string; withRule: Entrant; control: Entrant }[];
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
  { weaponTypes }: Rulebook,
): BuiltDesign {
  const stripped = hull.plan.cost - sum(hull.plan.weapons.map(({ name }) => costOf(weaponTypes.get(name)!)));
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
    weaponTypes,
    () => {},
  );
}

function weaponSubject({ id, against = YARDSTICK_GUN, hosts = HOSTS }: TrialRequest, book: Rulebook): Subject {
  const [weapon, yardstick] = [id, against].map((name) => weaponCalled(name, book.weaponTypes, []));
  if (yardstick.plan.role !== 'gun') throw new Mistake(`"${against}" cannot be a yardstick.`, 'Name a gun.');
  const hulls = [...new Set(hosts)].map((name) => book.designCalled(name));
  const costed = [
    weapon,
    yardstick,
    ...hulls.flatMap(({ plan }) => plan.weapons.map(({ name }) => book.weaponTypes.get(name)!)),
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
    uses: (tally) => (weapon.plan.ecm > 0 ? counted(tally, 'uses', ['ecm']) : counted(tally, 'damage', [id])) ?? 0,
    hostsAt(loading) {
      // A second pod would add nothing.
      const mounts = weapon.plan.role === 'ecm-pod' ? 1 : Math.ceil(MOUNTS_ON_TRIAL * loading);
      return hulls.map((hull) => ({
        name: hull.plan.name,
        withRule: { design: refit(hull, yardstick, weapon, mounts, book), mounts, ships: 1 },
        control: { design: refit(hull, yardstick, yardstick, mounts, book), mounts: 0, ships: 1 },
      }));
    },
  };
}

function shipSubject({ id, against = YARDSTICK_SHIP, hosts }: TrialRequest, book: Rulebook): Subject {
  if (hosts) throw new Mistake(`"${id}" is a whole ship, so it needs no host.`, 'Leave the host out.');
  const [design, yardstick] = [id, against].map((name) => book.designCalled(name));
  const beside = (own: BuiltDesign, other: BuiltDesign): number =>
    other.plan.patrol && !own.plan.patrol ? FIGHTERS_TO_A_CRAFT : 1;
  return {
    listed: design.plan.cost,
    priced: `one whole ${id}`,
    yardstick: against,
    standIns: [],
    uses: (tally) => counted(tally, 'damage') ?? 0,
    hostsAt: () => [
      {
        name: id,
        withRule: { design, mounts: 1, ships: beside(design, yardstick) },
        control: { design: yardstick, mounts: 0, ships: beside(yardstick, design) },
      },
    ],
  };
}

function fleetOf(name: string, design: BuiltDesign, count: number, doctrine: string): BuiltFleet {
  return { name, doctrine: doctrine as Orders['doctrine'], priority: 'best', ships: [{ design, count }] };
}

function armOf({ design, mounts, ships: each }: Entrant, enemy: BuiltDesign, book: Rulebook): Arm {
  const fielded = (ships: number): number => Math.min(MOST_SHIPS, ships * each);
  return {
    playstyles: playstylesOf(DOCTRINES),
    fleet: (ships) => ({ points: fielded(ships) * design.plan.cost, mounts: fielded(ships) * mounts }),
    plan({ ships, playstyle, enemies, enemyDoctrine }) {
      const fleets = [
        fleetOf('own', design, fielded(ships), playstyle.doctrine),
        fleetOf('enemy', enemy, enemies, enemyDoctrine),
      ];
      return setUp(MEETING, fleets, book).plan;
    },
  };
}

function tableGameOf(id: string, own: Entrant[], enemy: BuiltDesign, yardstick: string, book: Rulebook): TableDraft {
  const [{ design, ships: each }] = own;
  const keys = { doctrine: DOCTRINES[0] };
  const { ships, enemies } = evenSides(
    (count) => count * each * design.plan.cost,
    [{ count: 1, points: enemy.plan.cost }],
  );
  const [withRule, control] = own.map(({ design: { plan, entry }, ships: each }): TableFight => {
    const { guns, missiles, hardpoints, cost } = entry;
    const like = SHIPS.has(plan.name) ? { like: plan.name } : {};
    const refitted = { ...like, ...book.data.designs.get(plan.name), guns, missiles, hardpoints, cost };
    const side = book.weaponTypes.has(id)
      ? squadron(`${plan.name}-${id}`, ships * each, keys, refitted)
      : squadron(plan.name, ships * each, keys);
    return { sides: [side, squadron(enemy.plan.name, enemies[0], keys)], engagement: { movement: MEETING.movement } };
  });
  return { opponent: enemy.plan.name, withRule, control, without: `with ${yardstick} in its place`, setUp: [] };
}

function checkNames({ id, against, hosts = [], opponents = [] }: TrialRequest, { weaponTypes, data }: Rulebook): void {
  const designs = [...data.designs.keys(), ...SHIPS.keys()];
  if (!weaponTypes.has(id) && !designs.includes(id)) {
    const listed = catalogue();
    requireKnown('weapon or design', [id], [...designs, ...weaponTypes.keys(), ...listed.map((rule) => rule.id)]);
    const { kind, usage } = listed.find((rule) => rule.id === id)!;
    throw kind === 'calculation'
      ? new Mistake('It belongs to tanks, which do not fight here, so it has no price.', `For its figures: ${usage}.`)
      : new Mistake('It is a rule that both sides play by, so it has no price.', 'Name a weapon or a design.');
  }
  if (against !== undefined)
    requireKnown(
      weaponTypes.has(id) ? 'weapon' : 'design',
      [against],
      weaponTypes.has(id) ? weaponTypes.keys() : designs,
    );
  requireKnown('design', [...hosts, ...opponents], designs);
}

export function openTrial(request: TrialRequest, book: Rulebook): Trial {
  const { id, options = {}, opponents = GAUNTLET } = request;
  const { weaponTypes } = book;
  checkNames(request, book);
  const [option] = Object.keys(options).filter((key) => options[key] !== undefined);
  if (option)
    throw new Mistake(`"${id}" takes no "${option}" here.`, 'Change it in a scenario, and name that with --in.');
  const { hostsAt, standIns, ...subject } = (weaponTypes.has(id) ? weaponSubject : shipSubject)(request, book);
  const enemies = [...new Set(opponents)].map((name) => {
    const design = book.designCalled(name);
    return { name, design, points: design.plan.cost, doctrines: [...DOCTRINES] };
  });
  const hosts = hostsAt(1);
  const everyone = [
    ...hosts.flatMap(({ withRule, control }) => [withRule.design, control.design]),
    ...enemies.map(({ design }) => design),
  ];
  const figuresOf = ({ plan }: BuiltDesign): unknown => [
    plan,
    plan.weapons.map(({ name }) => weaponTypes.get(name)!.plan),
  ];
  const roll = { ...fleetOf('all', everyone[0], 1, 'close'), ships: everyone.map((design) => ({ design, count: 1 })) };
  return {
    ...subject,
    id,
    title: id,
    kind: 'system',
    mass: 0,
    standIns: distinct([...standIns, ...setUp(MEETING, [roll], book).standIns]),
    readings: [],
    revision:
      weaponTypes.get(id)?.plan ??
      figuresOf({ ...hosts[0].withRule.design, plan: { ...hosts[0].withRule.design.plan, cost: 0 } }),
    mostShips: MOST_SHIPS,
    table({ host, opponent }) {
      const { withRule, control } = hosts.find(({ name }) => name === host)!;
      return tableGameOf(id, [withRule, control], book.designCalled(opponent), subject.yardstick, book);
    },
    contexts: (loading) =>
      contextsOf(hostsAt(loading), enemies, (host, enemy, present) =>
        armOf(present ? host.withRule : host.control, enemy, book),
      ),
  };
}
