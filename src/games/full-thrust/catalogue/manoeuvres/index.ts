import type { Registration } from '../rule.js';
import { burning } from './afterburners.js';
import { burningPolicy } from './afterburners.policy.js';
import { afterburners } from './afterburners.sheet.js';
import { spinning } from './corkscrew.js';
import { spinningPolicy } from './corkscrew.policy.js';
import { corkscrew } from './corkscrew.sheet.js';
import { byRowsLost } from './current-level.js';
import { currentLevelChecks } from './current-level.sheet.js';
import { evading } from './evasive-maneuvers.js';
import { evadingPolicy } from './evasive-maneuvers.policy.js';
import { evasiveManeuvers } from './evasive-maneuvers.sheet.js';
import { backfiring } from './grav-backfire.js';
import { backfiringPolicy } from './grav-backfire.policy.js';
import { gravBackfire } from './grav-backfire.sheet.js';
import { redlining } from './redlined-engines.js';
import { redliningPolicy } from './redlined-engines.policy.js';
import { redlinedEngines } from './redlined-engines.sheet.js';
import { rollingOver } from './rolling.js';
import { rollingPolicy } from './rolling.policy.js';
import { rolling } from './rolling.sheet.js';
import { beingDual } from './schroedingers-hammer.js';
import { dualityPolicy } from './schroedingers-hammer.policy.js';
import { schroedingersHammer } from './schroedingers-hammer.sheet.js';
import { jumping } from './short-range-jump.js';
import { jumpingPolicy } from './short-range-jump.policy.js';
import { shortRangeJump } from './short-range-jump.sheet.js';
import { slipping } from './side-slip.js';
import { slippingPolicy } from './side-slip.policy.js';
import { sideSlip } from './side-slip.sheet.js';
import { vectorMovement } from './vector-movement.sheet.js';

/** Pilots weigh these in this order, each against the best so far, and stop at a second plot. */
export const MANOEUVRE_RULES: Registration[] = [
  { id: 'vector-movement', kind: 'basic', sheet: vectorMovement },
  { id: 'current-level', kind: 'basic', sheet: currentLevelChecks, mechanics: byRowsLost },
  {
    id: 'schroedingers-hammer',
    kind: 'system',
    sheet: schroedingersHammer,
    mechanics: beingDual,
    policy: dualityPolicy,
  },
  { id: 'evasive-maneuvers', kind: 'option', sheet: evasiveManeuvers, mechanics: evading, policy: evadingPolicy },
  { id: 'short-range-jump', kind: 'option', sheet: shortRangeJump, mechanics: jumping, policy: jumpingPolicy },
  { id: 'side-slip', kind: 'option', sheet: sideSlip, mechanics: slipping, policy: slippingPolicy },
  { id: 'rolling', kind: 'option', sheet: rolling, mechanics: rollingOver, policy: rollingPolicy },
  { id: 'redlined-engines', kind: 'option', sheet: redlinedEngines, mechanics: redlining, policy: redliningPolicy },
  { id: 'afterburners', kind: 'system', sheet: afterburners, mechanics: burning, policy: burningPolicy },
  { id: 'corkscrew', kind: 'option', sheet: corkscrew, mechanics: spinning, policy: spinningPolicy },
  { id: 'grav-backfire', kind: 'option', sheet: gravBackfire, mechanics: backfiring, policy: backfiringPolicy },
];
