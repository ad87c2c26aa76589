import { engineFor } from '../../core/engine.js';
import { loadPlan } from './compile/load.js';
import type { InterceptorPlan } from './plan.js';
import { fight } from './resolver/turn.js';

export const engine = engineFor<InterceptorPlan>({ load: loadPlan, fight });
