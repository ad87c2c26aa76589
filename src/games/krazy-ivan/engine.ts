import { engineFor } from '../../core/engine.js';
import { loadPlan } from './compile/load.js';
import type { KrazyIvanPlan } from './plan.js';
import { fight } from './resolver/turn.js';

export const engine = engineFor<KrazyIvanPlan>({ load: loadPlan, fight });
