/** Work leaves the page as a file or a link, and arrives as a link. */
import { complain, say } from '../notices.js';
import { fragmentOf, LINK_MARK, workIn } from './link.js';
import { addWork, otherWorks, work } from './works.js';

/** Beyond this, chat programs cut a link short. */
const LONG_LINK = 2000;

export function download(path: string, text: string, type = 'text/yaml'): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: path.split('/').at(-1) }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function saveScenario(): void {
  const { files, scenario, ledger } = work.value;
  const included = Object.keys(files).filter((name) => name !== scenario && name !== ledger);
  // A link's sender chose these names, and must not be able to save a program.
  for (const name of [scenario, ...included]) download(/\.ya?ml$/i.test(name) ? name : `${name}.yaml`, files[name]);
  if (included.length > 0) say(`${scenario} needs the files that it includes, at these paths: ${included.join(', ')}.`);
}

export async function shareLink(): Promise<void> {
  const link = location.href.split('#')[0] + (await fragmentOf(work.value));
  // A page that is served without HTTPS has no clipboard.
  const copied = await navigator.clipboard?.writeText(link).then(
    () => true,
    () => false,
  );
  const sentences = [
    copied ? 'The link is copied. It carries the whole scenario.' : 'Copy this link. It carries the whole scenario.',
    location.protocol === 'file:' && 'It names a file on this computer: to share it, put this page on a web site.',
    link.length > LONG_LINK && 'It is long, and some chat programs will cut it.',
  ];
  say(sentences.filter(Boolean).join(' '), { link });
}

export function followLink(): void {
  const { hash } = location;
  if (!hash.startsWith(LINK_MARK)) return;
  // A reload must come back to the work as it has been edited since, and not to the link.
  history.replaceState(null, '', location.href.split('#')[0]);
  workIn(hash).then((shared) => {
    addWork(shared);
    say(
      `Opened the scenario in the link.${otherWorks.value.length > 0 ? ' Your other work is under “Scenario”.' : ''}`,
    );
  }, complain);
}
