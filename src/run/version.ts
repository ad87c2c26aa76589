import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const require = createRequire(import.meta.url);
const known = new Map<string, string>();

export function packageVersion(): string {
  return (require('#package') as { version: string }).version;
}

/** Such as `0.1.0+3f9a1c20b7de`. The build puts all that a fight runs in one file, so any change to it shows here. */
export function engineVersion(game: string): string {
  if (!known.has(game)) {
    const code = readFileSync(join(dirname(require.resolve('#package')), 'dist/src/games', game, 'engine.js'), 'utf8');
    const digest = createHash('sha256').update(code.replaceAll('\r', '')).digest('hex');
    known.set(game, `${packageVersion()}+${digest.slice(0, 12)}`);
  }
  return known.get(game)!;
}
