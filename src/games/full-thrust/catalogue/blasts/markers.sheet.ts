/** Weapons that place a marker, which bursts after ships move. The built-in ones are data in the general form. */
import { Mistake } from '../../../../core/problems.js';
import { readDamage } from '../../weapons/volley.js';
import type { Mounting } from '../../weapons/weapon.js';
import { mount } from '../fitting.js';
import { BASE_GAME, NEW_RULES, type Entry, type Fitting, type Keys, type Options, type Sheet } from '../rule.js';
import { meanOf } from './burst.js';
import {
  BURST_KEYS,
  burstOf,
  checkBands,
  checkDamage,
  isWithin,
  LONGEST_REACH,
  mappingOf,
  strikeOf,
} from './burst.sheet.js';
import { DEFENCES, type LauncherData } from './markers.js';

/** `rollDamage` packs its result into one number, which has room for this much. */
const MOST_DAMAGE = 5000;

const KEYS: Keys = {
  mass: { decimal: [0, 1000], default: 6, about: 'its mass, with the included arcs' },
  cost: { decimal: [0, 100_000], default: 24, about: 'its points, with the included arcs' },
  'included-arcs': { whole: [1, 6], default: 1, about: 'the arcs that its mass and cost pay for' },
  'extra-arc': { free: true, about: 'the price of each further arc, as { mass: 1, cost: 3 }' },
  'max-arcs': { whole: [1, 6], default: 6, about: 'the most arcs that `extra-arc` can bring it to' },
  range: { decimal: [0, LONGEST_REACH], default: 30, about: 'how far away the marker may be placed' },
  radius: { decimal: [0.25, LONGEST_REACH], default: 3, about: 'how far from the marker it does damage' },
  damage: { free: true, default: '2d6', about: 'what each point of strength does: a number, dice, or six faces' },
  bands: { free: true, about: 'in place of radius and damage, a list of { to, damage } outward from the marker' },
  strength: { whole: [1, 20], default: 1, about: 'how many times it rolls its damage; point defence takes from this' },
  ...BURST_KEYS,
  reload: { whole: [0, 100], default: 0, about: 'the turns that it waits between shots' },
  ammo: { whole: [0, 1000], default: 0, about: 'its shots, or 0 for no limit' },
  'point-defence': { oneOf: Object.keys(DEFENCES), default: 'none', about: 'what point defence treats it as' },
  separation: { decimal: [0, 36], default: 0, about: 'markers that have a separation must be further apart than it' },
  nature: {
    oneOf: ['particle', 'energy'],
    default: 'particle',
    about: 'a gravitic shield bans the first, and lessens it unless screens do',
  },
};

function mountingOf(options: Options): Mounting {
  const [mass, cost, arcs, most] = ['mass', 'cost', 'included-arcs', 'max-arcs'].map((key) => Number(options[key]));
  if (most < arcs) throw new Mistake('"max-arcs" is less than "included-arcs".', 'Raise it.', ['max-arcs']);
  if (options['extra-arc'] === undefined) return { mass, cost, arcs };
  const example = '{ mass: 1, cost: 3 }';
  const extra = mappingOf(options['extra-arc'], ['mass', 'cost'], example, ['extra-arc']);
  if (!isWithin(extra.mass, 0, 1000) || !isWithin(extra.cost, 0, 100_000))
    throw new Mistake('An extra arc needs a mass and a cost.', `Write it as ${example}.`, ['extra-arc']);
  return { mass, cost, arcs, 'extra-arc': { mass: extra.mass, cost: extra.cost }, 'max-arcs': most };
}

function fitLauncher(name: string, options: Options, entry: Entry): Fitting {
  const bands =
    options.bands === undefined
      ? [{ to: Number(options.radius), damage: checkDamage(options.damage, options.screens, ['damage']) }]
      : checkBands(options.bands, options.screens);
  const burst = burstOf(bands, options);
  const [range, strength, separation, reload, ammo] = ['range', 'strength', 'separation', 'reload', 'ammo'].map((key) =>
    Number(options[key]),
  );
  if (bands.some(({ damage }) => strength * Math.max(...readDamage(damage).values) > MOST_DAMAGE))
    throw new Mistake(`One burst could do over ${MOST_DAMAGE} damage.`, 'Use less damage or strength.', ['damage']);
  const defence = options['point-defence'] as LauncherData['defence'];
  const particle = options.nature === 'particle';
  const mounted = mount(name, mountingOf(options), entry.arcs);
  // Pilots suppose that a 6" burst always catches one ship, and a smaller one less often.
  const mean = (meanOf(burst, bands[0]) * strength * Math.min(1, bands.at(-1)!.to / 6)) / (reload + 1);
  return {
    name,
    ...mounted,
    worth: 3 * mounted.mass,
    menace: { bands: [{ to: Math.max(range, bands[0].to), mean }], limited: ammo > 0 },
    strike: strikeOf(burst, [{ ...bands[0], to: range + bands[0].to }], strength),
    oddsNote: `to one ship at the heart of the burst${defence === 'none' ? '' : ', before point defence'}`,
    data: { burst, range, strength, separation, reload, ammo, defence, particle } satisfies LauncherData,
  };
}

/** The general keys with these defaults, less any that the weapon works out for itself. */
function keysWith(defaults: Options, without: string[] = []): Keys {
  const kept = Object.entries(KEYS).filter(([name]) => !without.includes(name));
  return Object.fromEntries(kept.map(([name, key]) => [name, { ...key, default: defaults[name] ?? key.default }]));
}

const LAUNCHER = {
  policy:
    'A novice aims where enemies will be if they brake on nearing a foe and turn after passing it. A regular aims where it expects them, counts only the boxes that its other markers should leave, by their worth, and steers its own ships apart, and away from where they would be expected. Harm to a friend counts double. A launcher that must reload or can run dry waits for a shot worth a third of a sure hit.',
  gaps: 'Its worth rests on a guessing game: targets jink, and launchers do not learn their habits.',
};

export const blastSheet: Sheet = {
  ...LAUNCHER,
  title: 'Blast weapon',
  source: { document: BASE_GAME, heading: 'Turn sequence' },
  summary:
    'The general form of a placed weapon, for `extends`. A marker is placed before ships move, and afterwards damages every ship near it.',
  cost: 'As its keys say; by default mass 6 and 24 points, for one arc.',
  reading:
    'It needs a working firecon, but does not use it up. Each ship rolls its own damage. If point defence can stop it, the enemy in the burst with the most dice fires. Damage to friends is listed as the enemy’s own.',
  system: { keys: KEYS, hasArcs: true, fit: (entry) => fitLauncher('blast', entry.options, entry) },
};

export const nukeTorpedoSheet: Sheet = {
  ...LAUNCHER,
  title: 'Nuke torpedo',
  source: { document: NEW_RULES, heading: 'Nuke Torpedoes' },
  summary:
    'Each turn, places a marker within 30" in the fore arc. After movement, every ship within 3" takes 2d6. Markers must be over 3" apart.',
  cost: 'Mass 6, 24 points.',
  reading:
    'It ignores screens, takes armour first and hurts friends. Point defence cannot stop it. It needs a working firecon, as missiles do. The 3" gap holds between both sides’ markers.',
  switches: { 'point-defence': 'Point defence can shoot it down, as a More Thrust missile.' },
  system: {
    keys: keysWith({ separation: 3 }),
    hasArcs: true,
    fit(entry, context) {
      const { options } = entry;
      const foreOnly = options['included-arcs'] === 1 && options['extra-arc'] === undefined;
      if (foreOnly && (entry.arcs ?? 1) !== 1)
        throw new Mistake('A nuke torpedo bears only through the fore arc.', 'Write "arcs: [F]".', ['arcs']);
      const stoppable = context.reads('nuke-torpedo', 'point-defence') && options['point-defence'] === 'none';
      return fitLauncher('nuke torpedo', stoppable ? { ...options, 'point-defence': 'missile' } : options, entry);
    },
  },
};

const PLASMA_BOLT: Options = {
  'included-arcs': 3,
  radius: 6,
  damage: '1d6',
  screens: 'high-dice',
  reload: 1,
  'point-defence': 'plasma-bolt',
  nature: 'energy',
};

export const plasmaBoltSheet: Sheet = {
  ...LAUNCHER,
  title: 'Plasma bolt launcher',
  source: { document: BASE_GAME, heading: 'Alien systems' },
  summary:
    'Every other turn, places a bolt within 30". After movement, every ship within 6" takes 1d6 for each class, less point defence hits. Screen 1 cancels 6s, and screen 2 cancels 5s too.',
  cost: 'Mass 5 for each class, with three arcs. 3 points per mass.',
  reading: 'It takes armour first and hurts friends. It needs a working firecon, as missiles do.',
  gaps: 'Of the ships in the burst, only the best armed and its ADFC escorts fire at it.',
  trial: { line: { type: 'plasma-bolt', class: 2 } },
  system: {
    keys: {
      class: { whole: [1, 20], default: 1, about: 'the bolt’s strength' },
      ...keysWith(PLASMA_BOLT, ['mass', 'cost', 'strength', 'extra-arc', 'max-arcs']),
    },
    hasArcs: true,
    fit(entry) {
      const size = Number(entry.options.class);
      const sized = { strength: size, mass: 5 * size, cost: 15 * size, 'max-arcs': 6 };
      return fitLauncher(`class-${size} plasma bolt`, { ...entry.options, ...sized }, entry);
    },
  },
};
