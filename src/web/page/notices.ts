/** What the page has to tell the user, until they dismiss it or something replaces it. */
import { signal } from '@preact/signals';
import { Stopped } from './crew.js';

export interface Notice {
  text: string;
  bad?: boolean;
  /** Text to copy by hand. */
  link?: string;
}

export const notice = signal<Notice | undefined>(undefined);

export function say(text: string, more: Omit<Notice, 'text'> = {}): void {
  notice.value = { text, ...more };
}

/** An error that has come from another thread keeps its name, but not its class. */
export function wordsFor(error: unknown): string {
  const { name, message } = error as Error;
  return name === 'InputError' ? message : `Shakedown failed, through no fault of yours: ${message ?? String(error)}`;
}

export function complain(error: unknown): void {
  if (!(error instanceof Stopped)) say(wordsFor(error), { bad: true });
}
