/** Weapons into the resolver's tables. */
import { quantitiesIn, type Expression } from '../../../core/dice-expression/expression.js';
import { compileTerm } from '../../../core/dice-expression/roll.js';
import { Arc, mirrored } from '../weapons/arcs.js';
import type { Policy, SidePlan, SystemPlan } from '../plan.js';
import { Row } from '../resolver/contacts.js';
import { names } from '../resolver/narration.js';
import { Expected, Inch } from '../resolver/state.js';
import { Average, pack, Trait, Volley as Field } from '../resolver/volley.js';
import { TARGET_MASS } from '../weapons/quantities.js';
import { massesToAimAt, targetsOf } from '../weapons/targets.js';
import { armourShare, meanAppeal, meanDamage, volleyOf, type Volley } from '../weapons/volley.js';
import { modeApplies, natureOf, reachOf, rollsBeamDice, screenRule } from '../weapons/weapon.js';
import type { ArmourRule, Band, FireMode, Weapon } from '../weapons/weapon.js';
import type { Build } from './build.js';
import { memo } from './memo.js';

type Policies = SidePlan['policies'];

const ARMOUR_TRAITS = { first: 0, half: Trait.HalfOnArmour, one: Trait.OneOnArmour, ignore: Trait.PastArmour };

function packed(values: number[], rule: ArmourRule): number[] {
  return values.map((damage) => pack(armourShare(damage, rule), damage - armourShare(damage, rule)));
}

/** Equal tables share one place, so that like weapons can be told by their offsets. */
function damageTable(build: Build, values: number[]): number {
  return build.once(['damage', values], () => build.table(values));
}

function termTable(build: Build, { term }: Expression): number {
  return build.once(['term', term], () => build.table(compileTerm(term, [TARGET_MASS])));
}

export function traitsOf(weapon: Weapon): number {
  return (
    (natureOf(weapon) === 'particle' ? Trait.Particle : 0) |
    (screenRule(weapon) === 'ignore' ? 0 : Trait.Screened) |
    (rollsBeamDice(weapon) ? Trait.BeamDice : 0)
  );
}

/** One die of the volley, with only the damage that armour may stop. */
function softPart({ faces, damage, armour }: Volley): Volley {
  const soft = (values: number[]): number[] => values.map((value) => armourShare(value, armour));
  return damage
    ? { dice: 1, faces, damage: { ...damage, values: soft(damage.values) }, armour }
    : { dice: 1, faces: soft(faces), armour };
}

/** A volley, and a text that is the same for equal ones. Making the text takes longer than compiling. */
export interface Keyed {
  volley: Volley;
  key: string;
}

export function keyed(volley: Volley): Keyed {
  return { volley, key: JSON.stringify(volley) };
}

/** `mode` is the counter of the fire mode's uses, if it has one. Pilots expect `appeal` times its damage, and `added`. */
export function compileVolley(build: Build, volley: Volley, traits: number, mode = -1, appeal = 1, added = 0): number {
  return compileKeyed(build, keyed(volley), traits, mode, appeal, added);
}

export function compileKeyed(
  build: Build,
  { volley, key }: Keyed,
  traits: number,
  mode = -1,
  appeal = 1,
  added = 0,
): number {
  return build.once(`volley ${key} ${traits} ${mode} ${appeal} ${added}`, () => {
    const { damage, reroll, armour } = volley;
    const record = new Int32Array(Field.Size);
    record[Field.Dice] = Math.ceil(volley.dice - 1e-9);
    if (volley.rolled) {
      record[Field.ShotsTerm] = termTable(build, volley.rolled.shots);
      record[Field.DiceTerm] = termTable(build, volley.rolled.dice);
    }
    if (damage?.rolled) {
      record[Field.DamageTerm] = termTable(build, damage.rolled);
      record[Field.ByTarget] = quantitiesIn(damage.rolled.term).length;
    }
    record.set(damage ? volley.faces : packed(volley.faces, armour), Field.Faces + 1);
    if (damage) {
      record[Field.DamageTable] = damageTable(build, packed(damage.values, armour));
      record[Field.HighestSum] = damage.values.length - 1;
      record[Field.DamageDice] = damage.dice;
      record[Field.DamageSides] = damage.sides;
    }
    if (reroll) {
      record[Field.Rerolls] = 1;
      record.set(reroll.damage ? reroll.faces : packed(reroll.faces, 'ignore'), Field.RerollFaces + 1);
      if (reroll.damage) record[Field.RerollDamageTable] = damageTable(build, packed(reroll.damage.values, 'ignore'));
    }
    record[Field.Mean] = Math.ceil((meanDamage(volley) * appeal + added) * Expected.Units);
    const [all, soft] = [meanDamage(volley) / (volley.dice || 1), meanDamage(softPart(volley))];
    record[Field.AverageSoft] = Math.round(soft * Average.Units);
    record[Field.AverageThrough] = Math.round((all - soft) * Average.Units);
    record[Field.Mode] = mode + 1;
    record[Field.Traits] = traits | ARMOUR_TRAITS[armour];
    return build.table(record);
  });
}

/** One place in a weapon's table. */
interface Cell extends Keyed {
  mode?: FireMode;
  added: number;
  useful: boolean;
}

/** By band. A price or a search loads thousands of plans with the same weapons. */
const keptRows = memo<Cell[][]>(256);

/** A side picks its fire mode here, once for each band, screen level and modifier: whichever does most on average. */
function rowOf(
  build: Build,
  weapon: Weapon,
  band: Band,
  choices: (FireMode | undefined)[],
  masses: (number | undefined)[],
): Cell[] {
  const most = build.modifiers ? Row.MostModifier : 0;
  const row: Cell[] = [];
  for (let modifier = -most; modifier <= most; modifier++) {
    for (let screens = 0; screens < Row.ScreenLevels; screens++) {
      let best: { mode?: FireMode; volley: Volley } | undefined;
      // A shot that cannot hurt the usual target may still hurt another.
      for (const targetMass of masses) {
        const conditions = { screens, modifier, rerolls: build.plan.switches.rerolls, targetMass };
        best = choices
          .map((mode) => ({ mode, volley: volleyOf(weapon, band, { ...conditions, mode }) }))
          .reduce((best, choice) => (meanDamage(choice.volley) > meanDamage(best.volley) + 1e-9 ? choice : best));
        if (meanDamage(best.volley) > 0) break;
      }
      const { mode, volley } = best!;
      const added = meanAppeal(weapon, volley);
      row.push({ ...keyed(volley), mode, added, useful: meanDamage(volley) + added > 0 });
    }
  }
  return row;
}

function compileRow(build: Build, side: number, weapon: Weapon, cells: Cell[]): number {
  const traits = traitsOf(weapon) | Trait.Gun;
  const row = cells.map((cell) => {
    const { mode, added, useful } = cell;
    const counter = mode ? build.counter('uses', side, mode.id) : -1;
    if (mode) names.set(-(counter + 1), mode.id.replaceAll('-', ' '));
    return useful ? compileKeyed(build, cell, traits, counter, weapon.sideEffect, added) : 0;
  });
  return build.table(row) + (build.modifiers ? Row.MostModifier * Row.ScreenLevels : 0);
}

/** The side's fire modes that apply to this weapon of the system. */
export function modesFor(build: Build, side: number, weapon: Weapon, { rules, name }: SystemPlan): FireMode[] {
  return build.plan.sides[side].fireModes.filter((mode) => modeApplies(mode, weapon, [...rules, name]));
}

function compileWeapon(build: Build, side: number, weapon: Weapon, system: SystemPlan, changes: Policies): number {
  const policyOf = ({ id }: FireMode): Policy | undefined =>
    (Object.hasOwn(changes, id) ? changes : build.plan.sides[side].policies)[id];
  const modes = modesFor(build, side, weapon, system).filter((mode) => policyOf(mode) !== 'never');
  const forced = modes.filter((mode) => policyOf(mode) === 'always');
  const choices = forced.length > 0 ? forced : [undefined, ...modes];
  const masses = massesToAimAt(weapon, targetsOf([weapon], build.plan.sides[1 - side].ships));
  return build.once(['weapon', weapon, masses, modes.length > 0 && [side, choices]], () => {
    const table = [Math.floor(reachOf(weapon) * Inch.Steps) + 1];
    const rows = keptRows(JSON.stringify([weapon, masses, choices, build.modifiers, build.plan.switches.rerolls]), () =>
      weapon.bands.map((band) => rowOf(build, weapon, band, choices, masses)),
    );
    for (const [index, band] of weapon.bands.entries()) {
      const row = compileRow(build, side, weapon, rows[index]);
      while (table.length - 1 <= band.to * Inch.Steps) table.push(row);
    }
    return build.table(table);
  });
}

/**
 * A mount's weapon table for each arc, and then for each arc when either side of the ship will do. `changes` stand in
 * for the side's policies on fire modes.
 */
export function compileMount(build: Build, side: number, system: SystemPlan, changes: Policies = {}): number {
  const { weapon, weakArcs, arcs } = system;
  const full = weapon ? compileWeapon(build, side, weapon, system, changes) : 0;
  const weak = weakArcs ? compileWeapon(build, side, weakArcs.weapon, system, changes) : 0;
  const through = (mask: number): number =>
    (arcs & mask) !== 0 ? full : ((weakArcs?.arcs ?? 0) & mask) !== 0 ? weak : 0;
  const each = Array.from({ length: Arc.Count }, (_, arc) => arc);
  const table = [
    ...each.map((arc) => through(1 << arc)),
    ...each.map((arc) => through((1 << arc) | (1 << mirrored(arc)))),
  ];
  return build.once(['mount', table], () => build.table(table));
}
