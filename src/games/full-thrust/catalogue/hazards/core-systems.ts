/** The bridge, life support and power core that every ship has under the `core-systems` switch. */
import { d6 } from '../../../../core/dice.js';
import { note, tracing } from '../../../../core/trace.js';
import { writeOff } from '../../resolver/damage.js';
import { listen, onSystemLost, onTurnEnd, onTurnStart, Priority } from '../../resolver/hooks.js';
import { nameOf, plural } from '../../resolver/narration.js';
import { restoreSystem } from '../../resolver/repair.js';
import { firstShip, loseShip, nextShip } from '../../resolver/ships.js';
import { Bar, Fight, Ship, shipField, state, System, type ShipAt, type SystemAt } from '../../resolver/state.js';
import { countUse, ruleNumber } from '../../resolver/uses.js';
import { ALL_ARCS } from '../../weapons/arcs.js';
import type { Mechanics } from '../rule.js';

const ID = 'core-systems';
const CORE_SYSTEMS = ruleNumber(ID);
/** A ship's `Core` record. */
const CORE = shipField();

const enum Core {
  /** The three systems, in the order of BOXES. */
  Bridge,
  LifeSupport,
  Power,
  /** The turns at whose end the bridge regains control, and the air runs out. */
  ControlReturns,
  AirRunsOut,
  Size,
}

/** All three come before any other repair, the most urgent first. */
const BOXES = [
  { name: 'bridge', worth: 2000 },
  { name: 'life support', worth: 1000 },
  { name: 'power core', worth: 3000 },
];
const OUT_OF_CONTROL = Bar.Orders | Bar.Fire | Bar.Launch | Bar.PointDefence;
export const CORE_EXPLODES_ON = 5;

function down(ship: ShipAt, which: Core): boolean {
  return state[state[state[ship + CORE] + which] + System.Working] === 0;
}

export function powerCoreHit(ship: ShipAt): boolean {
  return down(ship, Core.Power);
}

function hitBridge(ship: ShipAt, bridge: number): void {
  const turns = d6();
  state[ship + Ship.Barred] |= OUT_OF_CONTROL;
  state[state[ship + CORE] + Core.ControlReturns] = turns === 6 ? 0 : state[Fight.Turn] + turns - 1;
  if (turns === 6) writeOff(bridge);
  if (tracing())
    note(`${nameOf(ship)} is out of control for ${turns === 6 ? 'the rest of the game' : plural(turns, 'turn')}.`);
}

function hitLifeSupport(ship: ShipAt): void {
  const turns = d6();
  state[state[ship + CORE] + Core.AirRunsOut] = state[Fight.Turn] + turns - 1;
  if (tracing()) note(`${nameOf(ship)} has ${plural(turns, 'turn')} in which to repair its life support.`);
}

function sufferHit(system: SystemAt): void {
  const ship = state[system + System.Ship];
  const core = state[ship + CORE];
  if (system === state[core + Core.Bridge]) hitBridge(ship, system);
  else if (system === state[core + Core.LifeSupport]) hitLifeSupport(ship);
  else if (system !== state[core + Core.Power]) return;
  countUse(CORE_SYSTEMS, ship);
}

function barUncontrolled(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) {
    if (down(ship, Core.Bridge)) state[ship + Ship.Barred] |= OUT_OF_CONTROL;
  }
}

function endTurn(ship: ShipAt): void {
  const core = state[ship + CORE];
  if (down(ship, Core.Power)) {
    if (d6() >= CORE_EXPLODES_ON) return loseShip(ship, 'is destroyed as its power core explodes');
    if (tracing()) note(`The power core of ${nameOf(ship)} holds: it explodes on ${CORE_EXPLODES_ON}+.`);
  }
  if (down(ship, Core.LifeSupport) && state[Fight.Turn] >= state[core + Core.AirRunsOut])
    return loseShip(ship, 'runs out of air and becomes a hulk');
  const bridge = state[core + Core.Bridge];
  const mends = state[bridge + System.Working] < state[bridge + System.Fitted];
  if (mends && state[Fight.Turn] === state[core + Core.ControlReturns]) {
    if (tracing()) note(`${nameOf(ship)} is back under control.`);
    restoreSystem(bridge);
  }
}

function rollForCores(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) endTurn(ship);
}

export const coreMechanics: Mechanics = {
  inPlay: (plan) => plan.switches['core-systems'],
  extraSystems: () => BOXES.map((box) => ({ ...box, rules: [ID], arcs: ALL_ARCS })),
  install(build) {
    for (const ship of build.ships) {
      const core = (state[ship.at + CORE] = build.record(Core.Size));
      ship.systems
        .filter(({ plan }) => plan.rules[0] === ID)
        .forEach(({ at }, which) => {
          state[core + which] = at;
          state[at + System.Sturdiness] = 1;
        });
    }
    listen(onSystemLost, sufferHit);
    listen(onTurnStart, barUncontrolled, Priority.First);
    listen(onTurnEnd, rollForCores, Priority.First);
  },
};
