import { engineFor } from '../../core/engine.js';
import { loadPlan } from './compile/load.js';
import type { InterceptorPlan } from './plan.js';
import { fight } from './play/fight.js';

export const engine = engineFor<InterceptorPlan>({ load: loadPlan, fight });
