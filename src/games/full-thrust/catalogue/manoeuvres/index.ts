import type { WholeRule } from '../rule.js';
import { afterburners } from './afterburners.js';
import { corkscrew } from './corkscrew.js';
import { currentLevelRule } from './current-level.js';
import { evasiveManeuvers } from './evasive-maneuvers.js';
import { gravBackfire } from './grav-backfire.js';
import { redlinedEngines } from './redlined-engines.js';
import { rolling } from './rolling.js';
import { schroedingersHammer } from './schroedingers-hammer.js';
import { shortRangeJump } from './short-range-jump.js';
import { sideSlip } from './side-slip.js';
import { whole } from '../rule.js';

/** The hammer comes first, because a ship in two places flies no other manoeuvre. */
const rules: WholeRule[] = [
  currentLevelRule,
  schroedingersHammer,
  evasiveManeuvers,
  shortRangeJump,
  sideSlip,
  rolling,
  redlinedEngines,
  afterburners,
  corkscrew,
  gravBackfire,
];
export const MANOEUVRE_RULES = rules.map(whole);
