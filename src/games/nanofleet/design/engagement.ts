/** Designs into forces, and forces into a plan. */
import type { StandIn } from '../../../core/game.js';
import type { Fielded } from '../../kit/fleets.js';
import { MEETING, TABLE } from '../data/tables.js';
import type { Conditions, FleetKeys, NanofleetData } from '../input/schema.js';
import { isLed, type NanofleetPlan, type SidePlan } from '../plan.js';
import { figure, type Built } from './build.js';

export type Line = Fielded<Built>;

export interface Force {
  points: number;
  /** Highest rank first. */
  lines: Line[];
  side: SidePlan;
}

/** What a design is, apart from its name and cost, neither of which may sway a fight. */
function nature({ design: { plan } }: Line): string {
  return JSON.stringify({ ...plan, name: '', worth: 0, weapon: { ...plan.weapon, name: '' } });
}

/** The order is the same however the fleet was listed. Within a rank, Initiative comes first and so takes command. */
function seniority(a: Line, b: Line): number {
  const standing = ({ design: { plan } }: Line): number =>
    2 * (plan.squad?.rank ?? 0) + Number(plan.squad?.initiative ?? 0);
  const [first, second] = [a, b].map((line) => nature(line) + line.design.plan.name);
  return standing(b) - standing(a) || (first < second ? -1 : 1);
}

export function muster(data: NanofleetData, name: string, listed: Line[], keys: FleetKeys): Force {
  const lines = listed.filter(({ count }) => count > 0).sort(seniority);
  const top = lines.find(({ design }) => isLed(design.plan))?.design.plan.squad;
  // The Field Commander must have Initiative, so it is bought for him if his design lacks it.
  const fieldCommander = top && !top.initiative ? figure(data, 'initiative-cost') : 0;
  return {
    points: lines.reduce((sum, { design, count }) => sum + count * design.sheet.points, fieldCommander),
    lines,
    side: {
      name,
      doctrine: keys.doctrine,
      cutOff: keys['cut-off'],
      huntsCommanders: keys.targets === 'commanders',
      staffBehind: keys.staff === 'behind',
      compensation: data.rules['leadership-compensation'],
      units: lines.map(({ design, count }) => ({ unit: design.plan, count })),
    },
  };
}

/** The source advises about TL x 3 groups under each. */
export function spanAdvice({ lines }: Force): { span: number; advised: number } | undefined {
  const led = lines.filter(({ design }) => isLed(design.plan));
  const ranks = [...new Set(led.map(({ design }) => design.plan.squad!.rank))];
  const levels = ranks.map((rank) => led.filter(({ design }) => design.plan.squad!.rank === rank));
  const sizes = levels.map((level) => level.reduce((sum, { count }) => sum + count, 0));
  return levels
    .map((level, index) => ({
      span: Math.ceil((sizes[index + 1] ?? 0) / sizes[index]) + (index === 0 ? sizes[0] - 1 : 0),
      advised: 3 * Math.max(1, level[0].design.tl),
    }))
    .find(({ span, advised }) => span > advised);
}

/** The figures of the meeting that were left out. Only squads have ranks and keep to the table. */
export function meetingStandIns(conditions: Conditions, designs: Built[]): StandIn[] {
  const squads = designs.some(({ plan }) => plan.squad);
  const absent = [
    ...Object.entries(MEETING).filter(
      ([key]) => conditions[key as keyof typeof MEETING] === undefined && (squads || key !== 'depth'),
    ),
    ...Object.entries(TABLE)
      .filter(([key]) => squads && conditions.table?.[key as keyof typeof TABLE] === undefined)
      .map(([key, value]) => [`table.${key}`, value]),
  ];
  const text = `The meeting is ours: ${absent.map((entry) => entry.join(' ')).join(', ')}.`;
  return absent.length > 0 ? [{ rule: 'engagement', text }] : [];
}

export function planOf(data: NanofleetData, conditions: Conditions, sides: SidePlan[]): NanofleetPlan {
  const { turns = MEETING.turns, range = MEETING.range, spacing = MEETING.spacing, depth = MEETING.depth } = conditions;
  const table = { ...TABLE, ...conditions.table };
  return {
    ...{ game: 'nanofleet', turns, range, spacing, depth, table, sides },
    rangeSpread: conditions['range-spread'] ?? MEETING['range-spread'],
    contact: figure(data, 'contact'),
    onPoints: conditions.victory === 'points',
    radio: data.rules.communications === 'radio',
  };
}
