/** A ship's record sheet, read off the plan that the engine fights with. */
import type { RecordSheet, RuleBrief, Track } from '../../../core/record-sheet.js';
import { factsOf } from '../../kit/records.js';
import { RULES } from '../catalogue/rules.js';
import { rowEnds } from '../compile/ships.js';
import { NAVIES, PUBLISHED_SHIPS } from '../data/ships.js';
import type { BuiltDesign } from '../design/build.js';
import type { Rulebook } from '../design/rulebook.js';
import type { Design, FullThrustData } from '../input/schema.js';
import type { DesignPlan, SidePlan, Switches } from '../plan.js';
import { inventionBrief } from './inventions.js';
import { groupsOf } from './systems.js';

const CHECKS = ['6', '5+', '4+'];
const CORE_SYSTEMS = ['bridge', 'life support', 'power core'];

function armourTracks({ armour, layers = [armour] }: DesignPlan): Track[] {
  const label = (layer: number): string =>
    layers.length === 1
      ? 'Armour'
      : `Shell layer ${layer + 1}${layer === 0 ? ' (innermost)' : layer === layers.length - 1 ? ' (outermost)' : ''}`;
  return layers
    .flatMap((boxes, layer) => (boxes > 0 ? { label: label(layer), rows: [{ boxes }], round: true } : []))
    .reverse();
}

function hullTrack({ hull, crew }: DesignPlan, lost: number, { thresholds }: Switches): Track {
  const rows = [...new Set(rowEnds(hull))].map((end, row, ends) => ({
    boxes: end - (ends[row - 1] ?? 0),
    ending: end === hull ? 'destroyed' : thresholds ? `check ${CHECKS[row]}` : undefined,
  }));
  const step = Math.ceil(hull / crew);
  const marks = Array.from({ length: crew }, (_, mark) => Math.min(hull, (mark + 1) * step));
  return { label: 'Hull', rows, crew: marks, lost };
}

function keyOf(switches: Switches): string {
  return [
    switches.thresholds &&
      'When a hull row is finished, roll for each system: it is lost on the number shown, or one less for each further row lost in that attack.',
    switches['core-systems'] && 'A core system needs one more.',
    switches['damage-control']
      ? 'A ★ is a damage control party, lost with its box. One repairs a system on 6, two on 5+ and three on 4+.'
      : 'A ★ is a crew factor, lost with its box.',
    'Against beam dice, screen 1 stops 4s, and screen 2 also cuts a 6 to one point.',
    'A mount bears through its shaded arcs, with the bow at the top; cross its centre when it is lost.',
    !switches['aft-fire'] && 'Nothing fires at ships through the aft arc.',
  ]
    .filter(Boolean)
    .join(' ');
}

function briefsOf(ids: string[]): RuleBrief[] {
  return RULES.filter(({ id }) => ids.includes(id)).map(({ title, summary }) => ({ title, text: summary }));
}

/** With `side`, the ship is as that fleet takes it into a fight. */
export function recordSheetOf(
  design: Design,
  built: BuiltDesign,
  side: Pick<SidePlan, 'ships' | 'policies'> | undefined,
  book: Rulebook,
  data: FullThrustData,
): RecordSheet {
  const { switches } = book.context;
  const { design: plan = built.plan, damage = 0 } =
    side?.ships.find((line) => line.design.name === built.plan.name) ?? {};
  const published = PUBLISHED_SHIPS.get(plan.name);
  const inventions = new Map(
    built.lines.map(({ part, path: [, , key, index] }) => [
      part.name,
      key === 'systems' ? inventionBrief(design.systems[Number(index)].type, part, book, data) : undefined,
    ]),
  );
  const core = switches['core-systems'] ? CORE_SYSTEMS : [];
  const options = Object.keys(side?.policies ?? {}).filter((id) => side!.policies[id] !== 'never');
  const ownModes = options.flatMap((id) => {
    const text = data['fire-modes'].has(id) && inventionBrief(id, undefined, book, data);
    return text ? { title: id, text } : [];
  });
  const boxless = built.lines.filter(({ part }) => part.boxes?.length === 0 && !part.armourLayer);
  return {
    design: plan.name,
    about: published?.design === design ? `${published.class}, ${NAVIES[published.navy].title}` : undefined,
    points: plan.points,
    facts: factsOf({
      Mass: plan.mass,
      Thrust: `${plan.thrust}${plan.advancedDrive ? ' (advanced)' : ''}`,
      Screens: design.screens > 0 && `level ${Math.min(2, design.screens)}`,
      'Starting damage': damage > 0 && damage,
      'Also has': [...new Set(boxless.map(({ part }) => part.name))].join(', ') || undefined,
      'May use': options.join(', ') || undefined,
    }),
    tracks: [...armourTracks(plan), hullTrack(plan, damage, switches)],
    key: keyOf(switches),
    systems: [
      ...groupsOf(plan, inventions, switches),
      ...core.map((name) => ({ name: `${name} (core)`, mounts: [{ hits: 1, stores: [] }] })),
    ],
    log: ['Order', 'Velocity'],
    rules: [
      ...briefsOf([
        ...built.lines.flatMap(({ part }) => part.rules),
        ...options,
        ...(core.length > 0 ? ['core-systems'] : []),
      ]),
      ...ownModes,
    ],
    standIns: built.sheet.standIns,
  };
}
