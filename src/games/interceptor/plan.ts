/** One engagement as plain data, and the fixed vocabulary that both halves of the game share. */
import type { Term } from '../../core/dice-expression/expression.js';
import type { Plan } from '../../core/engine.js';

/** Clockwise from the nose. They name 60-degree wedges, and the faces of a patrol craft. */
export const WEDGES = ['bow', 'right-front', 'right-rear', 'stern', 'left-rear', 'left-front'] as const;
export const ARCS = ['bow', 'left-wing', 'right-wing', 'stern'] as const;
/** The turrets take the first three arcs, in the same order. */
export const MOUNTS = [...ARCS, 'turret', 'left-turret', 'right-turret'] as const;
export const EFFECTS = ['structure', 'shield', 'thrust', 'targeting', 'weapon', 'crew', 'none'] as const;
export const ROLES = ['gun', 'guided', 'dead-fire', 'ecm-pod', 'ecm-missile'] as const;
export const DOCTRINES = ['close', 'stand-off'] as const;
export const PRIORITIES = ['best', 'missiles', 'guns'] as const;

export const BAND_ENDS = [1, 3, 6, 10, 15];
export const MOST_SHIPS = 200;
export const MOST_DAMAGE = 100;

export interface RolledDamage {
  /** By range band; null where the damage is fixed. */
  terms: (Term | null)[];
  /** By result. Left out, each is a laser's column. */
  templates?: number[][];
}

export interface WeaponPlan {
  name: string;
  role: (typeof ROLES)[number];
  /** For each range band, the template's row widths, outermost first. It is empty beyond the weapon's reach. */
  templates: number[][];
  /** In a band whose damage is rolled, `templates` has a column of its mean, for pilots to go by. */
  rolled?: RolledDamage;
  reach: number;
  thrust: number;
  intelligence: number;
  base: number;
  /** The lock-on number, to which Gunnery is added if `addsGunnery`. */
  lock: number;
  addsGunnery: boolean;
  turns: number;
  ecm: number;
}

export interface ShipPlan {
  name: string;
  cost: number;
  patrol: boolean;
  structure: number;
  thrust: number;
  crew: number;
  piloting: number;
  gunnery: number;
  /** By wedge. A fighter's two wedges on one side are a single face. */
  shields: number[];
  armour: number[];
  weapons: { name: string; mount: number }[];
}

export interface SidePlan {
  name: string;
  doctrine: (typeof DOCTRINES)[number];
  priority: (typeof PRIORITIES)[number];
  ships: { design: ShipPlan; count: number }[];
}

export interface RulesPlan {
  bothSlower: boolean;
  quarterAngles: boolean;
  winnerMovesFirst: boolean;
  safeThrust: boolean;
  adriftIsOut: boolean;
  speedCost: number;
  facingCost: number;
  wounds: number;
  /** By band. */
  toHit: number[];
  /** By wedge. */
  angles: number[];
  /** For each of ARCS, a bit for each wedge. */
  arcs: number[];
  /** For each face of the d10, an index into EFFECTS. */
  internal: number[];
}

export interface InterceptorPlan extends Plan {
  range: number;
  spread: number;
  velocity: number;
  moving: boolean;
  rules: RulesPlan;
  weapons: WeaponPlan[];
  sides: SidePlan[];
}
