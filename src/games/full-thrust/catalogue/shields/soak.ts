/** Taking points off rolled damage. */
import { note, tracing } from '../../../../core/trace.js';
import { nameOf } from '../../resolver/narration.js';
import { tables, type ShipAt, type VolleyAt } from '../../resolver/state.js';
import { countUse } from '../../resolver/uses.js';
import { blow, type Blow, damageIn, pack, Packed, Trait, Volley } from '../../resolver/volley.js';

/** Takes up to `most` off the hit or the whole blow. What is left is split with armour as the weapon splits it. */
export function soak(part: Blow, most: number, volley: VolleyAt, target: ShipAt, rule: number, shield: string): void {
  const rolled = damageIn(blow[part]);
  if (rolled === 0 || most === 0) return;
  const left = Math.max(0, rolled - most);
  const traits = tables[volley + Volley.Traits];
  let through = Math.min(left, blow[part] >> Packed.ThroughShift);
  if ((traits & Trait.HalfOnArmour) !== 0) through = Math.min(through, left >> 1);
  if ((traits & Trait.OneOnArmour) !== 0) through = Math.min(through, Math.max(0, left - 1));
  const soft = Math.min(left - through, blow[part] & Packed.SoftMask);
  blow[part] = pack(soft, left - soft);
  countUse(rule, target);
  if (tracing()) note(`${nameOf(target)}'s ${shield} stops ${rolled - left} of ${rolled} damage.`);
}
