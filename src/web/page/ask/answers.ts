/** The questions that have been answered in this tab, newest first. */
import { signal } from '@preact/signals';
import type { Work } from '../../contents.js';
import type { Answer, Question } from '../../worker/ask.js';
import { markupInPageWords } from '../advice.js';
import { runJob } from '../job.js';
import { download } from '../keep/share.js';
import { work, workId } from '../keep/works.js';
import { complain, say } from '../notices.js';
import { tab } from '../tabs.js';
import { fightsLabel } from './questions.js';

export interface Answered extends Answer {
  number: number;
  title: string;
  question: Question;
  /** As it was when the question was put, so that its fights can still be replayed. */
  work: Work;
  workId: string;
}

const MOST_KEPT = 20;

export const answers = signal<Answered[]>([]);
let asked = 0;

export async function ask(title: string, question: Question): Promise<void> {
  const put = { number: ++asked, title, question, work: work.value, workId: workId.value };
  const fights = fightsLabel(question);
  const answer = await runJob(
    title,
    (analyst, tell) => analyst.ask(put.work, question, `a${put.number}-`, tell),
    (error) => complain(error, fights),
  );
  if (!answer) return;
  const markup = markupInPageWords(answer.markup, fights);
  answers.value = [{ ...put, ...answer, markup }, ...answers.value].slice(0, MOST_KEPT);
  if (workId.value !== put.workId) say(`“${title}” is answered, in the Ask tab of the scenario that you asked it of.`);
  else if (tab.value !== 'ask') say(`“${title}” is answered, in the Ask tab.`);
  if (answer.page !== undefined) download('report.html', answer.page, 'text/html');
}
