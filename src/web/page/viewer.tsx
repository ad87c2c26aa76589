/** Shows a whole page that the library has written, such as a replay, over the workbench. */
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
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
  const address = useMemo(() => URL.createObjectURL(new Blob([text], { type: 'text/html' })), [text]);
  useLayoutEffect(() => {
    dialog.current!.showModal();
    return () => URL.revokeObjectURL(address);
  }, [address]);
  const close = (): void => dialog.current!.close();
  // Keys that are pressed in the frame do not reach the dialog.
  const listen = (): void =>
    frame.current!.contentDocument?.addEventListener('keydown', ({ key }) => key === 'Escape' && close());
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
      <iframe ref={frame} title={title} src={address} onLoad={listen} />
    </dialog>
  );
}

export function Viewer(): VNode | null {
  return viewed.value ? <Dialog {...viewed.value} /> : null;
}
