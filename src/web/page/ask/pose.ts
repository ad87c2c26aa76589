/** Puts the question that the form holds. */
import { signal } from '@preact/signals';
import { complain, say } from '../notices.js';
import { inspection, onceInspected } from '../scenario.js';
import { showTab } from '../tabs.js';
import { ask } from './answers.js';
import { questionOf, setTyped, type KINDS } from './questions.js';

export type KindName = keyof typeof KINDS;

export const chosen = signal<KindName>('run');

export function submit(kind: KindName): void {
  if (inspection.value?.stamp === undefined)
    return say('Mend the scenario’s mistakes first. The YAML tab lists them.', { bad: true });
  try {
    void ask(...questionOf(kind));
    // On a phone the answers lie below the form.
    requestAnimationFrame(() => document.querySelector('.so-far')?.scrollIntoView({ block: 'nearest' }));
  } catch (error) {
    complain(error);
  }
}

/** Asks from another tab. `name` is an engagement, or what is to be priced. */
export function pose(kind: 'run' | 'price' | 'report', name = '', priced = 'price'): void {
  if (kind === 'run') setTyped('engagement', name);
  if (kind === 'price') setTyped('subject', `${priced} ${name}`);
  chosen.value = kind;
  showTab('ask');
  onceInspected(() => submit(kind));
}
