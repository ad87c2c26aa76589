/** The kind of movement, in words, and the rules that go with only one kind. */
import { Mistake } from '../../../core/problems.js';
import type { Registration } from '../catalogue/rule.js';
import type { FullThrustPlan, Readings } from '../plan.js';

const VECTOR_READINGS = new Map([
  ['fleet-book-2', 'Fleet Book 2'],
  ['six-inch-salvos', '6" salvos'],
]);

export function describeMovement(movement: FullThrustPlan['movement'], readings: Readings): string {
  const chosen = [...VECTOR_READINGS].filter(([name]) => readings['vector-movement']?.includes(name));
  const notes = movement === 'vector' ? chosen.map(([, words]) => words) : [];
  return `${movement} movement${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
}

export function checkMovement({ id, sheet }: Registration, { movement }: FullThrustPlan): void {
  if (movement !== 'vector' || sheet.cinematicOnly === undefined) return;
  throw new Mistake(
    `"${id}" is for cinematic movement only: ${sheet.cinematicOnly}.`,
    'Use cinematic movement, or do without it.',
    ['movement'],
  );
}
