/** What the limits leave to choose from: ready-made ships, systems for new designs, and house rules. */
import type { Limits } from '../../../core/market.js';
import { didYouMean, Mistake } from '../../../core/problems.js';
import { respelt } from '../../../core/spelling.js';
import { quote } from '../../../core/validate.js';
import { BAY } from '../catalogue/fighters/group.js';
import { BASE_GAME, type Rule } from '../catalogue/rule.js';
import { RULES } from '../catalogue/rules.js';
import { NAVIES, PUBLISHED_SHIPS } from '../data/ships.js';
import { LARGEST_MASS, type Design, type FullThrustData, type Line } from '../input/schema.js';
import type { Setting } from '../pricing/arms.js';
import { ADVANCED_DRIVE, holdingsOf, idOf, namesOf, SHIP } from './parts.js';
import type { Yard } from './yard.js';

/** A system that a new design may carry. */
export interface Ware {
  id: string;
  /** The ways to mount it, such as with more arcs. */
  mounts: Line[];
  /** What comes with each, such as a launcher's magazine. */
  with: readonly Line[];
  armed: boolean;
}

export interface Stock {
  ships: Map<string, Design>;
  /** The names of the scenario's own designs. */
  own: Set<string>;
  wares: Ware[];
  options: string[];
  /** Whether a new design may have `armour`, a `screen`, a `firecon`, `ftl` or an `advanced-drive`. */
  allows(id: string): boolean;
  required: string[];
  /** A ban is a most of 0. */
  most: Map<string, number>;
  leastMass: number;
  mostMass: number;
}

const ESSENTIALS = ['armour', 'screen', 'firecon', 'ftl', ADVANCED_DRIVE];
/** They do nothing in a fight, are only a form for inventions, or are fitted by another name. */
const NEVER_STOCKED = ['hold', 'boat-bay', 'streamlining', 'ortillery', 'unmodelled', 'blast', 'magazine', BAY];
const CLASSES = [1, 2, 3, 4, 5];
const ARCS = [2, 3, 6];
const TRIAL_HULLS = [100, 24].map((mass) => ({ mass, thrust: 4 }));
const FACTIONS = Object.keys(NAVIES).filter((navy) => navy !== 'other');

/** It needs terrain, a switch or a kind of movement that the field does not bring. */
function needsMore({ trial = {}, cinematicOnly }: Rule, { rules, field }: Setting): boolean {
  const placed = (type: string): boolean => field.meeting.terrain.some((line) => line.type === type);
  const switches = rules.switches as unknown as Record<string, boolean>;
  return (
    (cinematicOnly !== undefined && field.meeting.movement === 'vector') ||
    (trial.terrain ?? []).some(({ type }) => !placed(type)) ||
    Object.keys(trial.rules ?? {}).some((key) => !switches[key])
  );
}

function allWares(setting: Setting, yard: Yard): Ware[] {
  const { systemTypes, context } = setting.book;
  const lines = [...systemTypes].flatMap(([id, known]): { line: Line; rule?: Rule }[] => {
    const rule = RULES.find((one) => one.id === known.rule);
    if (
      [...NEVER_STOCKED, ...ESSENTIALS, 'main-drive'].includes(id) ||
      (rule && (needsMore(rule, setting) || (rule.id === id && rule.trial?.enemyCarries)))
    )
      return [];
    if (rule?.id !== id) return [{ line: { type: id }, rule }];
    if (known.type.keys?.class) return CLASSES.map((size) => ({ line: { type: id, class: size }, rule }));
    const advised = Object.entries(rule.trial?.line ?? {}).filter(([key]) => key !== 'arcs');
    return [{ line: { ...Object.fromEntries(advised), type: id }, rule }];
  });
  const bays = [...context.fighters.keys()].map((fighters) => ({ line: { type: BAY, fighters }, rule: undefined }));
  const refitted = RULES.flatMap(({ refit, trial }) => (refit && trial?.line ? [trial.line as Line] : []));
  return [...lines, ...bays].flatMap(({ line, rule }) => {
    const fit = (one: Line): ReturnType<Yard['mount']> =>
      TRIAL_HULLS.map((hull) => yard.mount(one, hull)).find(Boolean);
    // Nobody takes fewer arcs than come with the mount.
    const wider = (systemTypes.get(line.type)!.type.hasArcs ? ARCS : [])
      .map((arcs) => ({ ...line, arcs }))
      .filter((one) => one.arcs === ARCS.at(-1) || fit(one)?.mass !== fit(line)?.mass);
    const mounts = [line, ...wider, ...refitted.filter((one) => idOf(one) === idOf(line))].filter(fit);
    if (mounts.length === 0) return [];
    return [{ id: idOf(line), mounts, with: (rule?.trial?.with ?? []) as Line[], armed: fit(mounts[0])!.armed }];
  });
}

/** The limits with each name spelt as the game does, and with none that contradicts another. */
function readLimits(limits: Limits, names: string[]): Pick<Stock, 'required' | 'most' | 'leastMass' | 'mostMass'> {
  const read = (key: string, given: string): string => {
    const name = respelt(given === 'ships' ? SHIP : given, names);
    if (names.includes(name)) return name;
    throw new Mistake(`There is no system, house rule or design called ${quote(given)}.`, didYouMean(given, names), [
      key,
    ]);
  };
  const most = new Map([
    ...Object.entries(limits.most ?? {}).map(([name, count]): [string, number] => [read('most', name), count]),
    ...(limits.ban ?? []).map((name): [string, number] => [read('ban', name), 0]),
  ]);
  const required = (limits.require ?? []).map((name) => read('require', name));
  const clash = [SHIP, ...required].find((name) => most.get(name) === 0);
  if (clash) throw new Mistake(`A fleet must have ${quote(clash)}, and may have none.`, 'Drop one of those limits.');
  const { leastMass = 1, mostMass = LARGEST_MASS } = limits;
  if (leastMass > mostMass)
    throw new Mistake(`No ship has a mass of at least ${leastMass} and at most ${mostMass}.`, 'Widen the range.', [
      'leastMass',
    ]);
  return { required, most, leastMass, mostMass };
}

export function openStock(limits: Limits, setting: Setting, data: FullThrustData, yard: Yard): Stock {
  const wares = allWares(setting, yard);
  const options = [
    ...RULES.filter((rule) => rule.kind === 'option' && !needsMore(rule, setting)).map(({ id }) => id),
    ...data['fire-modes'].keys(),
  ];
  const holdings = new Map([...setting.designs].map(([name, design]) => [name, [...holdingsOf(name, design).keys()]]));
  const names = new Set([
    ...wares.flatMap(({ mounts }) => mounts.flatMap(namesOf)),
    ...setting.book.systemTypes.keys(),
    ...setting.book.fireModes.keys(),
    ...RULES.filter(({ kind }) => kind === 'option').map(({ id }) => id),
    ...[...holdings.values()].flat(),
  ]);
  names.delete('main-drive');
  const read = readLimits(limits, [...names]);
  const faction = limits.faction === undefined ? undefined : respelt(limits.faction, FACTIONS);
  if (faction !== undefined && !FACTIONS.includes(faction))
    throw new Mistake(`There is no faction ${quote(faction)}.`, didYouMean(faction, FACTIONS), ['faction']);

  const used = new Set([
    ...read.required,
    ...[...data.designs.keys()].flatMap((name) => holdings.get(name)!),
    ...[...data.fleets.values()].flatMap((fleet) => [...fleet['house-rules'].keys()]),
  ]);
  const isHouse = (id: string): boolean => RULES.some((rule) => rule.id === id && rule.source.document !== BASE_GAME);
  const requested = [
    ...used,
    ...read.required.flatMap((name) => holdings.get(name) ?? []),
    ...[...data.fleets.values()].flatMap(({ ships }) => [...ships.keys()].flatMap((name) => holdings.get(name) ?? [])),
  ];
  // The scenario's own system may have taken the name of one.
  const onRequest = RULES.filter(({ id, onRequest }) => onRequest && setting.book.systemTypes.get(id)?.rule === id);
  const asked = faction !== undefined || onRequest.some(({ id }) => requested.includes(id));
  const isOpen = (id: string): boolean =>
    read.most.get(id) !== 0 &&
    (asked || !onRequest.some((rule) => rule.id === id)) &&
    (limits.houseRules || !isHouse(id) || used.has(id));
  const navyOf = (name: string): string | undefined =>
    data.designs.has(name) ? undefined : PUBLISHED_SHIPS.get(name)?.navy;
  const isListed = (name: string): boolean =>
    faction === undefined ? navyOf(name) !== 'other' && !(limits.published && !navyOf(name)) : navyOf(name) === faction;
  const listed = [...setting.designs].filter(([name]) => isListed(name));
  const known = new Set([...read.required, ...listed.flatMap(([name]) => holdings.get(name)!)]);
  const isKnown = (id: string): boolean => faction === undefined || known.has(id);

  const ships = listed.filter(
    ([name, design]) =>
      design.mass >= read.leastMass &&
      design.mass <= read.mostMass &&
      holdings.get(name)!.every(isOpen) &&
      (read.required.includes(name) ||
        yard.build(name, design, true)?.plan.systems.some(({ weapon, menace }) => weapon ?? menace)),
  );
  const stocked = wares
    .map((ware) => ({ ...ware, mounts: ware.mounts.filter((line) => namesOf(line).every(isOpen)) }))
    .filter(
      ({ id, mounts }) =>
        !limits.published && mounts.length > 0 && (isKnown(id) || read.required.includes(mounts[0].type)),
    )
    .filter((ware) => ware.with.flatMap(namesOf).every(isOpen));
  const stock = {
    ...read,
    ships: new Map(ships),
    own: new Set(data.designs.keys()),
    wares: stocked,
    options: options.filter(isOpen),
    allows: (id: string): boolean => isOpen(id) && isKnown(id),
  };
  checkSupply(stock);
  return stock;
}

function checkSupply({ ships, wares, options, required }: Stock): void {
  if (ships.size === 0 && !wares.some(({ armed }) => armed))
    throw new Mistake('The limits leave no armed ship.', 'Ban less, or widen the range of masses.');
  const supplied = new Set([
    ...[...ships].flatMap(([name, design]) => [...holdingsOf(name, design).keys()]),
    ...wares.flatMap((ware) => [...ware.mounts, ...ware.with].flatMap(namesOf)),
    ...(wares.length > 0 ? [SHIP, ...ESSENTIALS] : []),
    ...options,
  ]);
  const missing = required.find((name) => !supplied.has(name));
  if (missing !== undefined)
    throw new Mistake(
      `No fleet that the search can build within the other limits has ${quote(missing)}.`,
      'Loosen them, or add a design that has it to the scenario.',
      ['require'],
    );
}
