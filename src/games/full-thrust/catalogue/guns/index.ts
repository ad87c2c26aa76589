import type { Registration } from '../rule.js';
import { interceptorPolicy } from '../point-defence/interceptor-mode.policy.js';
import { beam, kGun, pulseTorpedo } from './book.sheet.js';
import { focusedFire, rakingFire, spread } from './fire-modes.sheet.js';
import { focusing } from './focused-fire.js';
import { focusPolicy } from './focused-fire.policy.js';
import { holding } from './holding-fire.js';
import { holdingPolicy } from './holding-fire.policy.js';
import { gravitonBeam, mesonFlechette, ortilleryAntiShip } from './house.sheet.js';
import { invasions, nanniteFire } from './nannites.js';
import { nanniteFirePolicy, nannitePolicy } from './nannites.policy.js';
import { nannites, nanniteTorpedo } from './nannites.sheet.js';
import { heavyNeedleFire, needleFire } from './needles.js';
import { needlePolicy } from './needles.policy.js';
import { heavyNeedleBeam, needleBeam } from './needles.sheet.js';
import { holdingFire, mkp, scattergun, submunition } from './one-shot.sheet.js';
import { waiting } from './reloading.js';
import { reloadingPolicy } from './reloading.policy.js';
import { reloading } from './reloading.sheet.js';
import { stutter3, stutter6 } from './stutter-torpedoes.sheet.js';

export const GUN_RULES: Registration[] = [
  { id: 'beam', kind: 'system', sheet: beam },
  { id: 'pulse-torpedo', kind: 'system', sheet: pulseTorpedo },
  { id: 'k-gun', kind: 'system', sheet: kGun },
  { id: 'holding-fire', kind: 'basic', sheet: holdingFire, mechanics: holding, policy: holdingPolicy },
  { id: 'reloading', kind: 'basic', sheet: reloading, mechanics: waiting, policy: reloadingPolicy },
  { id: 'submunition', kind: 'system', sheet: submunition },
  { id: 'mkp', kind: 'system', sheet: mkp },
  { id: 'scattergun', kind: 'system', sheet: scattergun },
  { id: 'needle-beam', kind: 'system', sheet: needleBeam, mechanics: needleFire, policy: needlePolicy },
  { id: 'heavy-needle-beam', kind: 'system', sheet: heavyNeedleBeam, mechanics: heavyNeedleFire, policy: needlePolicy },
  { id: 'stutter-3-torpedo', kind: 'system', sheet: stutter3 },
  { id: 'stutter-6-torpedo', kind: 'system', sheet: stutter6, policy: interceptorPolicy },
  { id: 'ortillery-anti-ship', kind: 'system', sheet: ortilleryAntiShip },
  { id: 'meson-flechette', kind: 'system', sheet: mesonFlechette },
  { id: 'graviton-beam', kind: 'system', sheet: gravitonBeam },
  { id: 'nannites', kind: 'basic', sheet: nannites, mechanics: invasions, policy: nannitePolicy },
  { id: 'nannite-torpedo', kind: 'system', sheet: nanniteTorpedo, mechanics: nanniteFire, policy: nanniteFirePolicy },
  { id: 'raking-fire', kind: 'option', sheet: rakingFire },
  { id: 'spread', kind: 'option', sheet: spread },
  { id: 'focused-fire', kind: 'option', sheet: focusedFire, mechanics: focusing, policy: focusPolicy },
];
