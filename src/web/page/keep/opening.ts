/** Files that are picked or dropped. Each becomes a work of its own, or adds to the open one and replaces nothing. */
import { MOST_BYTES } from '../../../scenario/text.js';
import { counted } from '../../../stats/format.js';
import type { Opened } from '../../worker/open.js';
import { desk } from '../crew.js';
import { withImported } from '../editor/edits.js';
import { say } from '../notices.js';
import { makeMove } from '../playtest/moves.js';
import { tab } from '../tabs.js';
import { withLedger } from './ledger.js';
import { addWork, change, changeFiles, scenarioText, work } from './works.js';

function takeLedger({ name, text }: Opened['ledgers'][number]): string {
  const hadOne = work.value.ledger !== undefined;
  (hadOne ? addWork : change)(withLedger(work.value, name, text));
  tab.value = 'playtest';
  return `Opened the ledger ${name}.${hadOne ? ' The one before is still under “Scenario”.' : ''}`;
}

function takeImport({ name, yaml, warnings }: Opened['imports'][number]): string[] {
  const joined = withImported(scenarioText.value, yaml);
  if (joined) changeFiles({ [work.value.scenario]: joined.text });
  else addWork({ files: { [name]: yaml }, scenario: name });
  tab.value = 'ships';
  const done = joined
    ? `Added ${counted(joined.designs, 'ship')} to this scenario.`
    : `These ships do not fit into the scenario that was open, or share a name with its own, so they are in ${name}.`;
  return [done, ...warnings];
}

export async function openFiles(files: File[]): Promise<void> {
  const dropped = await Promise.all(
    files.map(async (file) => {
      // One byte too many is enough to refuse a file of any size.
      const bytes = await file
        .slice(0, MOST_BYTES + 1)
        .arrayBuffer()
        .catch(() => undefined);
      return { name: file.name, bytes: bytes && new Uint8Array(bytes) };
    }),
  );
  const readable = dropped.flatMap(({ name, bytes }) => (bytes ? { name, bytes } : []));
  const opened = await desk.call((analyst) => analyst.open(work.value, readable));
  const refusals = [
    ...dropped.flatMap(({ name, bytes }) =>
      bytes ? [] : `${name} cannot be read. If it is a folder, open the files in it.`,
    ),
    ...opened.refusals,
  ];
  const wanted = Object.keys(opened.wanted);
  if (wanted.length > 0) changeFiles(opened.wanted);
  opened.scenarios.forEach(addWork);
  const done = [
    ...wanted.map((name) => `Added ${name}, which this scenario includes.`),
    ...opened.scenarios.map(({ scenario }) => `Opened ${scenario}.`),
    ...opened.imports.flatMap(takeImport),
    ...opened.ledgers.map(takeLedger),
  ];
  const bad = refusals.length > 0 || done.some((line) => line.includes(': Left out: '));
  if (done.length + refusals.length > 0) say([...refusals, ...done].join('\n'), { bad });
  for (const sheet of opened.sheets) {
    tab.value = 'playtest';
    await makeMove({ kind: 'sheet', ...sheet });
  }
}
