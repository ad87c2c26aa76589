/** Puts a torpedo, active sonar or circling on trial. */
import { z } from 'zod';
import { Mistake } from '../../../core/problems.js';
import type { TableDraft, TableFight } from '../../../core/table-game.js';
import { requireKnown, type Arm, type Trial, type TrialRequest } from '../../../core/trial.js';
import { quote } from '../../../core/validate.js';
import { evenSides, squadron } from '../../kit/table.js';
import { contextsOf, counted, playstylesOf } from '../../kit/trial.js';
import { PAGE_DESIGNS } from '../data/page.js';
import { setUp, type Fleet } from '../design/engagement.js';
import { catalogue, TITLES } from '../design/reference.js';
import { armDesign, type Design, type Rulebook } from '../design/rulebook.js';
import { fleetKeys, type Orders } from '../input/schema.js';

const YARDSTICK = 'ap-torpedo';
const HOSTS = ['attack-submarine', 'boomer'];
const GAUNTLET = ['attack-submarine', 'boomer', 'seabed-installation'];
/** The share of a host's load that goes to the torpedo on trial. The rest is the yardstick. */
const SHARE = 1 / 2;
/** Fewer than a scenario may field, since every boat listens for every other and a price takes many fights. */
const MOST_BOATS = 60;
/** A boat with empty racks runs, so many fights sink neither side. Each fleet is of one design, so no cost sways this. */
const MEETING = { victory: 'points' } as const;
const ORDERS = z.object(fleetKeys).parse({});

/** A free option: the orders of a side without it, and those of a side with it under each policy. */
interface Option {
  without: Partial<Orders>;
  policies: Record<string, Partial<Orders>>;
}
const OPTIONS = new Map<string, Option>([
  [
    'active-sonar',
    { without: { sonar: 'passive' }, policies: { auto: { sonar: 'auto' }, always: { sonar: 'active' } } },
  ],
  ['circling', { without: { circling: false }, policies: { always: { circling: true } } }],
]);

function doctrinesOf({ plan }: Design): string[] {
  return plan.speed > 0 ? ['close', 'stand-off'] : ['hold'];
}

function fleetOf(name: string, design: Design, count: number, doctrine: string, orders?: Partial<Orders>): Fleet {
  return { name, orders: { ...ORDERS, ...orders, doctrine } as Orders, boats: [{ design, count }] };
}

function capacityOf({ plan }: Design): number {
  const capacity = plan.racks.reduce((sum, { count }) => sum + count, 0);
  if (capacity > 0 && plan.tubes > 0) return capacity;
  throw new Mistake(`${quote(plan.name)} launches no torpedoes.`, 'Name a host with tubes and torpedoes.');
}

function rivalReadings({ armour }: Rulebook): Trial['readings'] {
  const rivals = {
    armour: armour.works === 'subtract' ? 'threshold' : 'subtract',
    'halved-armour': armour.halves === 'down' ? 'up' : 'down',
  };
  return Object.entries(rivals).map(([key, value]) => ({
    name: `${key}: ${value}`,
    patch: { rules: { [key]: value } },
  }));
}

function checkNames({ id, against = YARDSTICK, hosts = [], opponents = [] }: TrialRequest, book: Rulebook): void {
  const priced = [...book.torpedoes.keys(), ...OPTIONS.keys()];
  if (!priced.includes(id)) {
    requireKnown('torpedo or option', [id], [...priced, ...catalogue().map((rule) => rule.id)]);
    throw new Mistake(
      'It is part of the game’s procedure, and has no price.',
      `Name a torpedo, ${[...OPTIONS.keys()].join(' or ')}.`,
    );
  }
  requireKnown('torpedo', [against], book.torpedoes.keys());
  requireKnown('design', [...hosts, ...opponents], book.designs.keys());
}

export function openTrial(request: TrialRequest, book: Rulebook): Trial {
  const { id, against = YARDSTICK } = request;
  checkNames(request, book);
  const torpedo = book.torpedoes.get(id);
  const option = torpedo ? undefined : OPTIONS.get(id);
  const [key] = Object.entries(request.options ?? {}).find(([, value]) => value !== undefined) ?? [];
  if (key !== undefined)
    throw new Mistake(`${quote(id)} takes no ${quote(key)}.`, 'Change a torpedo under "torpedoes" in a scenario.');
  const [hosts, enemies] = [request.hosts ?? HOSTS, request.opponents ?? GAUNTLET].map((names) =>
    [...new Set(names)].map((name) => {
      const design = book.designs.get(name)!;
      return { name, design, points: design.plan.points, doctrines: doctrinesOf(design) };
    }),
  );

  const loaded = (host: Design, mounts: number): Design => {
    const load = new Map([[against, capacityOf(host) - mounts]]);
    if (mounts > 0) load.set(id, mounts + (load.get(id) ?? 0));
    const armed = armDesign(host.plan.name, { ...host, values: { ...host.values, torpedoes: load } }, book.torpedoes);
    // Its stand-ins are still the host's, whose load says how many torpedoes fit.
    return { ...armed, values: host.values };
  };
  const mountsOn = (host: Design, loading: number): number =>
    torpedo ? Math.max(1, Math.round(capacityOf(host) * SHARE * loading)) : 0;

  const armOf = (host: Design, enemy: Design, mounts: number, present: boolean): Arm => {
    const design = loaded(host, mounts);
    const policies = option && present ? [...Object.keys(option.policies), 'never'] : undefined;
    return {
      playstyles: playstylesOf(doctrinesOf(design), policies),
      fleet: (ships) => ({ points: ships * design.plan.points, mounts: ships * mounts }),
      plan({ ships, playstyle: { doctrine, policy }, enemies, enemyDoctrine }) {
        const own = fleetOf('own', design, ships, doctrine, option?.policies[policy ?? 'never'] ?? option?.without);
        return setUp([own, fleetOf('enemy', enemy, enemies, enemyDoctrine)], MEETING, book).plan;
      },
    };
  };

  const tableGameOf = (host: Design, enemy: Design): TableDraft => {
    const { name } = host.plan;
    const loads = [mountsOn(host, 1), 0].map((mounts) => loaded(host, mounts).plan);
    const { ships, enemies } = evenSides((count) => count * loads[0].points, [{ count: 1, points: enemy.plan.points }]);
    const orders = [option && Object.values(option.policies)[0], option?.without];
    // What the host's figures leave to stand-ins is left out again, so that results still say so.
    const given = Object.entries(host.values).filter(([key]) => !host.invented.includes(key as never));
    const [withRule, control] = loads.map(({ racks }, arm): TableFight => {
      const torpedoes = new Map(racks.map((rack) => [rack.torpedo.name, rack.count]));
      const design = { ...(PAGE_DESIGNS.has(name) && { extends: name }), ...Object.fromEntries(given), torpedoes };
      const keys = { doctrine: doctrinesOf(host)[0], ...orders[arm] };
      const own = torpedo ? squadron(`${name}-${id}`, ships, keys, design) : squadron(name, ships, keys);
      return {
        sides: [own, squadron(enemy.plan.name, enemies[0], { doctrine: doctrinesOf(enemy)[0] })],
        engagement: MEETING,
      };
    });
    const without = torpedo ? `with ${against} in its place` : 'without it';
    return { opponent: enemy.plan.name, withRule, control, without, setUp: [] };
  };

  const fitted = hosts.flatMap(({ design }) => [loaded(design, 0), loaded(design, mountsOn(design, 1))]);
  const everyone = [...fitted, ...enemies.map(({ design }) => design)].map((design) => ({ design, count: 1 }));
  const { standIns } = setUp([{ name: 'all', orders: ORDERS, boats: everyone }], MEETING, book);
  return {
    id,
    title: TITLES.get(id) ?? id,
    kind: torpedo ? 'system' : 'option',
    listed: torpedo?.values.cost ?? 0,
    mass: 0,
    priced: torpedo ? `${id}, as half of a boat's load` : id,
    yardstick: against,
    standIns,
    readings: rivalReadings(book),
    revision: torpedo?.plan ?? id,
    mostShips: MOST_BOATS,
    contexts: (loading) =>
      contextsOf(hosts, enemies, ({ design }, enemy, present) =>
        armOf(design, enemy, present ? mountsOn(design, loading) : 0, present),
      ),
    table: ({ host, opponent }) => tableGameOf(book.designs.get(host)!, book.designs.get(opponent)!),
    uses: (tally) => counted(tally, 'uses', [id]) ?? 0,
  };
}
