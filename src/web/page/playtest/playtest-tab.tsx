/** The ledger: what to do next, the board, and the desk at which a rule is moved along. */
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { Step } from '../../../analysis/playtest/steps.js';
import { parseSource } from '../../../scenario/source.js';
import { formatNumber, formatShips } from '../../../stats/format.js';
import type { Board, Pack } from '../../worker/playtest.js';
import { inPageWords, markupInPageWords } from '../advice.js';
import { Button, PickAndPress, type Option } from '../controls.js';
import { clerk } from '../crew.js';
import { ScenarioEditor } from '../editor/edits.js';
import { Findings } from '../findings.js';
import { textOf } from '../forms/fields.js';
import { ruleChoices } from '../forms/names.js';
import { OpenButton } from '../header.js';
import { runJob, SoFar } from '../job.js';
import { withLedger } from '../keep/ledger.js';
import { download } from '../keep/share.js';
import { change, changeFiles, work, workId } from '../keep/works.js';
import { latestOnly } from '../latest.js';
import { say, wordsFor } from '../notices.js';
import { game, inspection } from '../scenario.js';
import { shelved } from '../shelf.js';
import { viewed } from '../viewer.js';
import { makeMove, USUAL_LEDGER } from './moves.js';
import { cells, chosenRule, RuleDesk } from './rule-desk.js';

const shown = signal<{ id?: string; of?: unknown; board?: Board; refusal?: string }>({});
const offered = signal<(Pack & { of: unknown }) | undefined>(undefined);
const MOST_STEPS = 5;

const refresh = latestOnly(async () => {
  const [of, id] = [work.value, workId.value];
  shown.value = await clerk
    .call((analyst) => analyst.board(of, game.value))
    .then(
      (board) => ({ id, of, board: board && { ...board, markup: markupInPageWords(board.markup) } }),
      (error: unknown) => ({ id, of, refusal: wordsFor(error) }),
    );
});

async function findGame(rule?: string): Promise<void> {
  const of = work.value;
  const pack = await runJob('Finding a game to play', (analyst, tell) => analyst.pack(of, game.value, rule, tell));
  // The form is filled in ready for its result.
  if (pack?.game)
    [offered.value, chosenRule.value, cells.value] = [
      { ...pack, of },
      pack.game.rule,
      { result: 'win', ...pack.cells },
    ];
  else if (pack) say(pack.notes.join(' ') || 'There is no game to offer.');
}

function StepItem({ step: { id, title, action, text, finer }, isOwn }: { step: Step; isOwn: boolean }): VNode {
  return (
    <li class="row">
      <span>
        <strong>{title}.</strong> {inPageWords(text)}
      </span>
      {action === 'test' && isOwn && (
        <Button onPress={() => void makeMove({ kind: 'test', id, finer })}>Run the test</Button>
      )}
      {action === 'play' && <Button onPress={() => void findGame(id)}>Find a game</Button>}
      {action === 'promote' && isOwn && (
        <Button onPress={() => void makeMove({ kind: 'promote', id })}>Promote it</Button>
      )}
    </li>
  );
}

function OfferedGame({ game: plan, page, of }: Pack & { of: unknown }): VNode {
  const { why, sides, prediction, yaml } = plan!;
  return (
    <div class="offered">
      <h3>The game most worth playing</h3>
      {of !== work.value && <p class="stale">The scenario or the ledger has changed since this game was chosen.</p>}
      <p>{why}</p>
      <ul>
        {sides.map(({ label, points, ships }) => (
          <li>
            {label}, {formatNumber(points)} points: {formatShips(ships)}
          </li>
        ))}
      </ul>
      <p>{prediction.text}</p>
      <p class="row">
        <Button primary onPress={() => (viewed.value = { title: 'Playtest pack', file: 'pack.html', text: page })}>
          Open the pack to print
        </Button>
        <Button onPress={() => download('table-game.yaml', yaml)}>Save it as a scenario</Button>
      </p>
    </div>
  );
}

function Steps({ steps, isOwn }: { steps: Step[]; isOwn: boolean }): VNode {
  const list = (some: Step[]): VNode => (
    <ul class="steps">
      {some.map((step) => (
        <StepItem step={step} isOwn={isOwn} />
      ))}
    </ul>
  );
  return (
    <section class="card" aria-labelledby="next-steps">
      <div class="row">
        <h2 id="next-steps">Next steps</h2>
        <Button onPress={() => void findGame()}>Find the game most worth playing</Button>
      </div>
      {steps.length === 0 ? <p>No rule is waiting in playtest.</p> : list(steps.slice(0, MOST_STEPS))}
      {steps.length > MOST_STEPS && (
        <details>
          <summary>And {steps.length - MOST_STEPS} more</summary>
          {list(steps.slice(MOST_STEPS))}
        </details>
      )}
      {offered.value && <OfferedGame {...offered.value} />}
    </section>
  );
}

function LedgerBar({ board, isRefused }: { board?: Board; isRefused: boolean }): VNode {
  const { files, ledger } = work.value;
  const entered =
    ledger === undefined ? [] : (board?.result.rules.map(({ id }) => id) ?? inspection.value?.inventions ?? []);
  const fresh = inspection.value?.inventions.filter((id) => !entered.includes(id)) ?? [];
  const text = ledger && files[ledger];
  const linked = useMemo(() => textOf(parseSource(text ?? '', '', [])?.data.scenario) || undefined, [text]);
  const relink = (): void =>
    changeFiles({ [ledger!]: new ScenarioEditor(files[ledger!]).set(['scenario'], work.value.scenario).toString() });
  const builtIn = shelved('package').files[`scenarios/${game.value}/${USUAL_LEDGER}`];
  return (
    <div class="row ledger-bar">
      <p>
        {ledger === undefined ? (
          <>
            A ledger takes each rule from blue to green.{builtIn && ' Below is the built-in one, of the house rules.'}
          </>
        ) : (
          <>
            <strong>{ledger}</strong>
            {linked !== undefined && `, for the rules in ${linked}`}
          </>
        )}
      </p>
      {fresh.length > 0 && (
        <Button primary={ledger === undefined} onPress={() => void makeMove({ kind: 'add', ids: fresh })}>
          {ledger === undefined ? 'Start a ledger for' : 'Enter'}{' '}
          {fresh.length > 2 ? 'your inventions' : fresh.join(' and ')}
        </Button>
      )}
      {ledger === undefined && builtIn && (
        <Button onPress={() => change(withLedger(work.value, USUAL_LEDGER, builtIn))}>Copy the built-in one</Button>
      )}
      {isRefused && linked !== undefined && linked !== work.value.scenario && (
        <Button primary onPress={relink}>
          Use {work.value.scenario} for its rules
        </Button>
      )}
      <OpenButton label="Open a ledger…" />
      {ledger !== undefined && <Button onPress={() => download(ledger, files[ledger])}>Save the ledger</Button>}
    </div>
  );
}

function unentered({ result }: Board): Option[] {
  return ruleChoices().filter(({ value }) => !result.rules.some(({ id }) => id === value));
}

export function PlaytestTab(): VNode {
  useEffect(refresh, [work.value, game.value]);
  useEffect(() => void (shown.value.id !== workId.value && (offered.value = undefined)), [workId.value]);
  const { of, board, refusal } = shown.value.id === workId.value ? shown.value : ({} as typeof shown.value);
  const isOwn = board?.result.builtIn === false && work.value.ledger !== undefined;
  return (
    <>
      <LedgerBar board={isOwn ? board : undefined} isRefused={refusal !== undefined} />
      {refusal !== undefined && (
        <p class="mistake" role="alert">
          {refusal}
        </p>
      )}
      <div class={isOwn ? 'columns wide-first' : undefined} aria-busy={of !== work.value}>
        <div>
          {of === undefined && <p class="empty">Reading the ledger…</p>}
          <SoFar />
          {board && <Steps steps={board.steps} isOwn={isOwn} />}
          {board && (
            <section aria-labelledby="the-board">
              <h2 id="the-board">The board</h2>
              <Findings markup={board.markup} />
              {isOwn && (
                <PickAndPress
                  label="Enter a built-in rule"
                  button="Enter it"
                  choices={unentered(board)}
                  onPress={(id) => void makeMove({ kind: 'add', ids: [id] })}
                />
              )}
            </section>
          )}
        </div>
        {isOwn && board.result.rules.length > 0 && <RuleDesk board={board} />}
      </div>
    </>
  );
}
