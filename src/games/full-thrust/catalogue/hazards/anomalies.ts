/** What asteroids, black holes and energy fields share: each is a circle that blocks fire and swallows ordnance. */
import { mark, note, routine, tracing } from '../../../../core/trace.js';
import type { Build } from '../../compile/build.js';
import { Contact, contacts } from '../../resolver/contacts.js';
import { listen, onAfterMovement, onMap, onSighting, Priority } from '../../resolver/hooks.js';
import { nameOf, names } from '../../resolver/narration.js';
import { firstPiece, Piece, PieceKind, weaken } from '../../resolver/pieces.js';
import { Inch, Ship, state, type ContactAt, type ShipAt } from '../../resolver/state.js';
import { countUse } from '../../resolver/uses.js';
import { Circle, circles, crosses } from '../../services/sight.js';

export function legCrosses(circle: number, ship: ShipAt): boolean {
  return crosses(
    circle,
    state[ship + Ship.FromX],
    state[ship + Ship.FromY],
    state[ship + Ship.X],
    state[ship + Ship.Y],
  );
}

function blockFire(circle: number, rule: number, ship: ShipAt, contact: ContactAt): void {
  const target = contacts[contact + Contact.Target];
  if (contacts[contact + Contact.Hidden] !== 0) return;
  if (!crosses(circle, state[ship + Ship.X], state[ship + Ship.Y], state[target + Ship.X], state[target + Ship.Y]))
    return;
  contacts[contact + Contact.Hidden] = 1;
  countUse(rule, ship);
  if (tracing()) routine(`The ${nameOf(circle)} hides ${nameOf(target)} from ${nameOf(ship)}.`);
}

function swallowOrdnance(circle: number, rule: number): void {
  for (let piece = firstPiece(); piece !== 0; piece = state[piece + Piece.Next]) {
    if (state[piece + Piece.Flying] === 0 || state[piece + Piece.Kind] === PieceKind.Fighters) continue;
    const x = state[piece + Piece.X];
    if (!crosses(circle, state[piece + Piece.FromX], state[piece + Piece.FromY], x, state[piece + Piece.Y])) continue;
    weaken(piece, state[piece + Piece.Strength]);
    countUse(rule, state[piece + Piece.Ship]);
    if (tracing()) note(`${nameOf(piece)} is lost in the ${nameOf(circle)}.`);
  }
}

/** Lays out the circles of the rule with this id and number, and lists them in `own`. */
export function placeAnomalies(build: Build, id: string, rule: number, own: number[]): void {
  const kind = id.replace('-', ' ');
  const placed = build.plan.terrain.filter((terrain) => terrain.rule === id);
  placed.forEach(({ x, y, data }, index) => {
    const circle = build.record(Circle.Size);
    const radius = Number(data.radius);
    // Halves round away from the centre, so that a mirrored table stays mirrored.
    const units = [x, y, radius].map((inches) => Math.sign(inches) * Math.round(Math.abs(inches) * Inch.Units));
    state.set(units, circle);
    own.unshift(circle);
    circles.push(circle);
    names.set(circle, placed.length > 1 ? `${kind} ${index + 1}` : kind);
    listen(onMap, () => mark({ name: nameOf(circle), side: null, kind, x, y, heading: 0, strength: 1, radius }));
  });
  listen(onSighting, (ship, contact) => {
    for (let index = 0; index < own.length; index++) blockFire(own[index], rule, ship, contact);
  });
  const swallow = (): void => {
    for (let index = 0; index < own.length; index++) swallowOrdnance(own[index], rule);
  };
  listen(onAfterMovement, swallow, Priority.First);
}
