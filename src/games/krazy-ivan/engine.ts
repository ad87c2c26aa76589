import { engineFor } from '../../core/engine.js';
import { loadPlan } from './compile/load.js';
import type { KrazyIvanPlan } from './plan.js';
import { fight } from './play/fight.js';

export const engine = engineFor<KrazyIvanPlan>({ load: loadPlan, fight });
