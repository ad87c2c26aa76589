/** Fitting a bay, and the group in it. */
import { Mistake } from '../../../../core/problems.js';
import type { FitContext, Fitting, Keys, Options, SystemType } from '../rule.js';
import { meanAgainstShips, scores, shipWeapon } from './dice.js';
import type { FighterForm } from './form.js';
import { changed, FORM_KEYS } from './form.sheet.js';
import { BAY } from './group.js';
import { atKey, namesIn, typeOf, type FighterType } from './types.sheet.js';

const HANGAR = { mass: 9, points: 27, cpv: 9, nonCombat: true, worth: 9 };
const GROUND_BASE = { mass: 0, points: 39, worth: 9 };
const LRDFC_SURCHARGE = 2;
/** Pilots suppose that a group reaches two moves away, and attacks on this share of turns. */
const SORTIE = { moves: 2, furthest: 60, share: 0.5, oneShotShare: 0.2 };

const BAY_KEYS: Keys = {
  fighters: { free: true, about: 'the group’s type, or a list of a type and add-ons such as [attack, heavy]' },
  lrdfc: { flag: true, about: 'long-range defence firecons are in the game, so level-1 stealth costs 14 and not 12' },
  ...FORM_KEYS,
};

function groupOf(names: string[], options: Options, context: FitContext): FighterType {
  const type = atKey('fighters', () => typeOf(names, context));
  const form = changed(type.form, Object.fromEntries(Object.keys(FORM_KEYS).map((key) => [key, options[key]])));
  const dearer = options.lrdfc === true && form.stealthy && form.toughness === 'screen-1';
  return { ...type, form: dearer ? changed(form, { cost: form.cost + LRDFC_SURCHARGE }) : form };
}

function threatOf(form: FighterForm): Partial<Fitting> {
  if (!scores(form['ship-die'])) return {};
  const mean = form.size * meanAgainstShips(form, 0, true) * (form['one-shot'] ? SORTIE.oneShotShare : SORTIE.share);
  return {
    menace: { bands: [{ to: Math.min(SORTIE.furthest, SORTIE.moves * form.move), mean }], limited: false },
    strike: shipWeapon(form, form.size),
    oddsNote: 'a whole group before point defence',
  };
}

function fitBay(id: string, own: string[], options: Options, context: FitContext): Fitting {
  const { fighters } = options;
  const names = [...own, ...(fighters === undefined ? [] : atKey('fighters', () => namesIn(fighters)))];
  if (names.length === 0) {
    const stray = Object.keys(FORM_KEYS).find((key) => options[key] !== undefined);
    if (stray) throw new Mistake(`An empty bay has no "${stray}".`, 'Add "fighters: standard".', [stray]);
    return { name: 'fighter bay', ...HANGAR };
  }
  const { form, words, rules } = groupOf(names, options, context);
  const planetary = form['planet-based'];
  return {
    name: `${words.join(' ')} fighter ${planetary ? 'base' : 'bay'}`,
    ...(planetary ? GROUND_BASE : HANGAR),
    ...threatOf(form),
    carried: { points: form.cost, cpv: form.cpv },
    rules: [...new Set([BAY, ...rules, ...(planetary ? ['planet-based-fighters'] : [])])].filter((rule) => rule !== id),
    data: { form, group: words.join(' '), ...(planetary ? { planetary } : {}) },
  };
}

/** A bay that holds the types that `own` names, and any that its line adds. */
export function bayType(id: string, own: (options: Options) => string[], keys: Keys = {}): SystemType {
  return { keys: { ...keys, ...BAY_KEYS }, fit: ({ options }, context) => fitBay(id, own(options), options, context) };
}
