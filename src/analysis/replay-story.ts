/** How one fight was won. Each sentence reports what happened in it: one fight cannot show what usually does. */
import type { Shot } from '../core/trace.js';
import { counted, formatCount, formatNumber, formatRate } from '../stats/format.js';
import { damageBy, damageOf, dealtBy } from './replay-roster.js';
import type { ReplayResult, RosterEntry } from './results.js';
import { sideNames } from './side-names.js';

export type Facts = Pick<ReplayResult, 'outcome' | 'winner' | 'turns' | 'sides' | 'roster' | 'damageCounted' | 'shots'>;

/** Fleets are called uneven once one has this much more than the other's points. */
const UNEVEN = 1.05;

interface SideFacts {
  name: string;
  points: number;
  skill?: string | null;
  shareLost: number;
  ships: RosterEntry[];
  out: RosterEntry[];
  /** Its ships' attacks on the enemy's. */
  fire: Shot[];
  dealt: number;
  /** What it took that no enemy ship is credited with. */
  other: Shot[];
}

/** The winner comes first. */
function sidesOf(facts: Facts): SideFacts[] {
  const names = sideNames(facts);
  return (facts.winner === 1 ? [1, 0] : [0, 1]).map((side) => {
    const ships = facts.roster.filter((ship) => ship.side === side);
    const fire = facts.shots.filter((shot) => shot.kind !== 'defence' && dealtBy(side)(shot));
    const other = facts.shots.filter((shot) => shot.targetSide === side && !dealtBy(1 - side)(shot));
    const out = ships.filter(({ out }) => out !== null);
    return { ...facts.sides[side], name: names[side], ships, out, fire, dealt: damageOf(fire), other };
  });
}

function kindOf(ships: RosterEntry[]): string {
  return ships.every(({ kind }) => kind === ships[0].kind) ? ships[0].kind : 'unit';
}

/** Such as "2 of its 5 ships". */
function someOf(count: number, { ships }: SideFacts): string {
  const kind = kindOf(ships);
  if (ships.length === 1) return count === 0 ? `no ${kind}` : `its only ${kind}`;
  if (count === ships.length) return count === 2 ? `both of its ${kind}s` : `all ${count} of its ${kind}s`;
  return `${count || 'none'} of its ${ships.length} ${kind}s`;
}

function ending({ outcome, turns }: Facts, [first, second]: SideFacts[]): string {
  const after = `after ${counted(turns, 'turn')}`;
  // Enough decimals to show which is the greater.
  const decimals = Math.abs(first.shareLost - second.shareLost) < 0.01 && first.shareLost !== second.shareLost ? 2 : 0;
  const [own, other] = [first, second].map(({ shareLost }) => formatRate(shareLost, decimals));
  const beaten = second.out.length === second.ships.length;
  if (outcome === 'win' && beaten)
    return `${first.name} won ${after}: ${second.name} had nothing left in the fight, and ${first.name} had ${someOf(first.ships.length - first.out.length, first)}.`;
  if (outcome === 'win')
    return `${first.name} won on points ${after}: it had lost ${own} of its points, and ${second.name} ${other}.`;
  if (beaten) return `It was a draw ${after}: neither side had anything left in the fight.`;
  const result = outcome === 'draw' ? `It was a draw ${after}` : `Nobody had won when time ran out ${after}`;
  return `${result}: ${first.name} had lost ${own} of its points, and ${second.name} ${other}.`;
}

function exchange({ winner, damageCounted }: Facts, [first, second]: SideFacts[]): string {
  if (first.fire.length + second.fire.length === 0) return 'Neither side made an attack on the other.';
  if (first.dealt + second.dealt === 0) return 'No attack did any damage.';
  const [own, other] = [first, second].map(({ name, fire, dealt }) =>
    fire.length === 0 ? `${name} made no attack` : `${name} dealt ${formatCount(dealt)} damage`,
  );
  const behind = winner !== null && first.dealt < second.dealt ? ': the winner dealt less' : '';
  return `${damageCounted === 'rolled' ? 'Before armour, ' : ''}${own}, and ${other}${behind}.`;
}

/** The weapon, and the ship, that did most of a side's damage. Neither is named in a tie. */
function mainstay({ name, ships, fire, dealt }: SideFacts): string | false {
  const most = (what: string, keyOf: (shot: Shot) => string | null | undefined): string | false => {
    const [first, second] = damageBy(fire, keyOf);
    if (!first || first[1] === second?.[1]) return false;
    return `the top ${what} was ${first[0]} (${formatRate(first[1] / dealt, 0)} of its damage)`;
  };
  const labels = new Map(ships.map(({ name, label }) => [name, label]));
  const tops = [
    most('weapon', ({ weapon }) => weapon),
    ships.length > 1 && most(kindOf(ships), ({ by }) => labels.get(by!)),
  ].filter(Boolean);
  return tops.length > 0 && `For ${name}, ${tops.join(', and ')}.`;
}

/** When the winner took the lead in damage for good, and the turn that added most to it. */
function turningPoint({ winner, turns }: Facts, sides: SideFacts[]): string | false {
  if (winner === null || sides[0].dealt <= sides[1].dealt) return false;
  const [own, other] = sides.map(({ fire }) => new Map(damageBy(fire, ({ turn }) => turn)));
  if (new Set([...own.keys(), ...other.keys()]).size < 2) return false;
  const gain = (turn: number): number => (own.get(turn) ?? 0) - (other.get(turn) ?? 0);
  let [lead, since, best] = [0, 0, 0];
  for (let turn = 1; turn <= turns; turn++) {
    if (lead <= 0) since = turn;
    lead += gain(turn);
    if (gain(turn) > gain(best)) best = turn;
  }
  const score = `${formatCount(own.get(best)!)} to ${formatCount(other.get(best) ?? 0)}`;
  return `${sides[0].name} led in total damage from turn ${since} on. Its best turn was turn ${best}, by ${score}.`;
}

function firstLoss({ roster }: Facts): string | false {
  const out = roster.filter(({ out }) => out !== null);
  const turn = Math.min(...out.map(({ out }) => out!));
  const first = out.filter(({ out }) => out === turn);
  if (roster.length <= 2 || first.length === 0 || first.length > 2) return false;
  return `First out ${first.length > 1 ? 'were' : 'was'} ${first.map(({ name }) => name).join(' and ')}, on turn ${turn}.`;
}

function otherLosses(side: SideFacts): string | false {
  const fated = side.out.filter(({ fate }) => fate !== null).sort((a, b) => a.out! - b.out!);
  if (fated.length === 0) return false;
  const [{ label, fate, out }] = fated;
  const which = fated.length > 1 ? 'the first was ' : '';
  return `For ${side.name}, ${someOf(fated.length, side)} went out without being shot to pieces (${which}on turn ${out}: ${label} ${fate}).`;
}

function otherDamage({ name, other }: SideFacts): string | false {
  const causes = damageBy(other, ({ weapon }) => weapon);
  if (causes.length === 0) return false;
  return `${name} also took ${formatCount(damageOf(other))} from lingering damage, accidents or its own weapons.`;
}

function handicaps([first, second]: SideFacts[]): string | false {
  const uneven = [
    Math.max(first.points, second.points) > UNEVEN * Math.min(first.points, second.points) &&
      `${formatNumber(first.points)} points against ${formatNumber(second.points)}`,
    first.skill !== second.skill && `${first.skill} pilots against ${second.skill}`,
  ].filter(Boolean);
  return uneven.length > 0 && `The sides did not start alike: ${first.name} had ${uneven.join(', and ')}.`;
}

/** The first sentence is the result. */
export function storyOf(facts: Facts): string[] {
  const sides = sidesOf(facts);
  return [
    ending(facts, sides),
    exchange(facts, sides),
    turningPoint(facts, sides),
    ...sides.map(mainstay),
    firstLoss(facts),
    ...sides.map(otherLosses),
    ...sides.map(otherDamage),
    handicaps(sides),
    'One fight cannot show whether the fleets, the pilots or the dice made the difference.',
  ].filter((sentence) => sentence !== false);
}
