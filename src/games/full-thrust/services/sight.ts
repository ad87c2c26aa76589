/** Line of sight. Only anomalies and asteroids block it, and each of those is a circle on the table. */
import { distance, squared } from '../resolver/geometry.js';
import { perPlan } from '../resolver/per-plan.js';
import { Ship, state, type ShipAt } from '../resolver/state.js';

export const enum Circle {
  X,
  Y,
  Radius,
  Size,
}

export function inside(circle: number, x: number, y: number): boolean {
  return distance(state[circle + Circle.X] - x, state[circle + Circle.Y] - y) <= state[circle + Circle.Radius];
}

/** How far the line between two points reaches into the circle: 0 if it just touches, and less if it misses. */
export function depthOf(circle: number, fromX: number, fromY: number, x: number, y: number): number {
  const dx = x - fromX;
  const dy = y - fromY;
  const towardX = state[circle + Circle.X] - fromX;
  const towardY = state[circle + Circle.Y] - fromY;
  const radius = state[circle + Circle.Radius];
  const along = (Math.imul(dx, towardX) + Math.imul(dy, towardY)) | 0;
  if (along <= 0) return radius - distance(towardX, towardY);
  if (along >= squared(dx, dy)) return radius - distance(towardX - dx, towardY - dy);
  const across = (Math.imul(dx, towardY) - Math.imul(dy, towardX)) | 0;
  return radius - ((Math.abs(across) / distance(dx, dy)) | 0);
}

export function crosses(circle: number, fromX: number, fromY: number, x: number, y: number): boolean {
  return depthOf(circle, fromX, fromY, x, y) >= 0;
}

/** Every circle on the table. */
export const circles = perPlan<number>();

/** Those of them that are asteroids. */
export const asteroids = perPlan<number>();

export function meetsAsteroid(fromX: number, fromY: number, x: number, y: number): boolean {
  for (let index = 0; index < asteroids.length; index++) if (crosses(asteroids[index], fromX, fromY, x, y)) return true;
  return false;
}

/** Whether no circle lies on the line between two points. Nothing can be seen from inside one, or seen in it. */
export function clearLine(fromX: number, fromY: number, x: number, y: number): boolean {
  for (let index = 0; index < circles.length; index++) if (crosses(circles[index], fromX, fromY, x, y)) return false;
  return true;
}

export function inPlainSight(ship: ShipAt, x: number, y: number): boolean {
  return clearLine(state[ship + Ship.X], state[ship + Ship.Y], x, y);
}
