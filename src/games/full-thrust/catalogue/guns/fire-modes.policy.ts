/**
 * An expert's fire modes. A weapon's usual mount has the mode that does most on average worked in (`compile/weapons.ts`).
 * An expert's weapons also get a mount that never uses each mode and one that always does.
 */
import type { Build, BuiltSystem } from '../../compile/build.js';
import { compileMount, modesFor } from '../../compile/weapons.js';
import type { SidePlan } from '../../plan.js';
import { listen, onActivation, onAfterFire, Priority } from '../../resolver/hooks.js';
import { firstShip, nextShip, ready } from '../../resolver/ships.js';
import { Ship, shipField, state, System, tables, type ShipAt } from '../../resolver/state.js';
import { addGamble, volleysSteadied } from '../../resolver/steadying.js';
import { ruleNumber, Use, useOf, uses } from '../../resolver/uses.js';

/** Scenarios name modes of their own, so rule numbers go by place in the side's list. Later modes keep to the best mean. */
const MODE_RULES = Array.from({ length: 8 }, (_, place) => ruleNumber(`fire mode ${place + 1}`));
/** The ship's first Option in `tables`. */
const FIRST_OPTION = shipField();

/** One weapon's choice of one mode. */
const enum Option {
  Next,
  System,
  Rule,
  /** By Use. */
  Mounts,
  UsualMount = Mounts + Use.WhenItPays,
}

/** At its mean damage no mode can beat the usual one, so there is a choice only while dice are rolled. */
function setModes(ship: ShipAt): void {
  if (volleysSteadied()) return;
  for (let option = state[ship + FIRST_OPTION]; option !== 0; option = tables[option + Option.Next]) {
    const system = tables[option + Option.System];
    if (!ready(system)) continue;
    const mount = tables[option + Option.Mounts + useOf(tables[option + Option.Rule], ship)];
    if (mount === tables[option + Option.UsualMount]) continue;
    state[system + System.Mount] = mount;
    state[ship + Ship.Retrained]++;
  }
}

function resetModes(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) {
    for (let option = state[ship + FIRST_OPTION]; option !== 0; option = tables[option + Option.Next]) {
      const system = tables[option + Option.System];
      if (state[system + System.Mount] === tables[option + Option.UsualMount]) continue;
      state[system + System.Mount] = tables[option + Option.UsualMount];
      state[ship + Ship.Retrained]--;
    }
  }
}

function addOptions(build: Build, { at, ship, plan }: BuiltSystem): void {
  const { fireModes, policies } = build.plan.sides[ship.side];
  const modes = modesFor(build, ship.side, plan.weapon!, plan);
  if (modes.some(({ id }) => policies[id] === 'always')) return;
  for (const mode of modes) {
    const rule = MODE_RULES.at(fireModes.indexOf(mode));
    if (rule === undefined) continue;
    const never = compileMount(build, ship.side, plan, { [mode.id]: 'never' });
    const always = compileMount(build, ship.side, plan, { [mode.id]: 'always' });
    const first = ship.at + FIRST_OPTION;
    state[first] = build.table([state[first], at, rule, never, state[at + System.Mount], always]);
    uses[2 * rule + ship.side] = Use.WhenItPays;
    addGamble(rule);
    listen(onActivation, setModes);
    // After weapons with a firecon of their own have got back the mount that they were activated with.
    listen(onAfterFire, resetModes, Priority.Late);
  }
}

/** Whether the side chooses its modes in the fight. */
export function choosesModes({ skill, fireModes }: SidePlan): boolean {
  return skill === 'expert' && fireModes.length > 0;
}

export function fireModePolicy(build: Build): void {
  for (const { side, systems } of build.ships) {
    if (choosesModes(build.plan.sides[side]))
      for (const system of systems) if (system.plan.weapon) addOptions(build, system);
  }
}
