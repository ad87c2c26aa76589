/** What a card says, as plain text in parts, so that its Markdown and its page say the same. */
import type { Card } from '../../analysis/card.js';
import type { LedgerRule } from '../../analysis/playtest/result.js';
import { edgeRange, matchupText, priceRange, worthText } from '../../analysis/price/figures.js';
import { counted, formatGain, formatNumber } from '../../stats/format.js';
import type { Status } from '../page/status.js';
import { describePilots } from '../../analysis/skill.js';

export type Fact = [label: string, text: string];

export type Part =
  | { heading: string }
  | { text: string; aside?: true }
  | { facts: Fact[] }
  | { list: string[] }
  /** The first `words` columns hold words, and the rest figures. */
  | { head: string[]; rows: string[][]; words: number }
  | { command: string };

export interface Content {
  title: string;
  /** The game, and where the rule is from. */
  origin: string;
  status: Status;
  parts: Part[];
}

const STATUSES: Record<LedgerRule['status'], Status> = {
  green: { sign: '✓', word: 'Green: validated', tone: 'good' },
  blue: { sign: '◆', word: 'Blue: in playtest', tone: 'playtest' },
  red: { sign: '✗', word: 'Red: failed its test', tone: 'bad' },
};

/** The ledger's colour, with whatever a reader must know before trusting it. */
function statusOf(rule: LedgerRule | undefined): Status {
  if (!rule) return { sign: '–', word: 'Not tested', tone: 'plain' };
  const { status, evidence, stale, override, gate } = rule;
  const usual = STATUSES[status];
  const failing = status === 'green' && gate.length > 0 && 'but it does not pass today';
  const doubt = [
    override && 'by override',
    !evidence && 'not tested',
    stale ? 'on stale evidence' : evidence && failing,
  ]
    .filter(Boolean)
    .join(', ');
  if (!doubt) return usual;
  if (status === 'blue') return { ...usual, word: `${usual.word}, ${doubt}` };
  return { sign: '?', word: `${usual.word.split(':')[0]}, ${doubt}`, tone: 'open' };
}

function textOf({ rule, altered, ranges }: Card): Part[] {
  const own = rule.about?.split(/\n+/).filter((line) => line.trim()) ?? [];
  // Beside an invention's own words and its range table, the summary adds nothing.
  const summary = own.length > 0 && ranges ? [] : [rule.summary.replaceAll('`', '')];
  const warning =
    "The scenario changes this rule's figures. The text describes the built-in rule; the figures below are the scenario's.";
  return [...own, ...summary, ...(altered ? [warning] : [])].map((text) => ({ text }));
}

function factsOf({ rule, mount, altered, currency }: Card): Part {
  const words = rule.cost.replaceAll('`', '');
  if (!mount) return { facts: [['Cost', words]] };
  const cost = `${formatNumber(mount.cost)}${currency ? ` ${currency.toUpperCase()}` : ''}`;
  if (mount.mass === null) return { facts: [['Cost', altered ? cost : words]] };
  const saysMore = !/^mass [\d.]+(,| and) (cost [\d.]+|[\d.]+ points)\.$/i.test(words);
  const facts: (Fact | false)[] = [
    mount.priced !== rule.id && ['Mount', mount.priced],
    ['Mass', formatNumber(mount.mass)],
    ['Cost', cost],
    saysMore && ['Fitting', words],
  ];
  return { facts: facts.filter((fact) => fact !== false) };
}

function rangesOf({ ranges, rangeUnit }: Card): Part[] {
  if (!ranges) return [];
  const { rolls, unit, defences, bands, notes } = ranges;
  const rows = bands.map((band) => [
    `to ${formatNumber(band.to)}`,
    ...band.rolls,
    ...band.means.map((mean) => formatNumber(mean, 2)),
  ]);
  const means = defences.length > 0 ? [`Under each defence is the exact mean ${unit}.`] : [];
  return [
    { heading: 'Range table' },
    { head: [`Range (${rangeUnit})`, ...rolls, ...defences], rows, words: 1 + rolls.length },
    { text: [...means, ...notes].join(' '), aside: true },
  ];
}

/** The price to list, what experts found, and the nearest rulebook system. A blue's reasons have their own advice. */
function adviceFacts(evidence: NonNullable<LedgerRule['evidence']>, stale: boolean): (Fact | false)[] {
  const { status, recommended, fair, confirmed, bySkill, loading, relative } = evidence;
  const advises = !stale && status !== 'blue' && fair !== null && fair.high >= 0;
  const experts = bySkill?.expert && `${confirmed ? 'agree' : 'disagree'}, and find ${worthText(bySkill.expert)}`;
  const match =
    advises && relative?.match !== undefined ? `. This is as good a buy at ${formatNumber(relative.match)}` : '';
  return [
    advises && recommended !== undefined && ['List it at', formatNumber(recommended)],
    loading !== undefined && ['Fitted', loading.words],
    confirmed !== undefined && ['Experts', experts ?? 'not asked, so it is unconfirmed'],
    relative !== undefined && [
      'Rulebook relative',
      `${relative.id}, listed at ${formatNumber(relative.listed)} and worth about ${formatNumber(relative.fair.estimate, 0)}${match}`,
    ],
  ];
}

function measuredFacts({ id, evidence, stale }: LedgerRule): Fact[] {
  if (!evidence) return [];
  const { status, reasons, listed, fair, bound, edge, best, worst, readings = [], fights, seed, date } = evidence;
  const found = `${status ?? 'no status'}${evidence.situational ? ', and situational' : ''}`;
  const worthless = fair && fair.high < 0 ? '. It is not worth the room that it takes.' : '';
  const range = bound === 'unknown' ? 'unknown' : fair && priceRange(fair, bound);
  const pilots = describePilots([{ skill: evidence.skill && evidence.skill[0] }]);
  const facts: (Fact | false)[] = [
    [stale ? 'Measured then' : 'Measured', [`${found}.`, ...reasons].join(' ')],
    fair !== null && [
      'Fair price',
      `${range}, against ${formatNumber(listed)} listed${stale ? ' then' : ''}${worthless}`,
    ],
    ...adviceFacts(evidence, Boolean(stale)),
    evidence.priced !== id && ['Priced', evidence.priced],
    ['Edge', edgeRange(edge)],
    ['Best', matchupText(best)],
    ['Worst', matchupText(worst)],
    readings.length > 0 && [
      'Other readings',
      readings.map(({ name, status, edge }) => `${name}: ${status ?? 'no status'} (${formatGain(edge)})`).join('; '),
    ],
    ['Test', `${counted(fights, 'fight')}, seed ${seed}, on ${date}`],
    pilots !== undefined && ['Pilots', pilots],
  ];
  return facts.filter((fact) => fact !== false);
}

function gamesText({ wins, losses, draws, otherRevisions, agreement }: LedgerRule['games']): string {
  const played = agreement ? `${wins} won, ${losses} lost, ${draws} drawn. ${agreement.summary}` : 'none.';
  return otherRevisions > 0 ? `${played} Not counted: ${counted(otherRevisions, 'game')} of other revisions.` : played;
}

function evidenceOf({ ledger }: Card): Part[] {
  if (!ledger) return [{ text: 'Not tested: no playtest ledger has this rule.' }];
  const { rule, builtIn, command } = ledger;
  const { evidence, needs, override, revision } = rule;
  const said = ['red', 'unproven', 'untested'];
  const caveats = [
    !evidence && 'Not tested: the ledger has no simulation of this rule.',
    override && `Made green by override of ${override.by} on ${override.date}: "${override.reason}".`,
    ...needs.filter(({ kind }) => !said.includes(kind)).map(({ text }) => text),
    builtIn && "From Shakedown's built-in ledger.",
  ].filter((text) => typeof text === 'string');
  const { against, hosts, opponents } = evidence?.request ?? {};
  const narrowed = [
    hosts && `fitted only to ${hosts.join(', ')}`,
    opponents && `fought only against ${opponents.join(', ')}`,
    against && `with ${against} as the yardstick`,
  ].filter(Boolean);
  const ownBands = Object.entries(evidence?.bands ?? {}).map((band) => band.join(' '));
  const facts: (Fact | false)[] = [
    ...measuredFacts(rule),
    narrowed.length > 0 && ['Not the usual test', narrowed.join('; ')],
    ownBands.length > 0 && ["The ledger's own bands", ownBands.join(', ')],
    ['Table games', gamesText(rule.games)],
    revision !== null && ['Revision', revision],
  ];
  const parts: Part[] = [...caveats.map((text) => ({ text })), { facts: facts.filter((fact) => fact !== false) }];
  if (!command) return parts;
  const legend =
    'The edge is how much more a fleet with the rule is worth, point for point, than one with a standard system in its place or without the option. Ranges are 95% intervals, for the luck of the dice alone.';
  const repeat = rule.stale ? 'To measure it as it is now:' : 'To repeat the test:';
  return [...parts, { text: `${legend} ${repeat}`, aside: true }, { command }];
}

function standInsOf({ rule, ranges, ledger }: Card): Part[] {
  const noted = [...(ranges?.standIns ?? []), ...(ledger?.rule.evidence?.standIns ?? [])];
  const others = noted
    .filter(({ text }) => !rule.standIns.includes(text))
    .map((one) => (one.rule === rule.id ? one.text : `${one.rule}: ${one.text}`));
  const list = [...new Set([...rule.standIns, ...others])].map((text) => text.replaceAll('`', ''));
  const text = 'These figures rest on what Shakedown had to invent or borrow, because its sources are silent.';
  return list.length > 0 ? [{ heading: 'Stand-ins' }, { text, aside: true }, { list }] : [];
}

export function contentOf(card: Card): Content {
  const { rule, gameTitle } = card;
  const { document, heading } = rule.source;
  const source = `Shakedown's summary of ${document}${heading ? `, under "${heading}"` : ''}`;
  const notes: Fact[] = [
    ['Our reading', rule.reading ?? ''],
    ['Not modelled', rule.gaps ?? ''],
  ];
  const given = notes.filter(([, text]) => text).map(([label, text]): Fact => [label, text.replaceAll('`', '')]);
  return {
    title: rule.title,
    origin: `${gameTitle} · ${rule.origin === 'own' ? 'A house rule' : source}`,
    status: statusOf(card.ledger?.rule),
    parts: [
      ...textOf(card),
      factsOf(card),
      ...rangesOf(card),
      { heading: 'Evidence' },
      ...evidenceOf(card),
      ...(given.length > 0 ? [{ heading: 'As simulated' }, { facts: given }] : []),
      ...standInsOf(card),
    ],
  };
}
