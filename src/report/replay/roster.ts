/** A table for each side of a replay: what each ship dealt and took, and how it ended. */
import { damageBy, damageOf, dealtBy } from '../../analysis/replay-roster.js';
import type { ReplayResult, RosterEntry } from '../../analysis/results.js';
import { sideNames } from '../../analysis/side-names.js';
import { sum } from '../../core/sum.js';
import { formatCount, formatNumber, formatRate } from '../../stats/format.js';
import { type Content, html, type Markup, table } from '../page/markup.js';

const MOST_TARGETS = 3;

/** Short enough to keep on one line. */
const SHORT = 24;

function unbroken(text: string): Content {
  return text.length > SHORT ? text : html`<span class="unbroken">${text}</span>`;
}

function endOf({ out, fate, strength }: RosterEntry): Content {
  if (out === null) return unbroken(`${formatRate(strength, 0)} left`);
  return html`<strong>${fate === null ? unbroken(`Lost, turn ${out}`) : `Turn ${out}: ${fate}`}</strong>`;
}

function sideRoster(result: ReplayResult, side: number): Markup {
  const { roster, shots, sides } = result;
  const ships = roster.filter((ship) => ship.side === side);
  const labels = new Map(roster.map(({ name, label }) => [name, label]));
  const fire = shots.filter(dealtBy(side));
  const targetsOf = ({ name }: RosterEntry): Content => {
    const own = fire.filter(({ by }) => by === name);
    const all = damageBy(own, ({ target }) => target).map(([target, damage]) => `${labels.get(target)} (${damage})`);
    const more = all.length - MOST_TARGETS;
    const shown = more > 1 ? [...all.slice(0, MOST_TARGETS), `${more} more`] : all;
    return shown.map((text, index) => [index > 0 && ', ', unbroken(text)]);
  };
  const others = shots.filter((shot) => shot.targetSide !== side && shot.side !== side);
  const causes = damageBy(others, ({ weapon }) => weapon).map(([weapon, damage]) => `${weapon} (${damage})`);
  const strong = (total: number): Markup => html`<strong>${formatCount(total)}</strong>`;
  const rows: Content[][] = [
    ...ships.map((ship) => [
      html`<b class="side-${side}">${unbroken(ship.label)}</b>`,
      ...[formatCount(ship.dealt), formatCount(ship.taken), endOf(ship), targetsOf(ship)],
    ]),
    ...(causes.length > 0
      ? [[html`<span class="other">No one ship</span>`, formatCount(damageOf(others)), '', '', causes.join(', ')]]
      : []),
    [html`<strong>In all</strong>`, strong(sides[side].damage), strong(sum(ships.map(({ taken }) => taken))), '', ''],
  ];
  const { points, skill, shareLost } = sides[side];
  return html`<div class="card" tabindex="0" role="group" aria-label="Roster of ${sideNames(result)[side]}">
    <h3 class="side-${side}">${sideNames(result)[side]}</h3>
    <p class="aside">
      ${formatNumber(points)} points${skill ? `, ${skill} pilots` : ''}. Lost ${formatRate(shareLost)}.
    </p>
    ${table({ head: ['Name', 'Dealt', 'Taken', 'At the end', 'Damage went to'], rows, textColumns: [0, 3, 4] })}
  </div>`;
}

export function rostersOf(result: ReplayResult): Markup {
  const counts =
    result.damageCounted === 'told'
      ? 'Damage is what got through the armour, up to the hull that was left.'
      : 'Damage is all that was rolled, with what armour or shields stopped and what was more than enough.';
  return html`<h2>Roster</h2>
    <p class="aside">${counts} A ship is credited with whatever it launched.</p>
    <div class="rosters">${[0, 1].map((side) => sideRoster(result, side))}</div>`;
}
