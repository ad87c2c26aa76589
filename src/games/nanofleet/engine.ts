import { engineFor } from '../../core/engine.js';
import { loadPlan } from './compile/load.js';
import type { NanofleetPlan } from './plan.js';
import { fight } from './play/fight.js';

export const engine = engineFor<NanofleetPlan>({ load: loadPlan, fight });
