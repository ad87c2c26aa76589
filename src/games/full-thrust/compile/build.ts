/** The workbench on which a plan is compiled: space in the fight's memory, counters, and what has been laid out so far. */
import { NoRoom } from '../../../core/no-room.js';
import { counters } from '../../../core/engine.js';
import type { CounterName } from '../../../core/tally.js';
import type { DesignPlan, FullThrustPlan, SystemPlan } from '../plan.js';
import { Sides, state, tables, type ShipAt, type SystemAt } from '../resolver/state.js';
import { Volley } from '../resolver/volley.js';
import { charts } from '../pilots/helm.js';

export interface BuiltShip {
  /** Its record in `state`. */
  at: ShipAt;
  /** 0 or 1. */
  side: number;
  design: DesignPlan;
  systems: BuiltSystem[];
}

export interface BuiltSystem {
  at: SystemAt;
  ship: BuiltShip;
  plan: SystemPlan;
}

export class Build {
  readonly ships: BuiltShip[] = [];
  readonly counterNames: CounterName[] = [];
  /** By side: each system's weapon tables, which every ship of its design shares. */
  readonly mounts = [new Map<SystemPlan, number>(), new Map<SystemPlan, number>()];
  stateUsed: number = Sides.End;
  /** Offset 0 of `tables` stands for no weapon and no volley. */
  private tablesUsed: number = Volley.Size;
  private chartsUsed = 0;
  private readonly memo = new Map<string, number>();

  /** `modifiers`: whether any rule in play adds to rolls, so that weapon tables need a row for each modifier. */
  constructor(
    readonly plan: FullThrustPlan,
    readonly modifiers: boolean,
  ) {
    state.fill(0, 0, this.stateUsed);
    tables.fill(0, 0, this.tablesUsed);
  }

  /** Whether any pilot is more than a novice, and so keeps notes. */
  get skilled(): boolean {
    return this.plan.sides.some(({ skill }) => skill !== 'novice');
  }

  /** Reserves zeroed numbers in `state`. Whatever is written there now is how each fight starts. */
  record(size: number): number {
    const at = this.stateUsed;
    this.stateUsed = reserve(state, at, size);
    return at;
  }

  /** Stores numbers in `tables`. */
  table(values: ArrayLike<number>): number {
    const at = this.space(values.length);
    tables.set(values, at);
    return at;
  }

  /** Reserves zeroed numbers in `tables`. */
  space(size: number): number {
    const at = this.tablesUsed;
    this.tablesUsed = reserve(tables, at, size);
    return at;
  }

  /** Stores cells in `charts`. */
  chart(cells: Int16Array): number {
    const at = this.chartsUsed;
    if (at + cells.length > charts.length) throw new NoRoom('The fleets have too many designs');
    charts.set(cells, at);
    this.chartsUsed += cells.length;
    return at;
  }

  /** Makes a table once for each distinct key. */
  once(key: unknown, make: () => number): number {
    const text = typeof key === 'string' ? key : JSON.stringify(key);
    let at = this.memo.get(text);
    if (at === undefined) this.memo.set(text, (at = make()));
    return at;
  }

  counter(kind: CounterName['kind'], side: number, name: string): number {
    return this.once(`counter ${kind} ${side} ${name}`, () => {
      if (this.counterNames.length === counters.length - 1)
        throw new NoRoom('The fleets have too many kinds of weapon');
      return this.counterNames.push({ kind, side, name }) - 1;
    });
  }

  /** Every fitted system that this rule acts on. */
  systemsOf(rule: string): BuiltSystem[] {
    return this.ships.flatMap((ship) => ship.systems.filter((system) => system.plan.rules.includes(rule)));
  }

  reads(rule: string, reading: string): boolean {
    return this.plan.readings[rule]?.includes(reading) ?? false;
  }
}

function reserve(memory: Int32Array, at: number, size: number): number {
  if (at + size > memory.length) throw new NoRoom('The fleets are too large for the resolver');
  memory.fill(0, at, at + size);
  return at + size;
}
