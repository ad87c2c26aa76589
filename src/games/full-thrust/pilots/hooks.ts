/** Where the policies of rules join the pilots' thinking. */
import { hook } from '../resolver/hooks.js';
import type { ShipAt, SideAt } from '../resolver/state.js';

/** (side): its pilots are about to write orders. Whatever they settle in secret is settled here, or with an order. */
export const onPlanning = hook<SideAt>();
/** (ship): its pilot has found the best ordinary order, and a rule may look for a better one. */
export const onOrder = hook<ShipAt>();
/** (ship): adds to `helm[Helm.Hazard]` what is wrong with the order being weighed. */
export const onWeighOrder = hook<ShipAt>();
/** (side): an expert is valuing it. Adds to its FleetNote.Surplus the punch that it has beyond its working systems', or lacks. */
export const onValueFleet = hook<SideAt>();
/** (ship): as `onWeighOrder`, for enemy ordnance. It runs only while the side writes orders, so it never keeps a carrier from launching. */
export const onWeighDodge = hook<ShipAt>();
