/** When pilots take an optional effect. Whether it is worth its cost was settled with the plan, in `worth.sheet.ts`. */
import { onPlanning } from '../../pilots/hooks.js';
import { listen } from '../../resolver/hooks.js';
import { boxesLeft } from '../../resolver/ships.js';
import { Ship, Side, state, tables, type SideAt } from '../../resolver/state.js';
import { chooses } from '../../resolver/uses.js';
import type { PilotPolicy } from '../rule.js';
import { accept, offerWithOrders, onOffer, RULE } from './interpreter.js';
import { Effect, shipOf } from './records.js';

function weigh(fitted: number, effect: number): void {
  const ship = shipOf(fitted);
  const harm = tables[effect + Effect.Harm];
  const safe = harm === 0 || harm < boxesLeft(ship) - state[ship + Ship.Armour];
  if (chooses(RULE, ship, safe && tables[effect + Effect.Pays] !== 0)) accept();
}

function plan(side: SideAt): void {
  for (let ship = state[side + Side.FirstShip]; ship !== 0; ship = state[ship + Ship.Next]) offerWithOrders(ship);
}

export const effectsPolicy: PilotPolicy = () => {
  listen(onOffer, weigh);
  listen(onPlanning, plan);
};
