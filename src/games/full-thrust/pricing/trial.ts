/** Puts a Full Thrust rule on trial. */
import { distinct } from '../../../core/distinct.js';
import { Mistake } from '../../../core/problems.js';
import type { Tally } from '../../../core/tally.js';
import { requireKnown, type Trial, type TrialContext, type TrialRequest } from '../../../core/trial.js';
import { counted } from '../../kit/trial.js';
import { ID as EFFECTS } from '../catalogue/effects/form.js';
import { RULES } from '../catalogue/rules.js';
import { PROTECTION } from '../catalogue/shields/protection.js';
import { standInsOf } from '../design/parts.js';
import { MOST_SHIPS, type Line } from '../input/schema.js';
import { armOf, LOADING_WORDS, type Setting } from './arms.js';
import { describeField } from './club-field.js';
import { fleetOpponent, namedOpponent, opponentNames, sizeFor } from './field.js';
import { HostBuilder, type Host } from './hosts.js';
import { BEAM, carriageOf, MIDDLE_HOST, type Draft } from './hulls.js';
import { relativeOf } from './relative.js';
import { findSubject } from './subject.js';
import { tableGameOf } from './table-game.js';

/** The rules that count the uses of a scenario's own mechanics. */
const OWN_MECHANICS = [EFFECTS, PROTECTION];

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
  const { id, kind, rule, advice, lines, structure } = subject;
  const builder = new HostBuilder(book);
  const yardstick = request.against === undefined ? undefined : findSubject({ id: request.against }, book);
  const { once, craft } = yardstick?.advice ?? {};
  if (yardstick && (yardstick.kind !== 'system' || yardstick.structure || once || craft)) {
    throw new Mistake(`"${yardstick.id}" cannot be a yardstick.`, 'Name a system that a ship can fit many of.');
  }
  requireKnown('design', request.hosts ?? [], setting.designs.keys());
  requireKnown('design', request.opponents ?? [], opponentNames(setting));
  const yardstickLines = yardstick?.lines ?? [BEAM];
  const hulls = request.hosts
    ? new Map(request.hosts.map((name): [string, Draft] => [name, builder.stripped(setting.designs.get(name)!)]))
    : builder.hullsFor(subject, yardstickLines);
  const hostsAt = (loading: number): Host[] =>
    [...hulls].map(([name, hull]) => builder.host(name, hull, subject, yardstickLines, loading));
  const opponents = request.opponents
    ? [...new Set(request.opponents)].map((name) => [namedOpponent(name, subject, builder, setting)])
    : setting.field.opponents.map((names) => names.map((name) => fleetOpponent(name, subject, builder, setting)));

  const hosts = hostsAt(1);
  const middle = hosts.find(({ name }) => !request.hosts && name === MIDDLE_HOST) ?? hosts[hosts.length >> 1];
  const hull = { ...hulls.get(middle.name)!, ...advice.design };
  const parts = kind === 'system' ? builder.parts(lines, hull) : [];
  const listed = kind === 'system' ? middle.spent / middle.mounts : 0;
  const growing = hosts.some(({ spent, mounts }) => Math.abs(spent - listed * mounts) > 1e-9);
  const ids = [...new Set([rule?.id ?? id, ...parts.flatMap((part) => part.rules)])];
  const rivals = RULES.filter(
    (one) => one.switches && [rule?.id, ...(advice.dependsOn ?? []), ...(subject.madeOf ?? [])].includes(one.id),
  );
  const contextsAt = (fitted: Host[], loading: number, light = false): TrialContext[] =>
    fitted.flatMap((host) =>
      opponents.map((fleets) => {
        const opponent = sizeFor(fleets, host.control.plan.points);
        const [withRule, control] = [true, false].map((present) =>
          armOf(subject, host, opponent, setting, { present, listed, loading, light }),
        );
        const { name, wholeFleet, points, doctrines } = opponent;
        return {
          host: host.name,
          opponent: name,
          ...(wholeFleet && { wholeFleet }),
          enemyPoints: points,
          enemyDoctrines: doctrines,
          withRule,
          control,
        };
      }),
    );
  const fullyLoaded = contextsAt(hosts, 1);
  // Any mistake in a plan shows now, before a fight is fought.
  const { withRule } = fullyLoaded[0];
  withRule.plan({ ships: 1, playstyle: withRule.playstyles[0], enemies: 1, enemyDoctrine: 'close' });

  return {
    id,
    title: structure?.title ?? (rule?.id === id ? rule.title : id),
    kind,
    listed,
    mass: middle.unitMass ?? (kind === 'system' && !advice.craft ? builder.sizeOf(lines, hull).mass : 0),
    priced: advice.craft?.paidFor
      ? 'one whole craft'
      : `${structure?.priced(hull) ?? (describe(lines) || id)}${growing || structure?.once ? `, on a ship of mass ${hull.mass}` : ''}`,
    carriage: carriageOf(hull.mass, book.context.currency),
    yardstick: describe(yardstickLines),
    unjudged: advice.craft?.paidFor ? 'The craft’s own figures are stand-ins.' : undefined,
    standIns: distinct([
      ...standInsOf([...ids, ...(advice.terrain ?? []).map(({ type }) => type)], parts),
      ...opponents.flat().flatMap(({ ships }) => ships.flatMap(({ design }) => design.sheet.standIns)),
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
    ...(kind === 'system' && { light: { contexts: () => contextsAt(hosts, 1, true), words: LOADING_WORDS } }),
    relative: () => (structure ? undefined : relativeOf(subject, parts, book)),
    field: () => describeField(setting, request.opponents),
    table(wanted) {
      const host = hosts.find(({ name }) => name === wanted.host)!;
      // The smallest of a navy's fleets is the one that fits an evening.
      const [opponent] = opponents.find((fleets) => fleets.some(({ name }) => name === wanted.opponent))!;
      const instead = request.against ?? 'class-2 beams';
      return tableGameOf({ subject, host, opponent, light: wanted.light, yardstick: instead }, builder, setting);
    },
    uses: (tally) =>
      usesIn(
        tally,
        [id, rule?.id ?? id, ...(subject.madeOf ?? []), ...OWN_MECHANICS.filter((one) => ids.includes(one))],
        parts.map((part) => part.name),
      ),
  };
}
