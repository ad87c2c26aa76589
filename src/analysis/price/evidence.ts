/** Measured contexts as results. */
import type { Trial } from '../../core/trial.js';
import { USUAL_RISK } from '../../stats/rate.js';
import { FEWEST_TRUSTED, plansIn } from './measure.js';
import type { ContextResult, GroupResult, PriceResult } from './result.js';
import type { ContextSample } from './sample.js';
import type { Evidence } from './verdict.js';
import { openEnds, worthOf } from './worth.js';

function describeContext(sample: ContextSample, listed: number, contexts: number): ContextResult {
  const { context, matchups, usesPerFight, undecided } = sample;
  const [own, control] = matchups;
  const ships = Math.max(1, Math.round(own.ships));
  const budgetHeld = (matchup: typeof own): number => matchup.enemies * context.enemyPoints * (ships / matchup.ships);
  return {
    host: context.host,
    opponent: context.opponent,
    ...own.playstyle,
    opponentDoctrine: own.enemyDoctrine,
    controlDoctrine: control.playstyle.doctrine,
    controlOpponentDoctrine: control.enemyDoctrine,
    ships,
    evenBudget: budgetHeld(own),
    controlBudget: budgetHeld(control),
    ...worthOf([sample], listed, USUAL_RISK / contexts),
    usesPerFight,
    undecided,
  };
}

export function evidenceOf({ listed }: Trial, samples: ContextSample[]): Evidence {
  return {
    ...worthOf(samples, listed),
    contexts: samples.map((sample) => describeContext(sample, listed, samples.length)),
    enough: samples.every(({ fights, context }) => fights >= FEWEST_TRUSTED * plansIn(context)),
  };
}

export function groupsOf(
  samples: ContextSample[],
  listed: number,
  nameOf: (sample: ContextSample) => string,
): GroupResult[] {
  return [...new Set(samples.map(nameOf))].map((name) => ({
    name,
    ...worthOf(
      samples.filter((sample) => nameOf(sample) === name),
      listed,
    ),
  }));
}

export function boundOf(samples: ContextSample[]): PriceResult['bound'] {
  const { below, above } = openEnds(samples);
  return below && above ? 'unknown' : below ? 'at-most' : above ? 'at-least' : undefined;
}
