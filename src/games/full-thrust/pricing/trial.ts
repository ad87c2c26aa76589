/** Puts a Full Thrust rule on trial. */
import { distinct } from '../../../core/distinct.js';
import { z } from 'zod';
import { Mistake } from '../../../core/problems.js';
import type { Tally } from '../../../core/tally.js';
import { requireKnown, type Arm, type Trial, type TrialContext, type TrialRequest } from '../../../core/trial.js';
import type { Fielded } from '../../kit/fleets.js';
import { contextsOf, counted, playstylesOf, type Enemy } from '../../kit/trial.js';
import type { Opponent } from '../catalogue/rule.js';
import { RULES } from '../catalogue/rules.js';
import { standInsOf, type BuiltDesign } from '../design/build.js';
import { buildFleet, setUp, type BuiltFleet } from '../design/engagement.js';
import type { Rulebook } from '../design/rulebook.js';
import { parse } from '../input/keys.js';
import {
  engagementKeys,
  fleetKeys,
  MOST_SHIPS,
  type Design,
  type Engagement,
  type Fleet,
  type Line,
} from '../input/schema.js';
import type { Readings, Switches } from '../plan.js';
import { BEAM, CARRIAGE, GAUNTLET, MEETING, type Draft } from './gauntlet.js';
import { HostBuilder, refuse, type Host } from './hosts.js';
import { findSubject, type Subject } from './subject.js';

export interface Setting {
  book: Rulebook;
  rules: { switches: Switches; readings: Readings };
  /** The scenario's own and the published ones. */
  designs: ReadonlyMap<string, Design>;
  /** Of both sides, in place of the usual one. */
  skill?: Fleet['skill'];
}

const FLEET = parse(z.object(fleetKeys), {});
const ENGAGEMENT = parse(z.object(engagementKeys), MEETING);
/** Separate craft cost this share of what the hosts beside them do: a quarter of the whole fleet. */
const CRAFT_SHARE = 1 / 3;
const MOST_CRAFT = 60;

function doctrinesFor({ plan }: BuiltDesign): string[] {
  const gunnery = ['close', 'stand-off', 'broadside'];
  return plan.systems.some((system) => system.menace) ? [...gunnery, 'missile', 'carrier'] : gunnery;
}

function enemiesFor(
  { advice }: Subject,
  names: readonly string[] | undefined,
  builder: HostBuilder,
  setting: Setting,
): Enemy<BuiltDesign>[] {
  return [...new Set(names ?? advice.against ?? GAUNTLET.keys())].map((name) => {
    const known = GAUNTLET.get(name as Opponent);
    const design = builder.enlarged(name, known?.draft ?? setting.designs.get(name)!, advice.enemyCarries ?? []);
    return { name, design, points: design.plan.points, doctrines: known?.doctrines ?? doctrinesFor(design) };
  });
}

function fleetOf(
  name: string,
  ships: Fielded<BuiltDesign>[],
  doctrine: string,
  policies: [string, string][],
  { book, skill = FLEET.skill }: Setting,
): BuiltFleet {
  const fleet = { ...FLEET, doctrine, skill, 'house-rules': new Map(policies) } as Fleet;
  return buildFleet(name, fleet, () => ships, book.fireModes, refuse)!;
}

function armOf(
  subject: Subject,
  host: Host,
  enemy: BuiltDesign,
  setting: Setting,
  { present, listed, loading }: { present: boolean; listed: number; loading: number },
): Arm {
  const { id, kind, rule, advice, lines } = subject;
  const design = present ? host.withRule : host.control;
  const craft = present ? host.craft : undefined;
  const craftFor = (ships: number): number =>
    craft
      ? Math.max(
          1,
          Math.min(Math.round((loading * CRAFT_SHARE * ships * design.plan.points) / craft.points), MOST_CRAFT),
        )
      : 0;
  const chosen = kind === 'option' ? id : rule?.policy && rule.id;
  const policies = present && chosen ? ['auto', 'always', 'never'] : undefined;
  const terrain = !present ? [] : kind === 'terrain' ? lines : (advice.terrain ?? []);
  const engagement = { name: 'trial', sides: ['own', 'enemy'], ...ENGAGEMENT, terrain } as Engagement;
  const rules = { ...setting.rules, switches: { ...setting.rules.switches, ...advice.rules } };
  // Where the price grows with the hull, so does this ship's share of any change in it.
  const mounts = !present ? 0 : listed > 0 ? host.spent / listed : host.mounts;
  return {
    playstyles: playstylesOf(doctrinesFor(craft?.design ?? design), policies),
    fleet: (ships) => ({
      points: ships * design.plan.points + craftFor(ships) * (craft?.points ?? 0),
      mounts: mounts * (craft ? craftFor(ships) : ships),
    }),
    plan({ ships, playstyle, enemies, enemyDoctrine }) {
      const options = present ? (advice.houseRules ?? []).map((other): [string, string] => [other, 'auto']) : [];
      if (chosen && playstyle.policy) options.push([chosen, playstyle.policy]);
      const own = [{ design, count: ships }, ...(craft ? [{ design: craft.design, count: craftFor(ships) }] : [])];
      const fleets = [
        fleetOf('own', own, playstyle.doctrine, options, setting),
        fleetOf('enemy', [{ design: enemy, count: enemies }], enemyDoctrine, [], setting),
      ];
      return setUp(engagement, fleets, rules, [], refuse).plan;
    },
  };
}

/** Its counted uses; failing those, its damage; and for a system with neither, such as a screen, once a fight. */
function usesIn(tally: Tally, ids: string[], names: string[]): number {
  const uses = counted(tally, 'uses', ids);
  return uses || (counted(tally, 'damage', names) ?? uses ?? tally.fights);
}

function describe(lines: Line[]): string {
  const keys = ({ type, ...rest }: Line): string =>
    [
      type,
      ...Object.entries(rest).map(([key, value]) => (value === true ? key : `${key} ${[value].flat().join('/')}`)),
    ].join(', ');
  return lines.map(keys).join(' with ');
}

/** Drops what no fight reads, so that rewording a fire mode or adding a rule to the catalogue makes no evidence stale. */
function withoutProse({ book, rules, ...rest }: Setting): Setting {
  const fireModes = new Map([...book.fireModes].map(([id, mode]) => [id, { ...mode, about: undefined }]));
  const readings = Object.fromEntries(Object.entries(rules.readings).filter(([, names]) => names?.length));
  return { book: { ...book, fireModes }, rules: { ...rules, readings }, ...rest };
}

export function openTrial(request: TrialRequest, given: Setting): Trial {
  const setting = withoutProse(given);
  const { book } = setting;
  const subject = findSubject(request, book);
  const { id, kind, rule, advice, lines } = subject;
  const builder = new HostBuilder(book);
  const yardstick = request.against === undefined ? undefined : findSubject({ id: request.against }, book);
  if (yardstick && (yardstick.kind !== 'system' || yardstick.advice.once || yardstick.advice.craft)) {
    throw new Mistake(`"${yardstick.id}" cannot be a yardstick.`, 'Name a system that a ship can fit many of.');
  }
  requireKnown('design', request.hosts ?? [], setting.designs.keys());
  requireKnown('design', request.opponents ?? [], [...GAUNTLET.keys(), ...setting.designs.keys()]);
  const yardstickLines = yardstick?.lines ?? [BEAM];
  const hulls = request.hosts
    ? new Map(request.hosts.map((name): [string, Draft] => [name, builder.stripped(setting.designs.get(name)!)]))
    : builder.hullsFor(subject);
  const hostsAt = (loading: number): Host[] =>
    [...hulls].map(([name, hull]) => builder.host(name, hull, subject, yardstickLines, loading));
  const enemies = enemiesFor(subject, request.opponents, builder, setting);

  const hosts = hostsAt(1);
  const middle = hosts[hosts.length >> 1];
  const hull = { ...hulls.get(middle.name)!, ...advice.design };
  const parts = kind === 'system' ? builder.parts(lines, hull) : [];
  const listed = kind === 'system' ? middle.spent / middle.mounts : 0;
  const growing = hosts.some(({ spent, mounts }) => Math.abs(spent - listed * mounts) > 1e-9);
  const ids = [...new Set([rule?.id ?? id, ...parts.flatMap((part) => part.rules)])];
  const rivals = RULES.filter(
    (one) => one.switches && [rule?.id, ...(advice.dependsOn ?? []), ...(subject.madeOf ?? [])].includes(one.id),
  );
  const contextsAt = (fitted: Host[], loading: number): TrialContext[] =>
    contextsOf(fitted, enemies, (host, enemy, present) =>
      armOf(subject, host, enemy, setting, { present, listed, loading }),
    );
  const fullyLoaded = contextsAt(hosts, 1);
  // Any mistake in a plan shows now, before a fight is fought.
  const { withRule } = fullyLoaded[0];
  withRule.plan({ ships: 1, playstyle: withRule.playstyles[0], enemies: 1, enemyDoctrine: 'close' });

  return {
    id,
    title: rule?.id === id ? rule.title : id,
    kind,
    listed,
    mass: kind === 'system' && !advice.craft ? builder.sizeOf(lines, hull).mass : 0,
    priced: advice.craft?.paidFor
      ? 'one whole craft'
      : `${describe(lines) || id}${growing ? `, on a ship of mass ${hull.mass}` : ''}`,
    carriage: CARRIAGE,
    yardstick: describe(yardstickLines),
    unjudged: advice.craft?.paidFor ? 'The craft’s own figures are stand-ins.' : undefined,
    standIns: distinct([
      ...standInsOf([...ids, ...(advice.terrain ?? []).map(({ type }) => type)], parts),
      ...enemies.flatMap(({ design }) => design.sheet.standIns),
    ]),
    readings: rivals.flatMap((one) => {
      const chosen = setting.rules.readings[one.id]?.filter((name) => name in one.switches!) ?? [];
      const others = [
        ...(chosen.length > 0 ? [one.defaultReading ?? 'default'] : []),
        ...Object.keys(one.switches!).filter((name) => !chosen.includes(name)),
      ];
      return others.map((name) => ({ name, patch: { rules: { [one.id]: name } } }));
    }),
    revision: [
      parts.map(({ rules, arcs, weapon, weakArcs, data, boxes }) => [
        rules,
        arcs,
        weapon,
        weakArcs,
        data,
        boxes?.length,
      ]),
      kind === 'terrain' && lines,
      book.fireModes.has(id) && book.fireModes.get(id),
      rivals.map((one) => setting.rules.readings[one.id]?.filter((name) => name in one.switches!) ?? []),
    ],
    mostShips: MOST_SHIPS,
    contexts: (loading) => (loading === 1 ? fullyLoaded : contextsAt(hostsAt(loading), loading)),
    uses: (tally) =>
      usesIn(
        tally,
        [id, rule?.id ?? id, ...(subject.madeOf ?? [])],
        parts.map((part) => part.name),
      ),
  };
}
