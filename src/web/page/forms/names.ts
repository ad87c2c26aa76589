/** The ships and fleets that a form can offer: the scenario's own first, and then the built-in ones. */
import { formatCount } from '../../../stats/format.js';
import type { Option } from '../controls.js';
import { catalogue, inspection } from '../scenario.js';
import { namesIn } from './fields.js';

export function designChoices(): Option[] {
  const published = catalogue.value?.designs.filter(({ navy }) => navy !== null) ?? [];
  const isPublished = (name: string): boolean => published.some((one) => one.name === name);
  const included = [...(inspection.value?.designs.keys() ?? [])].filter((name) => !isPublished(name));
  const own = new Set([...namesIn(['designs']), ...included]);
  return [
    ...[...own].map((name) => ({ value: name, label: name, group: 'Yours' })),
    ...published
      .filter(({ name }) => !own.has(name))
      .map((ship) => ({
        value: ship.name,
        label: `${ship.name}: ${ship.class}, ${formatCount(ship.fieldedPoints)}`,
        group: ship.navyTitle ?? undefined,
      })),
  ];
}

export function builtInFleets(): NonNullable<typeof catalogue.value>['fleets'] {
  return catalogue.value?.fleets.filter(({ navy }) => navy !== null) ?? [];
}

export function fleetChoices(): Exclude<Option, string>[] {
  const own = new Set([...namesIn(['fleets']), ...(inspection.value?.fleets.keys() ?? [])]);
  return [
    ...[...own].map((name) => ({ value: name, label: name, group: 'Yours' })),
    ...builtInFleets().flatMap(({ name }) => (own.has(name) ? [] : { value: name, label: name, group: 'Built in' })),
  ];
}

/** The built-in rules that can be priced or playtested. */
export function ruleChoices(): Exclude<Option, string>[] {
  const own = inspection.value?.inventions ?? [];
  return (catalogue.value?.rules ?? [])
    .filter(({ id, kind, supporting }) => kind !== 'basic' && !supporting && !own.includes(id))
    .toSorted((a, b) => b.origin.localeCompare(a.origin) || a.title.localeCompare(b.title))
    .map(({ id, title, origin }) => ({
      value: id,
      label: title,
      group: origin === 'base' ? 'The rulebook' : 'House rules',
    }));
}
