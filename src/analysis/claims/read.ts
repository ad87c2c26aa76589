/** A scenario's `claims`, checked and made ready to test. */
import { z } from 'zod';
import type { Armoury, EngagementData } from '../../core/game.js';
import { attempt, type Complain, type Path } from '../../core/problems.js';
import { name } from '../../core/schema.js';
import { forbidRepeats, isEntries, validate } from '../../core/validate.js';
import { patched, type Patch } from '../../scenario/patch.js';
import { expectSchema, readExpectation, type Expectation } from './expectation.js';
import { readMeasure, type Quantity } from './measures.js';

export interface Reading {
  name: string;
  /** Laid over the scenario's rules. */
  rules: Patch;
  quantity: Quantity;
  expectation: Expectation;
}

export interface Claim {
  id: string;
  says: string;
  source?: string;
  /** Why it cannot be tested. It then has no readings. */
  untestable?: string;
  /** The default comes first. */
  readings: Reading[];
}

export interface ClaimScope {
  engagements: EngagementData[];
  /** The armoury under further rules, whose own mistakes are complained of at `path`. */
  armouryUnder(rules: Patch, path: Path): Armoury | undefined;
  complain: Complain;
}

const DEFAULT_READING = 'as stated';

const later = z.unknown().optional();
const parts = { measure: later, expect: later, rules: z.looseObject({}).optional() };
const claimSchema = z.strictObject({
  id: name,
  says: name,
  source: name.optional(),
  untestable: z.string().min(1).optional(),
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
    const { id, says, source, untestable } = data;
    const readings = untestable === undefined ? readReadings(data, path, scope) : refuseReadings(data, path, scope);
    return { id, says, source, untestable, readings };
  });
}

function refuseReadings(data: ClaimData, path: Path, { complain }: ClaimScope): Reading[] {
  for (const key of ['measure', 'expect', 'rules', 'reading', 'readings'].filter((key) => key in data)) {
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
    const find = (key: 'measure' | 'expect'): [unknown, Path] =>
      own[key] === undefined ? [claim[key], [...claimPath, key]] : [own[key], [...pathOf(index), key]];
    const rules = patched(claim.rules ?? {}, own.rules ?? {});
    const armoury = scope.armouryUnder(rules, [...pathOf(index), 'rules']);
    const quantity = armoury && readMeasure(...find('measure'), { armoury, engagements, complain });
    const [expectData, expectPath] = find('expect');
    const expect = validate(expectSchema, expectData, expectPath, complain);
    const expectation = quantity && expect && attempt(expectPath, complain, () => readExpectation(expect, quantity));
    return quantity && expectation ? { name: own.name, rules, quantity, expectation } : [];
  });
}
