/** A volley as it meets one of the scenario's own defences. */
import { didYouMean, Mistake } from '../../../core/problems.js';
import { protectionOf, SOURCES, type Protection } from '../catalogue/shields/protection.js';
import type { Part } from '../design/parts.js';
import { fitLine, type Rulebook } from '../design/rulebook.js';
import type { Volley } from '../weapons/volley.js';

/** What the named defence does to this attacker, and how the odds' description says so. */
export function defenceAgainst(part: Part, id: string, armour: number, book: Rulebook): Protection & { text: string } {
  const ids = [...book.systemTypes].flatMap(([name, { defence }]) => (defence ? [name] : []));
  if (!ids.includes(id))
    throw new Mistake(
      `There is no defence of your own called "${id}".`,
      ids.length > 0 ? didYouMean(id, ids) : 'Write it under "defences", and add --in FILE.',
      ['defence'],
    );
  const { against = SOURCES, ...protection } = protectionOf(fitLine({ type: id }, book)[0]) ?? {};
  const source = part.weapon ? 'guns' : part.data?.form ? 'fighters' : 'ordnance';
  if (!against.includes(source)) return { text: `against ${id}, which does not act on ${source}` };
  const leftOut = [
    ...(protection.boxes && armour > 0 ? ['its boxes, which are not worked out with armour'] : []),
    ...(book.systemTypes.get(id)!.defence!.effects?.length ? ['its effects'] : []),
  ];
  const text = `against ${id}${leftOut.length > 0 ? ` (leaving out ${leftOut.join(', and ')})` : ''}`;
  return { ...protection, ...(armour > 0 && { boxes: 0 }), text };
}

/** With this much taken off each hit, or each die that scores. */
export function reduced(volley: Volley, by: number): Volley {
  const less = (values: number[]): number[] => values.map((value) => Math.max(0, value - by));
  const cut = <Die extends Pick<Volley, 'faces' | 'damage'>>(die: Die): Die =>
    die.damage
      ? { ...die, damage: { ...die.damage, values: less(die.damage.values) } }
      : { ...die, faces: less(die.faces) };
  return { ...cut(volley), reroll: volley.reroll && cut(volley.reroll) };
}

/** The damage that is left once the boxes have absorbed all they can. */
export function pastBoxes(distribution: number[], boxes: number): { mean: number; distribution: number[] } {
  const none = distribution.slice(0, boxes + 1).reduce((sum, chance) => sum + chance);
  const left = [none, ...distribution.slice(boxes + 1)];
  return { mean: left.reduce((sum, chance, damage) => sum + chance * damage, 0), distribution: left };
}
