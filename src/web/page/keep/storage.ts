/** Works in the browser's storage, each under a key of its own, so that saving one never touches another. */
import type { Work } from '../../contents.js';

export interface Kept {
  work: Work;
  title: string;
  /** When it was last changed, in milliseconds. */
  at: number;
}

const PREFIX = 'shakedown:work:';

/** Where storage is blocked, even naming it throws. */
function tried<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export function isBlocked(): boolean {
  return tried(() => localStorage.length) === undefined;
}

export function idOfKey(key: string | null): string | undefined {
  return key?.startsWith(PREFIX) ? key.slice(PREFIX.length) : undefined;
}

export function stored(id: string): string | undefined {
  return tried(() => localStorage.getItem(PREFIX + id)) ?? undefined;
}

/** Undefined unless it is whole: any page of the same site can write here. */
export function keptOf(text: string | undefined): Kept | undefined {
  return tried(() => {
    const kept = JSON.parse(text!) as Kept;
    const { files, scenario, ledger = scenario } = kept.work;
    const texts = [files[scenario], files[ledger], kept.title, ...Object.values(files)];
    return texts.every((one) => typeof one === 'string') ? kept : undefined;
  });
}

/** The latest first. */
export function allKept(): (Kept & { id: string })[] {
  const ids = (tried(() => Object.keys(localStorage)) ?? []).flatMap((key) => idOfKey(key) ?? []);
  const works = ids.flatMap((id) => {
    const kept = keptOf(stored(id));
    return kept ? { ...kept, id } : [];
  });
  return works.sort((a, b) => b.at - a.at);
}

/** False if there is no room, or no storage. */
export function store(id: string, text: string): boolean {
  return tried(() => (localStorage.setItem(PREFIX + id, text), true)) ?? false;
}

export function forget(id: string): void {
  tried(() => localStorage.removeItem(PREFIX + id));
}

const lastKey = (page: string): string => `shakedown:last:${page}`;

/** A tab comes back to its own work, and a new tab to the work that was open last. */
export function lastOpen(page: string): string | undefined {
  return tried(() => sessionStorage.getItem(lastKey(page)) ?? localStorage.getItem(lastKey(page))) ?? undefined;
}

export function markOpen(page: string, id: string): void {
  tried(() => [sessionStorage, localStorage].forEach((storage) => storage.setItem(lastKey(page), id)));
}
