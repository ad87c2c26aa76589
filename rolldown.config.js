import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { isAbsolute, join, resolve } from 'node:path';

// An offset plus a field cannot overflow. Saying so with `| 0` spares V8 a check at every read, and the source the clutter.
const wholeOffsets = {
  name: 'whole offsets',
  renderChunk: (code) => code.replace(/\b(state|tables|contacts|counters)\[(\w+(?: \+ -?\w+)+)\]/g, '$1[$2 | 0]'),
};

// No fight reads a rule's sheet. Leaving them out keeps the engine's version, and so saved fights, when prose changes.
const noSheets = { name: 'no sheets', load: (id) => (id.endsWith('.sheet.js') ? 'export {};' : null) };

// Each game's engine is rewritten as one function in one file. V8 must look an import or a module's function up
// again at every use; inside one function scope they are constants, and are compiled into the loop.
const engines = readdirSync('src/games')
  .filter((name) => existsSync(`src/games/${name}/engine.ts`))
  .map((name) => ({
    input: `dist/src/games/${name}/engine.js`,
    platform: 'node',
    plugins: [noSheets, wholeOffsets],
    shimMissingExports: true,
    onLog(level, log, print) {
      if (log.code !== 'SHIMMED_EXPORT' || !log.message.includes('.sheet.js')) print(level, log);
    },
    output: {
      file: `dist/src/games/${name}/engine.js`,
      format: 'iife',
      name: 'bundle',
      topLevelVar: false,
      comments: false,
      postFooter: 'export const { engine } = bundle;',
    },
  }));

/** What every command loads. Other packages stay where npm put them. */
const JOINED = ['yargs', 'yaml', 'zod', 'string-width', 'fastest-levenshtein'];
const require = createRequire(import.meta.url);
const OWN = resolve('dist/src');
const PARTS = 'command';

function licencesOf(modules) {
  const folders = new Set(modules.flatMap((id) => /.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(id)?.[0] ?? []));
  // Many packages share one text, which is given once under all their names.
  const headings = new Map();
  for (const folder of [...folders].sort()) {
    const { name, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const files = readdirSync(folder).filter((entry) => /^(licen[cs]e|notice)/i.test(entry));
    const text = files.map((file) => readFileSync(join(folder, file), 'utf8')).join('\n');
    headings.set(text, `${headings.get(text) ?? ''}# ${name} (${license})\n`);
  }
  return [...headings].map(([text, heading]) => `${heading}\n${text}`).join('\n');
}

// The command is rewritten as a few small files, because Node takes half a second to find, read and compile the
// hundreds that it is made of. The library keeps its modules.
const command = {
  input: 'dist/src/cli.js',
  platform: 'node',
  external: (id, importer) =>
    /^[@\w]/.test(id) && !isAbsolute(id) && !JOINED.includes(id) && importer?.startsWith(OWN) === true,
  makeAbsoluteExternalsRelative: false,
  plugins: [
    {
      name: 'command',
      buildStart: () => rmSync(join('dist/src', PARTS), { recursive: true, force: true }),
      resolveId(id, importer) {
        // The version that yargs asks for takes 50 ms to load, and has only the help's plain text to measure.
        if (id === 'string-width') return require.resolve(id);
        const isEngine = importer?.endsWith('registry.js') && id.endsWith('/engine.js');
        return isEngine ? { id: `../games/${id.slice('./'.length)}`, external: true } : null;
      },
      generateBundle() {
        this.emitFile({
          type: 'asset',
          fileName: `${PARTS}/LICENCES.md`,
          source: licencesOf([...this.getModuleIds()]),
        });
      },
    },
  ],
  output: { dir: 'dist/src', chunkFileNames: `${PARTS}/[name]-[hash].js`, minify: true },
};

// The scripts that pages embed. They have a tsconfig of their own, with the DOM's types, so they are read as sources.
const pageScripts = readdirSync('src/report/browser')
  .filter((name) => name.endsWith('.ts'))
  .map((name) => ({
    input: `src/report/browser/${name}`,
    experimental: { attachDebugInfo: 'none' },
    output: { dir: 'dist/src/report/browser', format: 'iife', comments: false },
  }));

// The workbench's two scripts. Its thread takes each engine as it was rewritten above, and Vega from the page, which
// holds it once for itself and for the reports that it writes.
const CHART_GLOBALS = { vega: 'vega', 'vega-lite': 'vegaLite' };
/** Later ones override earlier ones. */
const STYLES = ['frame', 'controls', 'invent', 'ask', 'narrow'];
const inWorkbench = new Set();
const workbenchParts = {
  name: 'workbench',
  resolveId(id, importer) {
    if (Object.hasOwn(CHART_GLOBALS, id)) return `\0${id}.cjs`;
    const isEngine = importer?.endsWith('registry.ts') && id.endsWith('/engine.js');
    return isEngine ? resolve('dist/src/games', id) : null;
  },
  load: (id) => (/^\0vega.*\.cjs$/.test(id) ? `module.exports = ${CHART_GLOBALS[id.slice(1, -4)]};` : null),
  generateBundle(_, bundle) {
    for (const { moduleIds = [] } of Object.values(bundle)) moduleIds.forEach((id) => inWorkbench.add(id));
    this.emitFile({ type: 'asset', fileName: 'LICENCES.md', source: licencesOf([...inWorkbench]) });
    this.emitFile({
      type: 'asset',
      fileName: 'style.css',
      source: STYLES.map((name) => readFileSync(`src/web/page/style/${name}.css`, 'utf8')).join(''),
    });
  },
};
const workbench = Object.entries({ page: 'src/web/page/main.tsx', worker: 'src/web/worker/main.ts' }).map(
  ([name, input]) => ({
    input: { [name]: input },
    platform: 'browser',
    tsconfig: 'src/web/tsconfig.json',
    plugins: [workbenchParts],
    output: {
      dir: 'dist/src/web',
      format: 'iife',
      codeSplitting: false,
      comments: false,
      // Compressing would turn the engines' constants into variables.
      minify: { compress: false, mangle: true, codegen: { removeWhitespace: true } },
    },
  }),
);

export default [...engines, ...pageScripts, command, ...workbench];
