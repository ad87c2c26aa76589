/** A price in plain sentences: what to do, then the colour, then what else a designer should know. */
import type { Estimate } from '../../stats/estimate.js';
import { counted, formatGain, formatNumber } from '../../stats/format.js';
import { boundFrom, edgeRange, finerPrecision, priceRange, worthText } from './figures.js';
import type { GroupResult, PriceResult, RelativeResult, SkillResult } from './result.js';
import { isStalled } from './verdict.js';

type Findings = Omit<PriceResult, 'summary'>;

/** Two points of edge move an even fight by five or more, so a gap that wide between hulls is worth saying. */
const NOTABLE_GAP = 0.02;

const overlap = (a: Estimate, b: Estimate): boolean => a.low <= b.high && b.low <= a.high;

/** Whether the fights can bear any advice. A report stored before `enoughFights` was recorded does not say. */
function isSound({ enoughFights, usesPerFight, contexts, bands }: Findings): boolean {
  return enoughFights !== false && usesPerFight > 0 && !isStalled(contexts, bands);
}

/** The price to list, or why none is advised. Undefined for a free rule. */
function adviceText(result: Findings): string | undefined {
  const { fair, listed, recommended, fairRange } = result;
  if (result.enoughFights === false) return 'Too few fights: these figures are only a rough guide.';
  if (!fair || recommended === undefined) return undefined;
  if (!isSound(result)) return 'These fights cannot say what to list it at.';
  const have = `(you have ${formatNumber(listed)})`;
  if (fair.high < 0)
    return `Make it lighter or stronger: even at no cost ${have} it is not worth the room that it takes.`;
  if (recommended === null || !fairRange)
    return 'No price can be advised, as no fleet that can be fielded made an even fight. Try another --host or --opponent.';
  const [price, low, high] = [recommended, fairRange.low, fairRange.high].map((value) => formatNumber(value));
  const range = low === high ? 'No other whole price would be fair.' : `Between ${low} and ${high} would be fair.`;
  return `${recommended === listed ? `Keep it at ${price}` : `List it at ${price} ${have}`}. ${range}`;
}

function headline({ title, kind, fair, edge, listed, bound, fairMass, mass }: Findings): string {
  if (!fair)
    return kind === 'terrain'
      ? `${title} tilts an even fight by ${edgeRange(edge)}.`
      : `${title} is free, and gives the side that may use it an edge of ${edgeRange(edge)}.`;
  if (bound === 'unknown') return `${title} is listed at ${formatNumber(listed)}, and its worth could not be measured.`;
  const weight = fairMass
    ? ` At the same points per mass it should weigh ${priceRange(fairMass, bound)}, against ${formatNumber(mass)}.`
    : '';
  return `${title} is worth ${priceRange(fair, bound)} points, and is listed at ${formatNumber(listed)}: an edge of ${edgeRange(edge)}.${weight}`;
}

function colour({ status, situational, reasons }: Findings): string {
  const aside = situational ? ', and situational (fair on average, but not in every matchup)' : '';
  return `${status === null ? 'No status' : `It is ${status}${aside}`}. ${reasons.join(' ')}`;
}

/** `enough`: the experts had fights enough to give a colour. */
export function describeDisagreement(skill: string, first: SkillResult, experts: SkillResult, enough: boolean): string {
  const found = (one: SkillResult): string => `${worthText(one)} (${one.status})`;
  const figures = `It depends on how well it is flown: ${skill}s find ${found(first)}, and experts ${found(experts)}.`;
  const fights = counted(experts.fights, 'fight');
  if (!enough) return `${figures} The experts had only ${fights}, too few for a colour: raise --fights.`;
  if (!overlap(first.edge, experts.edge))
    return `${figures} Price it for the players that you expect, or change the rule so that skill matters less to it.`;
  // More fights by experts would not mend a blue of the first pilots' own.
  return first.status === 'blue'
    ? `${figures} The two figures overlap, so the difference may be only the dice.`
    : `${figures} The two figures overlap, so this may be only the experts' few fights (${formatNumber(experts.fights)}): run it again with --confirm-precision ${finerPrecision(experts.edge)}.`;
}

/** A disagreement is among the reasons already. */
function confirmation({ confirmed, bySkill, status }: Findings): string | undefined {
  if (!bySkill || confirmed === false) return undefined;
  if (!bySkill.expert) return 'Unconfirmed: expert pilots have not flown it. Add --confirm to ask them.';
  const found = worthText(bySkill.expert);
  if (status === null) return `Experts find ${found}.`;
  return status === 'blue'
    ? `Experts leave it blue too: they find ${found}.`
    : `Confirmed by experts, who find ${found}.`;
}

function bookPrice({ listed, fair, edge }: RelativeResult): string {
  if (boundFrom(edge) || fair.low <= 0) return '';
  if (fair.low <= listed && listed <= fair.high) return ', so the book’s price may well be right';
  const gap = Math.round(100 * Math.abs(1 - listed / fair.estimate));
  return `, so the book has it about ${gap}% too ${listed < fair.estimate ? 'cheap' : 'dear'}`;
}

function besideRelative({ match }: RelativeResult, listed: number): string {
  if (!match) return '';
  const { price, recommended, fairRange } = match;
  if (price.high < 0) return ' Even at no cost, this would be the worse buy.';
  const equal = `the two are as good a buy with this at ${priceRange(price, undefined)}`;
  return fairRange.low <= listed && listed <= fairRange.high
    ? ` Beside it, your ${formatNumber(listed)} is about right: ${equal}.`
    : ` To match the book instead, list this at ${formatNumber(recommended)}: ${equal}.`;
}

function relativeText(result: Findings): string | undefined {
  const { relative, listed } = result;
  if (!relative) return undefined;
  const named = `Its nearest rulebook relative is ${relative.title}${relative.priced === relative.id ? '' : ` (${relative.priced})`}, listed at ${formatNumber(relative.listed)}`;
  if (relative.isYardstick) return `${named}. That is the yardstick, so the figures above already compare the two.`;
  const worth = `${named} and worth ${worthText(relative)} by the same measure`;
  return isSound(result) ? `${worth}${bookPrice(relative)}.${besideRelative(relative, listed)}` : `${worth}.`;
}

function bestCase({ breakdown: { opponent } }: Findings): string | undefined {
  if (opponent.length < 2) return undefined;
  const worth = ({ fair, edge }: GroupResult): number => (fair ?? edge).estimate;
  const [worst, best] = [0, -1].map((end) => opponent.toSorted((a, b) => worth(a) - worth(b)).at(end)!);
  const rest = overlap(best.fair ?? best.edge, worst.fair ?? worst.edge)
    ? 'No opponent is clearly better for it than another.'
    : `Its worst is against ${worst.name}: ${worthText(worst)}.`;
  return `Its best case is against ${best.name}: ${worthText(best)}. ${rest}`;
}

function numbersNote({ loadings = [], loading }: Findings): string | undefined {
  if (loadings.length < 2) return undefined;
  const [light, heavy] = loadings;
  const trend = overlap(light.fair!, heavy.fair!)
    ? ''
    : `Its worth ${heavy.fair!.estimate > light.fair!.estimate ? 'grows' : 'falls'} with numbers. `;
  const priced = loading === 'light' ? light : heavy;
  return `${trend}Each is worth ${worthText(light)} ${light.words}, and ${worthText(heavy)} ${heavy.words}. The price is for fitting it ${priced.words}.`;
}

function hullNote({ breakdown: { host }, bound }: Findings): string | undefined {
  const [least, most] = [0, -1].map((end) => host.toSorted((a, b) => a.edge.estimate - b.edge.estimate).at(end)!);
  if (bound || !least.fair || most.edge.low - least.edge.high < NOTABLE_GAP) return undefined;
  const [low, high] = [least, most].map(({ name, edge }) => `${formatGain(edge.estimate)} on the ${name} hull`);
  return `No one price suits every hull: its edge is ${low} and ${high}.`;
}

function readingsNote({ readings, status }: Findings): string | undefined {
  if (readings.length === 0) return undefined;
  const differing = readings.filter((reading) => reading.status !== status);
  return differing.length === 0
    ? 'The status is the same under every rival reading.'
    : `The status depends on the reading: ${differing.map(({ name, status }) => `"${name}" is ${status}`).join(', ')}.`;
}

export function summaryLines(result: Findings): string[] {
  // Rival readings are flown without experts, so they are compared with the colour that the same pilots gave.
  const first = Object.values(result.bySkill ?? {}).find((one) => one !== null);
  return [
    adviceText(result),
    headline(result),
    colour(result),
    confirmation(result),
    relativeText(result),
    ...(result.enoughFights === false || result.bound === 'unknown'
      ? []
      : [bestCase(result), numbersNote(result), hullNote(result)]),
    readingsNote(first ? { ...result, status: first.status } : result),
    result.standIns.length > 0 ? 'It rests on stand-in numbers.' : undefined,
  ].filter((line) => line !== undefined);
}

/** For a list of prices: what to do about one, and how far to trust it. Empty if there is nothing to say. */
export function todoOf(result: Findings): string {
  const { status, reasons, confirmed, bySkill, enoughFights } = result;
  if (enoughFights === false) return status === null ? adviceText(result)! : reasons.join(' ');
  const trust = bySkill && confirmed === null ? 'Unconfirmed: "price --confirm" asks expert pilots.' : undefined;
  return [adviceText(result), ...(status === 'blue' ? reasons : []), trust].filter(Boolean).join(' ');
}

export function summarise(result: Findings): string {
  return summaryLines(result).join(' ');
}
