/** Entries that name each other: launchers and their magazines, and turrets and their guns. */
import type { Line } from '../input/schema.js';
import type { Item, Note } from './format.js';
import { unmodelled } from './systems.js';

/** An entry, and the line that it would be by itself. */
export interface Fitted {
  item: Item;
  line: Line;
}

const POINTS_PER_MASS = 3;
const LAUNCHER_MASS = 3;

function idle(name: string, mass: number, note: Note): Line {
  return unmodelled(name, mass, POINTS_PER_MASS * mass, note);
}

/** The builder allows a launcher without a magazine, and the reverse. Each is paid for, but can never be used. */
export function withLaunchersFed(fitted: Fitted[], note: Note): Line[] {
  const [magazines, launchers] = ['magazine', 'salvo-launcher'].map((kind) =>
    fitted.filter(({ line }) => line.type === kind),
  );
  // A design in which nothing is tied was surely meant to fire.
  const untied = launchers.every(({ item }) => !item.magazine);
  const feeds = (magazine: Fitted, { item }: Fitted): boolean =>
    untied || (Boolean(item.magazine) && item.magazine === magazine.item.id);
  const fed = launchers.filter((launcher) => magazines.some((magazine) => feeds(magazine, launcher)));
  const used = magazines.filter((magazine) => launchers.some((launcher) => feeds(magazine, launcher)));
  if (untied && fed.length > 0)
    note(
      'No salvo launcher is tied to a magazine in the file. Here the magazines are dealt out to them in the order listed.',
    );
  else if (fed.length > 1 && used.length > 1)
    note('Not modelled: which magazine feeds which launcher. Here they are dealt out in the order listed.');
  return fitted.map((one) => {
    const { line } = one;
    if (launchers.includes(one) && !fed.includes(one))
      return idle('salvo launcher without a magazine', LAUNCHER_MASS, note);
    if (magazines.includes(one) && !used.includes(one))
      return idle('magazine that no launcher is tied to', Number(line.salvos) * (line.extended ? 3 : 2), note);
    return line;
  });
}

/** The Fleet Books have no turrets, and their price for the same arcs could make the ship overweight. */
export function noteTurrets(fitted: Fitted[], note: Note): void {
  for (const { item: turret } of fitted.filter(({ item }) => item.name === 'turret')) {
    const count = turret.numArcs ?? 1;
    for (const { item, line } of fitted) {
      if (item.id === undefined || !turret.weapons.includes(item.id) || !Array.isArray(line.arcs)) continue;
      const gun = line.class ? `class-${Number(line.class)} ${line.type}` : line.type;
      note(
        `The ${gun} in a turret loses the turret's ${count === 1 ? 'arc' : `${count} arcs`}, and fires only through its own: ${line.arcs.join(', ')}.`,
      );
    }
  }
}
