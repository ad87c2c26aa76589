import { plainType } from '../fitting.js';
import { BASE_GAME, type Rule } from '../rule.js';

const pds: Rule = {
  id: 'pds',
  title: 'Point defence system',
  kind: 'system',
  source: { document: BASE_GAME, heading: 'Point defence' },
  summary: 'Fires one die a turn at fighters or missiles that are attacking its ship.',
  cost: 'Mass 1, 3 points.',
  system: plainType({ name: 'PDS', mass: 1, points: 3, worth: 1 }),
};

const adfc: Rule = {
  id: 'adfc',
  title: 'Area defence fire control',
  kind: 'system',
  source: { document: BASE_GAME, heading: 'Point defence' },
  summary: 'Lets the ship’s PDS cover one other ship within 6".',
  cost: 'Mass 2, 8 points.',
  system: plainType({ name: 'ADFC', mass: 2, points: 8, worth: 1 }),
};

export const POINT_DEFENCE_RULES = [pds, adfc];
