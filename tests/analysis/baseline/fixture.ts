import { engagement, report, scenario } from '../../report/fixture.js';

export const LANCES = `game: full-thrust
title: Lances
fights: 300
weapons:
  lance: { mass: 2, cost: 12, arcs: 3, die: beam, bands: [{ to: 12, dice: 4 }, { to: 24, dice: 2 }] }
designs:
  lancer: { mass: 24, hull: 6, thrust: 4, firecons: 1, systems: [{ type: lance, count: 2 }] }
  picket: { mass: 20, hull: 6, thrust: 4, firecons: 1, systems: [{ type: lance }] }
  gunboat: { mass: 24, hull: 6, thrust: 4, firecons: 1, systems: [{ type: beam, class: 2, count: 3 }] }
fleets:
  red: { ships: { lancer: 1, picket: 1 } }
  blue: { ships: { gunboat: 2 } }
engagements:
  - { name: even, sides: [red, blue], movement: cinematic, range: 36, turns: 20, victory: destruction }
report:
  prices: []
`;

export const around = (estimate: number, half: number) => ({ estimate, low: estimate - half, high: estimate + half });

/** A made-up report with every part, as far as the comparison and the data files read them. */
export function everything(rename = (name: string) => name) {
  const common = { seed: 7, standIns: [] };
  const bout = () => ({ ...engagement([1200, 800], 0, 0, rename), score: around(0.6, 0.02), ahead: 0 });
  const price = {
    ...{ ...common, id: rename('class-2 beam'), listed: 36, mass: 12, fights: 24000, status: 'green' },
    ...{ fair: around(36, 1), edge: around(0, 0.01), summary: rename('It is green.') },
    contexts: [{ host: rename('small'), opponent: 'swarm', fair: around(36, 3), edge: around(0, 0.04) }],
  };
  const sweep = {
    ...{ ...common, engagement: rename('meeting'), equalPoints: false, summary: [rename('No flip was found.')] },
    parameters: [{ path: 'range' }],
    cells: [
      { values: [12], result: bout(), illegal: null },
      { values: [-1], result: null, illegal: rename('Too near.') },
    ],
  };
  const matrix = { ...common, fleets: [], matchups: [bout()], summary: [rename('Trial is top.')] };
  const rule = {
    ...{ id: rename('raking-fire'), title: rename('Raking fire'), status: 'green', stale: false, needs: [], gate: [] },
    games: { wins: 2, losses: 1, draws: 0 },
    evidence: { ...common, listed: 0, fair: null, edge: around(0.02, 0.01), fights: 24000 },
  };
  return {
    ...report({ ...scenario(rename), prices: [price], sweeps: [sweep], matrix }),
    ledgers: [{ file: rename('ledger.yaml'), board: { game: 'test', rules: [rule] } }],
  };
}
