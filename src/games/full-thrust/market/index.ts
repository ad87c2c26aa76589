/** Full Thrust's fleets, for a search. */
import { dequal } from 'dequal';
import { z } from 'zod';
import { multiplied } from '../../../core/bill.js';
import type { Candidate, Contender, Limits, Market, NamedFleet, Part, Squadron } from '../../../core/market.js';
import { didYouMean, Mistake } from '../../../core/problems.js';
import type { Random } from '../../../core/random.js';
import { respelt } from '../../../core/spelling.js';
import { quote } from '../../../core/validate.js';
import { formatCount } from '../../../stats/format.js';
import type { Fielded } from '../../kit/fleets.js';
import { sum } from '../../../core/sum.js';
import { RULES } from '../catalogue/rules.js';
import type { BuiltDesign } from '../design/build.js';
import { buildFleet, setUp } from '../design/engagement.js';
import { tariffOf } from '../design/prices.js';
import { parse } from '../input/keys.js';
import { engagementKeys, LARGEST_MASS, type Design, type Fleet, type FullThrustData } from '../input/schema.js';
import type { Setting } from '../pricing/arms.js';
import { nearest } from '../pricing/club-field.js';
import { boughtTo, costOf, PLAIN_FLEET } from '../pricing/field.js';
import { refuse } from '../pricing/hosts.js';
import { drawList } from './draw.js';
import { bought, candidateOf, faultOf, listOf, mostShips, spentOn, type List, type Shop } from './lists.js';
import { drawOrdinaryList } from './ordinary.js';
import { merged, partsOf } from './parts.js';
import { openStock } from './stock.js';
import { rearmed, varied } from './vary.js';
import { without } from './without.js';
import { Yard } from './yard.js';

/** A draw that spends this share of the budget is taken. Failing that, the dearest of a few legal ones is. */
const WELL_SPENT = 0.93;
const LEGAL_DRAWS = 12;
const MOST_DRAWS = 400;
const MOST_VARIATIONS = 30;

interface Mustered {
  fleet: Fleet;
  ships: (Fielded<BuiltDesign> & { written: Design })[];
}

function draw(drawer: typeof drawList, budget: number, shop: Shop, random: Random, ware?: string): List {
  const legal: List[] = [];
  const faults: string[] = [];
  for (let tries = 0; tries < MOST_DRAWS && legal.length < LEGAL_DRAWS; tries++) {
    const drawn = drawer(budget, shop, random, tries < LEGAL_DRAWS ? ware : undefined);
    const list = bought(drawn, budget, shop.stock.most, shop);
    const fault = faultOf(list, shop);
    if (fault) faults.push(fault);
    else if (spentOn(list, shop) >= WELL_SPENT * budget) return list;
    else legal.push(list);
  }
  if (legal.length > 0) return legal.reduce((a, b) => (spentOn(b, shop) > spentOn(a, shop) ? b : a));
  const times = (fault: string): number => faults.filter((other) => other === fault).length;
  const commonest = [...new Set(faults)].reduce((a, b) => (times(b) > times(a) ? b : a));
  throw new Mistake(
    `No fleet of ${formatCount(budget)} points was found within the limits: of ${MOST_DRAWS} tried, ${times(commonest) === MOST_DRAWS ? 'none' : 'too few'} ${commonest}.`,
    'Give more points, or loosen the limits.',
  );
}

function describeShips({ design, count, doctrine, written }: Mustered['ships'][number], isNew: boolean): string {
  if (!isNew) return `${count} × ${design.plan.name}${doctrine ? ` (${doctrine})` : ''}`;
  const { mass, hull, armour, thrust, screens } = written;
  const frame = [
    `hull ${hull}`,
    armour > 0 && `armour ${armour}`,
    `${written['advanced-drive'] ? 'advanced ' : ''}thrust ${thrust}`,
    screens > 0 && `screen ${screens}`,
  ];
  const systems = design.lines
    .filter(({ path }) => path[2] === 'systems')
    .map((line) => `${line.count} × ${line.part.name}`);
  return `${count} of mass ${mass} (${frame.filter(Boolean).join(', ')}; ${systems.join(', ')}; ${doctrine})`;
}

export function openMarket(limits: Limits, setting: Setting, data: FullThrustData): Market {
  const { book, field, rules, designs } = setting;
  const yard = new Yard(book);
  const stock = openStock(limits, setting, data, yard);
  const shop = { yard, stock, designs };

  const muster = (contender: Contender): Mustered => {
    const build = (name: string, written: Design): { design: BuiltDesign; written: Design } => {
      const design = yard.build(name, written, true);
      if (!design) throw new Mistake(`The design ${quote(name)} cannot be built.`, 'Run "shakedown check" on it.');
      return { design, written };
    };
    if ('name' in contender) {
      const fleet = setting.fleets.get(contender.name)!;
      const list = [...fleet.ships].map(([name, line]) => ({ ...line, ...build(name, designs.get(name)!) }));
      return { fleet, ships: boughtTo(contender.points, contender.name, list) as typeof list };
    }
    const { rows, options } = listOf(contender, shop);
    const names = Object.keys(contender.fleet.ships);
    return {
      fleet: { ...PLAIN_FLEET, 'house-rules': new Map(options.map((id) => [id, 'auto'])) },
      ships: rows.map(({ design, count, doctrine }, index) => ({
        ...build(names[index], design),
        count,
        doctrine: doctrine as Fleet['doctrine'],
      })),
    };
  };
  const squadrons = (contender: Contender): Squadron[] =>
    muster(contender).ships.map(({ design, written, count, doctrine, damage }) => ({
      design: design.plan.name,
      count,
      doctrine,
      ...(damage ? { damage } : {}),
      points: design.plan.points,
      parts: partsOf(written, design),
    }));
  const parts = (contender: Contender): Part[] => [
    ...merged(
      squadrons(contender).flatMap((ships) =>
        ships.parts.map((part) => ({ ...part, count: part.count * ships.count })),
      ),
    ),
    ...[...muster(contender).fleet['house-rules']].flatMap(([id, policy]): Part[] => {
      const words = RULES.find((rule) => rule.id === id)?.title.toLowerCase() ?? id;
      return policy === 'never' ? [] : [{ id, words, kind: 'rule', unit: 'each', count: 1, points: 0, mass: 0 }];
    }),
  ];
  const named = (given: string, points: number): NamedFleet => {
    const name = respelt(given, [...setting.fleets.keys()]);
    if (!setting.fleets.has(name))
      throw new Mistake(`There is no fleet ${quote(given)}.`, didYouMean(given, setting.fleets.keys()), ['against']);
    muster({ name, points });
    return { name, points };
  };
  const isOwn = (id: string): boolean => data.weapons.has(id) || data.fighters.has(id);
  const usual: Record<string, unknown> = parse(z.object(engagementKeys), {});
  const table = Object.entries(field.meeting).filter(([key, value]) => !dequal(value, usual[key]));

  return {
    wares: stock.wares.map(({ id }) => id).sort((a, b) => Number(isOwn(b)) - Number(isOwn(a))),
    table: Object.fromEntries(table),
    parts,
    squadrons,
    named,
    tariff: tariffOf(book.context),
    bill: (contender) =>
      muster(contender).ships.flatMap(({ design, count }) => design.bill().map((one) => multiplied(one, count))),
    points: (contender) => costOf(muster(contender).ships),
    field: (budget) =>
      field.opponents.map((names) => named(names.length > 1 ? nearest(names, budget) : names[0], budget)),
    random: (budget, random, ware) => candidateOf(draw(drawList, budget, shop, random, ware), shop),
    ordinary: (budget, random, ware) => candidateOf(draw(drawOrdinaryList, budget, shop, random, ware), shop),

    vary(candidate, budget, random, mate): Candidate {
      const list = listOf(candidate, shop);
      const least = Math.min(WELL_SPENT * budget, spentOn(list, shop));
      for (let tries = 0; tries < MOST_VARIATIONS; tries++) {
        const changed = varied(list, budget, shop, random, mate && tries < 3 ? listOf(mate, shop) : undefined);
        const next = bought(changed, budget, stock.most, shop);
        if (faultOf(next, shop) || spentOn(next, shop) < least) continue;
        const made = candidateOf(next, shop);
        if (JSON.stringify(made) !== JSON.stringify(candidate)) return made;
      }
      return candidate;
    },

    rearm(candidate, id, budget, random) {
      const ware = stock.wares.find((one) => one.id === id);
      const list = ware && bought(rearmed(listOf(candidate, shop), ware, shop, random), budget, stock.most, shop);
      return list && !faultOf(list, shop) ? candidateOf(list, shop) : undefined;
    },

    without(candidate, id, budget) {
      const free = { ...shop, stock: { ...stock, leastMass: 1, mostMass: LARGEST_MASS } };
      const words = parts(candidate).find((part) => part.id === id)?.words ?? id;
      const removal = without(listOf(candidate, shop), id, words, free);
      const list = removal && bought(removal.list, budget, new Map([['ship', Infinity]]), free);
      if (!list || list.rows.length === 0) return undefined;
      const made = candidateOf(list, shop);
      return JSON.stringify(made) === JSON.stringify(candidate)
        ? undefined
        : { candidate: made, change: removal.change };
    },

    describe(contender) {
      const { fleet, ships } = muster(contender);
      const options = [...fleet['house-rules'].keys()];
      const list = ships.map((line) => describeShips(line, !designs.has(line.design.plan.name))).join(' + ');
      return options.length > 0 ? `${list}, using ${options.join(', ')}` : list;
    },

    setup(first, second, skill = setting.skill ?? PLAIN_FLEET.skill) {
      const names: [string, string] = ['first', 'second'];
      const fleets = [first, second].map((contender, side) => {
        const { fleet, ships } = muster(contender);
        return buildFleet(
          names[side],
          { ...fleet, skill: skill as Fleet['skill'] },
          () => ships,
          book.fireModes,
          refuse,
        )!;
      });
      const ships = sum(fleets.flatMap((fleet) => fleet.ships.map(({ count }) => count)));
      return { ...setUp({ ...field.meeting, name: 'search', sides: names }, fleets, rules, [], refuse), ships };
    },

    scope(budget) {
      const drives = stock.allows('ftl') ? ', an FTL drive' : '';
      const fresh = stock.wares.length > 0 ? ` New designs had a weapon${drives} and thrust 1 to 8.` : '';
      return `Fleets had at most ${mostShips(stock, budget)} ships.${fresh}`;
    },
  };
}
