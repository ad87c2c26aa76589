/** Fights along one line, whose ships a true map would draw on top of each other. */
import type { Mark, Point, Shot } from '../../core/trace.js';
import type { MapData } from './scene.js';

/** Where only the range matters, gives each ship a lane of its own, in which y counts lanes and not distance. */
export function inLanes(marks: Mark[], shots: Shot[]): Pick<MapData, 'marks' | 'shots' | 'lanes'> {
  const ships = marks.filter(({ turn, owner }) => turn === 0 && owner === undefined);
  const starts = new Map(ships.map(({ name, y }) => [name, y]));
  const onItsLine = ({ side, name, owner, y, heading }: Mark): boolean =>
    side !== null && y === starts.get(owner ?? name) && (owner !== undefined || heading % 180 === 90);
  if (!marks.every(onItsLine)) return { marks, shots, lanes: false };

  // The sides' lanes alternate, so that ships which meet stay apart.
  const lanes = new Map(
    [0, 1].flatMap((side) =>
      ships
        .filter((ship) => ship.side === side)
        .map(({ name }, place, all) => [name, (all.length - 1) / 2 - place - side / 2] as const),
    ),
  );
  for (const { name, owner } of marks) if (owner !== undefined) lanes.set(name, lanes.get(owner)!);
  const moved = <Place extends Point>(place: Place, name: string | null): Place => ({
    ...place,
    y: lanes.get(name!) ?? 0,
  });
  return {
    marks: marks.map((mark) => moved(mark, mark.name)),
    shots: shots.map((shot) => ({
      ...shot,
      ...(shot.from && { from: moved(shot.from, shot.by) }),
      ...(shot.to && { to: moved(shot.to, shot.target) }),
    })),
    lanes: true,
  };
}
