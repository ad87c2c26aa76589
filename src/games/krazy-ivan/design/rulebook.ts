/** A scenario's tables, torpedoes and designs: the user's values over the page's, and stand-ins for the rest. */
import { countDice } from '../../../core/dice-expression/expression.js';
import { parseRoll, plainDice } from '../../../core/dice-expression/parse.js';
import { attempt, Mistake, type Complain, type Path, under } from '../../../core/problems.js';
import { quote, refuseUnknown } from '../../../core/validate.js';
import { PAGE_DESIGNS, PAGE_TORPEDOES } from '../data/page.js';
import { DESIGNS, ELECTROSTATIC, fill, RULES, SONAR, torpedoStandIns, type Filled } from '../data/stand-ins.js';
import type { DesignEntry, Sections, TorpedoEntry } from '../input/schema.js';
import { LARGEST_ROLL } from '../../kit/rolls.js';
import { Most, type ArmourRule, type BoatPlan, type Dice, type SonarTable, type TorpedoPlan } from '../plan.js';

export interface Torpedo extends Filled<TorpedoEntry> {
  plan: TorpedoPlan;
}

export interface Design extends Filled<DesignEntry> {
  plan: BoatPlan;
  carried: Torpedo[];
}

export interface Rulebook {
  rules: Filled<Sections['rules']>;
  armour: ArmourRule;
  sonar: Filled<SonarTable>;
  electrostatic: Filled<typeof ELECTROSTATIC>;
  torpedoes: Map<string, Torpedo>;
  designs: Map<string, Design>;
}

export function find<T>(what: string, name: string, known: ReadonlyMap<string, T>, path: Path = []): T {
  return known.get(name) ?? refuseUnknown(what, name, known.keys(), path);
}

function readDamage(damage: string | number): Dice | null {
  if (damage === 'electrostatic') return null;
  if (typeof damage === 'number') return { count: 0, sides: 1, plus: damage };
  const [, count = '1', sides, plus = '0'] =
    /^(10|[1-9])?d(20|1\d|[2-9])(?:\+(\d\d?))?$/.exec(plainDice(damage) ?? '') ?? [];
  if (sides) return { count: Number(count), sides: Number(sides), plus: Number(plus) };
  if (!/\d/.test(damage)) {
    const suggestion = 'Write a number, "electrostatic", or dice such as 2d6 or 1d6+2.';
    throw new Mistake(`The damage cannot be ${quote(damage)}.`, suggestion, ['damage']);
  }
  const { term } = under(['damage'], () => parseRoll(damage, LARGEST_ROLL));
  return { count: countDice(term), sides: 0, plus: 0, term };
}

/** An entry laid over the built-in one of its name, or over the one that it extends as the scenario has changed it. */
function inherit<T extends { extends?: string }>(
  what: string,
  name: string,
  page: Map<string, T>,
  own: Map<string, T>,
): { model: string; given: T } {
  const entry = own.get(name);
  const model = entry?.extends ?? name;
  if (model !== name && page.has(name))
    throw new Mistake(`${quote(name)} is built in, so it cannot extend another.`, 'Give it a new name.', ['extends']);
  if (entry?.extends !== undefined) find(`built-in ${what}`, model, page, ['extends']);
  return { model, given: { ...page.get(model), ...own.get(model), ...entry } as T };
}

function demand(entry: object, keys: string[], name: string, builtIn: Iterable<string>): void {
  const missing = keys.filter((key) => Reflect.get(entry, key) === undefined);
  if (missing.length === 0) return;
  const suggestion = `Add what is missing, or "extends" with one of: ${[...builtIn].join(', ')}.`;
  throw new Mistake(`${quote(name)} is not built in, and has no ${missing.join(', ')}.`, suggestion);
}

function buildTorpedo(name: string, own: Sections['torpedoes']): Torpedo {
  const { model, given } = inherit('torpedo', name, PAGE_TORPEDOES, own);
  demand(given, ['bands', 'active-turns', 'chance', 'damage'], name, PAGE_TORPEDOES.keys());
  const { values, invented } = fill(torpedoStandIns(model, given.bands![0]), { armour: 'normal', ...given });
  const { bands, chance, armour, speed } = values;
  if (bands.some((limit, index) => index > 0 && limit <= bands[index - 1]))
    throw new Mistake('Each band must reach further than the last.', 'Write them as [12, 24, 36].', ['bands']);
  const plan = {
    ...{ name, bands, chance, armour, speed },
    activeTurns: values['active-turns'],
    damage: readDamage(values.damage),
    wireGuided: values['wire-guided'],
    circlingRadius: values['circling-radius'],
  };
  return { values, invented, plan };
}

export function armDesign(name: string, filled: Filled<DesignEntry>, torpedoes: Rulebook['torpedoes']): Design {
  const { hull, armour, stealth, speed, tubes, points, torpedoes: load } = filled.values;
  const racks = [...load]
    .map(([type, count]) => ({ torpedo: find('torpedo', type, torpedoes, ['torpedoes', type]), count }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => (a.torpedo.plan.name < b.torpedo.plan.name ? -1 : 1));
  if (racks.length > Most.Racks)
    throw new Mistake(`It carries ${racks.length} types of torpedo.`, `Carry at most ${Most.Racks}.`, ['torpedoes']);
  const plan = {
    ...{ name, hull, armour, stealth, speed, tubes },
    points: racks.reduce((sum, { torpedo, count }) => sum + count * torpedo.values.cost, points),
    racks: racks.map(({ torpedo, count }) => ({ torpedo: torpedo.plan, count })),
  };
  return { values: filled.values, invented: filled.invented, plan, carried: racks.map(({ torpedo }) => torpedo) };
}

function buildDesign(name: string, own: Sections['designs'], torpedoes: Rulebook['torpedoes']): Design {
  const { model, given } = inherit('design', name, PAGE_DESIGNS, own);
  const filled = fill(DESIGNS.get(model) ?? {}, given);
  const needed = ['hull', 'armour', 'stealth', 'speed', 'tubes', 'torpedoes', 'points'];
  demand(filled.values, needed, name, PAGE_DESIGNS.keys());
  return armDesign(name, filled, torpedoes);
}

export function openRulebook(data: Sections, complain: Complain): Rulebook {
  /** A faulty entry gives way to a sound one, so that what uses it is not complained of too. */
  const each = <T>(
    section: 'torpedoes' | 'designs',
    builtIn: string[],
    build: (name: string) => T,
    spare: T,
  ): Map<string, T> =>
    new Map(
      [...new Set([...builtIn, ...data[section].keys()])].map((name): [string, T] => [
        name,
        attempt([section, name], complain, () => build(name)) ?? spare,
      ]),
    );
  const torpedoes = each(
    'torpedoes',
    [...PAGE_TORPEDOES.keys()],
    (name) => buildTorpedo(name, data.torpedoes),
    buildTorpedo('ap-torpedo', new Map()),
  );
  const designs = each(
    'designs',
    [...PAGE_DESIGNS.keys()],
    (name) => buildDesign(name, data.designs, torpedoes),
    buildDesign('attack-submarine', new Map(), torpedoes),
  );
  if (torpedoes.size > Most.Types) {
    const cause = `There are ${torpedoes.size} types of torpedo, with the built-in ones.`;
    complain({ path: ['torpedoes'], cause, suggestion: `Keep to ${Most.Types}.` });
  }
  const sonar = fill(SONAR, data.sonar);
  if (sonar.values.least > sonar.values.most) {
    const cause = `The least chance, ${sonar.values.least}, is above the most, ${sonar.values.most}.`;
    complain({ path: ['sonar'], cause, suggestion: 'Lower "least" or raise "most".' });
  }
  const rules = fill<Sections['rules']>(RULES, data.rules);
  const armour = { works: rules.values.armour, halves: rules.values['halved-armour'] };
  const electrostatic = fill(ELECTROSTATIC, data['electrostatic-table']);
  return { rules, armour, sonar, electrostatic, torpedoes, designs };
}
