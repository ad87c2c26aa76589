/** The exact odds of guns, missiles, a HELL round and the percentile roll. */
import { z } from 'zod';
import { chancesOf } from '../../../core/dice-expression/chances.js';
import type { Term } from '../../../core/dice-expression/expression.js';
import { meanOf, repeated } from '../../../core/distribution.js';
import type { DamageBand, Odds, StandIn } from '../../../core/game.js';
import { Mistake } from '../../../core/problems.js';
import { whole } from '../../../core/schema.js';
import { sum } from '../../../core/sum.js';
import { shotProcedures } from '../data/procedures.js';
import { TABLES, USUAL_CREW } from '../data/tables.js';
import type { Rulebook } from '../design/engagement.js';
import { weaponCalled, weaponStandIns, type BuiltWeapon } from '../design/weapons.js';
import { tens } from '../input/schema.js';
import { BAND_ENDS, type RolledDamage } from '../plan.js';
import { Limit } from '../resolver/state.js';
import { tenths } from '../rules/chance.js';
import { HELL_FACES, hellDamage } from './centurion.js';
import { certain, followedBy, internalPoints, percentile, successes } from './distributions.js';

export const oddsKeys = {
  range: whole(0, 1000).optional().describe('Hexes to the target; 0 is the same hex'),
  count: whole(1, 100).default(1).describe('Weapons of this type'),
  crew: whole(1, 40).default(1).describe('Crew, who each use five weapons a turn'),
  attempts: whole(0, 200).optional().describe('Lock-on attempts; without it, all that the crew can make'),
  gunnery: whole(0, 12).default(USUAL_CREW.gunnery).describe("The firer's Gunnery"),
  shield: tens(200).default(0).describe('The flicker rate of the face struck'),
  angle: z
    .enum(['rear', 'front', 'rear-quarter', 'front-quarter'])
    .default('rear')
    .describe('Where the shot arrives from'),
  armour: tens(300).optional().describe('The armour of a fresh face; the odds are then of internal damage'),
  'ecm-pods': whole(0, 100).default(0).describe("The target's ECM pods"),
  'ecm-missiles': whole(0, 100).default(0).describe("The target's ECM missiles"),
  face: z.enum(HELL_FACES).default('turret').describe('For hell-round: the armour that the odds are for'),
  front: tens(200).optional().describe("For hell-round: the tank's front shield, in place of --shield"),
  side: tens(200).optional().describe('For hell-round: its side shields'),
  stern: tens(200).optional().describe('For hell-round: its stern shield'),
  velocity: whole(0, 100).default(0).describe('For hell-round: its velocity when it is grounded'),
};
export const query = z.object(oddsKeys);
export type Query = { type: string } & z.infer<typeof query>;

export const HIT_CHANCE = 'Chance to hit';
export const LAUNCHED = 'Mean launched';
const MOST_ON_ARMOUR = 5;

function hellOdds({
  shield,
  front = shield,
  side = shield,
  stern = shield,
  velocity,
  face,
  count,
  armour,
}: Query): Odds {
  const each = hellDamage({ front, side, stern, velocity });
  const damage = Math.max(0, count * each[face] - (armour ?? 0));
  const target = armour === undefined ? `the ${face}` : `what lies behind ${armour} ${face} armour`;
  return {
    description: `${count} × HELL round on a Centurion tank with shields ${front}/${side}/${stern}, damage to ${target}`,
    mean: damage,
    distribution: certain(damage),
    figures: Object.fromEntries(HELL_FACES.map((one) => [`On the ${one}`, count * each[one]])),
    standIns: [],
  };
}

/** Only the best counts. */
function ecmOf(shot: Query, { weaponTypes }: Rulebook): number {
  const carried = (['ecm-pod', 'ecm-missile'] as const).filter((type) => shot[`${type}s`] > 0);
  return Math.max(0, ...carried.map((type) => weaponCalled(type, weaponTypes).plan.ecm));
}

/** The invented procedures behind the chance to hit. */
export function proceduresOf({ plan }: BuiltWeapon, shot: Query): StandIn[] {
  return shotProcedures(plan.role, shot['ecm-pods'] + shot['ecm-missiles'] > 0);
}

/** What so many hits do with rolled damage. Against armour there is at most one. */
function rolledOdds(hits: number, term: Term, { templates }: RolledDamage, armour: number | undefined): number[] {
  if (armour === undefined) return repeated(chancesOf(term), hits);
  return followedBy(chancesOf(term), (damage) =>
    internalPoints(hits, templates?.[damage] ?? new Array<number>(damage).fill(1), armour),
  );
}

function weaponOdds(weapon: BuiltWeapon, shot: Query, book: Rulebook): Odds {
  const { range, count, crew, gunnery, shield, angle, armour } = shot;
  const { name, role, templates, reach, lock, addsGunnery, base, ecm, rolled } = weapon.plan;
  if (ecm > 0)
    throw new Mistake(`"${name}" does no damage.`, 'Name a missile, and give --ecm-pods or --ecm-missiles.', ['type']);
  if (range === undefined) throw new Mistake('The range is missing.', 'Give it in hexes.', ['range']);
  const slots = Limit.SlotsPerCrew * crew;
  const { attempts = slots } = shot;
  if (attempts > slots)
    throw new Mistake(`A crew of ${crew} can make only ${slots} attempts.`, 'Ask for fewer, or a larger crew.', [
      'attempts',
    ]);

  const tables = { ...TABLES, ...book.data.tables };
  const band = BAND_ENDS.findIndex((end) => range <= end);
  const template = range <= reach ? templates[band] : [];
  const reaches = template.length > 0;
  const locks = lock + (addsGunnery ? gunnery : 0);
  const guided = role === 'guided';
  const skill = guided ? base - ecmOf(shot, book) : role === 'gun' ? tables['to-hit'][band] + gunnery : locks;
  const chance = reaches ? tenths(skill - shield / 10 - tables.angles[angle]) / 10 : 0;
  const fired = guided ? successes(reaches ? attempts : 0, tenths(locks) / 10, count) : certain(Math.min(count, slots));
  if (armour !== undefined && fired.length - 1 > MOST_ON_ARMOUR)
    throw new Mistake(`Odds against armour take at most ${MOST_ON_ARMOUR} weapons.`, 'Lower the count, or use run.', [
      'count',
    ]);
  const term = reaches && rolled?.terms[band];
  if (armour !== undefined && term && fired.length - 1 > 1)
    throw new Mistake('Odds against armour take one weapon whose damage is rolled.', 'Lower the count, or use run.', [
      'count',
    ]);
  const distribution = followedBy(
    followedBy(fired, (shots) => successes(reaches ? shots : 0, chance)),
    (hits) => {
      if (term) return rolledOdds(hits, term, rolled, armour);
      return armour === undefined ? certain(hits * sum(template)) : internalPoints(hits, template, armour);
    },
  );
  const description = [
    `${count} × ${name} at range ${range}${reaches ? '' : ', which is out of reach'}`,
    `Gunnery ${gunnery}, from the ${angle.replace('-', ' ')} against shield ${shield}`,
    guided && `${attempts} lock-on attempts, if each missile reaches its target next turn`,
    !guided && count > slots && `of which the crew can fire ${slots}`,
    armour !== undefined && `internal damage behind ${armour} armour`,
  ];
  return {
    description: description.filter(Boolean).join(', '),
    mean: meanOf(distribution),
    distribution,
    figures: {
      [HIT_CHANCE]: chance,
      ...(guided && { [LAUNCHED]: meanOf(fired), 'Chance to launch all': fired[count] ?? 0 }),
    },
    standIns: [
      ...weaponStandIns(weapon, ['damage', 'base', 'reach', ...(armour === undefined ? [] : ['templates'])]),
      ...proceduresOf(weapon, shot),
    ],
  };
}

export function oddsOf(shot: Query, book: Rulebook): Odds {
  const own = book.weaponTypes.has(shot.type);
  if (!own && shot.type === 'hell-round') return hellOdds(shot);
  if (!own && shot.type === 'percentile') {
    const distribution = percentile();
    return {
      description: 'A percentile roll on two d10',
      mean: meanOf(distribution),
      distribution,
      figures: {},
      standIns: [],
    };
  }
  return weaponOdds(weaponCalled(shot.type, book.weaponTypes, ['type'], ['hell-round', 'percentile']), shot, book);
}

export function damageBandsOf(types: Iterable<string>, book: Rulebook): DamageBand[] {
  return [...types].flatMap((type) => {
    const { templates, reach } = weaponCalled(type, book.weaponTypes).plan;
    return [30, 50, 70].flatMap((shield) =>
      BAND_ENDS.flatMap((end, band) => {
        if (templates[band].length === 0) return [];
        const to = Math.min(end, reach);
        const { mean } = oddsOf({ type, ...query.parse({ range: to, shield, angle: 'front', attempts: 1 }) }, book);
        return [{ weapon: type, defence: `bow shield ${shield}`, from: BAND_ENDS[band - 1] ?? 0, to, mean }];
      }),
    );
  });
}
