// Each game's engine is rewritten as one file. V8 reaches an imported binding through a cell that it cannot
// treat as constant; inside one module, the typed arrays' addresses and lengths are compiled into the loop.
import { readdirSync } from 'node:fs';

export default readdirSync('src/games', { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => ({
    input: `dist/src/games/${name}/engine.js`,
    platform: 'node',
    logLevel: 'warn',
    external: (id) => !id.startsWith('.') && !id.includes('dist'),
    output: { file: `dist/src/games/${name}/engine.js`, format: 'esm', topLevelVar: false },
  }));
