/** The one thing to do next for a rule, from what it lacks for green. */
import type { Estimate } from '../../stats/estimate.js';
import { formatGain, formatNumber } from '../../stats/format.js';
import { boundFrom, edgeRange, finerPrecision, priceRange } from '../price/figures.js';
import type { Bands } from '../price/result.js';
import { fairBand } from '../price/verdict.js';
import { EXPERT, REGULAR } from '../skill.js';
import type { Commands } from './commands.js';
import type { Lack } from './ledger.js';
import type { LedgerRule } from './result.js';

export interface Step {
  id: string;
  title: string;
  status: LedgerRule['status'];
  /** For `change`, the command comes after the designer's edit. */
  action: 'promote' | 'test' | 'play' | 'change' | 'look' | 'none';
  /** What to do, and why. */
  text: string;
  command: string;
  /** For a test that is finer than usual: what its command asks for, as the options of `playtestTest`. */
  finer?: { precision?: number; fights?: number; confirmPrecision?: number };
}

interface Setting {
  bands: Bands;
  builtIn: boolean;
  commands: Commands;
  /** Whether it is free, and a side may decline it. */
  isOption: (rule: LedgerRule) => boolean;
}

type Advice = Pick<Step, 'action' | 'text' | 'command' | 'finer'>;
type Shown = NonNullable<LedgerRule['evidence']>;

const RETESTS: Partial<Record<Lack, string>> = {
  untested: 'Test it: it has not been tested.',
  stale: 'Test it again: something has changed since its last test.',
  loosened: 'Test it in full: its last test was less precise than green needs.',
  novices: 'Test it again: novices flew its last test, and they misjudge many rules.',
};
const UNTRIED = {
  stalled: 'Too many of its fights had no winner.',
  unused: 'It never came into play.',
};

const fractionOf = (percent: string): number => Number((parseFloat(percent) / 100).toPrecision(12));

const within = ({ low, high }: Estimate, centre: number, band: number): boolean =>
  low >= centre - band && high <= centre + band;

function play(id: string, why: string, commands: Commands): Advice {
  const command = commands.playtest('next', id, ['--html', 'pack.html']);
  return { action: 'play', text: `Play it: ${why}`, command };
}

function change(id: string, what: string, commands: Commands): Advice {
  return { action: 'change', text: `${what} Then test it again.`, command: commands.test(id) };
}

function redAdvice({ fair, edge, listed, recommended }: Shown, bands: Bands): string {
  if (fair && recommended !== undefined && recommended !== listed && recommended > 0)
    return `List it at ${formatNumber(recommended)} points, not ${formatNumber(listed)}.`;
  return `Make it ${edge.low > bands.edge || (fair && fair.low > listed) ? 'weaker' : 'stronger'}: its edge is ${edgeRange(edge)}.`;
}

/** For a rule that the first pilots left blue. Undefined if they gave it a colour. */
function blueAdvice(rule: LedgerRule, evidence: Shown, { bands, commands, isOption }: Setting): Advice | undefined {
  const { id } = rule;
  const { edge, fair, listed, best, worst, situational, untried, asked, bySkill } = evidence;
  if ((bySkill?.[REGULAR]?.status ?? evidence.status) !== 'blue') return undefined;
  if (untried ?? boundFrom(edge)) {
    const why = untried ? UNTRIED[untried] : 'No fleet made an even fight with it.';
    const text = `${why} See against whom, and then choose better enemies with "playtest add --opponent".`;
    return { action: 'look', text, command: commands.price(id, ['--details']) };
  }
  const isFair = within(edge, 0, bands.edge) && (!fair || within(fair, listed, fairBand(listed, bands)));
  if (!fair && edge.low <= 0 && !situational && isOption(rule))
    return play(id, 'the simulated pilots get no clear gain from it, and players may do better.', commands);
  if (situational) {
    const { host, opponent, edge: tilt } = best.edge > -worst.edge ? best : worst;
    const where = `It is fair on average, but its edge on the ${host} hull against ${opponent} is ${formatGain(tilt)}.`;
    return change(
      id,
      `${where} ${tilt > 0 ? 'Weaken' : 'Strengthen'} it there, or limit which ships may have it.`,
      commands,
    );
  }
  const found = fair
    ? `worth ${priceRange(fair, undefined)} points, and listed at ${formatNumber(listed)}`
    : `an edge of ${edgeRange(edge)}`;
  if (asked?.precision !== undefined && !isFair) {
    const nudge = `Make it a little ${edge.estimate > 0 ? 'weaker' : 'stronger'}${fair ? ', or change its cost' : ''}`;
    return change(id, `${nudge}: even a finer test left it on the limit for green (${found}).`, commands);
  }
  const why = isFair
    ? 'it is fair on average, but some matchups are still in doubt'
    : `it is too near the limit for green to call (${found})`;
  const [precision, fights] = [finerPrecision(edge), Math.max(250_000, 8 * evidence.fights)];
  const command = commands.test(id, ['--precision', precision, '--fights', String(fights)]);
  return {
    action: 'test',
    text: `Test it more finely: ${why}.`,
    command,
    finer: { precision: fractionOf(precision), fights },
  };
}

function expertAdvice(id: string, { bySkill = {} }: Shown, commands: Commands): Advice {
  const [regular, expert] = [bySkill[REGULAR]?.edge, bySkill[EXPERT]?.edge];
  if (!regular || !expert || regular.low > expert.high || expert.low > regular.high)
    return play(id, 'its worth depends on how well it is flown, so your own players must decide.', commands);
  const command = commands.test(id, ['--confirm-precision', finerPrecision(expert)]);
  return {
    action: 'test',
    text: 'Give the experts more fights: they had too few to confirm its colour.',
    command,
    finer: { confirmPrecision: fractionOf(finerPrecision(expert)) },
  };
}

function adviceFor(rule: LedgerRule, setting: Setting): Advice {
  const { bands, builtIn, commands } = setting;
  const { id, status, needs, evidence } = rule;
  const need = (...kinds: string[]): (typeof needs)[number] | undefined =>
    needs.find(({ kind }) => kinds.includes(kind));
  if (need('missing')) {
    const text = `${need('missing')!.text} Restore it, or take it out of the ledger.`;
    return { action: 'look', text, command: commands.playtest('status', id) };
  }
  const retest = need(...Object.keys(RETESTS));
  if (retest || !evidence) return { action: 'test', text: RETESTS[retest!.kind]!, command: commands.test(id) };
  if (need('disagrees')) {
    const text = 'Its table games disagree with the simulation. Check that the rule is written as it was played.';
    return { action: 'look', text, command: commands.playtest('status', id) };
  }
  if (need('red')) return change(id, redAdvice(evidence, bands), commands);
  if (evidence.status === null)
    return play(
      id,
      'it rests on invented figures, so only table games, and then an override, can make it green.',
      commands,
    );
  if (need('unproven')) return blueAdvice(rule, evidence, setting) ?? expertAdvice(id, evidence, commands);
  if (need('unconfirmed'))
    return {
      action: 'test',
      text: 'Test it again with experts, who have not confirmed it.',
      command: commands.test(id),
    };
  const games = need('games', 'stand-ins');
  if (games) return play(id, games.text.replace(/^It/, 'it'), commands);
  if (status === 'green')
    return { action: 'none', text: 'It is green, and needs nothing.', command: commands.playtest('status', id) };
  const text = builtIn
    ? 'It passes. To promote it, enter it in a ledger of your own.'
    : 'Promote it: it lacks nothing.';
  return { action: 'promote', text, command: commands.promote(id) };
}

export function stepFor(rule: LedgerRule, setting: Setting): Step {
  const { id, title, status } = rule;
  return { id, title, status, ...adviceFor(rule, setting) };
}
