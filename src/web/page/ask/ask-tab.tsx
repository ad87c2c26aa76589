/** The questions that take fights, and their answers. */
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { job, SoFar } from '../job.js';
import { workId } from '../keep/works.js';
import { complain, say } from '../notices.js';
import { inspection } from '../scenario.js';
import { showTab } from '../tabs.js';
import { AnswerCard } from './answer.js';
import { answers, ask } from './answers.js';
import { KINDS, questionOf, setTyped, SharedFields } from './questions.js';

type KindName = keyof typeof KINDS;

const chosen = signal<KindName>('run');

function submit(kind: KindName): void {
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
  submit(kind);
}

export function AskTab(): VNode {
  const names = (Object.keys(KINDS) as KindName[]).filter(
    (name) => name !== 'optimise' || inspection.value?.canSearch !== false,
  );
  const kind = names.includes(chosen.value) ? chosen.value : 'run';
  const own = answers.value.filter((answered) => answered.workId === workId.value);
  return (
    <div class="columns narrow-first">
      <form class="card" aria-label="Question" onSubmit={(event) => (event.preventDefault(), submit(kind))}>
        <fieldset class="kinds">
          <legend class="unseen">What to ask</legend>
          {names.map((name) => (
            <label>
              <input type="radio" name="kind" checked={name === kind} onChange={() => (chosen.value = name)} />{' '}
              {KINDS[name].label}
            </label>
          ))}
        </fieldset>
        <div class="fields two" key={kind}>
          {KINDS[kind].fields()}
          <SharedFields kind={kind} />
        </div>
        <button class="button primary" aria-disabled={job.value !== undefined}>
          {KINDS[kind].button}
        </button>
        {own.length > 0 && <p class="aside">Where an answer names a flag, such as --fights, use its field here.</p>}
      </form>
      <div tabIndex={-1}>
        <SoFar />
        {own.map((answered) => (
          <AnswerCard key={answered.number} answered={answered} isNewest={answered === own[0]} />
        ))}
        {own.length === 0 && job.value === undefined && (
          <p class="empty">
            Choose a question. It is fought here, on this computer’s cores, and you can go on editing meanwhile.
          </p>
        )}
        <p class="unseen" role="status">
          {own.length > 0 && `Answer ${own[0].number} is ready: ${own[0].title}`}
        </p>
      </div>
    </div>
  );
}
