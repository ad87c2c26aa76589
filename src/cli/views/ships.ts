import { currencyNote } from '../../analysis/currency.js';
import type { FleetRecord, ShipsResult } from '../../analysis/ships.js';
import type { DesignRecord } from '../../core/game.js';
import { formatShips } from '../../stats/format.js';
import { blocks, lines, paragraph, standInNotes, table } from '../terminal.js';
import { figure } from './check.js';

const OUR_PICKS = 'The built-in fleets are our own picks, not lists from the books. Their points include fighters.';

function fleetLine({ name, points, ships }: FleetRecord): string {
  return paragraph(`Fleet ${name}, ${figure(points)} points: ${formatShips(ships)}`, '  ');
}

function designTable(designs: DesignRecord[]): string {
  const keys = Object.keys(designs[0].statistics);
  const carries = designs.some(({ points, fieldedPoints }) => fieldedPoints !== points);
  const head = [
    'Design',
    designs[0].class ? 'Class' : '',
    'Mass',
    ...keys.map((key) => key[0].toUpperCase() + key.slice(1)),
  ];
  const rows = designs.map((design) => [
    design.name,
    design.class ?? '',
    ...[design.mass, ...keys.map((key) => design.statistics[key]), design.points].map(figure),
    design.fieldedPoints === design.points ? '' : figure(design.fieldedPoints),
  ]);
  return table([...head, 'Points', carries ? 'With fighters' : ''], `ll${'r'.repeat(keys.length + 3)}`, rows);
}

export function shipsText({ designs, fleets, currency }: ShipsResult): string {
  const navies = [...new Set([...designs, ...fleets].map(({ navy }) => navy))];
  const lists = navies
    .sort((a, b) => Number(a === null) - Number(b === null))
    .map((navy) => {
      const some = designs.filter((design) => design.navy === navy);
      return lines([
        navy === null ? 'In this scenario' : (some[0]?.navyTitle ?? navy),
        some.length > 0 && designTable(some),
        ...fleets.filter((fleet) => fleet.navy === navy).map(fleetLine),
      ]);
    });
  return blocks([
    currencyNote({ currency }),
    ...lists,
    fleets.some(({ navy }) => navy !== null) && paragraph(OUR_PICKS),
    lists.length > 0
      ? 'For the systems and arcs of one: shakedown ships NAME. For record sheets, add --html FILE.'
      : 'This scenario has no designs or fleets.',
  ]);
}

function designText(design: DesignRecord): string {
  const { name, navyTitle, mass, points, fieldedPoints, statistics, systems } = design;
  const figures = Object.entries(statistics).map(([key, value]) => `, ${key} ${value}`);
  const fighters = fieldedPoints === points ? '' : `, or ${figure(fieldedPoints)} with its fighters`;
  const rows = systems.map((one) => [
    one.name,
    String(one.count),
    one.arcs?.join(' ') ?? '',
    figure(one.mass),
    figure(one.points),
  ]);
  return blocks([
    lines([
      paragraph(design.class ? `${name}: ${design.class} (${navyTitle})` : name),
      paragraph(`${figure(points)} points${fighters}. Mass ${figure(mass)}${figures.join('')}.`),
    ]),
    table(
      ['System', 'Number', systems.some(({ arcs }) => arcs) ? 'Arcs' : '', 'Mass each', 'Points each'],
      'lrlrr',
      rows,
    ),
    standInNotes(design.standIns),
  ]);
}

function fleetText({ name, aliases, navy, budget, points, ships }: FleetRecord): string {
  const rows = ships.map((ship) => [
    ship.damage ? `${ship.design} (${ship.damage} damage)` : ship.design,
    String(ship.count),
    figure(ship.points),
    ship.doctrine ?? '',
  ]);
  const also = aliases.length > 0 ? ` (also ${aliases.join(', ')})` : '';
  return blocks([
    paragraph(`${name}${also}: ${figure(points)} points${budget === null ? '' : ` of ${figure(budget)}`}`),
    table(['Design', 'Number', 'Points each', ships.some(({ doctrine }) => doctrine) ? 'Doctrine' : ''], 'lrrl', rows),
    navy !== null && paragraph(OUR_PICKS),
  ]);
}

export function shipText({ designs, fleets, currency }: ShipsResult): string {
  return blocks([...designs.map(designText), ...fleets.map(fleetText), currencyNote({ currency })]);
}
