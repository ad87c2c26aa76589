/** Armour in layers. Ship.Armour counts the boxes of them all, so this only settles how much of each blow they stop. */
import { counters } from '../../../../core/engine.js';
import { routine, tracing } from '../../../../core/trace.js';
import { listen } from '../../resolver/hooks.js';
import { nameOf } from '../../resolver/narration.js';
import { Ship, shipField, state, tables, type ShipAt, type VolleyAt } from '../../resolver/state.js';
import { blow, Blow, damageIn, onArmour, pack, Packed, Trait, Volley } from '../../resolver/volley.js';
import type { Mechanics } from '../rule.js';

/** A record in `state`. */
const enum Shell {
  /** The counter of blows that it stopped more of than plain armour would. */
  Counter,
  /** The Layer that was outermost as this attack began. */
  Struck,
  End,
  /** Outermost first. */
  Layers,
}

const enum Layer {
  Boxes,
  Fitted,
  Size,
}

const SHELL = shipField();

/** Takes damage off this layer and then those inside it, at most `each` off one. Returns how much they took. */
function strip(shell: number, from: number, damage: number, each: number): number {
  let left = damage;
  for (let layer = from; layer < state[shell + Shell.End]; layer += Layer.Size) {
    const taken = Math.min(left, each, state[layer + Layer.Boxes]);
    state[layer + Layer.Boxes] -= taken;
    left -= taken;
  }
  return damage - left;
}

/** Other rules take armour off and put it back without a blow, so the layers are first made to add up to it. */
function tally(shell: number, armour: number): void {
  const first = shell + Shell.Layers;
  const end = state[shell + Shell.End];
  let missing = armour;
  for (let layer = first; layer < end; layer += Layer.Size) missing -= state[layer + Layer.Boxes];
  if (missing < 0) strip(shell, first, 0 - missing, 0 - missing);
  for (let layer = end - Layer.Size; layer >= first && missing > 0; layer -= Layer.Size) {
    const grown = Math.min(missing, state[layer + Layer.Fitted] - state[layer + Layer.Boxes]);
    state[layer + Layer.Boxes] += grown;
    missing -= grown;
  }
}

function outermost(shell: number): number {
  let layer = shell + Shell.Layers;
  while (state[layer + Layer.Boxes] === 0 && layer + Layer.Size < state[shell + Shell.End]) layer += Layer.Size;
  return layer;
}

function stop(shell: number, traits: number, soft: number, damage: number): number {
  // Each such hit has one point that armour may stop, so `soft` counts the hits.
  if ((traits & Trait.OneOnArmour) !== 0) return strip(shell, shell + Shell.Layers, damage, soft);
  const struck = state[shell + Shell.Struck];
  const outer = Math.min(soft, state[struck + Layer.Boxes]);
  state[struck + Layer.Boxes] -= outer;
  return outer + strip(shell, struck + Layer.Size, damage - outer, damage);
}

function meetShell(volley: VolleyAt, target: ShipAt): void {
  const shell = state[target + SHELL];
  const traits = tables[volley + Volley.Traits];
  const damage = damageIn(blow[Blow.Total]);
  if (shell === 0 || damage === 0 || state[target + Ship.Fighting] === 0) return;
  const armour = Math.max(0, state[target + Ship.Armour] - state[target + Ship.Soft]);
  tally(shell, armour);
  if (state[target + Ship.Soft] + state[target + Ship.Through] === 0 || state[shell + Shell.Struck] === 0)
    state[shell + Shell.Struck] = outermost(shell);
  if ((traits & Trait.PastArmour) !== 0) return;
  const soft = blow[Blow.Total] & Packed.SoftMask;
  const stopped = stop(shell, traits, soft, damage);
  blow[Blow.Total] = pack(stopped, damage - stopped);
  if (stopped > soft) counters[state[shell + Shell.Counter]]++;
  if (tracing() && stopped > 0) narrate(shell, target, stopped);
}

function narrate(shell: number, ship: ShipAt, stopped: number): void {
  const boxes: number[] = [];
  for (let layer = shell + Shell.Layers; layer < state[shell + Shell.End]; layer += Layer.Size)
    boxes.push(state[layer + Layer.Boxes]);
  routine(`${nameOf(ship)}'s shell takes ${stopped} of it, leaving layers of ${boxes.join(', ')} from the outside in.`);
}

export const layering: Mechanics = {
  inPlay: ({ sides }) => sides.some(({ ships }) => ships.some(({ design }) => design.layers)),
  install(build) {
    for (const { at, side, design } of build.ships) {
      if (!design.layers) continue;
      const layers = design.layers.toReversed().flatMap((boxes) => [boxes, boxes]);
      const size = Shell.Layers + layers.length;
      const shell = (state[at + SHELL] = build.record(size));
      state.set([build.counter('uses', side, 'shell'), 0, shell + size, ...layers], shell);
    }
    listen(onArmour, meetShell);
  },
};
