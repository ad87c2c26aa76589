/** The platform that the library and the commands hand in. */
import { createHash } from 'node:crypto';
import { userInfo } from 'node:os';
import paths from 'node:path';
import type { Platform } from '../core/platform.js';
import { assets } from './assets.js';
import { files } from './files.js';
import { solveLinear } from './solver.js';
import { localPool } from './threads.js';

function orBlank(find: () => string): string {
  try {
    return find().trim();
  } catch {
    return '';
  }
}

function gitUser(): string {
  // Loaded here, so that commands which sign nothing start sooner.
  const { execFileSync } = process.getBuiltinModule('node:child_process');
  return execFileSync('git', ['config', 'user.name'], { encoding: 'utf8', stdio: 'pipe' });
}

export const nodePlatform: Platform = {
  files,
  paths,
  assets,
  encodings: {
    decode: async (bytes, encoding) => (await import('iconv-lite')).default.decode(Buffer.from(bytes), encoding),
    encode: async (text, encoding) => (await import('iconv-lite')).default.encode(text, encoding),
  },
  sha256: (text) => createHash('sha256').update(text).digest(),
  startPool: localPool,
  solveLinear,
  userName: () => orBlank(gitUser) || orBlank(() => userInfo().username),
};
