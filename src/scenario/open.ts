/** From plain data to a game's armoury: the schemas first, then the names, then the game's own checks. */
import type { Armoury, Game } from '../core/game.js';
import { didYouMean, type Problem } from '../core/problems.js';
import { forbidRepeats, quote, validate, type SchemaProblem } from '../core/validate.js';
import { envelopeFor, type Envelope } from './envelope.js';
import { Salvage } from './salvage.js';

export interface Opened {
  /** Holds every problem. The rest may be incomplete when it has `failed`. */
  salvage: Salvage;
  envelope?: Envelope;
  armoury?: Armoury;
}

export function openData(game: Game, data: Record<string, unknown>): Opened {
  const schema = envelopeFor(game);
  const salvage = new Salvage(data);
  for (;;) {
    const problems: SchemaProblem[] = [];
    const envelope = validate(schema, salvage.remainder(), [], (problem) => problems.push(problem));
    if (envelope) problems.push(...checkEngagements(envelope));
    if (envelope && problems.length === 0) return { salvage, envelope, armoury: game.open(envelope, salvage.complain) };
    if (!salvage.setAside(problems)) return { salvage };
  }
}

function checkEngagements({ engagements, fleets }: Envelope): Problem[] {
  const problems: Problem[] = [];
  const names = engagements.map(({ name }) => name);
  forbidRepeats(
    'an engagement',
    names,
    (index) => ['engagements', index, 'name'],
    (problem) => problems.push(problem),
  );
  engagements.forEach(({ sides }, index) => {
    sides.forEach((fleet, side) => {
      if (fleets.has(fleet)) return;
      const path = ['engagements', index, 'sides', side];
      problems.push({
        path,
        cause: `There is no fleet ${quote(fleet)}.`,
        suggestion: didYouMean(fleet, fleets.keys()),
      });
    });
  });
  return problems;
}
