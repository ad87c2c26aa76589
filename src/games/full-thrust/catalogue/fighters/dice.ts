/** What a fighter rolls against each kind of target. The fight and the exact measure are both made from these. */
import { meanDamage, volleyOf, type Volley } from '../../weapons/volley.js';
import { BEAM_FACES, type Faces, type Weapon } from '../../weapons/weapon.js';
import { ON_A_SIX, type FighterForm } from './form.js';

const REACH = 6;

export const scores = (die: Faces): boolean => die.some((score) => score > 0);

/** `dice` fighters' attack on a ship. */
export function shipWeapon(form: FighterForm, dice: number): Weapon {
  const die = form['ship-die'];
  // A type that pays for screens with its reroll keeps its first die whole.
  const screens = typeof form['ship-rerolls'] === 'string' ? [die, die] : 'beam';
  return {
    bands: [{ to: REACH, dice, modifier: form['ship-modifier'] }],
    die: die.join() === BEAM_FACES.join() ? 'beam' : die,
    rerolls: form['ship-rerolls'] !== false,
    screens: form['ship-screens'] === 'ignore' ? 'ignore' : screens,
    armour: form['ship-armour'],
  };
}

export function shipVolley(form: FighterForm, screens: number, modifier: number, rerolls: boolean): Volley {
  const weapon = shipWeapon(form, 1);
  const rule = form['ship-rerolls'];
  const lost = typeof rule === 'string' && screens > 0;
  const volley = volleyOf(weapon, weapon.bands[0], { screens, modifier, rerolls: rerolls && !lost });
  return volley.reroll && rule === 'unscreened-as-beam' ? { ...volley, reroll: { faces: [...BEAM_FACES] } } : volley;
}

export function meanAgainstShips(form: FighterForm, screens: number, rerolls: boolean): number {
  return meanDamage(shipVolley(form, screens, 0, rerolls));
}

/** One die of this table, scoring kills. */
export function killVolley(die: Faces, rerolls: boolean, { screens = 0, bonus = 0, modifier = 0 } = {}): Volley {
  const band = { to: REACH, modifier: bonus };
  return volleyOf({ bands: [band], die, rerolls: true, screens: 'beam' }, band, { screens, modifier, rerolls });
}

interface Foe {
  toughness: FighterForm['toughness'];
  feinting: boolean;
}

export function dogfightVolley(form: FighterForm, spent: boolean, foe: Foe, rerolls: boolean): Volley {
  const bonus = spent ? 0 : form['dogfight-modifier'];
  const rerolling = rerolls && !spent && !foe.feinting && form['dogfight-rerolls'];
  const modifier = foe.feinting ? -1 : 0;
  const sixes = scores(form['dogfight-die']) ? ON_A_SIX : form['dogfight-die'];
  // Against agile fighters a bonus buys only the reroll, and cancels a feint.
  if (foe.toughness === 'agile')
    return killVolley(sixes, rerolling && bonus > 0, { modifier: bonus > 0 ? 0 : modifier });
  const screens = foe.toughness === 'screen-2' ? 2 : Number(foe.toughness === 'screen-1');
  return killVolley(spent ? sixes : form['dogfight-die'], rerolling, { screens, bonus, modifier });
}
