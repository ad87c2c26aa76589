/** Builds designs for a search, and loads a hull with a mix of systems. */
import { attempt } from '../../../core/problems.js';
import { buyInProportion } from '../../../core/budget.js';
import { sum } from '../../../core/sum.js';
import { percentOf } from '../catalogue/fitting.js';
import { RULES } from '../catalogue/rules.js';
import { buildDesign, type BuiltDesign } from '../design/build.js';
import { needsFirecon } from '../design/idle.js';
import { fitLine, type Rulebook } from '../design/rulebook.js';
import type { Design, Line } from '../input/schema.js';

/** One mount on some hull. */
export interface Mount {
  mass: number;
  /** It needs a firecon to fire at a ship. */
  aimed: boolean;
  /** It is a gun, and not ordnance or fighters. */
  direct: boolean;
  /** A gun that is there to do damage, and never runs out. */
  mainGun: boolean;
  armed: boolean;
}

/** A line, and its weight in a mix: how many mounts, in proportion to the others. */
export interface Load {
  line: Line;
  weight: number;
}

/** A long search would otherwise keep every design that it ever tried. */
const MOST_REMEMBERED = 600;
const MOST_MOUNTS = 100;
const ONCE = new Set(RULES.filter(({ trial }) => trial?.once).map(({ id }) => id));

function recall<T>(memory: Map<string, T>, key: string, make: () => T): T {
  if (memory.size >= MOST_REMEMBERED) memory.clear();
  if (!memory.has(key)) memory.set(key, make());
  return memory.get(key)!;
}

export function loadsOf({ systems }: Design): Load[] {
  return systems.map(({ count = 1, ...line }) => ({ line, weight: Number(count) }));
}

export class Yard {
  private readonly built = new Map<string, BuiltDesign | undefined>();
  private readonly mounts = new Map<string, Mount | undefined>();

  constructor(private readonly book: Rulebook) {}

  /** Undefined if it breaks a rule. A `lenient` build may bend one, as a scenario's own design can. */
  build(name: string, design: Design, lenient = false): BuiltDesign | undefined {
    const built = recall(this.built, JSON.stringify([design, lenient]), () => {
      let legal = true;
      const made = buildDesign(name, design, this.book.systemTypes, this.book.context, ({ warning }) => {
        legal &&= lenient && warning === true;
      });
      return legal ? made : undefined;
    });
    return built && { ...built, plan: { ...built.plan, name } };
  }

  /** Undefined if it cannot be fitted to such a hull. */
  mount(line: Line, { mass, thrust }: Pick<Design, 'mass' | 'thrust'>): Mount | undefined {
    return recall(this.mounts, JSON.stringify([line, mass, thrust]), () => {
      // Some systems are fitted only beside another. The whole design is checked when it is built.
      const entries = ['ftl', 'magazine', 'salvo-launcher'].map((type) => ({ type, count: 1, options: {} }));
      const context = { ...this.book.context, mass, thrust, entries };
      const fit = (): ReturnType<typeof fitLine> => fitLine(line, { ...this.book, context });
      const part = attempt([], () => {}, fit)?.[0];
      if (!part) return undefined;
      const { mass: size, weapon, menace } = part;
      return {
        mass: size,
        aimed: weapon !== undefined || needsFirecon(part),
        direct: weapon !== undefined,
        mainGun: weapon !== undefined && weapon.ammo === undefined && weapon.sideEffect === undefined,
        armed: Boolean(weapon ?? menace),
      };
    });
  }

  isOnce({ type }: Line): boolean {
    const known = this.book.systemTypes.get(type);
    return ONCE.has(known?.rule ?? type) || known?.trial?.once === true || known?.type.pooled === true;
  }

  /** The hull filled with this mix. Mass that is left over becomes hull boxes. Undefined if it gets no weapon. */
  loaded(hull: Design, loads: Load[]): Design | undefined {
    const mix = loads.flatMap((load) => {
      const mount = this.mount(load.line, hull);
      return mount && load.weight > 0 ? [{ ...load, ...mount }] : [];
    });
    const frame = {
      ...hull,
      hull: Math.max(hull.hull, percentOf(hull.mass, 10)),
      firecons: mix.some(({ aimed }) => aimed) ? Math.max(1, hull.firecons) : hull.firecons,
      systems: [],
    };
    const used = this.build('frame', frame)?.sheet.usedMass;
    if (used === undefined) return undefined;
    const single = mix.filter(({ line, mass }) => this.isOnce(line) || mass === 0);
    const repeated = mix.filter((load) => !single.includes(load));
    const room = hull.mass - used - sum(single.map(({ mass }) => mass));
    const list = repeated.map(({ weight, mass }) => ({ count: weight, points: mass }));
    const counts = buyInProportion(list, room, { topUp: true })?.counts.map((count) => Math.min(count, MOST_MOUNTS));
    if (!counts || room < 0) return undefined;
    const fitted = [
      ...repeated.map((load, index) => ({ ...load, count: counts[index] })),
      ...single.map((load) => ({ ...load, count: 1 })),
    ].filter(({ count }) => count > 0);
    if (!fitted.some(({ armed }) => armed)) return undefined;
    const spare = Math.floor(room - sum(repeated.map(({ mass }, index) => mass * counts[index])));
    const systems = fitted.map(({ line, count }) => (count > 1 ? { ...line, count } : line));
    const design = { ...frame, hull: frame.hull + spare, systems };
    return this.build('design', design) && design;
  }

  /** The same proportions on a hull of another mass. */
  resized(design: Design, mass: number, loads = loadsOf(design)): Design | undefined {
    const scaled = (amount: number): number => Math.round((amount * mass) / design.mass);
    const firecons =
      Math.min(design.firecons, 1) * Math.round(Math.min(8, design.firecons * Math.sqrt(mass / design.mass)));
    return this.loaded({ ...design, mass, hull: scaled(design.hull), armour: scaled(design.armour), firecons }, loads);
  }
}
