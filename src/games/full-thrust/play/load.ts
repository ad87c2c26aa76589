/** Compiles a plan into the resolver's memory. */
import { counters } from '../../../core/engine.js';
import { choosesModes, fireModePolicy } from '../catalogue/guns/fire-modes.policy.js';
import { rulesInPlay } from '../catalogue/index.js';
import type { Registration } from '../catalogue/rule.js';
import type { FullThrustPlan, SidePlan } from '../plan.js';
import { keepDeployment } from '../resolver/saving.js';
import { sealHooks } from '../resolver/hooks.js';
import { names } from '../resolver/narration.js';
import { Fight, Inch, recordSizes, Ship, Sides, state } from '../resolver/state.js';
import { useCounters, numberedRules, uses, Use } from '../resolver/uses.js';
import { forgetOutcomes } from '../resolver/volley.js';
import { compileSolutions } from '../compile/solutions.js';
import { Build } from '../compile/build.js';
import { compileCharts } from '../compile/charts.js';
import { compileNotes } from '../compile/notes.js';
import { compileCounts, compileSide } from '../compile/ships.js';
import { forgetPlan, settings } from '../resolver/per-plan.js';
import { useVector } from '../resolver/travel.js';
import { ONE_BUDGET } from '../resolver/vector.js';

/** Uses that the results do not list are counted here. */
const UNREPORTED = counters.length - 1;
const USES = { never: Use.Never, auto: Use.WhenItPays, always: Use.Always };

function compileSettings({ turns, movement, victory, switches, table, rangeSpread }: FullThrustPlan): void {
  state[Fight.Turns] = turns;
  state[Fight.Initiative] = Sides.First;
  state[Fight.Moving] = Number(movement !== 'none');
  state[Fight.OnPoints] = Number(victory === 'points');
  state[Fight.Thresholds] = Number(switches.thresholds);
  state[Fight.DamageControl] = Number(switches['damage-control']);
  state[Fight.SimultaneousFire] = Number(switches['simultaneous-fire']);
  state[Fight.AftFire] = Number(switches['aft-fire']);
  state[Fight.SetBack] = (rangeSpread * Inch.Units) / 2;
  state[Fight.HalfLength] = (table.length * Inch.Units) / 2;
  state[Fight.HalfWidth] = (table.width * Inch.Units) / 2;
}

function compileMovement(build: Build): void {
  useVector(build.plan.movement === 'vector');
  settings[ONE_BUDGET] = Number(build.reads('vector-movement', 'fleet-book-2'));
}

function carries(side: SidePlan, id: string): boolean {
  return side.ships.some(({ design }) => design.systems.some((system) => system.rules.includes(id)));
}

/** A free house rule is used only by a side that lists it. Anything else is used when it pays, unless forbidden. */
function compileUses(build: Build, rules: Registration[]): void {
  uses.fill(Use.Never);
  useCounters.fill(UNREPORTED);
  for (const rule of rules) {
    const number = numberedRules.indexOf(rule.id);
    if (number < 0) continue;
    build.plan.sides.forEach((side, index) => {
      const policy = side.policies[rule.id] ?? (rule.kind === 'option' ? 'never' : 'auto');
      const reported =
        side.policies[rule.id] !== undefined ||
        carries(side, rule.id) ||
        rule.kind === 'terrain' ||
        rule.kind === 'basic';
      uses[2 * number + index] = USES[policy];
      if (reported) useCounters[2 * number + index] = build.counter('uses', index, rule.id);
    });
  }
  build.plan.sides.forEach((side, index) => side.fireModes.forEach((mode) => build.counter('uses', index, mode.id)));
}

export function loadPlan(plan: FullThrustPlan): Build {
  forgetPlan();
  forgetOutcomes();
  names.clear();
  const rules = rulesInPlay(plan);
  const build = new Build(
    plan,
    rules.some((rule) => rule.mechanics?.modifiesRolls),
  );
  compileSettings(plan);
  compileMovement(build);
  // Rules' fields are most of a ship's record, and every fight starts by copying it.
  const ruled = rules.some(({ mechanics, policy }) => mechanics?.install ?? policy) || plan.sides.some(choosesModes);
  const shipSize = ruled ? recordSizes.ship : Ship.Size;
  for (const side of [0, 1])
    compileSide(build, side, shipSize, (design) =>
      rules.flatMap((rule) => rule.mechanics?.extraSystems?.(design, plan) ?? []),
    );
  compileCharts(build);
  compileNotes(build);
  compileUses(build, rules);
  for (const install of new Set(rules.flatMap(({ mechanics, policy }) => [mechanics?.install, policy])))
    install?.(build);
  fireModePolicy(build);
  compileSolutions(build);
  compileCounts(build);
  sealHooks();
  keepDeployment(build.stateUsed, build.counterNames.length);
  return build;
}
