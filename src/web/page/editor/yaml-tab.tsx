/** The work's files as text, beside their mistakes and costs. */
import type { EditorView } from '@codemirror/view';
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { Place } from '../../../scenario/findings.js';
import { counted, formatNumber } from '../../../stats/format.js';
import { Choice, Table } from '../controls.js';
import { changeFiles, work, workId } from '../keep/works.js';
import { RangeTable } from '../range-table.js';
import { inspection } from '../scenario.js';
import { tab } from '../tabs.js';
import { createEditor, goTo, showText, underline } from './code-mirror.js';

const chosenFile = signal('');
const wantedPlace = signal<Place | undefined>(undefined);

export function showInYaml(place: Place): void {
  [tab.value, chosenFile.value, wantedPlace.value] = ['yaml', place.file, place];
}

function Editor({ file }: { file: string }): VNode {
  const [box, view] = [useRef<HTMLDivElement>(null), useRef<EditorView | null>(null)];
  const [{ files, ledger }, seen, place] = [work.value, inspection.value, wantedPlace.value];
  useLayoutEffect(() => {
    const write = (text: string): void => changeFiles({ [file]: text }, `text of ${file}`);
    const made = (view.current = createEditor(box.current!, file, files[file], write, file === ledger));
    return () => made.destroy();
  }, []);
  // The newest text, since more may have been typed after this was rendered.
  useLayoutEffect(() => showText(view.current!, work.peek().files[file]), [files[file]]);
  useEffect(() => {
    if (seen && seen.of === work.peek())
      underline(
        view.current!,
        seen.remarks.filter((remark) => remark.place.file === file),
      );
  }, [seen]);
  useEffect(() => {
    if (place) goTo(view.current!, place);
    wantedPlace.value = undefined;
  }, [place]);
  return <div class="editor" ref={box} />;
}

function Findings(): VNode {
  const { remarks = [], stamp, designs, fleets, tables = [] } = inspection.value ?? {};
  const points = (sheets: Map<string, { points: number }> = new Map()): string[][] =>
    [...sheets].map(([name, sheet]) => [name, formatNumber(sheet.points)]);
  return (
    <div class="card side">
      <h2 aria-live="polite" class={stamp ? 'good' : 'bad'}>
        {stamp ? '✓ No mistakes' : remarks.length > 0 && `✗ ${counted(remarks.length, 'mistake')}`}
      </h2>
      <ul class="remarks">
        {remarks.map(({ place, text, warning }) => (
          <li class={warning ? 'warning' : 'mistake'}>
            <button type="button" class="link" onClick={() => showInYaml(place)}>
              {place.file === work.value.scenario ? 'Line' : `${place.file}, line`} {place.line}
            </button>{' '}
            {text}
          </li>
        ))}
      </ul>
      <Table head={['Design', 'Points']} rows={points(designs)} />
      <Table head={['Fleet', 'Points']} rows={points(fleets)} />
      {tables.map((table) => (
        <RangeTable {...table} />
      ))}
    </div>
  );
}

export function YamlTab(): VNode {
  const { files, scenario } = work.value;
  const names = Object.keys(files);
  const file = names.includes(chosenFile.value) ? chosenFile.value : scenario;
  return (
    <div class="columns wide-first">
      <div>
        {names.length > 1 && (
          <Choice label="File" value={file} choices={names} onPick={(name) => (chosenFile.value = name)} />
        )}
        <Editor key={`${workId.value} ${file}`} file={file} />
        <p class="aside" id="editor-help">
          Ctrl-Space offers what may come next. Tab indents: to leave the editor, press Esc and then Tab.
        </p>
      </div>
      <Findings />
    </div>
  );
}
