/** Warns of what is paid for or listed, but can never act against any enemy. */
import type { Complain } from '../../../core/problems.js';
import { BAY } from '../catalogue/fighters/group.js';
import { protectionOf } from '../catalogue/shields/protection.js';
import type { DesignPlan, Switches, SystemPlan } from '../plan.js';
import { Arc } from '../weapons/arcs.js';
import { dependsOn, TARGET_MASS } from '../weapons/quantities.js';
import { meanDamage, volleyOf } from '../weapons/volley.js';
import { modeApplies, type FireMode } from '../weapons/weapon.js';
import type { BuiltDesign } from './build.js';
import type { Part } from './parts.js';
import type { BuiltFleet } from './engagement.js';

type Side = BuiltFleet['side'];

/** Why it is idle, as the end of a sentence about it, and what to do. */
type Reason = [why: string, suggestion: string];

/** What the scenario's fleets can do for a weapon. */
interface Help {
  modes: FireMode[];
  modifier: number;
}

const SALVO_MOUNTS = ['salvo-launcher', 'salvo-rack'];
/** Beside the direct-fire weapons. */
const NEED_FIRECONS = [
  ...SALVO_MOUNTS,
  'blast',
  'nuke-torpedo',
  'plasma-bolt',
  'torpedo-m',
  'long-range-defence-firecon',
];
const ADD_TO_ROLLS = ['dedicated-firecon', 'sustained-fire'];
/** Enough to bring any roll but a 1 up to a 6. */
const BEST_MODIFIER = 4;

/** A scattergun or a pulser is point defence too, which needs no firecon. */
export function needsFirecon({ weapon, rules: [kind] }: Pick<Part, 'weapon' | 'rules'>): boolean {
  return weapon ? kind !== 'scattergun' && kind !== 'pulser' : NEED_FIRECONS.includes(kind);
}

function isFitted(systems: SystemPlan[], ...ids: string[]): boolean {
  return systems.some(({ rules }) => rules.some((id) => ids.includes(id)));
}

function isHarmless({ weapon, strike, rules, name }: Part, { modes, modifier }: Help): boolean {
  // A fighter group that cannot hurt ships has no strike.
  const gun = weapon ?? strike;
  if (!gun || gun.sideEffect !== undefined || gun.appeal) return false;
  const choices = [undefined, ...modes.filter((mode) => modeApplies(mode, gun, [...rules, name]))];
  if (dependsOn(gun, TARGET_MASS)) return false;
  return gun.bands.every((band) =>
    choices.every((mode) => meanDamage(volleyOf(gun, band, { screens: 0, rerolls: true, modifier, mode })) === 0),
  );
}

function whyIdle(part: Part, { systems, armour }: DesignPlan, switches: Switches, help: Help): Reason | undefined {
  const { weapon, weakArcs, arcs = 0, rules, data } = part;
  const [kind] = rules;
  const has = (...ids: string[]): boolean => isFitted(systems, ...ids);
  const { regrows, boxes, save, reduce } = protectionOf(part) ?? {};
  if (regrows && !boxes && armour === 0)
    return [
      `has nothing to regrow${(save ?? reduce) ? '' : ', and does nothing else'}`,
      'Give it "boxes", or the ship "armour".',
    ];
  if (kind === 'own-defence' && rules.length === 1 && !data)
    return ['does nothing', 'Give it "save", "reduce", "boxes", "regrows" or "effects".'];
  if (kind === 'pds' && Array.isArray(data?.die) && data.die.every((kills) => kills === 0))
    return ['kills nothing on any roll', 'Check its "die".'];
  if (isHarmless(part, help) && !weapon?.['point-defence'])
    return ['can never damage a ship', 'Check its damage, and the rolls that it needs.'];
  if (needsFirecon(part) && !has('firecon'))
    return ['can never be used, because the ship has no firecon', 'Write "firecons: 1".'];
  const firesAft = switches['aft-fire'] || (weapon && has('grav-compensation-firecon'));
  if ((weapon || SALVO_MOUNTS.includes(kind)) && (arcs | (weakArcs?.arcs ?? 0)) === 1 << Arc.A && !firesAft)
    return [
      'bears only aft, where it may not fire at a ship',
      'Give it another arc, or add "aft-fire: true" under "rules".',
    ];
  if (kind === 'magazine' && !has('salvo-launcher'))
    return ['feeds no launcher', 'Add "{ type: salvo-launcher }", or take it out.'];
  if (kind === BAY && !data?.form) return ['holds no fighters', 'Add "fighters: standard" to its line.'];
  if (kind === 'adfc' && !has('pds', 'programmable-pds', 'pulser'))
    return ['has no PDS to direct', 'Add "{ type: pds }", or take it out.'];
  if (kind === 'long-range-defence-firecon' && systems.every(({ weapon }) => !weapon || weapon.ammo !== undefined))
    return ['has no weapon to direct', 'Fit one whose ammunition is not limited, or take it out.'];
  return undefined;
}

export function warnOfIdleSystems(designs: BuiltDesign[], sides: Side[], switches: Switches, complain: Complain): void {
  const boosted = sides.some(({ policies }) => ADD_TO_ROLLS.some((id) => (policies[id] ?? 'never') !== 'never'));
  const help = { modes: [...new Set(sides.flatMap((side) => side.fireModes))], modifier: boosted ? BEST_MODIFIER : 0 };
  for (const { plan, lines } of designs) {
    for (const { part, path } of lines) {
      const [why, suggestion] = whyIdle(part, plan, switches, help) ?? [];
      if (why && suggestion)
        complain({ path, cause: `The ${part.name} of "${plan.name}" ${why}.`, suggestion, warning: true });
    }
  }
}

function suits(mode: FireMode, { weapon, rules, name }: SystemPlan): boolean {
  const ids = [...rules, name];
  if (weapon) return modeApplies(mode, weapon, ids);
  return SALVO_MOUNTS.includes(rules[0]) && mode['applies-to'].some((kind) => kind === 'salvos' || ids.includes(kind));
}

export function warnOfIdleRules({ name, ships, policies, fireModes }: Side, complain: Complain): void {
  const systems = ships.flatMap(({ design }) => design.systems);
  const hasFighters = systems.some(({ data }) => data?.form);
  const needs: [id: string, what: string, met: boolean][] = [
    ['short-range-jump', 'FTL drive', isFitted(systems, 'ftl')],
    ['feint', 'fighters', hasFighters],
    ['starburst-attack', 'fighters', hasFighters],
    ...fireModes.map((mode): (typeof needs)[0] => [
      mode.id,
      'weapon that it applies to',
      systems.some((system) => suits(mode, system)),
    ]),
  ];
  for (const [id, what, met] of needs) {
    if (met || (policies[id] ?? 'never') === 'never') continue;
    complain({
      path: ['fleets', name, 'house-rules', id],
      cause: `"${name}" can never use ${id}, because it has no ${what}.`,
      suggestion: 'Field a ship that can use it, or take it off the list.',
      warning: true,
    });
  }
}
