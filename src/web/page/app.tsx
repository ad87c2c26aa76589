/** The page's frame: its tabs, and whatever it has to say. */
import type { VNode } from 'preact';
import { useEffect, useErrorBoundary } from 'preact/hooks';
import { counted } from '../../stats/format.js';
import { FORMS_GAME } from '../contents.js';
import { AskTab } from './ask/ask-tab.js';
import { Button } from './controls.js';
import { showInYaml, YamlTab } from './editor/yaml-tab.js';
import { FleetsTab } from './forms/fleets.js';
import { ShipsTab } from './forms/ships.js';
import { WeaponsTab } from './forms/weapons.js';
import { Header } from './header.js';
import { JobBar } from './job.js';
import { saveScenario } from './keep/share.js';
import { blocked, unkept, work, workId } from './keep/works.js';
import { notice, wordsFor } from './notices.js';
import { PlaytestTab } from './playtest/playtest-tab.js';
import { data, game, inspection, wantCatalogue } from './scenario.js';
import { FORM_TABS, showTab, tab, TABS, type Tab } from './tabs.js';
import { Viewer } from './viewer.js';

const PANELS: Record<Tab, () => VNode> = {
  weapons: WeaponsTab,
  ships: ShipsTab,
  fleets: FleetsTab,
  yaml: YamlTab,
  ask: AskTab,
  playtest: PlaytestTab,
};

function pickTab(name: Tab): void {
  if (!notice.value?.bad) notice.value = undefined;
  showTab(name);
}

function Tabs({ names, open }: { names: Tab[]; open: Tab }): VNode {
  const onKeyDown = (event: KeyboardEvent): void => {
    const at = names.indexOf(open);
    const next = { ArrowLeft: at - 1, ArrowRight: (at + 1) % names.length, Home: 0, End: -1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    pickTab(names.at(next)!);
  };
  return (
    <div role="tablist" aria-label="Parts of the workbench" onKeyDown={onKeyDown}>
      {names.map((name) => (
        <button
          type="button"
          role="tab"
          key={name}
          id={`tab-${name}`}
          aria-controls="panel"
          aria-selected={name === open}
          tabIndex={name === open ? 0 : -1}
          onClick={() => pickTab(name)}
        >
          {TABS[name]}
        </button>
      ))}
    </div>
  );
}

/** It has a line of its own that is always there, so that a slip does not move the form under the user's hands. */
function Health(): VNode {
  const mistakes = inspection.value?.remarks.filter(({ warning }) => !warning) ?? [];
  const warnings = inspection.value?.remarks.filter(({ warning }) => warning) ?? [];
  const [first] = [...mistakes, ...warnings];
  if (!first) return <p class="health good">{inspection.value && '✓ No mistakes'}</p>;
  return (
    <p class={mistakes.length > 0 ? 'health bad' : 'health open'}>
      <button type="button" class="link" onClick={() => showInYaml(first.place)}>
        {mistakes.length > 0 ? `✗ ${counted(mistakes.length, 'mistake')}` : counted(warnings.length, 'warning')}
      </button>{' '}
      {typeof first.path?.[1] === 'string' && `${first.path[1]}: `}
      {first.text}
    </p>
  );
}

function Notices(): VNode {
  const { text, bad, link } = notice.value ?? {};
  return (
    <div class="notices">
      <div role="alert">
        {(blocked || unkept.value.size > 0) && (
          <p class="notice trouble">
            <span>
              {blocked
                ? 'This browser blocks storage, so your work will be lost when you close or reload the page.'
                : 'This browser’s storage is full or has been cleared, so your latest changes are not kept. Save them, or delete other work.'}
            </span>
            <Button onPress={saveScenario}>Save a copy</Button>
          </p>
        )}
      </div>
      <div role="status">
        {text !== undefined && (
          <p class={bad ? 'notice trouble' : 'notice'}>
            <span>{text}</span>
            {link !== undefined && (
              <input readOnly aria-label="Link" value={link} onFocus={({ currentTarget }) => currentTarget.select()} />
            )}
            <Button onPress={() => (notice.value = undefined)}>Dismiss</Button>
          </p>
        )}
      </div>
      <JobBar />
    </div>
  );
}

function Unreadable(): VNode {
  return (
    <p class="empty">
      The forms cannot read this scenario until its YAML is mended.{' '}
      <Button onPress={() => showTab('yaml')}>Go to the YAML</Button>
    </p>
  );
}

function Included(): VNode | null {
  const { files, scenario, ledger } = work.value;
  const names = Object.keys(files).filter((name) => name !== scenario && name !== ledger);
  if (names.length === 0) return null;
  return (
    <p class="aside included">
      The forms show only {scenario}. What it includes is edited as YAML:{' '}
      {names.map((file) => (
        <button type="button" class="link" onClick={() => showInYaml({ file, line: 1, column: 1 })}>
          {file}
        </button>
      ))}
    </p>
  );
}

/** Work is kept, so a scenario that broke a tab would break it at every visit. The YAML is the way out. */
function Guarded({ children }: { children: VNode }): VNode {
  const [error] = useErrorBoundary() as [unknown, unknown];
  if (!error) return children;
  return (
    <p class="empty">
      {wordsFor(error)} <Button onPress={() => showTab('yaml')}>Go to the YAML</Button>
    </p>
  );
}

export function App(): VNode {
  const names = (Object.keys(TABS) as Tab[]).filter((name) => game.value === FORMS_GAME || !FORM_TABS.includes(name));
  const open = names.includes(tab.value) ? tab.value : 'yaml';
  const Panel = FORM_TABS.includes(open) && !data.value ? Unreadable : PANELS[open];
  useEffect(() => void (open !== 'weapons' && wantCatalogue()), [open, inspection.value]);
  return (
    <>
      <Header />
      <main>
        <div class="tab-bar">
          <Tabs names={names} open={open} />
          <Health />
        </div>
        <div id="panel" role="tabpanel" aria-labelledby={`tab-${open}`} tabIndex={-1}>
          <Guarded key={`${workId.value} ${open}`}>
            <Panel />
          </Guarded>
          {FORM_TABS.includes(open) && <Included />}
        </div>
        <Notices />
        <Viewer />
      </main>
    </>
  );
}
