import { engineFor } from '../../core/engine.js';
import { load } from './compile/load.js';
import type { NanofleetPlan } from './plan.js';
import { fight } from './resolver/turn.js';

export const engine = engineFor<NanofleetPlan>({ load, fight });
