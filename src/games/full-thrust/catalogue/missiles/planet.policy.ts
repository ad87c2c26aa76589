/** Each ortillery mount bombards the first installation that it can. */
import { listen, onOrdnanceAttack } from '../../resolver/hooks.js';
import { bombard, shots } from './planet.js';

function bombardAll(): void {
  for (let index = 0; index < shots.length; index++) bombard(shots[index]);
}

export function planetPolicy(): void {
  if (shots.length > 0) listen(onOrdnanceAttack, bombardAll);
}
