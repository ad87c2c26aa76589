/** The questions that take fights, and their answers. */
import type { VNode } from 'preact';
import { job, SoFar } from '../job.js';
import { workId } from '../keep/works.js';
import { inspection, onceInspected } from '../scenario.js';
import { AnswerCard } from './answer.js';
import { answers } from './answers.js';
import { chosen, submit, type KindName } from './pose.js';
import { KINDS, SharedFields } from './questions.js';

export function AskTab(): VNode {
  const names = (Object.keys(KINDS) as KindName[]).filter(
    (name) => name !== 'optimise' || inspection.value?.canSearch !== false,
  );
  const kind = names.includes(chosen.value) ? chosen.value : 'run';
  const own = answers.value.filter((answered) => answered.workId === workId.value);
  return (
    <div class="columns narrow-first">
      <form
        class="card"
        aria-label="Question"
        onSubmit={(event) => (event.preventDefault(), onceInspected(() => submit(kind)))}
      >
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
