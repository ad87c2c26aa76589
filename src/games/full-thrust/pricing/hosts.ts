/** Fitting a rule to hulls, each with a control that carries the yardstick in the same mass. */
import { attempt, Mistake, type Problem } from '../../../core/problems.js';
import { sum } from '../../../core/sum.js';
import { weaponType } from '../catalogue/fitting.js';
import { PUBLISHED } from '../data/ships.js';
import { buildDesign, type BuiltDesign } from '../design/build.js';
import { BASIC_HULL } from '../design/costing.js';
import type { Part } from '../design/parts.js';
import { fitLine, type Rulebook } from '../design/rulebook.js';
import { parse } from '../input/keys.js';
import { designSchema, type Design, type Line } from '../input/schema.js';
import { bareHost, BEAM, HALF_BEAM, HOST_MASSES, PUBLISHED_HOSTS, several, type Draft } from './hulls.js';
import type { Structure } from './structure.js';
import type { Subject } from './subject.js';

export interface Host {
  name: string;
  withRule: BuiltDesign;
  control: BuiltDesign;
  /** A craft that carries the rule beside the hosts, and what each costs. */
  craft?: { design: BuiltDesign; points: number };
  /** The listed points of the rule on one ship, or on one craft; and how many mounts that is. */
  spent: number;
  mounts: number;
  /** Of one box or one point of thrust, which have no line to take it from. */
  unitMass?: number;
}

/** The shares of its mass that a ship gives to a weapon on trial, and to any other system on trial. */
const WEAPON_SHARE = 1 / 4;
const SUPPORT_SHARE = 1 / 12;
/** Of a hull's room for weapons. Nobody fields a warship whose only arms are missiles or needle beams. */
const MOST_OF_ROOM = 2 / 3;
const MOST_MOUNTS = 60;
const BEAM_MASS = 2;
export const HALF = 'half of a class-2 beam';

/** Under CPV the basic hull grows as a bare host's space is filled, but a finished host has none to spare. */
function partsCost({ parts }: BuiltDesign['sheet']): number {
  return sum(parts.filter(({ name }) => name !== BASIC_HULL).map(({ points }) => points));
}

export function refuse({ cause, suggestion, warning }: Problem): void {
  if (!warning) throw new Mistake(cause, suggestion);
}

/** A trial asks for the same hull many times over, and a scenario's trials share their controls and opponents. */
const builtDesigns = new WeakMap<Rulebook['context'], Map<string, BuiltDesign>>();
const drafts = new WeakMap<BuiltDesign, Draft>();

export class HostBuilder {
  private readonly book: Rulebook;
  private readonly built: Map<string, BuiltDesign>;

  constructor(book: Rulebook) {
    this.built = builtDesigns.get(book.context) ?? new Map();
    builtDesigns.set(book.context, this.built);
    this.book = { ...book, systemTypes: new Map([...book.systemTypes, [HALF, { type: weaponType(HALF, HALF_BEAM) }]]) };
  }

  build(name: string, draft: Draft): BuiltDesign {
    const { systemTypes, context } = this.book;
    const key = JSON.stringify([name, draft]);
    if (!this.built.has(key)) {
      this.built.set(key, buildDesign(name, parse(designSchema, draft), systemTypes, context, refuse)!);
      drafts.set(this.built.get(key)!, draft);
    }
    return this.built.get(key)!;
  }

  /** What a design of this builder's was built from. */
  draftOf(design: BuiltDesign): Draft {
    return drafts.get(design)!;
  }

  /** What these lines would be on that hull. */
  parts(lines: readonly Line[], hull: Draft): Part[] {
    const entries = [...lines, ...(hull.ftl ? [{ type: 'ftl' }] : [])].map(({ type }) => ({
      type,
      count: 1,
      options: {},
    }));
    const context = { ...this.book.context, mass: hull.mass, thrust: hull.thrust, entries };
    return lines.flatMap((line) => fitLine(line, { ...this.book, context }));
  }

  sizeOf(lines: readonly Line[], hull: Draft): { mass: number; points: number } {
    const parts = this.parts(lines, hull);
    return {
      mass: parts.reduce((sum, part) => sum + part.mass, 0),
      points: parts.reduce((sum, part) => sum + part.points + (part.carried?.points ?? 0), 0),
    };
  }

  /** Whether the design's weapons could not fire in the same turn as beams, for want of a second firecon. */
  private shutsOutBeams({ plan: { systems } }: BuiltDesign): boolean {
    const apart = this.book.context.switches['separate-torpedo-firecon'] ? ['needle', 'torpedo'] : ['needle'];
    const firecons = systems.filter(({ rules }) => rules.includes('firecon'));
    return firecons.length === 1 && systems.some(({ weapon }) => apart.includes(weapon?.firecon ?? 'shared'));
  }

  /** The hull with these lines, and the rest of its mass in class-2 beams, with a firecon for them if they need it. */
  filled(hull: Draft, lines: Line[]): BuiltDesign {
    const armed = this.build('host', { ...hull, systems: [...lines, ...hull.systems] });
    const free = hull.mass - armed.sheet.usedMass;
    if (free > 1 && this.shutsOutBeams(armed)) return this.filled({ ...hull, firecons: 2 }, lines);
    const systems = [
      ...lines,
      ...several(BEAM, Math.floor(free / BEAM_MASS)),
      ...several({ type: HALF }, free % BEAM_MASS),
      ...hull.systems,
    ];
    return this.build('host', { ...hull, systems });
  }

  /** The draft with these lines added, grown just enough to hold them. */
  enlarged(name: string, draft: Draft, lines: readonly Line[]): BuiltDesign {
    for (let mass = draft.mass; ; mass++) {
      try {
        return this.build(name, { ...draft, mass, systems: [...draft.systems, ...lines] });
      } catch (error) {
        if (!(error instanceof Mistake) || mass > 2 * draft.mass) throw error;
      }
    }
  }

  /** A design with its guns and ordnance taken out. */
  stripped(design: Design): Draft {
    const armed = (line: Line): boolean =>
      line.type === 'magazine' ||
      this.parts([line, { type: 'magazine', salvos: 1 }], design)
        .slice(0, 1)
        .some((part) => part.weapon ?? part.menace);
    return { ...design, systems: design.systems.filter((line) => !armed(line)) };
  }

  /** The published hulls that the system can be fitted to, and plain ones. The smallest plain one is used only if a published one is not. */
  hullsFor(subject: Subject, yardstick: Line[]): Map<string, Draft> {
    const published = PUBLISHED_HOSTS.map((name): [string, Draft] => [
      name,
      this.stripped(PUBLISHED.get(name)!),
    ]).filter(([name, hull]) =>
      attempt(
        [],
        () => {},
        () => this.host(name, hull, subject, yardstick, 1),
      ),
    );
    const plain = [...this.plainHulls(subject)].slice(published.length === PUBLISHED_HOSTS.length ? 1 : 0);
    return new Map([...plain, ...published]);
  }

  private plainHulls({ lines, kind, advice }: Subject): Map<string, Draft> {
    const [smallest, largest] = [Math.min(...HOST_MASSES.values()), Math.max(...HOST_MASSES.values())];
    const mount =
      kind === 'system' && !advice.craft
        ? this.sizeOf(lines, {
            ...bareHost(smallest),
            ...advice.design,
            mass: Math.min(smallest, advice.largestHost ?? Infinity),
          }).mass
        : 0;
    const scaled = (mass: number): number =>
      advice.largestHost
        ? Math.round(advice.largestHost * (0.5 + mass / (2 * largest)))
        : Math.max(mass, Math.ceil((3 * mount * (mass + 3 * smallest)) / (4 * smallest)));
    return new Map([...HOST_MASSES].map(([name, mass]) => [name, bareHost(scaled(mass))]));
  }

  private mountsOf(lines: readonly Line[], hull: Draft, loading: number): number {
    const parts = this.parts(lines, hull);
    const share = parts.some((part) => part.weapon ?? part.menace) ? WEAPON_SHARE : SUPPORT_SHARE;
    const mass = this.sizeOf(lines, hull).mass || BEAM_MASS;
    const room = MOST_OF_ROOM * (hull.mass - this.build('host', hull).sheet.usedMass);
    return Math.max(
      1,
      Math.min(Math.round((loading * share * hull.mass) / mass), Math.floor(room / mass), MOST_MOUNTS),
    );
  }

  private repeated(lines: readonly Line[], hull: Draft, loading: number): Line[] {
    return lines.length === 0 ? [] : lines.flatMap((line) => several(line, this.mountsOf(lines, hull, loading)));
  }

  host(
    name: string,
    bare: Draft,
    { kind, lines, advice, structure }: Subject,
    yardstick: Line[],
    loading: number,
  ): Host {
    const hull = { ...bare, ...advice.design };
    if (structure) return this.strengthened(name, hull, structure, yardstick, loading);
    const armsItself =
      kind === 'system' && lines.some(({ type }) => advice.carrying?.some((line) => line.type === type));
    const carried = this.repeated(armsItself ? [] : (advice.carrying ?? []), hull, loading);
    if (kind !== 'system' || advice.craft) {
      const ship = this.filled(hull, carried);
      return {
        name,
        withRule: ship,
        control: ship,
        spent: 0,
        mounts: 0,
        ...(advice.craft && this.craft(lines, advice.craft)),
      };
    }
    const mounts = advice.once ? 1 : this.mountsOf(lines, hull, loading);
    const fitted = lines.flatMap((line) => several(line, mounts));
    const { mass, points } = this.sizeOf(fitted, hull);
    return {
      name,
      withRule: this.filled(hull, [...fitted, ...carried]),
      control: this.filled(hull, [...this.yardsticksIn(mass, yardstick, hull), ...carried]),
      spent: points,
      mounts,
    };
  }

  private yardsticksIn(mass: number, yardstick: Line[], hull: Draft): Line[] {
    const count = Math.floor(mass / (this.sizeOf(yardstick, hull).mass || Infinity));
    return yardstick.flatMap((line) => several(line, count));
  }

  private strengthened(name: string, hull: Draft, { key, once }: Structure, yardstick: Line[], loading: number): Host {
    const before = this.build('host', hull).sheet;
    const wanted = once ? 1 : Math.round(loading * SUPPORT_SHARE * hull.mass);
    const mounts = Math.max(1, Math.min(wanted, hull.mass - before.usedMass));
    const stronger = { ...hull, [key]: (hull[key] ?? 0) + mounts };
    const after = this.build('host', stronger).sheet;
    const mass = after.usedMass - before.usedMass;
    return {
      name,
      withRule: this.filled(stronger, []),
      control: this.filled(hull, this.yardsticksIn(mass, yardstick, hull)),
      spent: partsCost(after) - partsCost(before),
      mounts,
      unitMass: mass / mounts,
    };
  }

  private craft(
    lines: Line[],
    { design: keys, mounts, paidFor }: NonNullable<Subject['advice']['craft']>,
  ): Partial<Host> {
    const fitted = lines.flatMap((line) => several(line, mounts));
    const draft = { ...keys, systems: [] } as unknown as Draft;
    const design = this.enlarged('craft', draft, fitted);
    const points = paidFor ? design.plan.points : this.sizeOf(fitted, draft).points;
    return { craft: { design, points }, spent: points, mounts };
  }
}
