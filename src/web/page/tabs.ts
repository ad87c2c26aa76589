import { signal } from '@preact/signals';

export const TABS = {
  weapons: 'Weapons',
  ships: 'Ships',
  fleets: 'Fleets',
  yaml: 'YAML',
  ask: 'Ask',
  playtest: 'Playtest',
} as const;

export type Tab = keyof typeof TABS;

/** These are for Full Thrust. */
export const FORM_TABS: Tab[] = ['weapons', 'ships', 'fleets'];

export const tab = signal<Tab>('weapons');

/** For a button that leaves its own tab, and would take the focus away with it. */
export function showTab(name: Tab): void {
  tab.value = name;
  document.getElementById(`tab-${name}`)?.focus();
}
