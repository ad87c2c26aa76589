/** What a playtester does to one rule: log a game of it, test it, and promote or demote it. */
import { computed, signal, untracked } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Column, GameCells } from '../../../analysis/playtest/sheet.js';
import { counted } from '../../../stats/format.js';
import type { Board } from '../../worker/playtest.js';
import { Button, Choice, Input, type InputProps } from '../controls.js';
import { inspection } from '../scenario.js';
import { makeMove, signer } from './moves.js';

export const chosenRule = signal('');
export const cells = signal<GameCells>({ result: 'win' });

const RESULTS = [
  { value: 'win', label: 'Won' },
  { value: 'loss', label: 'Lost' },
  { value: 'draw', label: 'Drew' },
];

function setCell(column: Column, text: string): void {
  cells.value = { ...cells.value, [column]: text };
}

// A prediction holds only for the rule that its pack was made for, as that then was.
computed(() => inspection.value?.stamp).subscribe(() => untracked(() => setCell('predicted', '')));

function chooseRule(id: string): void {
  chosenRule.value = id;
  setCell('predicted', '');
}

export function RuleDesk({ board: { result, engagements } }: { board: Board }): VNode {
  const rule = result.rules.find(({ id }) => id === chosenRule.value) ?? result.rules[0];
  const [reason, setReason] = useState('');
  const [busy, setBusy] = useState(false);
  const { id, status, games } = rule;
  const engagement = engagements.find(({ name }) => name === cells.value.engagement);
  const side = engagement?.sides.find((fleet) => fleet === cells.value.side) ?? engagement?.sides[0];
  const cell = (column: Column, label: string, more: Partial<InputProps> = {}): VNode => (
    <Input label={label} value={cells.value[column] ?? ''} onType={(text) => setCell(column, text)} {...more} />
  );
  const act = async (move: Parameters<typeof makeMove>[0], after: () => void): Promise<void> => {
    if (busy) return;
    setBusy(true);
    if (await makeMove(move)) after();
    setBusy(false);
  };
  const log = (event: Event): void => {
    event.preventDefault();
    const game = { ...cells.value, rule: id, engagement: engagement?.name, side };
    void act({ kind: 'log', cells: game }, () => setCell('notes', ''));
  };
  const written = reason.trim() || undefined;
  return (
    <section class="card" aria-label="One rule">
      <div class="fields two">
        <Choice label="Rule" value={id} choices={result.rules.map((one) => one.id)} onPick={chooseRule} />
        <Input label="Your name" offers={[]} value={signer.value} onType={(name) => (signer.value = name)} />
      </div>
      <p role="status">
        It is <strong>{status}</strong>, with {counted(games.wins + games.losses + games.draws, 'table game')} of this
        revision.
      </p>
      <form aria-labelledby="log-a-game" onSubmit={log}>
        <h2 id="log-a-game">Log a game</h2>
        <div class="fields two">
          <Choice
            label="The side with the rule"
            value={cells.value.result!}
            choices={RESULTS}
            onPick={(next) => setCell('result', next)}
          />
          {cell('date', 'Date, if not today', { type: 'date' })}
          {cell('points', 'Its points', { numeric: true })}
          {cell('opponentPoints', 'Opponent’s points', { numeric: true })}
          {engagements.length > 0 && (
            <Choice
              label="Engagement"
              value={engagement?.name ?? ''}
              choices={[{ value: '', label: 'Another' }, ...engagements.map(({ name }) => name)]}
              onPick={(next) => setCell('engagement', next)}
            />
          )}
          {engagement && (
            <Choice
              label="Its fleet"
              value={side!}
              choices={[...new Set(engagement.sides)]}
              onPick={(next) => setCell('side', next)}
            />
          )}
          {cell('faction', 'Its faction', { offers: [] })}
          {cell('opponent', 'Opponent’s faction', { offers: [] })}
          {cell('predicted', 'The pack’s prediction', { offers: [], placeholder: 'none' })}
          {cell('players', 'Players', { offers: [] })}
          {cell('notes', 'Notes', { offers: [], wide: true })}
        </div>
        <p class="row">
          <button class="button primary" aria-disabled={busy}>
            Log the game
          </button>
          <span class="aside">Or drop a CSV file of games here.</span>
        </p>
      </form>
      <h2>Change its colour</h2>
      <Input
        label="Reason"
        offers={[]}
        hint="With a reason, it is promoted whatever it lacks"
        value={reason}
        onType={setReason}
      />
      <p class="row">
        <Button onPress={() => void makeMove({ kind: 'test', id })}>Test it</Button>
        <Button
          disabled={busy}
          onPress={() => void act({ kind: 'promote', id, override: written }, () => setReason(''))}
        >
          Promote
        </Button>
        <Button disabled={busy} onPress={() => void act({ kind: 'demote', id, reason: written }, () => setReason(''))}>
          Demote
        </Button>
      </p>
    </section>
  );
}
