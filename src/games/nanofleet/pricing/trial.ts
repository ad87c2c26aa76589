/** Puts a rule on trial. A force is any number of one design; squads have a company's and two platoons' staff over them. */
import { z } from 'zod';
import { Mistake } from '../../../core/problems.js';
import type { TableDraft, TableFight, TableShips } from '../../../core/table-game.js';
import { requireKnown, type Trial, type TrialRequest } from '../../../core/trial.js';
import { evenSides, MOST_AT_TABLE, squadron } from '../../kit/table.js';
import { contextsOf, counted, playstylesOf } from '../../kit/trial.js';
import { DESIGNS } from '../data/tables.js';
import { build, designCalled, fightStandIns } from '../design/build.js';
import { meetingStandIns, muster, planOf, type Force, type Line } from '../design/engagement.js';
import { catalogue } from '../design/reference.js';
import { engagementKeys, type Design, type FleetKeys, type NanofleetData } from '../input/schema.js';
import { MOST_UNITS, type SidePlan } from '../plan.js';
import { findSubject, isWeapon, targetsOf, type Refit } from './subjects.js';

const HOSTS = {
  squad: ['pistol-squad', 'shotgun-squad', 'rifle-squad'],
  ship: ['capital', 'super-capital', 'super-duper-capital'],
};
const GAUNTLET = { squad: ['pistol-squad', 'rifle-squad', 'warband'], ship: ['cruiser', 'capital', 'super-capital'] };
const STAFF = Object.entries({ 'company-hq': 1, 'platoon-hq': 2 });
const DOCTRINES = ['close', 'stand-off'];
const BEHIND = ', staff behind';
const MEETING = z.object(engagementKeys).parse({ victory: 'points', turns: 30 });

/** A design with its staff, which can be fielded in any number. */
class ScalableForce {
  readonly data: NanofleetData;
  readonly lines: Line[];
  /** What each line was built from. */
  private readonly designs: Design[];

  constructor(
    data: NanofleetData,
    name: string,
    { rules, host, staff }: Refit,
    staffed: boolean,
    private readonly targets: FleetKeys['targets'],
  ) {
    this.data = { ...data, rules: { ...data.rules, ...rules } };
    const design = { ...designCalled(data, name), ...host } as Design;
    const posts = staffed ? STAFF : [];
    this.designs = [design, ...posts.map(([id]) => ({ ...DESIGNS.get(id)!, ...staff }) as Design)];
    const officers = posts.map(([id, count], post) => ({
      design: build(this.data, id, this.designs[post + 1]),
      count,
    }));
    this.lines = [{ design: build(this.data, name, design), count: 0 }, ...officers];
  }

  force(name: string, count: number, doctrine: string): Force {
    const staff = doctrine.endsWith(BEHIND) ? 'behind' : 'forward';
    const keys = {
      doctrine: doctrine.replace(BEHIND, ''),
      staff,
      'cut-off': 'last-order',
      targets: this.targets,
    } as FleetKeys;
    return muster(this.data, name, [{ ...this.lines[0], count }, ...this.lines.slice(1)], keys);
  }

  /** Losses are weighed by the figure, so that no price sways a result. */
  side(name: string, count: number, doctrine: string): SidePlan {
    const { side } = this.force(name, count, doctrine);
    return {
      ...side,
      units: side.units.map(({ unit, count }) => ({ unit: { ...unit, worth: unit.strength }, count })),
    };
  }

  /** As a scenario would list it, under names that end in `suffix`. */
  written(count: number, suffix: string): TableShips[] {
    return this.lines.map((line, index) => ({
      name: `${line.design.plan.name}-${suffix}`,
      count: index === 0 ? count : line.count,
      design: this.designs[index],
    }));
  }

  spentOn(part: string | undefined, count: number): number {
    const spent = ({ design, count }: Line): number =>
      count * (design.sheet.parts.find(({ name }) => name === part)?.points ?? 0);
    return this.force('own', count, 'close').lines.reduce((sum, line) => sum + spent(line), 0);
  }
}

export function openTrial(data: NanofleetData, request: TrialRequest): Trial {
  const { id } = request;
  const subject = findSubject(data, request);
  const { on, kind, part, priced, yardstick, use } = subject;
  const designs = [...data.designs.keys(), ...DESIGNS.keys()];
  requireKnown('design', [...(request.hosts ?? []), ...(request.opponents ?? [])], designs);
  const targets = targetsOf(request);
  const weapon = isWeapon(data, id);
  const hosts = [...new Set(request.hosts ?? HOSTS[on])].map((name) => {
    if (designCalled(data, name).type !== on)
      throw new Mistake(`"${name}" is not a ${on}.`, `Name a ${on} as the host.`);
    const [withRule, control] = [subject.withRule, subject.control].map(
      (refit) => new ScalableForce(data, name, refit, on === 'squad' && !weapon, targets),
    );
    return { name, withRule, control };
  });
  // An enemy's budget must be in proportion to its number, so it has no staff: its first squad commands.
  const enemies = [...new Set(request.opponents ?? GAUNTLET[on])].map((name) => {
    const design = new ScalableForce(data, name, {}, false, targets);
    return { name, design, points: design.lines[0].design.sheet.points, doctrines: DOCTRINES };
  });
  const listed = subject.listed ?? hosts[hosts.length >> 1].withRule.spentOn(part, 1);
  if (kind === 'system' && listed <= 0)
    throw new Mistake('It is listed at no cost.', 'Give it a cost above 0, or another host.');

  const contexts = contextsOf(hosts, enemies, ({ withRule, control }, enemy, present) => {
    const own = present ? withRule : control;
    const spent = (ships: number): number =>
      withRule.spentOn(part, ships) - (weapon ? 0 : control.spentOn(part, ships));
    return {
      playstyles: playstylesOf(
        own.lines.length > 1 ? [...DOCTRINES, ...DOCTRINES.map((one) => one + BEHIND)] : DOCTRINES,
      ),
      fleet: (ships) => ({
        points: own.force('own', ships, 'close').points,
        mounts: present && kind === 'system' ? spent(ships) / listed : 0,
      }),
      plan: ({ ships, playstyle, enemies, enemyDoctrine }) =>
        planOf(data, MEETING, [
          own.side('own', ships, playstyle.doctrine),
          enemy.side('enemy', enemies, enemyDoctrine),
        ]),
    };
  });
  const tableGameOf = ({ withRule, control }: (typeof hosts)[number], enemy: (typeof enemies)[number]): TableDraft => {
    const staff = withRule.lines.reduce((sum, { count }) => sum + count, 0);
    const pointsOf = (count: number): number => withRule.force('own', count, 'close').points;
    const sizes = evenSides(pointsOf, [{ count: 1, points: enemy.points }], undefined, MOST_AT_TABLE - staff);
    const keys = { doctrine: DOCTRINES[0], targets };
    const fight = (force: ScalableForce, { rules }: Refit): TableFight => ({
      rules,
      sides: [{ keys, ships: force.written(sizes.ships, id) }, squadron(enemy.name, sizes.enemies[0], keys)],
      engagement: MEETING,
    });
    return {
      ...{
        opponent: enemy.name,
        withRule: fight(withRule, subject.withRule),
        control: fight(control, subject.control),
      },
      without: weapon ? `with ${request.against ?? 'revolver'} in its place` : 'without it',
      setUp: [],
    };
  };
  const forces = [...hosts.flatMap((host) => [host.withRule, host.control]), ...enemies.map(({ design }) => design)];
  const fielded = forces.flatMap(({ lines }) => lines.map(({ design }) => design));
  const standIns = [...fightStandIns(data, fielded), ...meetingStandIns(MEETING, fielded)];
  return {
    ...{ id, kind, listed, priced, yardstick, standIns, mass: 0, readings: [] },
    title: catalogue().find((rule) => rule.id === id)?.title ?? id,
    unjudged: weapon
      ? undefined
      : `${on === 'squad' ? 'What orders do' : 'How ships fight'} is a stand-in, and this figure rests on it.`,
    revision: [subject.withRule, weapon && { ...hosts[0].withRule.lines[0].design.plan.weapon }],
    mostShips: MOST_UNITS - STAFF.reduce((sum, [, count]) => sum + count, 0),
    // Squads are uniform and a ship takes a modification once, so there is no half loading.
    contexts: () => contexts,
    table: ({ host, opponent }) =>
      tableGameOf(
        hosts.find(({ name }) => name === host)!,
        enemies.find(({ name }) => name === opponent)!,
      ),
    uses: (tally) => counted(tally, 'uses', use ? [use] : []) ?? tally.fights,
  };
}
