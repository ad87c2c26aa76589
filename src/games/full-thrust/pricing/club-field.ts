/** A scenario's own `field`: reading it, checking it, and saying which field a price was measured in. */
import { dequal } from 'dequal';
import { attempt, didYouMean, type Complain } from '../../../core/problems.js';
import { quote } from '../../../core/validate.js';
import { PUBLISHED_FLEETS } from '../data/fleets.js';
import { buildFleet, setUp } from '../design/engagement.js';
import { describeMovement } from '../design/movement.js';
import type { FullThrustData } from '../input/schema.js';
import type { Setting } from './arms.js';
import { fleetOpponent, USUAL_FIELD, type Field } from './field.js';
import { HostBuilder } from './hosts.js';

const list = new Intl.ListFormat('en-GB');

/** Of one navy's lists, the one that changes least when it is bought to these points. */
export function nearest(names: string[], points: number): string {
  const gap = (name: string): number => Math.abs(Math.log(PUBLISHED_FLEETS.get(name)!.budget / points));
  return names.reduce((best, name) => (gap(name) < gap(best) ? name : best));
}

/** What is left out is as in the usual field. One that changes nothing is `USUAL_FIELD` itself. */
export function fieldOf({ fleets, points, ...given }: FullThrustData['field']): Field {
  const usual = USUAL_FIELD.meeting;
  // As in an engagement, a range that is given alone is exact.
  const exact = given.range !== undefined || given.movement === 'none';
  const meeting = {
    ...usual,
    ...given,
    range: given.range ?? usual.range,
    'range-spread': given['range-spread'] ?? (exact ? 0 : usual['range-spread']),
    table: given.table ?? usual.table,
  };
  if (!fleets && points === undefined && JSON.stringify(meeting) === JSON.stringify(usual)) return USUAL_FIELD;
  const navies = USUAL_FIELD.opponents.map((names) => (points === undefined ? names : [nearest(names, points)]));
  return { opponents: fleets?.map((name) => [name]) ?? navies, points, meeting };
}

/** Only its names can be checked unless the scenario's designs and fleets are `sound`. */
export function checkField(setting: Setting, sound: boolean, complain: Complain): void {
  const { field, fleets, book, rules } = setting;
  if (field === USUAL_FIELD) return;
  const names = field.opponents.flat();
  for (const [index, name] of names.entries()) {
    const path = ['field', 'fleets', index];
    if (!fleets.has(name))
      complain({ path, cause: `There is no fleet ${quote(name)}.`, suggestion: didYouMean(name, fleets.keys()) });
    else if (names.indexOf(name) < index)
      complain({ path, cause: `${quote(name)} is in the field twice.`, suggestion: 'List each fleet once.' });
  }
  if (!sound || !names.every((name) => fleets.has(name))) return;

  const builder = new HostBuilder(book);
  const path = field.points === undefined ? ['field'] : ['field', 'points'];
  const opponents = attempt(path, complain, () =>
    names.map((name) => fleetOpponent(name, { advice: {} }, builder, setting)),
  );
  if (!opponents) return;
  const { name, fleet, ships } = opponents[0];
  const side = buildFleet(
    name,
    fleet,
    () => ships,
    book.fireModes,
    () => {},
  );
  if (side) setUp({ ...field.meeting, name: 'field', sides: [name, name] }, [side, side], rules, ['field'], complain);
}

function describeMeeting(
  { movement, range, 'range-spread': spread, table, terrain }: Field['meeting'],
  { readings }: Setting['rules'],
): string {
  const start = `${range}${spread > 0 ? ` to ${range + spread}` : ''} inches apart`;
  if (movement === 'none') return `standing ${start}`;
  const features = [...new Set(terrain.map(({ type }) => type))];
  const among = features.length > 0 ? ` with ${list.format(features)}` : '';
  const under = movement === 'vector' ? `, under ${describeMovement(movement, readings)}` : '';
  return `starting ${start} on a table of ${table.length} by ${table.width}${among}${under}`;
}

/** `named` are opponents that a request puts in place of the field's. */
export function describeField({ field, rules }: Setting, named?: readonly string[]): string {
  const navies = field.opponents.some((names) => names.length > 1);
  const whom =
    !named && navies
      ? `the four Fleet Book 1 navies at 1,500 and 3,000 ${rules.currency ? 'NPV' : 'points'}`
      : list.format(new Set(named ?? field.opponents.flat()));
  const size =
    field.points === undefined ? '' : `, with fleets bought to ${field.points.toLocaleString('en-US')} points`;
  // The movement is named anyway, and may have come from a flag.
  const cinematic = { ...field.meeting, movement: 'cinematic' };
  const own = !navies || field.points !== undefined || !dequal(cinematic, USUAL_FIELD.meeting);
  const which = own ? 'in the scenario’s own field, ' : named ? '' : 'in the usual field, ';
  const currency = rules.currency ? ' Every ship and price is costed in CPV.' : '';
  return `Measured ${which}against ${whom}${size}, ${describeMeeting(field.meeting, rules)}.${currency}`;
}
