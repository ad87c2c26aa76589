/** Win rates while their fights are still coming in. */
import { Outcome, type Tally } from '../core/tally.js';
import { wilson } from '../stats/rate.js';
import type { Interim } from './options.js';
import { sideNames } from './side-names.js';

export function winsSoFar(fleets: string[], { outcomes, fights }: Tally): Interim[] {
  return sideNames({ sides: fleets.map((fleet) => ({ fleet })) }).map((name, side) => ({
    name: `${name} wins`,
    figure: wilson(outcomes[side === 0 ? Outcome.FirstWins : Outcome.SecondWins], fights),
    unit: 'rate',
  }));
}
