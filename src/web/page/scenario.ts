/** What is known of the open scenario: its data as it is typed, and what the library makes of it a moment later. */
import { computed, effect, signal } from '@preact/signals';
import { respelt } from '../../core/spelling.js';
import { parseSource } from '../../scenario/source.js';
import { FORMS_GAME, type Work } from '../contents.js';
import type { Catalogue, Inspection } from '../worker/inspect.js';
import { clerk, desk } from './crew.js';
import { valueAt } from './editor/edits.js';
import { retitle, scenarioText, work, workId } from './keep/works.js';
import { latestOnly } from './latest.js';

/** Of the scenario's own file. Undefined while it is not YAML. */
export const data = computed(() => parseSource(scenarioText.value, '', [])?.data);

/** `of` is the work as it was then. */
export const inspection = signal<(Inspection & { of: Work }) | undefined>(undefined);

const firstGame = valueAt(data.value, ['game']);
/** The last game that could be told, so that tabs do not come and go with each slip. */
export const game = signal(typeof firstGame === 'string' ? respelt(firstGame, [FORMS_GAME]) : '');

const inspect = latestOnly(async () => {
  const [of, id] = [work.value, workId.value];
  const found = await desk.call((analyst) => analyst.inspect(of));
  if (id !== workId.value) return inspect();
  inspection.value = { ...found, of };
  if (found.game) game.value = found.game;
  if (found.title) retitle(found.game === FORMS_GAME ? found.title : `${found.title}, in ${found.game}`);
});

work.subscribe(inspect);

/** A button may be pressed before the last edit has been read, as when pressing it is what ends the edit. */
export function onceInspected(action: () => void): void {
  const id = workId.value;
  effect(function () {
    if (workId.value === id && inspection.value?.of !== work.value) return;
    this.dispose();
    if (workId.value === id) queueMicrotask(action);
  });
}

const built = signal<Catalogue | undefined>(undefined);
export const catalogue = computed(() => (built.value?.game === game.value ? built.value : undefined));

let costing: string | undefined;

/** Costing every built-in ship takes a moment, so it waits until something shows them. */
export const wantCatalogue = latestOnly(async () => {
  const seen = inspection.value;
  if (seen?.costing === undefined || seen.costing === costing) return;
  built.value = await clerk.call((analyst) => analyst.catalogue(seen.of));
  costing = seen.costing;
});
