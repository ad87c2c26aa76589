/** What the page has to tell the user, until they dismiss it or something replaces it. */
import { signal } from '@preact/signals';
import { inPageWords } from './advice.js';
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
export function wordsFor(error: unknown, fights?: string): string {
  const { name, message } = error as Error;
  return name === 'InputError'
    ? inPageWords(message, fights)
    : `Shakedown failed, through no fault of yours: ${message ?? String(error)}`;
}

/** `fights` is as for `inPageWords`. */
export function complain(error: unknown, fights?: string): void {
  if (!(error instanceof Stopped)) say(wordsFor(error, fights), { bad: true });
}
