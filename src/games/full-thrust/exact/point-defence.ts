/** How much of a salvo, missile, bolt or fighter group gets through point defence. */
import { Mistake } from '../../../core/problems.js';
import { DEFENCES, type LauncherData } from '../catalogue/blasts/markers.js';
import { TOUGHNESSES, type FighterForm } from '../catalogue/fighters/form.js';
import { gunDefence, isPulser, ownTable, pdsDefence } from '../catalogue/point-defence/own-dice.js';
import { killTable, type KillTable } from '../catalogue/point-defence/tables.js';
import type { Part } from '../design/parts.js';
import { PieceKind, Toughness } from '../resolver/pieces.js';
import type { Volley } from '../weapons/volley.js';

/** Index = number. */
type Chances = number[];

const ONE_HIT = [1, 1, 1, 1, 1, 1];

export const firesSalvos = ({ rules }: Part): boolean => rules[0] === 'salvo-launcher' || rules[0] === 'salvo-rack';

function kindOf(part: Part): PieceKind {
  const { data, name } = part;
  if (firesSalvos(part)) return PieceKind.Salvo;
  if (data?.form) return PieceKind.Fighters;
  if (data?.warhead !== undefined && data.endurance !== undefined) return PieceKind.Missile;
  const kind = data?.burst && data.defence ? DEFENCES[data.defence as LauncherData['defence']] : PieceKind.Other;
  if (kind !== PieceKind.Other) return kind;
  const cause = part.rules[0].startsWith('torpedo-m')
    ? `The fire at a ${name} depends on its flight, so it has no exact odds.`
    : `Point defence cannot fire at a ${name}.`;
  throw new Mistake(cause, 'Leave it out.', ['pds']);
}

function tableOf(mount: Part, kind: PieceKind, toughness: Toughness): KillTable {
  const gun = mount.rules[0] === 'pds' || isPulser(mount) ? pdsDefence(mount) : gunDefence(mount);
  if (gun === undefined)
    throw new Mistake(
      `These odds cannot use a ${mount.name} as point defence.`,
      'Name a variant of pds, a pulser, or a gun with "point-defence".',
      ['pds-type'],
    );
  return typeof gun === 'object' ? ownTable(gun, kind, toughness) : killTable(gun, kind, toughness, false);
}

/** 6^-24 is far below what a double can add to a chance. */
const REROLL_DEPTH = 24;

function afterDie(left: Chances, faces: number[], reroll: number[] | undefined, depth: number): Chances {
  const next = left.map(() => 0);
  faces.forEach((kills, face) => {
    const from = face === 5 && reroll && depth > 0 ? afterDie(left, reroll, reroll, depth - 1) : left;
    from.forEach((chance, strength) => (next[Math.max(0, strength - kills)] += chance / 6));
  });
  return next;
}

function together(a: Chances, b: Chances): Chances {
  const total = new Array<number>(a.length + b.length - 1).fill(0);
  a.forEach((first, some) => b.forEach((second, more) => (total[some + more] += first * second)));
  return total;
}

export interface Flak {
  mount: Part;
  /** Shared as evenly as they can be between the attackers. */
  mounts: number;
  rerolls: boolean;
}

/** What one missile, fighter or point of strength rolls, and the chance of each number of them getting through. */
export function throughPointDefence(
  part: Part,
  one: Volley,
  attackers: number,
  { mount, mounts, rerolls }: Flak,
): { volley: Volley; dice: Chances } {
  const kind = kindOf(part);
  const form = part.data?.form as FighterForm | undefined;
  const { faces, reroll } = tableOf(mount, kind, form ? TOUGHNESSES.indexOf(form.toughness) : Toughness.Plain);
  // A salvo rolls one die, whose face is its number of hits. Anything else has a die for each point of strength.
  const strengths = firesSalvos(part) ? one.faces : [one.dice];
  const whole = Array.from(
    { length: Math.max(...strengths) + 1 },
    (_, strength) => strengths.filter((other) => other === strength).length / strengths.length,
  );
  let dice = [1];
  for (let attacker = 0; attacker < attackers; attacker++) {
    let left = whole;
    for (let die = attacker; die < mounts; die += attackers)
      left = afterDie(left, faces, rerolls ? reroll : undefined, REROLL_DEPTH);
    dice = together(dice, left);
  }
  return { volley: { ...one, dice: 1, ...(firesSalvos(part) && { faces: ONE_HIT }) }, dice };
}
