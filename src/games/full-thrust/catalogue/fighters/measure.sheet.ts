/** The exact damage that one group does to a ship that keeps its point defence. */
import { Mistake } from '../../../../core/problems.js';
import { PieceKind } from '../../resolver/pieces.js';
import { Gun, killTable } from '../point-defence/tables.js';
import type { FitContext, Keys, Options } from '../rule.js';
import { meanAgainstShips } from './dice.js';
import { TOUGHNESSES } from './form.js';
import { atKey, namesIn, typeOf } from './types.sheet.js';

const keys: Keys = {
  fighters: { free: true, default: 'standard', about: 'the group’s type, or a list of a type and add-ons' },
  pds: { whole: [0, 100], about: 'PDS that fire at it before each attack' },
  turns: { whole: [1, 50], default: 1, about: 'turns of attack; it stops when its endurance runs out' },
  screens: { whole: [0, 2], default: 0, about: 'the target’s screen level' },
};

/** By fighters left, the chances after one more die. `afterSix` gives what the reroll of a 6 does to them. */
function afterDie(left: number[], faces: number[], afterSix: (left: number[]) => number[]): number[] {
  const next = left.map(() => 0);
  faces.forEach((kills, face) => {
    const from = face === 5 ? afterSix(left) : left;
    from.forEach((chance, fighters) => (next[Math.max(0, fighters - kills)] += chance / 6));
  });
  return next;
}

/** Each reroll in a chain follows a kill, so a chain longer than the group changes nothing. */
function afterRerolls(left: number[], faces: number[] | undefined, depth: number): number[] {
  return faces && depth > 0 ? afterDie(left, faces, (same) => afterRerolls(same, faces, depth - 1)) : left;
}

function value(options: Options, context: FitContext): number {
  const { form } = atKey('fighters', () => typeOf(namesIn(options.fighters), context));
  const { rerolls, 'fighter-morale': morale } = context.switches;
  const table = killTable(Gun.Pds, PieceKind.Fighters, TOUGHNESSES.indexOf(form.toughness), false);
  const reroll = rerolls ? table.reroll : undefined;
  if (morale)
    throw new Mistake('This measure leaves fighter morale out.', 'Turn "fighter-morale" off, or measure whole fights.');
  const attacks = Math.min(Number(options.turns), form['one-shot'] ? 1 : form.endurance);
  let left = Array.from({ length: form.size + 1 }, (_, fighters) => Number(fighters === form.size));
  let dice = 0;
  for (let attack = 0; attack < attacks; attack++) {
    for (let mount = 0; mount < Number(options.pds); mount++)
      left = afterDie(left, table.faces, (same) => afterRerolls(same, reroll, form.size));
    dice += left.reduce((sum, chance, fighters) => sum + chance * fighters, 0);
  }
  return dice * meanAgainstShips(form, Number(options.screens), rerolls);
}

export const FIGHTER_MEASURES = { 'fighter-damage': { keys, value } };
