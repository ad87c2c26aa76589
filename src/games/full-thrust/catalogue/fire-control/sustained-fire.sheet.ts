import { Mistake } from '../../../../core/problems.js';
import { NEW_ISRAEL, type Sheet } from '../rule.js';
import { ID, isBeam } from './sustained-fire.js';

const CIRCUITRY_COST = 1.25;

export const sustainedFire: Sheet = {
  title: 'Sustained fire',
  source: { document: NEW_ISRAEL, heading: 'Sustained Fire' },
  summary:
    'A beam that hit, even on a screen, may fire at the same target next turn at +2, if a firecon is set aside for it as that turn starts. It then takes a check for burnout, unless it has the circuitry.',
  cost: 'Free. The circuitry, `sustained-fire: true` on a beam’s line, adds 25% to its points.',
  reading:
    'The check follows each sustained shot. If the target is out of arc or range, the firecon is wasted and the beam may share another. A raking shot neither starts sustained fire nor is sustained. A beam with the circuitry may sustain even if its fleet does not list the rule.',
  policy:
    'A firecon is set aside when the +2 should add more damage than is lost by the weapons left without a firecon and by the risk of burnout, counted as two turns of fire.',
  trial: {
    line: { type: 'beam', class: 3, arcs: 3, [ID]: true },
    carrying: [{ type: 'beam', class: 3, arcs: 3 }],
    houseRules: [ID],
    dependsOn: ['current-level'],
  },
  refit: {
    keys: { [ID]: { flag: true, about: 'sustained fire circuitry, which spares a beam the check for burnout' } },
    apply(fitting) {
      if (!isBeam(fitting.weapon))
        throw new Mistake(`A ${fitting.name} cannot sustain fire.`, 'Fit the circuitry only to beams.', [ID]);
      return { ...fitting, points: fitting.points * CIRCUITRY_COST, cpv: fitting.cpv && fitting.cpv * CIRCUITRY_COST };
    },
  },
};
