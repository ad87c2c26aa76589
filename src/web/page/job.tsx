/** The one long call that is under way, with its progress and the button that stops it. */
import { signal } from '@preact/signals';
import { proxy, type Remote } from 'comlink';
import type { VNode } from 'preact';
import { counted, formatCount, formatEstimate } from '../../stats/format.js';
import type { Analyst } from '../worker/analyst.js';
import type { Sighting, Watcher } from '../worker/watch.js';
import { Button, Picture } from './controls.js';
import { CORES, Crew } from './crew.js';
import { complain, notice, say } from './notices.js';

const crew = new Crew();
export const job = signal<string | undefined>(undefined);
const sighting = signal<Sighting>({});

/** Undefined if it was stopped or failed, which the user has then been told. */
export async function runJob<T>(
  title: string,
  action: (analyst: Remote<Analyst>, tell: Watcher) => Promise<T>,
  onFailure: (error: unknown) => void = complain,
): Promise<T | undefined> {
  if (job.value !== undefined) return void say('One question is being fought already. Wait for it, or stop it.');
  [job.value, sighting.value, notice.value] = [title, {}, undefined];
  let isOver = false;
  const tell = proxy((news: Sighting) => void (isOver || (sighting.value = news)));
  try {
    return await crew.call((analyst) => action(analyst, tell));
  } catch (error) {
    return void onFailure(error);
  } finally {
    [isOver, job.value] = [true, undefined];
  }
}

function stop(): void {
  document.querySelector<HTMLElement>('[role="tabpanel"]')!.focus({ preventScroll: true });
  crew.stop();
  say('Stopped. Nothing was concluded from the fights so far.');
}

export function JobBar(): VNode | null {
  if (job.value === undefined) return null;
  const { progress } = sighting.value;
  return (
    <div class="job">
      <p>
        <strong role="status">{job.value}</strong>{' '}
        <span class="aside">
          {progress
            ? `${progress.name}: ${formatCount(progress.fights)} fights, on ${counted(CORES, 'core')}`
            : 'Setting up…'}
        </span>
      </p>
      {progress ? (
        <progress aria-label="Fights" max={progress.total} value={progress.fights} />
      ) : (
        <progress aria-label="Setting up" />
      )}
      <Button onPress={stop}>Stop</Button>
    </div>
  );
}

export function SoFar(): VNode | null {
  const { figures, svg } = sighting.value;
  if (job.value === undefined) return null;
  return (
    <section class="card so-far" aria-label="So far">
      <h2>{job.value}</h2>
      {svg !== undefined && <Picture svg={svg} label="Chart: the figures below, with their intervals" />}
      <ul>
        {figures?.map(({ name, figure, unit }) => (
          <li>
            {name}: <strong>{formatEstimate(figure, unit)}</strong>
          </li>
        ))}
      </ul>
      <p class="aside">
        {figures
          ? 'These 95% intervals narrow as fights come in. They are not the verdict yet.'
          : 'The fights are under way.'}
      </p>
    </section>
  );
}
