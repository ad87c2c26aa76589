/** Shows a whole page that the library has written, such as a replay, over the workbench. */
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './controls.js';
import { download } from './keep/share.js';

interface Page {
  title: string;
  file: string;
  text: string;
  /** A file that the page names. */
  beside?: { name: string; text: string };
}

export const viewed = signal<Page | undefined>(undefined);

function Dialog({ title, file, text, beside }: Page): VNode {
  const [dialog, frame] = [useRef<HTMLDialogElement>(null), useRef<HTMLIFrameElement>(null)];
  useLayoutEffect(() => dialog.current!.showModal(), []);
  const close = (): void => dialog.current!.close();
  const listen = (): void => {
    const inside = frame.current!.contentWindow!;
    // Keys that are pressed in the frame do not reach the dialog.
    inside.addEventListener('keydown', ({ key }) => key === 'Escape' && close());
    // It has no address of its own, so a link within it would lead to the workbench's.
    inside.addEventListener('click', (event) => {
      const link = (event.target as Element).closest('a');
      if (!link) return;
      event.preventDefault();
      inside.document.getElementById(link.hash.slice(1))?.scrollIntoView();
    });
  };
  return (
    <dialog ref={dialog} aria-label={title} onClose={() => (viewed.value = undefined)}>
      <div class="row">
        <h2>{title}</h2>
        <Button onPress={() => frame.current!.contentWindow!.print()}>Print</Button>
        <Button onPress={() => download(file, text, 'text/html')}>Save page</Button>
        {beside && <Button onPress={() => download(beside.name, beside.text)}>Save {beside.name}</Button>}
        <Button primary onPress={close}>
          Close
        </Button>
      </div>
      <iframe ref={frame} title={title} srcdoc={text} onLoad={listen} />
    </dialog>
  );
}

export function Viewer(): VNode | null {
  return viewed.value ? <Dialog {...viewed.value} /> : null;
}
