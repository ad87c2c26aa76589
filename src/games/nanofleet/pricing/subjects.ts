/** What can be priced, and how each changes its host. */
import { z } from 'zod';
import { Mistake } from '../../../core/problems.js';
import { whole } from '../../../core/schema.js';
import { requireKnown, type Trial, type TrialRequest } from '../../../core/trial.js';
import { validate } from '../../../core/validate.js';
import { WEAPONS } from '../data/tables.js';
import { figure, weaponCalled } from '../design/build.js';
import { catalogue } from '../design/reference.js';
import type { Design, FleetKeys, NanofleetData, Ship, Squad } from '../input/schema.js';
import { LONGEST_RESPONSE } from '../plan.js';

/** Changes to one arm's rules, to its host, and to the headquarters over its squads. */
export interface Refit {
  rules?: Partial<NanofleetData['rules']>;
  host?: Partial<Squad> | Partial<Ship>;
  staff?: Partial<Squad>;
}

export interface Subject extends Pick<Trial, 'kind' | 'priced' | 'yardstick'> {
  on: Design['type'];
  /** Absent where the price grows with the hull. */
  listed?: number;
  /** The part of a design's sheet that pays for it. */
  part?: string;
  withRule: Refit;
  control: Refit;
  /** Its counter. Without one it acts in every fight. */
  use?: string;
}

/** Every trial takes this: whom the squads of both sides go for. */
const TARGETS = { targets: z.enum(['commanders', 'nearest']).default('commanders') };

export function targetsOf({ options, id }: TrialRequest): FleetKeys['targets'] {
  return optionsOf(TARGETS, { id, options: { targets: options?.targets } }).targets;
}

function optionsOf<S extends z.ZodRawShape>(shape: S, { options = {} }: TrialRequest): z.infer<z.ZodObject<S>> {
  return validate(z.strictObject(shape), options, [], ({ cause, suggestion }) => {
    throw new Mistake(cause, suggestion);
  })!;
}

function switchOf(id: 'leadership-compensation' | 'frictionless-space', on: Design['type']): Subject {
  const [withRule, control] = [true, false].map((value) => ({ rules: { [id]: value } }));
  return {
    kind: 'option',
    on,
    listed: 0,
    priced: id,
    yardstick: 'the same force without it',
    withRule,
    control,
    use: id,
  };
}

function specialty(
  data: NanofleetData,
  id: 'leadership' | 'initiative' | 'commando',
  priced: string,
  withRule: Refit,
  control: Refit,
): Subject {
  const listed = figure(data, `${id}-cost`);
  return {
    kind: 'system',
    on: 'squad',
    listed,
    part: id,
    use: id,
    priced,
    yardstick: 'more of the same squads, without it',
    withRule,
    control,
  };
}

function leadership(data: NanofleetData, request: TrialRequest): Subject {
  const { deputies } = optionsOf({ ...TARGETS, deputies: whole(0, 3).default(0) }, request);
  const refit = (leadership: number): Refit => ({
    rules: { 'required-leadership': false },
    host: { leadership },
    staff: { leadership },
  });
  return deputies > 0
    ? specialty(data, 'leadership', 'Leadership for one deputy', refit(1 + deputies), refit(1))
    : specialty(data, 'leadership', 'Leadership for one starting Leader', refit(1), refit(0));
}

function delayedResponse(_: NanofleetData, request: TrialRequest): Subject {
  const { turns } = optionsOf({ ...TARGETS, turns: whole(1, LONGEST_RESPONSE).optional() }, request);
  return {
    // A handicap is nobody's choice, so it is judged as terrain is: by how far it tilts a fight.
    ...{ kind: 'terrain', on: 'ship', listed: 0, use: 'delayed-response', yardstick: 'the same ship with no delay' },
    priced: turns ? `a delay of ${turns} ${turns > 1 ? 'turns' : 'turn'}` : "the delay of the ship's class",
    withRule: { rules: { 'delayed-response': true }, host: { delay: turns } },
    control: { host: { delay: 0 } },
  } as Subject;
}

function weapon(data: NanofleetData, { id, against = 'revolver' }: TrialRequest): Subject {
  requireKnown('weapon', [against], [...data.weapons.keys(), ...WEAPONS.keys()]);
  const [own, yardstick] = [id, against].map((name) => weaponCalled(data, name, 'against'));
  if (own.size > 0)
    throw new Mistake(
      "Ships' guns cannot be priced.",
      'Compare ships that carry them, with matrix or sweep --equal-points.',
    );
  if (yardstick.size > 0)
    throw new Mistake(`"${against}" is a ship's gun, so it cannot be a yardstick.`, "Name a squad's weapon.");
  const tl = Math.max(own.tl, yardstick.tl, 4);
  const [withRule, control] = [id, against].map((name) => ({ host: { weapon: name, tl } }));
  return {
    kind: 'system',
    on: 'squad',
    listed: own.cost,
    part: id,
    priced: `one ${id}, at TL ${tl}`,
    yardstick: against,
    withRule,
    control,
  };
}

const WITH_OPTIONS = new Map([
  ['leadership', leadership],
  ['delayed-response', delayedResponse],
]);

const PLAIN = new Map<string, (data: NanofleetData) => Subject>([
  [
    'initiative',
    (data) =>
      specialty(
        data,
        'initiative',
        "Initiative for one squad's Leader",
        { host: { initiative: true } },
        { host: { initiative: false } },
      ),
  ],
  [
    'commando',
    (data) => {
      const [withRule, control] = [true, false].map((commando) => ({
        host: { commando, initiative: false, leadership: undefined },
      }));
      return specialty(data, 'commando', 'one Commando, in a squad of them', withRule, control);
    },
  ],
  ['leadership-compensation', () => switchOf('leadership-compensation', 'squad')],
  ['frictionless-space', () => switchOf('frictionless-space', 'ship')],
  [
    'modified-response',
    () => {
      const [withRule, control] = (['quick', 'normal'] as const).map((response) => ({ host: { response } }));
      const words = { priced: 'quick response, for the middle host', yardstick: 'the same ship without it' };
      return { kind: 'system', on: 'ship', part: 'modified-response', ...words, withRule, control };
    },
  ],
]);

export function isWeapon(data: NanofleetData, id: string): boolean {
  return !WITH_OPTIONS.has(id) && !PLAIN.has(id) && (data.weapons.has(id) || WEAPONS.has(id));
}

export function findSubject(data: NanofleetData, request: TrialRequest): Subject {
  const { id } = request;
  if (!WITH_OPTIONS.has(id)) optionsOf(TARGETS, request);
  if (isWeapon(data, id)) return weapon(data, request);
  const find = WITH_OPTIONS.get(id) ?? PLAIN.get(id);
  const known = [...WITH_OPTIONS.keys(), ...PLAIN.keys(), ...data.weapons.keys(), ...WEAPONS.keys()];
  if (!find) {
    requireKnown('rule', [id], [...known, ...catalogue().map((rule) => rule.id)]);
    throw new Mistake(
      id === 'long-operations'
        ? 'It plays no part in a fight, so it has no price.'
        : 'It is a rule that both sides play by, so it has no price.',
      `Name a squad's weapon, or one of: ${[...WITH_OPTIONS.keys(), ...PLAIN.keys()].join(', ')}.`,
    );
  }
  if (request.against !== undefined)
    throw new Mistake('Only a weapon takes another yardstick.', 'Leave out --against.');
  return find(data, request);
}
