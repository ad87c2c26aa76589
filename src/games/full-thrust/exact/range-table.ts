/** A weapon's range table, read off the volleys that it rolls, so that the dice and the means cannot disagree. */
import type { RangeTable } from '../../../core/game.js';
import type { LauncherData } from '../catalogue/blasts/markers.js';
import type { MissileData } from '../catalogue/missiles/missiles.js';
import { standInsOf, type Part } from '../design/parts.js';
import { fitLine, type Rulebook } from '../design/rulebook.js';
import type { Line } from '../input/schema.js';
import { dependsOn, TARGET_MASS, USUAL_MASS } from '../weapons/quantities.js';
import { meanDamage, type DamageRoll, type Volley } from '../weapons/volley.js';
import type { ArmourRule } from '../weapons/weapon.js';
import { volleyOfPart, waitText } from './odds.js';

const SCREENS = ['No screen', 'Screen 1', 'Screen 2'];
export const ARMOUR: Record<ArmourRule, string> = {
  first: 'Damage goes on armour first.',
  half: 'Half of each hit, rounded up, goes on armour.',
  one: 'One point of each hit goes on armour.',
  ignore: 'Damage passes armour.',
};

/** "4–5: 1, 6: 2". Faces that score nothing are left out. */
function scoresText(faces: number[]): string {
  const runs = faces.flatMap((score, face) => {
    if (score === 0 || faces[face - 1] === score) return [];
    let last = face;
    while (faces[last + 1] === score) last++;
    return `${face + 1}${last > face ? `–${last + 1}` : ''}: ${score}`;
  });
  return runs.join(', ') || 'nothing';
}

/** "3+", if each face from there up is one hit and the rest miss. */
function hitText(faces: number[]): string | undefined {
  const first = faces.indexOf(1);
  if (first < 0 || faces.some((score, face) => score !== (face < first ? 0 : 1))) return undefined;
  if (first === 0) return 'always';
  return first === 5 ? '6' : `${first + 1}+`;
}

function damageText({ dice, sides, values, rolled }: DamageRoll): string {
  if (rolled) return rolled.text;
  const results = values.slice(dice);
  if (results.every((value) => value === results[0])) return String(results[0]);
  const bonus = values.at(-1)! - dice * sides;
  if (results.some((value, index) => value !== Math.max(0, dice + index + bonus)))
    return `d${sides} (${scoresText(results)})`;
  return `${dice}d${sides}${bonus > 0 ? '+' : ''}${bonus || ''}`;
}

function diceText({ dice, rolled }: Volley): string {
  if (!rolled) return String(dice);
  const [shots, each] = [rolled.shots.text, rolled.dice.text];
  return shots === '1' ? each : each === '1' ? shots : `${shots} shots of ${each}`;
}

export function rollColumns(volleys: Volley[]): [heading: string, cells: string[]][] {
  const hits = volleys.map(({ faces, damage }) => damage && hitText(faces));
  const scores = volleys.map(({ faces }) => scoresText(faces));
  const dice: [string, string[]] = ['Dice', volleys.map(diceText)];
  if (volleys.every(({ damage }) => !damage)) return [dice, ['Damage by roll', scores]];
  return [
    dice,
    hits.every(Boolean) ? ['Hits on', hits as string[]] : ['Hits by roll', scores],
    ['Damage per hit', volleys.map(({ damage }) => (damage ? damageText(damage) : '1'))],
  ];
}

function turns(count: number): string {
  return count === 1 ? 'one turn' : `${count} turns`;
}

/** What a player needs in order to place a blast or fly a missile, which its dice do not show. */
function ordnanceNotes({ data }: Part): (string | false)[] {
  const { speed, endurance, burst, range, reload, ammo } = (data ?? {}) as Partial<MissileData & LauncherData>;
  if (speed && endurance) return [`It moves up to ${speed}" a turn, and its endurance is ${turns(endurance)}.`];
  if (!burst || range === undefined) return [];
  return [
    `Its marker is placed within ${range}", and bursts out to ${burst.bands.at(-1)!.to}".`,
    reload ? `It waits ${turns(reload)} between shots to reload.` : 'It needs no time to reload.',
    Boolean(ammo) && `It can fire on ${turns(ammo!)}.`,
  ];
}

export function rangeTableOf(line: Line | undefined, book: Rulebook): RangeTable | undefined {
  const part = line && fitLine(line, book)[0];
  const weapon = part?.weapon ?? part?.strike;
  if (!part || !weapon) return undefined;
  const { rerolls } = book.context.switches;
  const volleys = weapon.bands.map((band) =>
    SCREENS.map((_, screens) => volleyOfPart(part, weapon, band, { screens, rerolls })),
  );
  const unscreened = volleys.map(([volley]) => volley);
  const columns = rollColumns(unscreened);
  const [{ armour, reroll, doubleSix }] = unscreened;
  const notes = [
    `For one ${part.name}${part.oddsNote ? `: ${part.oddsNote}` : ''}. The rolls are against no screen, and the means are before armour.`,
    ARMOUR[armour],
    dependsOn(weapon, TARGET_MASS) && `The means are against a ship of mass ${USUAL_MASS}.`,
    reroll && 'A natural 6 earns another die, which the means include.',
    doubleSix && 'Two 6s add a point and a beam reroll, which the means include.',
    waitText(weapon) && `It ${waitText(weapon)}. The means are for one shot.`,
    weapon.ammo !== undefined && `It can fire on ${turns(weapon.ammo)}.`,
    ...ordnanceNotes(part),
  ];
  return {
    rolls: columns.map(([heading]) => heading),
    unit: 'damage',
    defences: SCREENS,
    bands: weapon.bands.map(({ to }, band) => ({
      to,
      rolls: columns.map(([, cells]) => cells[band]),
      means: volleys[band].map(meanDamage),
    })),
    notes: notes.filter((note) => typeof note === 'string'),
    standIns: standInsOf(part.rules, [part]),
  };
}
