/** The catalogue, and a scenario's own torpedoes, as `rules` describes them. */
import { z } from 'zod';
import type { RuleSheet, StandIn } from '../../../core/game.js';
import { PAGE_TORPEDOES } from '../data/page.js';
import { CIRCLING, noteOf, OPEN_WATER } from '../data/stand-ins.js';
import { sections } from '../input/schema.js';
import { openRulebook, type Rulebook, type Torpedo } from './rulebook.js';

type Draft = Pick<RuleSheet, 'id' | 'title' | 'summary' | 'usage'> & Partial<RuleSheet>;

export const TITLES = new Map([
  ['he-torpedo', 'HE torpedo'],
  ['ap-torpedo', 'AP torpedo'],
  ['plasma-torpedo', 'Plasma torpedo'],
  ['electrostatic-torpedo', 'Electrostatic torpedo'],
  ['subroc', 'SUBROC'],
  ['rocket-torpedo', 'Rocket propelled torpedo'],
  ['active-sonar', 'Active sonar'],
  ['circling', 'Circling torpedoes'],
]);
const ON_THE_PAGE = { origin: 'house', authorStatus: 'not recorded' } as const;
const INVENTED = { source: { document: 'Stand-in base game', heading: 'Krazy Ivan' } };

function sheetOf(draft: Draft, standIns: StandIn[] = []): RuleSheet {
  return {
    kind: 'procedure',
    origin: 'base',
    source: { document: 'Krazy Ivan', heading: 'Torpedoes' },
    authorStatus: null,
    cost: 'Free.',
    keys: [],
    reading: null,
    policy: null,
    switches: [],
    defaultReading: null,
    standIns: standIns.map(({ text }) => text),
    gaps: null,
    ...draft,
  };
}

function torpedoSheet(torpedo: Torpedo): RuleSheet {
  const { name: id, bands, activeTurns, chance, damage, armour } = torpedo.plan;
  const hit = damage
    ? `does ${torpedo.values.damage} damage against ${armour} armour`
    : 'rolls on the electrostatic table';
  const own = {
    origin: 'own',
    about: torpedo.values.about,
    source: { document: 'The scenario', heading: 'torpedoes' },
  } as const;
  const draft: Draft = {
    id,
    title: TITLES.get(id) ?? id,
    kind: 'system',
    ...(PAGE_TORPEDOES.has(id) ? ON_THE_PAGE : own),
    summary: `Bands end at ${bands.join('", ')}". Active for ${activeTurns} turns, with a base chance of ${chance}%. A hit ${hit}.`,
    cost: `${torpedo.values.cost} each.`,
    usage: `\`${id}: 6\` under a design's \`torpedoes\`. Change its figures under the scenario's \`torpedoes\`.`,
    policy: damage
      ? 'Launched when it promises the most damage of the types aboard.'
      : 'One at a time is kept running at each target in reach.',
  };
  return sheetOf(draft, noteOf(id, torpedo));
}

export function ownRules({ torpedoes }: Rulebook): RuleSheet[] {
  return [...torpedoes].filter(([id]) => !PAGE_TORPEDOES.has(id)).map(([, torpedo]) => torpedoSheet(torpedo));
}

export function catalogue(): RuleSheet[] {
  const book = openRulebook(z.object(sections).parse({}), () => {});
  const ofTorpedoes = (key: string): StandIn[] =>
    [...book.torpedoes].flatMap(([id, torpedo]) =>
      noteOf(id, torpedo, [key]).map(({ text }) => ({ rule: id, text: `${id}. ${text}` })),
    );
  const sonar = noteOf('sonar', book.sonar);
  return [
    ...[...book.torpedoes.values()].map(torpedoSheet),
    sheetOf({
      id: 'torpedo-lock',
      title: 'Locking on',
      summary:
        'On arrival, roll d100 at or under the base chance, +10 at short range, -10 at long, +20 on active sonar, +10 if the target is, less its stealth and 5 for each turn in the water.',
      usage: "Part of the game's procedure.",
      reading:
        'Range is taken at launch and sonar at the roll. The launch turn counts as 0. There is no automatic hit.',
    }),
    sheetOf(
      {
        id: 'wire-guidance',
        title: 'Wire-guided retries',
        summary: 'A wire-guided torpedo that fails rolls again in the next firing phase, if the firer holds its lock.',
        usage: "A torpedo's `wire-guided`.",
        reading:
          'It stays with its target and retries once a turn while active. Only the lock in the turn of a retry counts, not that during the run, and a lost one ends the retries for good.',
      },
      ofTorpedoes('wire-guided'),
    ),
    sheetOf(
      {
        id: 'circling',
        title: TITLES.get('circling')!,
        kind: 'option',
        ...ON_THE_PAGE,
        summary: 'A torpedo that fails may circle until it can take a new target.',
        usage: "A fleet's `circling`, and a torpedo's `circling-radius`.",
        reading:
          'It waits in place and attacks the nearest enemy in its radius, other than the one that it last missed.',
        policy: 'Whenever it cannot retry on the wire.',
      },
      [CIRCLING, ...ofTorpedoes('circling-radius')],
    ),
    sheetOf(
      {
        id: 'active-sonar',
        title: TITLES.get('active-sonar')!,
        kind: 'option',
        ...ON_THE_PAGE,
        summary: "Adds 20 to the chance of the boat's own torpedoes, and 10 to that of torpedoes aimed at it.",
        usage: "A fleet's `sonar`: `auto`, `active` or `passive`.",
        policy: 'On `auto`, while the boat has a torpedo in the water or may be able to launch one this turn.',
      },
      sonar,
    ),
    sheetOf(
      {
        id: 'sonar-acquisition',
        title: 'Acquiring a target',
        ...INVENTED,
        summary:
          'Each turn a boat rolls d100 for each enemy. It may launch at, and retry against, only those that it acquires.',
        usage: "The scenario's `sonar`.",
      },
      sonar,
    ),
    sheetOf(
      {
        id: 'submarine-armour',
        title: 'Armour',
        ...INVENTED,
        summary: 'Armour is taken off each damage roll, after being doubled or halved.',
        usage: '`armour` and `halved-armour` under `rules`.',
        defaultReading: 'armour: subtract, halved-armour: down',
        switches: [
          {
            name: 'armour: threshold',
            about: 'A roll that beats the armour does all its damage; any other does none.',
          },
          { name: 'halved-armour: up', about: 'Halved armour rounds up.' },
        ],
      },
      noteOf('armour', book.rules, ['armour', 'halved-armour']),
    ),
    sheetOf(
      {
        id: 'electrostatic-table',
        title: 'Electrostatic Damage Table',
        ...INVENTED,
        summary: "A D6 says which of the target's sonar, launching and movement are out next turn.",
        usage: "The scenario's `electrostatic-table`.",
      },
      noteOf('table', book.electrostatic),
    ),
    sheetOf(
      {
        id: 'submarine-turn',
        title: 'Turn sequence',
        ...INVENTED,
        summary: 'Sonar, submarine movement, firing, torpedo movement, then damage. Both sides act at once.',
        usage: "Part of the game's procedure.",
        defaultReading: 'parting-shots: false',
        switches: [
          { name: 'parting-shots: true', about: "A sunk side's torpedoes finish their runs, and may earn a draw." },
        ],
        gaps: 'Boats move along one line, with no depth or facing.',
      },
      [...noteOf('turn', book.rules, ['turn-sequence', 'parting-shots']), OPEN_WATER],
    ),
  ];
}
