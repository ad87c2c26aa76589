/**
 * An evolutionary search for strong fleets. Each round's newcomers race: all get a few fights, and the best of them more.
 * The leaders of each style are kept and varied, so that one early find does not crowd out a better kind of fleet.
 */
import type { Candidate, Contender, Market } from '../../core/market.js';
import { attempt } from '../../core/problems.js';
import { oneOf, seededRandom, type Random } from '../../core/random.js';
import { streamOf } from '../../run/stream.js';
import { NO_FIGHTS, pooled, type Arena, type Sums } from './arena.js';

export interface SearchRequest {
  budget: number;
  opponents: Contender[];
  /** In ship-turns. It stops after the round that passes this, and then races its leaders once more. */
  work: number;
  /** The most fleets to return. */
  fleets: number;
  /** Searches with different names have different choices and dice. It is also shown as progress. */
  name: string;
  /** Legal fleets to try among the first. */
  starters?: Candidate[];
}

export interface Found {
  /** Strongest first, and each of another style. They were chosen on the search's dice, so score them on others. */
  fleets: Candidate[];
  tried: number;
}

interface Entrant {
  candidate: Candidate;
  /** The shares of its systems' mass, by family. */
  style: Map<string, number>;
  /** Against every opponent, at the present odds. */
  sums: Sums;
}

/** Each round is about this share of the work, within the bounds on its newcomers. */
const ROUNDS = 30;
const NEWCOMERS = { least: 16, most: 48, work: 16_000 };
/** Against each opponent. The first heat meets only two of them. */
const FIGHTS = { first: 3, second: 6, leaders: 8, final: 40 };
const SHARE_PROMOTED = 0.25;
/** The opening tries each system this often, unless that would pass its share of the work. */
const OPENING = { draws: 4, share: 0.35 };
const FRESH_SHARE = 0.12;
/** Random fleets try a system on poor hulls as often as good ones, so each is also tried in turn on the leaders'. */
const REARMED_SHARE = 0.3;
const MATED_SHARE = 0.08;
const KEPT = { styles: 6, ofEach: 3 };
/** Two fleets are of one style if they give more than this share to the same families of system. */
const SAME_STYLE = 0.5;
/** When the leader wins this often, wins no longer tell fleets apart, so the opponents are given more points. */
const ODDS = { saturated: 0.85, step: 1.25, most: 4 };

/** From -1 to 1. The margin says more than the result does, and still moves when every fight is won or lost. */
function meritOf({ fights, score, lost }: Sums): number {
  return fights === 0 ? -Infinity : (2 * (lost[1] - lost[0]) + (2 * score - fights)) / (3 * fights);
}

/** A stable sort, so ties keep their order. */
function ranked<T extends { sums: Sums }>(entrants: T[]): T[] {
  return entrants.filter(({ sums }) => sums.fights > 0).sort((a, b) => meritOf(b.sums) - meritOf(a.sums));
}

function styleOf(candidate: Candidate, market: Market): Entrant['style'] {
  const systems = market.parts(candidate).filter(({ family }) => family !== undefined);
  // By mass, since a bargain takes few of a fleet's points.
  const total = systems.reduce((sum, { count, mass }) => sum + count * (mass || 1), 0);
  const style = new Map<string, number>();
  for (const { family, count, mass } of systems)
    style.set(family!, (style.get(family!) ?? 0) + (count * (mass || 1)) / total);
  return style;
}

/** Best first, as each style's members are. */
function byStyle(entrants: Entrant[]): Entrant[][] {
  const styles: Entrant[][] = [];
  for (const entrant of ranked(entrants)) {
    const shared = ([{ style }]: Entrant[]): number =>
      [...style].reduce((sum, [family, share]) => sum + Math.min(share, entrant.style.get(family) ?? 0), 0);
    const members = styles.find((others) => shared(others) > SAME_STYLE);
    if (members) members.push(entrant);
    else styles.push([entrant]);
  }
  return styles;
}

/** The opponents with more points. Undefined if one of them cannot be bought so. */
export function enlarged(opponents: Contender[], odds: number, market: Market): Contender[] | undefined {
  if (!opponents.every((opponent) => 'name' in opponent)) return undefined;
  return attempt(
    [],
    () => {},
    () => opponents.map(({ name, points }) => market.named(name, Math.round(points * odds))),
  );
}

class Search {
  readonly seen = new Set<string>();
  private readonly random: Random;
  private styles: Entrant[][] = [];
  private opponents: Contender[];
  private odds = 1;
  private drawn = 0;
  private rearmings = 0;

  constructor(
    private readonly arena: Arena,
    private readonly request: SearchRequest,
  ) {
    this.random = seededRandom(arena.options.seed, streamOf(request.name));
    this.opponents = request.opponents;
  }

  private propose(isOpening: boolean): Candidate {
    const { random, styles } = this;
    const { market } = this.arena;
    const { budget } = this.request;
    if (isOpening || styles.length === 0) {
      const { wares } = market;
      const turn = this.drawn++;
      // Every fourth has no system chosen for it, and is the likelier to be a mixed fleet.
      return market.random(budget, random, turn % 4 === 3 ? undefined : wares[(turn - (turn >> 2)) % wares.length]);
    }
    if (random() < FRESH_SHARE) return market.random(budget, random);
    const parent = (): Candidate =>
      oneOf(styles[Math.floor(random() ** 2 * styles.length)], () => random() ** 2).candidate;
    if (random() < REARMED_SHARE && market.wares.length > 0) {
      const rearmed = market.rearm(parent(), market.wares[this.rearmings++ % market.wares.length], budget, random);
      if (rearmed) return rearmed;
    }
    const child = market.vary(parent(), budget, random, random() < MATED_SHARE ? parent() : undefined);
    return random() < 0.4 ? market.vary(child, budget, random) : child;
  }

  private async race(
    entrants: Entrant[],
    opponents: Contender[],
    fights: number,
    heat: string,
    label: string,
  ): Promise<Sums[]> {
    const dice = `${this.request.name} ${heat}`;
    const matches = entrants.map(({ candidate }) => ({ fleet: candidate, opponents, fights, dice }));
    const results = await this.arena.fight(label, matches);
    return results.map((all) => (all.every((sums) => sums.fights > 0) ? pooled(all) : NO_FIGHTS));
  }

  private async extend(entrants: Entrant[], fights: number, heat: string, label: string): Promise<void> {
    const results = await this.race(entrants, this.opponents, fights, heat, label);
    entrants.forEach((entrant, index) => (entrant.sums = pooled([entrant.sums, results[index]])));
  }

  /** False if it found no fleet that is new. */
  async round(round: number, progress: number): Promise<boolean> {
    const { market } = this.arena;
    const { work, name, starters = [], opponents: even } = this.request;
    const label = `${name} ${Math.floor(100 * progress)}%`;
    const size = Math.min(NEWCOMERS.most, Math.max(NEWCOMERS.least, Math.round(work / ROUNDS / NEWCOMERS.work)));
    const isOpening = progress < OPENING.share && this.drawn < OPENING.draws * Math.max(market.wares.length, size);
    const proposed = [...(round === 0 ? starters : []), ...Array.from({ length: size }, () => this.propose(isOpening))];
    const newcomers = proposed.flatMap((candidate) => {
      const key = JSON.stringify(candidate);
      if (this.seen.has(key)) return [];
      this.seen.add(key);
      return [{ candidate, style: styleOf(candidate, market), sums: NO_FIGHTS }];
    });

    const pair = this.opponents.filter((_, index, all) => (index + round) % all.length < 2);
    const first = await this.race(newcomers, pair, FIGHTS.first, `${round} first`, label);
    const promoted = ranked(newcomers.map((entrant, index) => ({ entrant, sums: first[index] })))
      .slice(0, Math.ceil(SHARE_PROMOTED * size))
      .map(({ entrant }) => entrant);
    await this.extend(promoted, FIGHTS.second, `${round} second`, label);
    // Leaders are fought again, or one that had been lucky would lead for ever.
    const all = [...this.styles.flat(), ...promoted];
    const leaders = byStyle(all)
      .slice(0, KEPT.styles)
      .map(([leader]) => leader);
    const unsure = leaders.filter(({ sums }) => sums.fights < FIGHTS.final * this.opponents.length);
    await this.extend(unsure, FIGHTS.leaders, `${round} leaders`, label);
    this.styles = byStyle(all)
      .slice(0, Math.max(KEPT.styles, this.request.fleets))
      .map((members) => members.slice(0, KEPT.ofEach));

    const best = this.styles.at(0)?.[0].sums;
    const isSaturated = best && best.score > ODDS.saturated * best.fights && this.odds * ODDS.step <= ODDS.most;
    const stronger = isSaturated && enlarged(even, this.odds * ODDS.step, market);
    if (stronger) {
      this.odds *= ODDS.step;
      this.opponents = stronger;
      for (const entrant of this.styles.flat()) entrant.sums = NO_FIGHTS;
      await this.extend(this.styles.flat(), FIGHTS.second, `${round} odds`, label);
      this.styles = byStyle(this.styles.flat());
    }
    return newcomers.length > 0;
  }

  /** The question was about equal points, so those count as much as the odds at which the search ended. */
  async finish(): Promise<Candidate[]> {
    const { fleets, opponents, name, work } = this.request;
    const finalists = this.styles
      .slice(0, fleets + 1)
      .flatMap((members, place) => members.slice(0, place === 0 ? undefined : 2));
    const share = (work / ROUNDS / NEWCOMERS.work / NEWCOMERS.most) * FIGHTS.final;
    const fights = Math.min(FIGHTS.final, Math.max(FIGHTS.leaders, Math.round(share)));
    const even = await this.race(finalists, opponents, fights, 'final', `${name} final`);
    const atOdds = await this.race(finalists, this.opponents, fights, 'final at odds', `${name} final`);
    const judged = finalists.map((entrant, index) => ({ ...entrant, sums: pooled([even[index], atOdds[index]]) }));
    return byStyle(judged)
      .slice(0, fleets)
      .map(([{ candidate }]) => candidate);
  }
}

/** It depends on the seed and the request alone. Throws a Mistake if no fleet meets the market's limits. */
export async function search(arena: Arena, request: SearchRequest): Promise<Found> {
  const start = arena.work;
  const state = new Search(arena, request);
  let round = 0;
  while ((await state.round(round++, (arena.work - start) / request.work)) && arena.work - start < request.work);
  return { fleets: await state.finish(), tried: state.seen.size };
}
