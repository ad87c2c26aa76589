/** The open work and the others. Opening anything adds a work, so nothing is ever overwritten. */
import { batch, computed, signal } from '@preact/signals';
import type { Texts, Work } from '../../contents.js';
import { say } from '../notices.js';
import { shelved } from '../shelf.js';
import {
  allKept,
  forget,
  idOfKey,
  isBlocked,
  keptOf,
  lastOpen,
  markOpen,
  store,
  stored,
  type Kept,
} from './storage.js';

const { key: PAGE, work: OPENING } = shelved('opening');
const MOST_UNDOS = 100;
/** Keys that are typed faster than this into one field are undone together. */
const PAUSE_MS = 1000;

const freshId = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');
const last = lastOpen(PAGE);
/** The stored text of the open work, as this tab last saw it. */
let seen = last === undefined ? undefined : stored(last);
const found = keptOf(seen);
if (!found) seen = undefined;

export const workId = signal(found ? last! : freshId());
export const work = signal(found?.work ?? OPENING);
export const title = signal(found?.title ?? work.value.scenario);
export const scenarioText = computed(() => work.value.files[work.value.scenario]);
export const earlier = signal<Work[]>([]);
/** Works that storage would not take. They last as long as the tab. */
export const unkept = signal(new Map<string, Kept>());
export const blocked = isBlocked();
const storageChanges = signal(0);

export const otherWorks = computed(() => {
  void storageChanges.value;
  const all = new Map([...allKept().map((kept) => [kept.id, kept] as const), ...unkept.value]);
  return [...all].flatMap(([id, kept]) => (id === workId.value ? [] : { ...kept, id }));
});

function setUnkept(id: string, kept: Kept | undefined): void {
  if (!kept && !unkept.value.has(id)) return;
  const others = [...unkept.value].filter(([other]) => other !== id);
  unkept.value = new Map(kept ? [...others, [id, kept]] : others);
}

function keep(): void {
  if (stored(workId.value) !== seen && stored(workId.value) !== undefined) {
    setUnkept(workId.value, undefined);
    workId.value = freshId();
    seen = undefined;
    say('Another tab changed this scenario too. Both versions are kept: the other is under “Scenario”.');
  }
  const kept = { work: work.value, title: title.value, at: Date.now() };
  const text = JSON.stringify(kept);
  const isKept = store(workId.value, text);
  if (isKept) seen = text;
  setUnkept(workId.value, isKept ? undefined : kept);
  markOpen(PAGE, workId.value);
}

let lastEdit = { field: '', at: 0 };

/** `field` names what is being typed into. */
export function change(next: Work, field = ''): void {
  const isSameEdit = field !== '' && field === lastEdit.field && performance.now() - lastEdit.at < PAUSE_MS;
  lastEdit = { field, at: performance.now() };
  batch(() => {
    if (!isSameEdit) earlier.value = [...earlier.value.slice(1 - MOST_UNDOS), work.value];
    work.value = next;
    keep();
  });
}

export function changeFiles(files: Texts, field?: string): void {
  change({ ...work.value, files: { ...work.value.files, ...files } }, field);
}

export function undo(): void {
  lastEdit.field = '';
  batch(() => {
    work.value = earlier.value.at(-1)!;
    earlier.value = earlier.value.slice(0, -1);
    keep();
  });
}

export function retitle(next: string): void {
  if (next === title.value) return;
  title.value = next;
  if (seen !== undefined || unkept.value.has(workId.value)) keep();
}

function show(id: string, kept: Omit<Kept, 'at'>): void {
  seen = stored(id);
  batch(() => {
    [workId.value, work.value, title.value, earlier.value] = [id, kept.work, kept.title, []];
    storageChanges.value++;
  });
  markOpen(PAGE, id);
}

export function switchTo(id: string): void {
  const kept = otherWorks.value.find((other) => other.id === id);
  if (kept) show(id, kept);
}

/** Opens it beside the others. The very same work is not added twice. */
export function addWork(added: Work): void {
  const isSame = (other: Work): boolean => JSON.stringify(other) === JSON.stringify(added);
  const twin = otherWorks.value.find((other) => isSame(other.work));
  if (twin) return switchTo(twin.id);
  if (!isSame(work.value)) show(freshId(), { work: added, title: added.scenario });
  keep();
}

export function deleteWork(): void {
  const [id, [next]] = [workId.value, otherWorks.value];
  forget(id);
  setUnkept(id, undefined);
  show(next?.id ?? freshId(), next ?? { work: OPENING, title: OPENING.scenario });
}

// Two tabs on one work follow each other, unless this one holds changes that storage would not take.
addEventListener('storage', ({ key }) => {
  storageChanges.value++;
  const id = workId.value;
  if (key !== null && idOfKey(key) !== id) return;
  const kept = keptOf(stored(id));
  if (kept && !unkept.value.has(id)) show(id, kept);
  else if (!kept && seen !== undefined) setUnkept(id, { work: work.value, title: title.value, at: Date.now() });
});

addEventListener('beforeunload', (event) => {
  if (unkept.value.size > 0) event.preventDefault();
});
