/** Which work is open, and the ways in and out of the page. */
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { USUAL_SCENARIO } from '../contents.js';
import { pose } from './ask/pose.js';
import { Button, Choice, Remove } from './controls.js';
import { openFiles } from './keep/opening.js';
import { saveScenario, shareLink } from './keep/share.js';
import { addWork, deleteWork, earlier, otherWorks, switchTo, title, undo, workId } from './keep/works.js';
import { complain } from './notices.js';
import { shelved } from './shelf.js';

export function OpenButton({ label }: { label: string }): VNode {
  const input = useRef<HTMLInputElement>(null);
  const open = (): void => {
    openFiles([...input.current!.files!]).catch(complain);
    // So that the same file can be picked again.
    input.current!.value = '';
  };
  return (
    <>
      <Button onPress={() => input.current!.click()}>{label}</Button>
      <input ref={input} type="file" multiple hidden onChange={open} />
    </>
  );
}

const when = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
const EXAMPLE = 'example ';

function Works(): VNode {
  const choices = [
    { value: workId.value, label: title.value },
    ...otherWorks.value.map((kept) => ({
      value: kept.id,
      label: `${kept.title} (${when.format(kept.at)})`,
      group: 'Your other work',
    })),
    ...shelved('examples').map((example, index) => ({
      value: EXAMPLE + index,
      label: example.title,
      group: 'Start from an example',
    })),
  ];
  const pick = (value: string): void => {
    if (!value.startsWith(EXAMPLE)) return switchTo(value);
    const { text } = shelved('examples')[Number(value.slice(EXAMPLE.length))];
    addWork({ files: { [USUAL_SCENARIO]: text }, scenario: USUAL_SCENARIO });
  };
  return <Choice label="Scenario" value={workId.value} choices={choices} onPick={pick} />;
}

export function Header(): VNode {
  const remove = (): void => {
    if (confirm(`Remove “${title.value}” from this browser? Files that you have saved are not touched.`)) deleteWork();
  };
  return (
    <header>
      <h1>Shakedown</h1>
      <div class="works">
        <Works />
        <Remove what="this scenario" onPress={remove} />
      </div>
      <div class="row">
        <Button disabled={earlier.value.length === 0} onPress={undo}>
          Undo
        </Button>
        <OpenButton label="Open…" />
        <Button onPress={saveScenario}>Save YAML</Button>
        <Button onPress={() => shareLink().catch(complain)}>Share link</Button>
        <Button onPress={() => pose('report')}>Report</Button>
      </div>
    </header>
  );
}
