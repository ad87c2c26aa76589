/** Starts the page. */
import '../no-generated-code.js';
import { render } from 'preact';
import { unfoldLinks } from '../../report/browser/parts/links.js';
import { App } from './app.js';
import { openFiles } from './keep/opening.js';
import { followLink } from './keep/share.js';
import { complain } from './notices.js';

render(<App />, document.getElementById('app')!);
unfoldLinks();
followLink();
addEventListener('hashchange', followLink);

const hasFiles = ({ dataTransfer }: DragEvent): boolean => dataTransfer?.types.includes('Files') ?? false;
addEventListener('dragover', (event) => hasFiles(event) && event.preventDefault());
// Caught on the way down, or the editor would paste the file into the open one.
addEventListener(
  'drop',
  (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    event.stopPropagation();
    openFiles([...event.dataTransfer!.files]).catch(complain);
  },
  { capture: true },
);
