/**
 * Texts by hexadecimal key, in a folder of bounded size. Keys are spread over a fixed number of files of checksummed lines, each
 * with its share of the limit, so there is no index to build, lock or repair. Whatever goes wrong is a miss.
 */
import { createHash, randomUUID } from 'node:crypto';
import { appendFileSync, mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateRawSync, inflateRawSync } from 'node:zlib';

const FILES = 1024;
const MEGABYTE = 2 ** 20;
const USUAL_MEGABYTES = 256;

function digest(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 32);
}

export class SavedBatches {
  private readonly bytesPerFile: number;
  private writable = true;

  /** `onTrouble` is called once, with the cause, if nothing can be saved. */
  constructor(
    private readonly folder: string,
    megabytes = USUAL_MEGABYTES,
    private readonly onTrouble?: (cause: string) => void,
  ) {
    this.bytesPerFile = Math.floor((megabytes * MEGABYTE) / FILES);
  }

  get(key: string): string | undefined {
    try {
      const lines = readFileSync(this.fileOf(key));
      const start = lines.lastIndexOf(`\n${key} `);
      if (start < 0) return undefined;
      const end = lines.indexOf('\n', start + 1);
      const [, checksum, packed] = lines.toString('latin1', start, end < 0 ? undefined : end).split(' ');
      if (checksum !== digest(key + packed)) return undefined;
      // An entry in the older half is written again at the end, so that it outlives the next trimming.
      if (lines.length - start > this.bytesPerFile / 2) this.append(key, packed);
      return inflateRawSync(Buffer.from(packed, 'base64')).toString();
    } catch {
      return undefined;
    }
  }

  /** It is on its way to the disk when this returns, so ending the process loses nothing. */
  set(key: string, text: string): void {
    this.append(key, deflateRawSync(text).toString('base64'));
  }

  private fileOf(key: string): string {
    return join(this.folder, `${parseInt(key.slice(0, 4), 16) % FILES}.batches`);
  }

  private append(key: string, packed: string): void {
    // The line break comes first, so that a line cut short by a kill spoils no other.
    const line = `\n${key} ${digest(key + packed)} ${packed}`;
    if (!this.writable || line.length > this.bytesPerFile / 2) return;
    const file = this.fileOf(key);
    try {
      const size = statSync(file, { throwIfNoEntry: false })?.size ?? 0;
      if (size === 0) mkdirSync(this.folder, { recursive: true });
      if (size + line.length > this.bytesPerFile) this.dropOlderHalf(file);
      appendFileSync(file, line);
    } catch (error) {
      this.writable = false;
      this.onTrouble?.((error as NodeJS.ErrnoException).code ?? String(error));
    }
  }

  private dropOlderHalf(file: string): void {
    const lines = readFileSync(file);
    const start = lines.indexOf('\n', Math.max(0, lines.length - Math.floor(this.bytesPerFile / 2)));
    const draft = `${file}.${randomUUID()}.tmp`;
    try {
      writeFileSync(draft, start < 0 ? '' : lines.subarray(start));
      renameSync(draft, file);
    } finally {
      rmSync(draft, { force: true });
    }
  }
}
