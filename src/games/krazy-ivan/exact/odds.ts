/** Exact figures: the odds of a shot at a target that holds still, and the measures that claims can name. */
import { power } from '../../../core/power.js';
import { z } from 'zod';
import { meanOf, repeated } from '../../../core/distribution.js';
import type { DamageBand, Measure, Odds, StandIn } from '../../../core/game.js';
import { decimal, name, whole } from '../../../core/schema.js';
import { measure } from '../../kit/measure.js';
import { noteOf } from '../data/stand-ins.js';
import { hitStandIns } from '../design/engagement.js';
import { find, type Design, type Rulebook, type Torpedo } from '../design/rulebook.js';
import { EFFECTS, Most, type TorpedoPlan } from '../plan.js';
import { hitDamage } from '../rules/damage.js';
import { bandModifier, lockChance } from '../rules/lock.js';
import { acquireChance } from '../rules/sonar.js';

const sonarKeys = {
  range: decimal(0, 1000).describe('Inches to the target at launch'),
  stealth: whole(0, 100).default(0).describe("The target's stealth rating"),
  active: z.boolean().default(false).describe('The firer uses active sonar'),
  'target-active': z.boolean().default(false).describe('The target uses active sonar'),
};
const lockKeys = {
  ...sonarKeys,
  turns: whole(0, Most.ActiveTurns).optional().describe('Turns in the water; left out, they follow from its speed'),
  retries: z
    .enum(['none', 'held', 'rolled'])
    .default('none')
    .describe('Wire-guided retries: none, with the sonar lock held, or with it rolled for each turn'),
};
const armour = whole(0, 100).default(0).describe("The target's armour");
export const oddsKeys = { ...lockKeys, armour, count: whole(1, 20).default(1).describe('Torpedoes launched together') };

type Sounding = z.infer<z.ZodObject<typeof sonarKeys>>;
type Aim = z.infer<z.ZodObject<typeof lockKeys>> & { type: string };
export type Shot = z.infer<z.ZodObject<typeof oddsKeys>> & { type: string };

interface Run {
  torpedo: Torpedo;
  turns: number;
  /** Why it never rolls, if so. */
  spent?: string;
  /** For each number of rolls that the firer's lock may allow: how likely that is, and the chance to hit in them. */
  cases: { weight: number; hit: number }[];
  standIns: StandIn[];
}

function acquired(query: Sounding, { sonar }: Rulebook): number {
  const { range, active, stealth } = query;
  return acquireChance(sonar.values, Math.floor(range), +active, +query['target-active'], stealth) / 100;
}

function runOf(query: Aim, book: Rulebook): Run {
  const torpedo = find('torpedo', query.type, book.torpedoes, ['type']);
  const { bands, speed, activeTurns, wireGuided, chance } = torpedo.plan;
  const { range, active, stealth, retries } = query;
  const turns = query.turns ?? Math.max(0, Math.ceil(range / speed) - 1);
  const never = { torpedo, turns, cases: [{ weight: 1, hit: 0 }] };
  if (range > bands.at(-1)!) return { ...never, spent: 'out of range', standIns: [] };

  const used = [...(query.turns === undefined ? ['speed'] : []), ...(retries === 'none' ? [] : ['wire-guided'])];
  const standIns = noteOf(query.type, torpedo, used);
  if (turns >= activeTurns) return { ...never, spent: 'past its active turns', standIns };

  const last = wireGuided && retries !== 'none' ? activeTurns - 1 : turns;
  if (retries === 'rolled' && last > turns) standIns.push(...noteOf('sonar-acquisition', book.sonar));
  const kept = retries === 'rolled' ? acquired(query, book) : 1;
  const aimed = chance + bandModifier(range, bands[0], bands[1] ?? bands[0]);
  const cases = [];
  for (let turn = turns, hit = 0; turn <= last; turn++) {
    hit += ((1 - hit) * lockChance(aimed, +active, +query['target-active'], stealth, turn)) / 100;
    cases.push({ weight: power(kept, turn - turns) * (turn === last ? 1 : 1 - kept), hit });
  }
  return { torpedo, turns, cases, standIns };
}

function chanceOf({ cases }: Run): number {
  return cases.reduce((sum, { weight, hit }) => sum + weight * hit, 0);
}

/** The torpedoes of one salvo share the firer's lock, so they are independent only within a case. */
function salvoDamage({ cases }: Run, perHit: number[], count: number): number[] {
  const total: number[] = [];
  for (const { weight, hit } of cases) {
    const one = perHit.map((chance, damage) => hit * chance + (damage === 0 ? 1 - hit : 0));
    repeated(one, count).forEach((chance, damage) => (total[damage] = (total[damage] ?? 0) + weight * chance));
  }
  return total.slice(0, total.findLastIndex((chance) => chance > 0) + 1);
}

function effectFigures(run: Run, { electrostatic }: Rulebook): [string, number][] {
  const faces = Object.values(electrostatic.values);
  return EFFECTS.map((effect) => [
    `Chance that one torpedo stops the target's ${effect}`,
    (chanceOf(run) * faces.filter((face) => face.includes(effect)).length) / faces.length,
  ]);
}

export function oddsOf(query: Shot, book: Rulebook): Odds {
  const { type, range, stealth, armour, count, active, retries } = query;
  const run = runOf(query, book);
  const { plan } = run.torpedo;
  const perHit = hitDamage(plan, armour, book.armour);
  const description = [
    `${count} × ${type} at ${range}"${run.spent ? `, which is ${run.spent}` : ''}`,
    `on ${active ? 'active' : 'passive'} sonar`,
    `against stealth ${stealth} and armour ${armour}`,
    query['target-active'] && 'with the target on active sonar',
    retries !== 'none' && (plan.wireGuided ? `with retries while the lock is ${retries}` : 'with no wire to retry on'),
  ];
  return {
    description: description.filter(Boolean).join(', '),
    mean: count * chanceOf(run) * meanOf(perHit),
    distribution: salvoDamage(run, perHit, count),
    figures: {
      'Lock chance': run.cases[0].hit,
      ...(retries !== 'none' && { 'Lock chance with retries': chanceOf(run) }),
      ...(!run.spent && { 'Turns in the water': run.turns }),
      'Mean damage of a hit': meanOf(perHit),
      ...(!plan.damage && Object.fromEntries(effectFigures(run, book))),
    },
    standIns: [...run.standIns, ...hitStandIns([plan], [armour], book)],
  };
}

export function measuresOf(book: Rulebook): Map<string, Measure> {
  const torpedoOf = (type: string): Torpedo => find('torpedo', type, book.torpedoes, ['type']);
  const measures = {
    damage: measure(z.strictObject({ type: name, ...oddsKeys }), (query) => oddsOf(query, book)),
    'lock-chance': measure(z.strictObject({ type: name, ...lockKeys }), (query) => {
      const run = runOf(query, book);
      return { value: chanceOf(run), standIns: run.standIns };
    }),
    'hit-damage': measure(z.strictObject({ type: name, armour }), (query) => {
      const { plan } = torpedoOf(query.type);
      const value = meanOf(hitDamage(plan, query.armour, book.armour));
      return { value, standIns: hitStandIns([plan], [query.armour], book) };
    }),
    'acquire-chance': measure(z.strictObject(sonarKeys), (query) => ({
      value: acquired(query, book),
      standIns: noteOf('sonar-acquisition', book.sonar),
    })),
    cost: measure(z.strictObject({ type: name }), ({ type }) => ({
      value: torpedoOf(type).values.cost,
      standIns: noteOf(type, torpedoOf(type), ['cost']),
    })),
  };
  return new Map(Object.entries(measures));
}

/** The first roll on passive sonar against each fielded boat. A band is cut wherever the run takes another turn. */
export const PLAIN_SHOT = { active: false, 'target-active': false, retries: 'none', count: 1 } as const;

/** The ranges at which its odds change: the ends of its bands, and of each turn's run. */
export function limitsOf({ bands, speed, activeTurns }: TorpedoPlan): number[] {
  const runs = Array.from({ length: activeTurns }, (_, turn) => speed * (turn + 1));
  return [...new Set([...bands, ...runs.filter((run) => run < bands.at(-1)!)])].sort((a, b) => a - b);
}

export function damageBandsOf(fielded: Design[], book: Rulebook): DamageBand[] {
  const torpedoes = new Set(fielded.flatMap(({ plan }) => plan.racks.map(({ torpedo }) => torpedo)));
  const defences = new Map(fielded.map(({ plan }) => [`stealth ${plan.stealth}, armour ${plan.armour}`, plan]));
  return [...torpedoes].flatMap((torpedo) =>
    [...defences].flatMap(([defence, { stealth, armour }]) =>
      limitsOf(torpedo).map((to, index, limits) => ({
        weapon: torpedo.name,
        defence,
        from: limits[index - 1] ?? 0,
        to,
        mean: oddsOf({ ...PLAIN_SHOT, type: torpedo.name, range: to, stealth, armour }, book).mean,
      })),
    ),
  );
}
