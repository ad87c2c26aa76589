import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { assets } from './assets.js';

const require = createRequire(import.meta.url);
const known = new Map<string, string>();
const byStamp = new Map<string, string>();

export function packageVersion(): string {
  return (require('#package') as { version: string }).version;
}

/** Such as `0.1.0+3f9a1c20b7de`. The build puts all that a fight runs in one file, so any change to it shows here. */
export function engineVersion(game: string): string {
  if (!known.has(game)) known.set(game, installedVersion(game));
  return known.get(game)!;
}

/** What a thread that started now would load. It differs from `engineVersion` once Shakedown has been replaced. */
export function installedVersion(game: string): string {
  const file = join(assets.root, 'dist/src/games', game, 'engine.js');
  const { ino, size, ctimeMs } = statSync(file);
  const stamp = `${game} ${ino} ${size} ${ctimeMs}`;
  if (!byStamp.has(stamp)) {
    const digest = createHash('sha256').update(readFileSync(file, 'utf8').replaceAll('\r', '')).digest('hex');
    byStamp.set(stamp, `${packageVersion()}+${digest.slice(0, 12)}`);
  }
  return byStamp.get(stamp)!;
}
