/** Dice in a scenario's schema. */
import type { z } from 'zod';
import { attempt, type Problem } from '../problems.js';

/** For a schema's transform or refinement: what `read` gives, or else its Mistake as the schema's own complaint. */
export function reading<T>(context: z.RefinementCtx, read: () => T): T {
  const complain = ({ cause, suggestion }: Problem): void =>
    context.addIssue({ code: 'custom', message: cause, params: { suggestion } });
  return attempt([], complain, read) as T;
}
