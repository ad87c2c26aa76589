import { engineFor } from '../../core/engine.js';
import type { NanofleetPlan } from './plan.js';
import { fight } from './resolver/fight.js';
import { load } from './resolver/load.js';

export const engine = engineFor<NanofleetPlan>({ load, fight });
