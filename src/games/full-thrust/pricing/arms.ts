/** The fleets of a trial: hosts with the rule or without, at any size, against one opponent. */
import type { Plan } from '../../../core/engine.js';
import type { Arm, Loading, Matchup } from '../../../core/trial.js';
import type { Fielded } from '../../kit/fleets.js';
import { playstylesOf } from '../../kit/trial.js';
import type { BuiltDesign } from '../design/build.js';
import { buildFleet, setUp, type BuiltFleet } from '../design/engagement.js';
import type { Rulebook } from '../design/rulebook.js';
import type { Engagement, Fleet } from '../input/schema.js';
import type { Rules } from '../plan.js';
import { doctrinesFor, PLAIN_FLEET, type Opponent, type Roster } from './field.js';
import { refuse, type Host } from './hosts.js';
import type { Subject } from './subject.js';

/** The roster has the scenario's own designs and fleets, and the published ones. */
export interface Setting extends Roster {
  book: Rulebook;
  rules: Rules;
  /** Of both sides, in place of the usual one. */
  skill?: Fleet['skill'];
}

/** Separate craft cost this share of what the hosts beside them do: a quarter of the whole fleet. */
const CRAFT_SHARE = 1 / 3;
const MOST_CRAFT = 60;
/** The share of a lightly loaded fleet's ships that carry the system. */
const LIGHT_SHARE = 1 / 4;

export const LOADING_WORDS: Record<Loading, string> = { heavy: 'on every ship', light: 'on one ship in four' };

function fleetOf(
  name: string,
  fleet: Fleet,
  ships: Fielded<BuiltDesign>[],
  { book, skill = PLAIN_FLEET.skill }: Setting,
): BuiltFleet {
  return buildFleet(name, { ...fleet, skill }, () => ships, book.fireModes, refuse)!;
}

/** The plan in which these ships, under the fleet's keys, meet the opponent as the matchup says. */
export function planAgainst(
  own: { fleet: Fleet; ships: Fielded<BuiltDesign>[]; terrain?: Engagement['terrain'] },
  opponent: Opponent,
  { enemies, enemyDoctrine }: Matchup,
  setting: Setting,
): Plan {
  const { meeting } = setting.field;
  const engagement = {
    ...meeting,
    name: 'trial',
    sides: ['own', 'enemy'],
    terrain: [...meeting.terrain, ...(own.terrain ?? [])],
  } as Engagement;
  const theirs = opponent.ships.map((line) => ({ ...line, count: line.count * enemies }));
  const fleets = [
    fleetOf('own', own.fleet, own.ships, setting),
    fleetOf('enemy', { ...opponent.fleet, doctrine: enemyDoctrine }, theirs, setting),
  ];
  return setUp(engagement, fleets, setting.rules, [], refuse).plan;
}

export interface Fitted {
  /** False for the control. */
  present: boolean;
  listed: number;
  /** The share of a believer's craft that it fields. */
  loading: number;
  light: boolean;
}

export function armOf(
  subject: Subject,
  host: Host,
  opponent: Opponent,
  given: Setting,
  { present, listed, loading, light }: Fitted,
): Arm {
  const { id, kind, rule, advice, lines } = subject;
  const setting = { ...given, rules: { ...given.rules, switches: { ...given.rules.switches, ...advice.rules } } };
  const craft = present ? host.craft : undefined;
  // Against a whole fleet only the plain ships change in number, so that the system's share does not jump about.
  const usual = (ships: number): number => (opponent.wholeFleet ? opponent.points / host.control.plan.points : ships);
  const craftFor = (ships: number): number => {
    if (!craft) return 0;
    const hosts = usual(ships) * (opponent.wholeFleet ? 1 / (1 + CRAFT_SHARE) : 1);
    const wanted =
      (loading * (light ? LIGHT_SHARE : 1) * CRAFT_SHARE * hosts * host.control.plan.points) / craft.points;
    return Math.max(1, Math.min(Math.round(wanted), MOST_CRAFT));
  };
  const bearersOf = (ships: number): number =>
    !present || craft ? 0 : light ? Math.min(ships, Math.max(1, Math.round(LIGHT_SHARE * usual(ships)))) : ships;
  const chosen = kind === 'option' ? id : rule?.policy && rule.id;
  const policies = present && chosen ? ['auto', 'always', 'never'] : undefined;
  const terrain = !present ? [] : kind === 'terrain' ? lines : [...(advice.terrain ?? [])];
  // Where the price grows with the hull, so does this ship's share of any change in it.
  const mounts = listed > 0 ? host.spent / listed : host.mounts;
  return {
    playstyles: playstylesOf(doctrinesFor(craft?.design ?? (present ? host.withRule : host.control)), policies),
    fleet: (ships) => ({
      points:
        bearersOf(ships) * host.withRule.plan.points +
        (ships - bearersOf(ships)) * host.control.plan.points +
        craftFor(ships) * (craft?.points ?? 0),
      mounts: mounts * (craft ? craftFor(ships) : bearersOf(ships)),
    }),
    plan(matchup) {
      const { ships, playstyle } = matchup;
      const options = present ? (advice.houseRules ?? []).map((other): [string, string] => [other, 'auto']) : [];
      if (chosen && playstyle.policy) options.push([chosen, playstyle.policy]);
      // Plain ships have no reason to hang back with the few that carry fighters.
      const escorts = light && playstyle.doctrine === 'carrier' ? 'close' : undefined;
      const own = [
        { design: host.withRule, count: bearersOf(ships) },
        { design: host.control, count: ships - bearersOf(ships), doctrine: escorts },
        ...(craft ? [{ design: craft.design, count: craftFor(ships) }] : []),
      ];
      const fleet = { ...PLAIN_FLEET, doctrine: playstyle.doctrine, 'house-rules': new Map(options) } as Fleet;
      return planAgainst({ fleet, ships: own, terrain }, opponent, matchup, setting);
    },
  };
}
