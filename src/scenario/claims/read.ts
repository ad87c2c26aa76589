/** A scenario's `claims`, checked and made ready to test. */
import { z } from 'zod';
import type { Armoury, EngagementData } from '../../core/game.js';
import { attempt, didYouMean, type Complain, type Path } from '../../core/problems.js';
import { name, whole } from '../../core/schema.js';
import { forbidRepeats, isEntries, quote, validate } from '../../core/validate.js';
import { patched, type Patch } from '../patch.js';
import { expectSchema, readExpectation, type Expectation, type Verdict } from './expectation.js';
import { readMeasure } from './measures.js';
import type { Quantity, Scope } from './quantity.js';

export interface Condition {
  /** Absent when it is its reading's only one. */
  name?: string;
  quantity: Quantity;
  expectation: Expectation;
}

export interface Reading {
  name: string;
  /** Laid over the scenario's rules. */
  rules: Patch;
  /** All must hold. */
  conditions: Condition[];
}

export interface Claim {
  id: string;
  says: string;
  source?: string;
  /** A report opens with it. */
  headline?: boolean;
  /** The rule that it is about, whose price a report gives beside it. */
  rule?: string;
  /** What a reader should know beside the verdict, in the writer's words. */
  note?: string;
  /** The verdict that a gate asks for. */
  expected: Verdict;
  /** In place of the scenario's. */
  fights?: number;
  /** Why it cannot be tested. It then has no readings. */
  untestable?: string;
  /** The default comes first. */
  readings: Reading[];
}

export interface ClaimScope {
  engagements: EngagementData[];
  /** The game's rules and the scenario's own. */
  ruleIds(): string[];
  /** The armoury under further rules, whose own mistakes are complained of at `path`. */
  armouryUnder(rules: Patch, path: Path): Armoury | undefined;
  complain: Complain;
}

const DEFAULT_READING = 'as stated';

const later = z.unknown().optional();
const conditions = z.array(z.strictObject({ name, measure: later, expect: later })).min(1);
const parts = { measure: later, expect: later, all: conditions.optional(), rules: z.looseObject({}).optional() };
export const claimSchema = z.strictObject({
  id: name,
  says: name,
  source: name.optional(),
  headline: z.boolean().optional(),
  rule: name.optional(),
  note: z.string().min(1).optional(),
  untestable: z.string().min(1).optional(),
  expected: z.enum(['holds', 'fails', 'undecided', 'untestable']).optional(),
  fights: whole(1, 1e12).optional(),
  reading: name.optional(),
  ...parts,
  readings: z.array(z.strictObject({ name, ...parts })).optional(),
});
type ClaimData = z.infer<typeof claimSchema>;

export function readClaims(items: unknown[], scope: ClaimScope): Claim[] {
  const ids = items.map((item) => (isEntries(item) ? name.safeParse(item.id).data : undefined));
  forbidRepeats('a claim', ids, (index) => ['claims', index, 'id'], scope.complain);
  return items.flatMap((item, index) => {
    const path = ['claims', index];
    const data = validate(claimSchema, item, path, scope.complain);
    if (!data) return [];
    const { id, says, source, fights, untestable, expected = untestable === undefined ? 'holds' : 'untestable' } = data;
    const readings = untestable === undefined ? readReadings(data, path, scope) : refuseReadings(data, path, scope);
    const { headline, rule, note } = data;
    if (rule !== undefined && !scope.ruleIds().includes(rule)) {
      const cause = `There is no rule ${quote(rule)}.`;
      scope.complain({ path: [...path, 'rule'], cause, suggestion: didYouMean(rule, scope.ruleIds()) });
    }
    return { id, says, source, headline, rule, note, expected, fights, untestable, readings };
  });
}

function refuseReadings(data: ClaimData, path: Path, { complain }: ClaimScope): Reading[] {
  for (const key of ['measure', 'expect', 'all', 'fights', 'rules', 'reading', 'readings'].filter(
    (key) => key in data,
  )) {
    const cause = `An untestable claim cannot have "${key}".`;
    complain({ path: [...path, key], cause, suggestion: 'Remove it, or remove "untestable".' });
  }
  return [];
}

/** A rival takes from the claim whatever it does not give itself. */
function readReadings(claim: ClaimData, claimPath: Path, scope: ClaimScope): Reading[] {
  const { complain, engagements } = scope;
  const { reading = DEFAULT_READING, readings: rivals = [] } = claim;
  const all = [{ ...claim, name: reading }, ...rivals];
  const pathOf = (index: number): Path => (index === 0 ? claimPath : [...claimPath, 'readings', index - 1]);
  forbidRepeats(
    'a reading',
    all.map(({ name }) => name),
    (index) => [...pathOf(index), 'name'],
    complain,
  );
  if (!scope.armouryUnder(claim.rules ?? {}, [...claimPath, 'rules'])) return [];

  return all.flatMap((own, index) => {
    const path = pathOf(index);
    const rules = patched(claim.rules ?? {}, own.rules ?? {});
    const armoury = scope.armouryUnder(rules, [...path, 'rules']);
    if (!armoury) return [];
    const under: Scope['under'] = (more, at) => scope.armouryUnder(patched(rules, more), at);
    const drafts = draftsOf({ data: own, path }, { data: claim, path: claimPath }, complain);
    const conditions = drafts.flatMap((draft) => readCondition(draft, { armoury, under, engagements, complain }) ?? []);
    return { name: own.name, rules, conditions };
  });
}

/** Something that the file says, and where. */
interface Placed<T = unknown> {
  data: T;
  path: Path;
}
type Parts = Placed<Pick<ClaimData, 'measure' | 'expect' | 'all'>>;
interface Draft {
  name?: string;
  measure: Placed;
  expect: Placed;
}

/** A key as the first of these gives it. If none does, it is missing from the first. */
function find(key: 'measure' | 'expect', sources: Parts[], missingFrom = sources[0]): Placed {
  const { data, path } = sources.find((source) => source.data[key] !== undefined) ?? missingFrom;
  return { data: data[key], path: [...path, key] };
}

/** A condition with no `expect` takes its reading's, or else the claim's. */
function draftsOf(own: Parts, claim: Parts, complain: Complain): Draft[] {
  if (own.data.all && own.data.measure !== undefined) {
    const cause = '"measure" and "all" do not go together.';
    complain({ path: [...own.path, 'measure'], cause, suggestion: 'Make the measure one more condition under "all".' });
  }
  const { data, path } = own.data.all || own.data.measure !== undefined ? own : claim;
  if (!data.all)
    return [{ measure: find('measure', [own, claim], claim), expect: find('expect', [own, claim], claim) }];
  const names = data.all.map(({ name }) => name);
  forbidRepeats('a condition', names, (index) => [...path, 'all', index, 'name'], complain);
  return data.all.map((condition, index) => {
    const placed = { data: condition, path: [...path, 'all', index] };
    // A rival that borrows the conditions may still set its own tolerance for them.
    const order = data === own.data ? [placed, own, claim] : [own, placed, claim];
    return { name: condition.name, measure: find('measure', [placed]), expect: find('expect', order, placed) };
  });
}

function readCondition({ name, measure, expect }: Draft, scope: Scope): Condition | undefined {
  const quantity = readMeasure(measure.data, measure.path, scope);
  const keys = validate(expectSchema, expect.data, expect.path, scope.complain);
  const expectation = quantity && keys && attempt(expect.path, scope.complain, () => readExpectation(keys, quantity));
  return quantity && expectation && { name, quantity, expectation };
}
