/** From `--baseline` to an earlier report that is known to be fit to compare. */
import { join } from '../../core/paths.js';
import { platform, type FileError } from '../../core/platform.js';
import { InputError } from '../../core/input-error.js';
import { decode } from '../../scenario/encoding.js';
import { snapshotOf } from './snapshot.js';

/** A report is far larger than the scenarios that it comes from. */
const MOST_BYTES = 200_000_000;
const ADVICE = 'Give the report.json that "shakedown report" writes, or its folder.';

export async function readBaseline(path: string): Promise<{ file: string; report: unknown }> {
  const { files } = platform();
  const isFolder = (await files.kindOf(path).catch(() => undefined)) === 'folder';
  const file = isFolder ? join(path, 'report.json') : path;
  const label = `--baseline "${file}"`;
  const refuse = (cause: string): never => {
    throw new InputError(`${label}: ${cause} ${ADVICE}`);
  };
  const unreadable = ({ code }: FileError): never =>
    refuse(code === 'ENOENT' || code === 'ENOTDIR' ? 'There is no such file.' : `It cannot be read (${code}).`);
  const kind = await files.kindOf(file).catch(unreadable);
  if (kind !== 'file' && kind !== 'pipe') refuse('This is not an ordinary file.');
  const bytes = await files.read(file, MOST_BYTES).catch(unreadable);
  if (bytes.length > MOST_BYTES) refuse(`The file is larger than ${MOST_BYTES / 1e6} MB.`);
  const { text } = await decode(bytes);
  let report: unknown;
  try {
    report = JSON.parse(text);
  } catch {
    throw new InputError(`${label}: ${whyNotJson(text)}`);
  }
  snapshotOf(report, label);
  return { file, report };
}

function whyNotJson(text: string): string {
  if (text.trim() === '') return `The file is empty. ${ADVICE}`;
  if (/^<{7} /m.test(text)) return 'The file holds a merge conflict. Write it again with "shakedown report".';
  if (!text.trimStart().startsWith('{')) return `This is not JSON. ${ADVICE}`;
  return 'This report is damaged or cut short: it is not valid JSON. Restore it, or write it again with "shakedown report".';
}
