/** One answer, with what can be done next: replay its fights, save it, or ask again. */
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { readNumber } from '../../../core/numbers.js';
import { formatCount } from '../../../stats/format.js';
import type { Work } from '../../contents.js';
import type { Chosen } from '../../worker/replay.js';
import { Button, Choice, Input, Remove } from '../controls.js';
import { clerk } from '../crew.js';
import { withFound } from '../editor/found.js';
import { Findings } from '../findings.js';
import { download } from '../keep/share.js';
import { addWork, changeFiles, scenarioText, work } from '../keep/works.js';
import { complain, say } from '../notices.js';
import { inspection } from '../scenario.js';
import { viewed } from '../viewer.js';
import { answers, ask, type Answered } from './answers.js';
import { pose } from './pose.js';

/** Fights that were counted together. */
interface Series {
  label: string;
  fights: number;
  chosen: Omit<Chosen, 'fight'>;
  notable?: { typical: number; extreme: number };
}

function seriesOf({ run, sweep, shares, trial, question: { seed, skill } }: Answered): Series[] {
  if (trial)
    return trial.series.map((staged) => ({
      label: `${staged.name}, ${staged.sides.map(({ points }) => formatCount(points)).join(' v ')} points`,
      fights: staged.fights,
      chosen: { seed: trial.seed, trial: { staged, command: trial.command } },
    }));
  if (run)
    return run.engagements.map(({ name, fights, replays }) => ({
      label: name,
      fights,
      chosen: { engagement: name, seed, skill },
      notable: replays,
    }));
  if (!sweep) return [];
  return sweep.cells.flatMap(({ values, result }, index) => {
    const label = sweep.parameters.map(({ path }, axis) => `${path} ${String(values[axis])}`).join(', ');
    return result ? { label, fights: result.fights, chosen: { seed, skill, cell: { sweep, index, shares } } } : [];
  });
}

function Replays({ answered }: { answered: Answered }): VNode | null {
  const all = seriesOf(answered);
  const [index, setIndex] = useState('0');
  const [typed, setTyped] = useState('1');
  const [busy, setBusy] = useState(false);
  if (all.length === 0) return null;
  const { label, fights, chosen, notable } = all[Number(index)];
  const watch = (fight: number): void => {
    if (!Number.isInteger(fight) || fight < 1 || fight > fights)
      return say(`The fights that were counted are numbered 1 to ${formatCount(fights)}.`, { bad: true });
    setBusy(true);
    void clerk
      .call((analyst) => analyst.replayPage(answered.work, { ...chosen, fight }))
      .then(
        (page) =>
          (viewed.value = { title: `Fight ${formatCount(fight)} of ${label}`, file: `fight-${fight}.html`, ...page }),
        complain,
      )
      .finally(() => setBusy(false));
  };
  return (
    <div class="row replays" role="group" aria-label="Replays">
      {all.length > 1 && (
        <Choice
          label="Watch"
          value={index}
          choices={all.map((one, at) => ({ value: String(at), label: one.label }))}
          onPick={setIndex}
        />
      )}
      {notable && (
        <Button disabled={busy} onPress={() => watch(notable.typical)}>
          Watch a typical fight
        </Button>
      )}
      {notable && (
        <Button disabled={busy} onPress={() => watch(notable.extreme)}>
          Watch the underdog’s best
        </Button>
      )}
      <Input label={`Fight 1 to ${formatCount(fights)}`} numeric value={typed} onType={setTyped} />
      <Button disabled={busy} onPress={() => watch(readNumber(typed) ?? NaN)}>
        Replay
      </Button>
    </div>
  );
}

/** One engagement is fought at once, so that there are fights to watch. */
function addFound({ yaml, borrowed }: Answered): void {
  const { stamp, designs, fleets, engagements } = inspection.value!;
  if (stamp === undefined) return say('Mend the scenario’s mistakes first. The YAML tab lists them.', { bad: true });
  try {
    const taken = { designs: [...designs.keys()], fleets: [...fleets.keys()], engagements };
    const joined = withFound(scenarioText.value, yaml!, borrowed!, taken);
    changeFiles({ [work.value.scenario]: joined.text });
    pose('run', joined.engagements[0]);
  } catch (error) {
    complain(error);
  }
}

export function AnswerCard({ answered, isNewest }: { answered: Answered; isNewest: boolean }): VNode {
  const { number, title, question, markup, json, yaml, page, stamp } = answered;
  const isBuiltIn = question.kind === 'claims' && question.builtIn;
  const ledgerOf = ({ files, ledger }: Work): string | undefined => ledger && files[ledger];
  const isOutdated =
    (!isBuiltIn && inspection.value?.stamp !== stamp) ||
    (page !== undefined && ledgerOf(work.value) !== ledgerOf(answered.work));
  const [wanted, setWanted] = useState(false);
  const isBrief = !isNewest && !wanted;
  const hasEvidence = ['run', 'price', 'claims', 'sweep'].includes(question.kind);
  const openFound = (): void => {
    addWork({ files: { 'found.yaml': yaml! }, scenario: 'found.yaml' });
    say('Opened the fleets that were found. The scenario that you searched is under “Scenario”.');
  };
  return (
    <article
      onClickCapture={({ target }) => (target as Element).closest('a') && setWanted(true)}
      class={isBrief ? 'answered brief' : 'answered'}
      aria-label={`${title} (answer ${number})`}
    >
      <div class="row">
        <h2>{title}</h2>
        <Button onPress={() => download(`${question.kind}.json`, json, 'application/json')}>Save JSON</Button>
        <Remove
          what="this answer"
          onPress={() => (answers.value = answers.value.filter((other) => other !== answered))}
        />
      </div>
      {isOutdated && (
        <p class="row stale">
          <span>
            <strong>Out of date.</strong> The scenario has changed since this was fought.
          </span>
          <Button onPress={() => void ask(title, question)}>Ask again</Button>
        </p>
      )}
      <Replays answered={answered} />
      <Findings markup={markup} />
      {isBrief && hasEvidence && <Button onPress={() => setWanted(true)}>Show the evidence</Button>}
      {yaml !== undefined && (
        <p class="row">
          <Button primary onPress={() => addFound(answered)}>
            Add to this scenario, and fight
          </Button>
          <Button onPress={openFound}>Open as a scenario of their own</Button>
          <Button onPress={() => download('found.yaml', yaml)}>Save these fleets</Button>
        </p>
      )}
      {page !== undefined && (
        <p class="row">
          <span>It has been downloaded as report.html.</span>
          <Button onPress={() => (viewed.value = { title: 'The report', file: 'report.html', text: page })}>
            Read it here
          </Button>
        </p>
      )}
    </article>
  );
}
