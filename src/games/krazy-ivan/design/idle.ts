/** Warns of equipment that can never act against any enemy. */
import type { Complain, Path } from '../../../core/problems.js';
import type { KrazyIvanData } from '../input/schema.js';
import type { Design, Rulebook } from './rulebook.js';

export function warnOfIdle(designs: [string, Design][], data: KrazyIvanData, book: Rulebook, complain: Complain): void {
  const warn = (path: Path, cause: string, suggestion: string): void =>
    complain({ path, cause, suggestion, warning: true });
  if (book.sonar.values.most === 0)
    warn(['sonar', 'most'], 'No boat can ever acquire a target, so none can launch.', 'Raise "most".');
  for (const name of data.torpedoes.keys()) {
    const { damage } = book.torpedoes.get(name)!.plan;
    if (damage?.count === 0 && damage.plus === 0)
      warn(['torpedoes', name, 'damage'], `"${name}" can never damage a boat.`, 'Raise its "damage".');
  }
  for (const [name, { plan }] of designs) {
    const armed = plan.racks.length > 0;
    if (armed && plan.tubes === 0)
      warn(['designs', name, 'tubes'], `"${name}" has no tube to launch its torpedoes from.`, 'Raise "tubes".');
    if (!armed && plan.tubes > 0)
      warn(
        ['designs', name, 'torpedoes'],
        `The tubes of "${name}" have no torpedoes.`,
        'Give it some, or write "tubes: 0".',
      );
  }
}
