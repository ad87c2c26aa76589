import { engineFor } from '../../core/engine.js';
import type { KrazyIvanPlan } from './plan.js';
import { fight } from './resolver/fight.js';
import { loadPlan } from './resolver/load.js';

export const engine = engineFor<KrazyIvanPlan>({ load: loadPlan, fight });
