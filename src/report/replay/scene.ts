/** What is on the table in one turn of a replay. */
import type { ReplayResult } from '../../analysis/results.js';
import type { Mark, Point, Shot } from '../../core/trace.js';
import { tracksOf } from '../charts/follow.js';

/** All that the map needs. */
export interface MapData extends Pick<ReplayResult, 'marks' | 'shots' | 'rangeUnit' | 'turns'> {
  sides: string[];
  /** y counts lanes: see `lanes.ts`. */
  lanes: boolean;
  /** Each ship's full name, and its name on the map. */
  labels: [name: string, label: string][];
}

/** What the page's script is given. */
export interface PageData extends MapData {
  /** These two are for a saved picture. */
  heading: string[];
  slug: string;
}

export interface Piece extends Mark {
  /** Where it has been, up to and including now. */
  trail: Point[];
  /** Damage taken in this turn. */
  hit: number;
}

/** All of one ship's or one group's attacks of one kind on one target. */
export interface Fire {
  kind: Shot['kind'];
  side: number;
  from: Point;
  to: Point;
  damage: number;
}

export interface Scene {
  terrain: Mark[];
  /** With the wrecks of this turn and of earlier ones. */
  ships: Piece[];
  /** Fighters and ordnance. */
  others: Piece[];
  fire: Fire[];
}

export function turnTitle(turn: number): string {
  return turn === 0 ? 'Deployment' : `Turn ${turn}`;
}

function keyOf(side: number | null, name: string | null | undefined): string {
  return `${side} ${name}`;
}

/** Each end of a line is the very piece in the scene where there is one, so that the line follows its symbol. */
function fireOf(shots: Shot[], ships: Map<string, Piece>, others: Piece[]): Fire[] {
  const pieceAt = (side: number, place?: Point): Point | undefined =>
    place && (others.find((piece) => piece.side === side && piece.x === place.x && piece.y === place.y) ?? place);
  const lines = new Map<string, Fire>();
  for (const shot of shots) {
    const { kind, side, by, target, targetSide, damage } = shot;
    if (side === null) continue;
    const from = pieceAt(side, shot.from) ?? ships.get(keyOf(side, by))!;
    const to = pieceAt(targetSide, shot.to) ?? ships.get(keyOf(targetSide, target))!;
    if (from === to) continue;
    const key = JSON.stringify([kind, side, by, shot.from, targetSide, shot.to ?? target]);
    lines.set(key, { kind, side, from, to, damage: damage + (lines.get(key)?.damage ?? 0) });
  }
  return [...lines.values()];
}

export function sceneOf({ marks, shots }: MapData, turn: number): Scene {
  const past = marks.filter((mark) => mark.turn <= turn);
  const tracks = new Map<number, Piece>();
  tracksOf(past).forEach((track, index) => {
    const trail = tracks.get(track)?.trail ?? [];
    trail.push(past[index]);
    tracks.set(track, { ...past[index], trail, hit: 0 });
  });
  const pieces = [...tracks.values()].filter(({ side }) => side !== null);
  const ships = new Map(pieces.flatMap((one) => (one.owner === undefined ? [[keyOf(one.side, one.name), one]] : [])));
  const others = pieces.filter((piece) => piece.owner !== undefined && piece.turn === turn);
  const fired = shots.filter((shot) => shot.turn === turn);
  for (const { targetSide, target, damage } of fired)
    if (damage > 0) ships.get(keyOf(targetSide, target))!.hit += damage;
  return {
    terrain: past.filter((mark) => mark.side === null && mark.turn === turn),
    ships: [...ships.values()],
    others,
    fire: fireOf(fired, ships, others),
  };
}
