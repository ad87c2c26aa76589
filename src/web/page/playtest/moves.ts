/** Changes to the ledger. The library makes each on a copy, which then takes the place of the work's. */
import { signal } from '@preact/signals';
import { proxy } from 'comlink';
import type { Move } from '../../worker/playtest.js';
import { inPageWords } from '../advice.js';
import { clerk } from '../crew.js';
import { runJob } from '../job.js';
import { withLedger } from '../keep/ledger.js';
import { addWork, change, work, workId } from '../keep/works.js';
import { complain, say } from '../notices.js';

export const USUAL_LEDGER = 'ledger.yaml';

/** Who signs the ledger's entries. */
export const signer = signal('');

/** Whether it was made. */
export async function makeMove(move: Move): Promise<boolean> {
  const [given, id, by] = [work.value, workId.value, signer.value.trim() || undefined];
  if (given.ledger === undefined && move.kind !== 'add')
    return (say('Open or start a ledger first.', { bad: true }), false);
  const base = given.ledger === undefined ? withLedger(given, USUAL_LEDGER, '') : given;
  const moved = await (move.kind === 'test'
    ? runJob(`Testing ${move.id}`, (analyst, tell) => analyst.move(base, move, by, tell))
    : clerk
        .call((analyst) =>
          analyst.move(
            base,
            move,
            by,
            proxy(() => {}),
          ),
        )
        .catch(complain));
  if (!moved) return false;
  const notes = [...moved.notes];
  if (moved.text !== undefined) {
    const now = work.value;
    const isUntouched =
      workId.value === id && now.ledger === given.ledger && now.files[base.ledger!] === given.files[base.ledger!];
    if (isUntouched) change(withLedger(now, base.ledger!, moved.text));
    else {
      addWork(withLedger(base, base.ledger!, moved.text));
      notes.push('The ledger was changed or closed meanwhile, so this is a copy. The other is under “Scenario”.');
    }
  }
  say(inPageWords(notes.join(' ')), { bad: moved.refused });
  return !moved.refused;
}
