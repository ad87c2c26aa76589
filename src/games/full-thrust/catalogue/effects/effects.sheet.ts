import { Mistake } from '../../../../core/problems.js';
import type { SystemPlan } from '../../plan.js';
import { BASE_GAME, type Fitting, type Sheet } from '../rule.js';
import { actionsOf, ID, Limit, type Effect } from './form.js';
import { bandPercent } from './lasting.js';
import { appealOf, gainFrom, ROUGH_WORTH, totalAppeal } from './worth.sheet.js';

export const effects: Sheet = {
  title: 'Effects of your own',
  source: { document: BASE_GAME, heading: 'None: a scenario writes them' },
  summary:
    'Any weapon or defence of your own may list `effects`, each a `when`, an optional `if`, and a `do`. One with a `cost` is optional. The cookbook has the words.',
  cost: 'Part of the system that has them.',
  reading: `A system's effects act in the order written, and only while it works; one that repairs \`self\` acts only while it is lost. They act at most ${Limit.Acts} times a turn, and a chain of effects that set one another off stops at ${Limit.Chain}.`,
  policy:
    'An optional effect is taken when its rough worth is at least its cost, it has something to act on, and its cost cannot destroy the ship. Experts try both ways. Regulars steer for the range and arc in a gun’s `if`, and prefer targets that meet it.',
  gaps: 'Pilots do not work toward any other part of an `if`, and plan for no enemy effect but range bands that are always shrunk.',
};

/** What enemy pilots plan for: range bands that are always shrunk. */
function bandScaleOf(effects: readonly Effect[]): Pick<Fitting, 'bandScale'> {
  const always = actionsOf(effects.filter(({ when, conditions }) => when === 'targeted' && conditions.length === 0));
  const change = always.reduce(
    (sum, { verb, amount }) => sum + (verb === 'bands' && amount?.kind === 'number' ? amount.value : 0),
    0,
  );
  return change < 0 ? { bandScale: bandPercent(change) / 100 } : {};
}

function asPilotsSeeIt(effect: Effect): Effect {
  const appeal = appealOf(effect);
  return { ...effect, ...(effect.cost.length > 0 && { pays: gainFrom(effect) >= 0 }), ...(appeal && { appeal }) };
}

/** The fitting, with these effects. Where it has several boxes, the first has them. */
export function withEffects(fitting: Fitting, written: readonly Effect[]): Fitting {
  const { name, weapon, data, boxes, rules = [], standIns = [], oddsNote } = fitting;
  if (boxes?.length === 0)
    throw new Mistake(
      `A ${name} has no box on the record sheet, so it cannot have effects.`,
      'Put them on a system under "defences".',
    );
  const list = written.map(asPilotsSeeIt);
  const appeal = weapon && totalAppeal(list);
  const judged = list.some(({ cost }) => cost.length > 0) || appeal;
  const boxWith = (box: Partial<SystemPlan>, place: number): Partial<SystemPlan> => ({
    ...box,
    data: { ...(box.data ?? data), ...(place === 0 && { [ID]: list }) },
  });
  return {
    ...fitting,
    rules: [...rules, ID],
    ...bandScaleOf(list),
    ...(appeal && { weapon: { ...weapon, appeal } }),
    data: { ...data, [ID]: list },
    ...(boxes && { boxes: boxes.map(boxWith) }),
    standIns: judged ? [...standIns, { rule: ID, text: ROUGH_WORTH }] : standIns,
    oddsNote: [oddsNote, `leaving out the effects of the ${name}, which only fights count`].filter(Boolean).join(', '),
  };
}
