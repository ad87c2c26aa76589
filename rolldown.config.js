// Each game's engine is rewritten as one function in one file. V8 must look an import or a module's function up
// again at every use; inside one function scope they are constants, and are compiled into the loop.
import { readdirSync } from 'node:fs';

export default readdirSync('src/games', { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => ({
    input: `dist/src/games/${name}/engine.js`,
    platform: 'node',
    output: {
      file: `dist/src/games/${name}/engine.js`,
      format: 'iife',
      name: 'bundle',
      topLevelVar: false,
      postFooter: 'export const { engine } = bundle;',
    },
  }));
