/** The red, blue and green board of each ledger. */
import type { LedgerRule } from '../../analysis/playtest/result.js';
import { evidenceNotes } from '../../analysis/playtest/words.js';
import { matchupText } from '../../analysis/price/figures.js';
import type { LedgerReport } from '../../analysis/results.js';
import { counted, formatGain } from '../../stats/format.js';
import { originNote } from '../page/figure.js';
import { asides, fold } from '../page/fold.js';
import { html, type Markup } from '../page/markup.js';
import { badge, COLOURS } from '../page/status.js';
import {
  edgeText,
  gistOf,
  isTested,
  ledgerName,
  listedAndWorth,
  marksOf,
  originOf,
  mispricing,
  type Tested,
} from './ledger.js';
import { tallySentence, type Summary, type Finding, type Part, type Section, tally } from './section.js';

const MEANINGS = {
  red: 'Failed its test',
  blue: 'Still in playtest',
  green: 'Validated',
} as const;
const BRIEFLY = { red: 'failed', blue: 'in playtest', green: 'validated' } as const;
const NOT_UPDATED = 'A report does not update the ledger: “shakedown playtest test” does.';
const STATUSES = ['red', 'blue', 'green'] as const;

type Anchors = Map<LedgerRule, string>;

export function ruleAnchors({ ledgers = [], anchors = '' }: Part): Anchors {
  return new Map(
    ledgers.flatMap(({ board }, ledger) =>
      board.rules.map((rule, index) => [rule, `${anchors}rule-${ledger + 1}-${index + 1}`] as const),
    ),
  );
}

function yardstickCaveat({ board: { builtIn, rules } }: LedgerReport): string {
  const caveat = 'Prices are measured against one yardstick, a system whose listed cost is taken as fair.';
  const printed = builtIn ? rules.filter(({ origin }) => origin === 'base') : [];
  const red = printed.filter(({ status }) => status === 'red').length;
  return red > 0
    ? `${caveat} By it, ${red} of the ${printed.length} rulebook systems here are red too, so judge a rule beside its nearest relative.`
    : `${caveat} The game's other prices may be out of line with it too.`;
}

/** Of the rules that are too cheap, and of those that are too dear, the one with the largest edge. */
function worst({ board: { rules } }: LedgerReport, anchors: Anchors): Finding[] {
  const red = rules.filter(isTested).filter(({ status, measured }) => status === 'red' && measured === 'red');
  const size = ({ evidence }: Tested): number => Math.abs(evidence.edge.estimate);
  return (['cheap', 'dear'] as const).flatMap((side) => {
    const wrong = red.filter((rule) => mispricing(rule) === side).sort((a, b) => size(b) - size(a));
    return wrong.slice(0, 1).map((rule) => ({
      status: { sign: side === 'cheap' ? '▲' : '▼', word: `Too ${side}`, tone: 'bad' },
      name: rule.title,
      anchor: anchors.get(rule)!,
      before: wrong.length > 1 ? `${counted(wrong.length, 'rule')}. Among the worst, ` : undefined,
      text: `${listedAndWorth(rule.evidence)}.`,
      marks: marksOf(rule),
    }));
  });
}

function summaryOf(ledger: LedgerReport, anchors: Anchors): Summary {
  const { rules } = ledger.board;
  if (rules.length === 0) return { headline: `There are no rules in ${ledgerName(ledger)}.`, findings: [] };
  const count = (test: (rule: LedgerRule) => boolean): number => rules.filter(test).length;
  const colours = tally(
    STATUSES.map((colour) => [
      count(({ status }) => status === colour),
      `is ${colour} (${BRIEFLY[colour]})`,
      `are ${colour} (${BRIEFLY[colour]})`,
    ]),
  );
  const doubts = tally([
    [count(({ stale }) => stale), 'has stale evidence', 'have stale evidence'],
    [count(({ evidence }) => !evidence), 'has no test on record', 'have no test on record'],
  ]);
  const failing = rules.flatMap((rule): Finding[] =>
    rule.gate.length === 0
      ? []
      : [
          {
            status: { sign: '!', word: 'Needs action', tone: 'bad' },
            name: rule.title,
            anchor: anchors.get(rule)!,
            text: `: ${rule.gate.join(' ')}`,
          },
        ],
  );
  const headline =
    rules.length === 1
      ? `The one rule in ${ledgerName(ledger)} is ${rules[0].status} (${BRIEFLY[rules[0].status]})${doubts.replace(/^1/, ', and')}.`
      : tallySentence(`${counted(rules.length, 'rule')} in ${ledgerName(ledger)}`, colours) + (doubts && ` ${doubts}.`);
  return {
    headline,
    findings: [...failing.slice(0, 1), ...worst(ledger, anchors), ...failing.slice(1)],
    caveat: rules.some(({ evidence }) => evidence?.fair)
      ? yardstickCaveat(ledger)
      : rules.some(({ evidence }) => !evidence)
        ? NOT_UPDATED
        : undefined,
  };
}

function testNotes({ evidence, stale }: Tested): string[] {
  const { date, priced, edge, bound, best, worst, readings = [] } = evidence;
  return [
    `${stale ? 'Before the change, tested' : 'Tested'} on ${date} as ${priced}: its edge was ${edgeText(edge, bound)}. ` +
      `It did best ${matchupText(best)} and worst ${matchupText(worst)}.`,
    ...readings.map(
      ({ name, status, edge }) => `Read as “${name}”: ${status ?? 'no status'}, edge ${formatGain(edge)}.`,
    ),
  ];
}

function ruleFold(rule: LedgerRule, ledger: LedgerReport, id: string): Markup {
  const { title, status, needs, gate, override, authorStatus, games } = rule;
  const said = [
    ...(override ? [`Green by override of ${override.by} on ${override.date}: “${override.reason}”`] : []),
    ...new Set([...gate, ...needs.map(({ text }) => text)]),
    ...(status === 'blue' && needs.length === 0 ? ['It is ready to promote.'] : []),
  ];
  const notes = [
    ...evidenceNotes(rule),
    ...(isTested(rule) ? testNotes(rule) : []),
    ...(!rule.evidence || rule.stale ? [NOT_UPDATED] : []),
    games.agreement
      ? `Table games: ${games.wins} won, ${games.losses} lost, ${games.draws} drawn. ${games.agreement.summary}`
      : 'No table game of this revision is recorded.',
    ...(authorStatus === null ? [] : [`Its author's status: ${authorStatus}.`]),
  ];
  const marks = [...(rule.origin === 'base' ? ['rulebook'] : []), ...marksOf(rule)];
  return fold(
    { id, title, about: rule.does, gist: rule.evidence ? gistOf(rule.evidence) : 'not tested', marks },
    html`${said.length > 0 && html`<p>${said.join(' ')}</p>`} ${asides(notes)}
    ${isTested(rule) && originNote(originOf(rule, ledger))}`,
  );
}

function boardOf(ledger: LedgerReport, anchors: Anchors, alone: boolean): Markup {
  const { rules } = ledger.board;
  const groups = STATUSES.map((colour) => {
    const members = rules.filter(({ status }) => status === colour).sort((a, b) => (a.title < b.title ? -1 : 1));
    if (members.length === 0) return false;
    return html`<div class="card colour ${colour}">
      <h3>${badge(COLOURS[colour])} ${MEANINGS[colour]}: ${counted(members.length, 'rule')}</h3>
      <div class="rules">${members.map((rule) => ruleFold(rule, ledger, anchors.get(rule)!))}</div>
    </div>`;
  });
  const played = rules.some(({ games }) => games.agreement);
  return html`${!alone && html`<h3>From ${ledgerName(ledger)}</h3>`}
    <p class="aside">
      ${yardstickCaveat(ledger)} Costs are in points. A rule's edge is how much more a fleet with it is worth, point for
      point. ${!played && 'No table game is recorded, so these figures rest on simulation alone.'}
      <span class="onward">Open a rule for its evidence.</span>
    </p>
    ${groups}`;
}

export const board: Section = {
  id: 'board',
  label: 'Board',
  title: 'The red, blue and green board',
  summaries: (part) => (part.ledgers ?? []).map((ledger) => summaryOf(ledger, ruleAnchors(part))),
  evidence: async (part) =>
    part.ledgers?.map(
      (ledger, _, all) => ledger.board.rules.length > 0 && boardOf(ledger, ruleAnchors(part), all.length === 1),
    ),
};
