import { engineFor } from '../../core/engine.js';
import { loadPlan } from './play/load.js';
import type { FullThrustPlan } from './plan.js';
import { fight } from './play/fight.js';

export const engine = engineFor<FullThrustPlan>({ load: (plan) => loadPlan(plan).counterNames, fight });
