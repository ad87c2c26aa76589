/** Puts the workbench together as one file, from what the build has bundled and the package's own files. */
import { PREPARED_FILE } from '../analysis/playtest/prepared.js';
import { hashHex } from '../core/hash.js';
import { asTyped, basename, dirname, exists, inPackage } from '../core/paths.js';
import { platform } from '../core/platform.js';
import { GAME_IDS, loadGame } from '../games/registry.js';
import { hashSource } from '../report/page/document.js';
import { html, Markup } from '../report/page/markup.js';
import { noticesOf } from '../report/page/notices.js';
import { EMBEDDED, fitForPage } from '../report/page/scripts.js';
import { shell } from '../report/page/shell.js';
import { STYLE } from '../report/page/style.js';
import type { Scenario } from '../scenario/scenario.js';
import { readText } from '../scenario/text.js';
import { USUAL_SCENARIO, WORKER_SCRIPT, type Contents, type Texts, type Work } from './contents.js';

const BUILT = 'dist/src/web';
const PAGE_SCRIPTS = 'dist/src/report/browser';

async function filesIn(folder: string): Promise<string[]> {
  const entries = exists(inPackage(folder)) ? await platform().files.list(inPackage(folder)) : [];
  return entries.flatMap(({ name, isFolder }) => (isFolder ? [] : `${folder}/${name}`)).sort();
}

async function textsOf(paths: string[]): Promise<Texts> {
  return Object.fromEntries(await Promise.all(paths.map(async (path) => [path, await platform().assets.text(path)])));
}

async function packageFiles(): Promise<Texts> {
  const builtIn = GAME_IDS.flatMap((id) => [`scenarios/${id}/ledger.yaml`, `scenarios/${id}/claims.yaml`]);
  const folders = await Promise.all([PAGE_SCRIPTS, ...GAME_IDS.map((id) => `scenarios/${id}/claims`)].map(filesIn));
  return textsOf([...builtIn, PREPARED_FILE, ...folders.flat()].filter((path) => exists(inPackage(path))));
}

/** Paths are from the scenario's folder, so that the page tells nothing of where it was made. */
async function workOf({ file, includes }: Scenario, ledger?: string): Promise<Work> {
  const named = (path: string): string => (path === ledger ? basename(path) : asTyped(path, dirname(file)));
  const paths = [file, ...includes, ...(ledger === undefined ? [] : [ledger])];
  const files = await Promise.all(paths.map(async (path) => [named(path), await readText(path)]));
  return { files: Object.fromEntries(files), scenario: basename(file), ledger: ledger && named(ledger) };
}

/** Workers come from blobs, which the page makes itself. Styles cannot load anything under this policy. */
function policy(scripts: string[]): string {
  const allowed = scripts.map(hashSource).join(' ');
  return `default-src 'none'; base-uri 'none'; form-action 'none'; style-src 'unsafe-inline'; script-src ${allowed}; worker-src blob:`;
}

/** The browser does not run these, so they cost nothing until the page asks for them. */
function shelved(id: string, type: string, text: string): Markup {
  return new Markup(`<script id="${id}" type="${type}">${text}</script>`);
}

/** With no scenario, it opens on the example that `init` writes. */
export async function renderWorkbench(scenario?: Scenario, ledger?: string): Promise<string> {
  const { assets } = platform();
  const examples = await Promise.all(
    GAME_IDS.map(async (id) => ({
      title: (await loadGame(id)).title,
      // Its opening comment is for those who have a text editor and a terminal.
      text: (await assets.text(`templates/${id}/scenario.yaml`)).replace(/^(#.*\n)+/, ''),
    })),
  );
  const own = scenario && (await workOf(scenario, ledger));
  const contents: Contents = {
    opening: own
      ? { key: hashHex(JSON.stringify(own)).slice(0, 16), work: own }
      : { key: 'example', work: { files: { [USUAL_SCENARIO]: examples[0].text }, scenario: USUAL_SCENARIO } },
    examples,
    package: { files: await packageFiles(), licences: assets.licences(EMBEDDED) },
    schema: JSON.parse(await assets.text('schema/scenario.schema.json')) as Contents['schema'],
  };
  const [page, worker, style, licences] = await Promise.all(
    ['page.js', 'worker.js', 'style.css', 'LICENCES.md'].map(async (name) =>
      fitForPage(await assets.text(`${BUILT}/${name}`)),
    ),
  );
  const charts = await Promise.all(EMBEDDED.map(async (name) => fitForPage(await assets.browserBuild(name))));
  // A frame keeps its parent's policy, so the scripts of a replay or a report must be allowed here too.
  const framed = Object.entries(contents.package.files).flatMap(([path, text]) =>
    path.startsWith(PAGE_SCRIPTS) ? fitForPage(text) : [],
  );
  const shelf = [
    ...Object.entries(contents).map(([id, data]) =>
      shelved(id, 'application/json', JSON.stringify(data).replaceAll('<', '\\u003c')),
    ),
    ...EMBEDDED.map((name, index) => shelved(name, 'text/plain', charts[index])),
    shelved(WORKER_SCRIPT, 'text/plain', worker),
    shelved('licences', 'text/plain', licences),
  ];
  const body = html`<div id="app"></div>
    <noscript>The workbench does its sums in this browser, so it needs JavaScript.</noscript>
    ${new Markup(noticesOf(EMBEDDED))} ${shelf} ${new Markup(`<script>${page}</script>`)}`;
  return shell('Shakedown workbench', policy([page, ...charts, ...framed]), STYLE + style, body);
}
