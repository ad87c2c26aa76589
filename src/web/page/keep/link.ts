/** A scenario in a link's fragment, which a browser never sends to a server. */
import { InputError } from '../../../core/input-error.js';
import { MOST_BYTES } from '../../../scenario/text.js';
import type { Work } from '../../contents.js';

export const LINK_MARK = '#scenario=';
/** The file limit, with room for names. */
const MOST_EXPANDED = MOST_BYTES + 1000;
/** A stream expands all of a piece at once, by up to a thousand times, so it is fed in small ones. */
const PIECE = 512;
const SEPARATOR = '\0';
const LIMIT = `${MOST_BYTES / 1e6} MB`;

/** Each file's name and then its text, the scenario first. The ledger stays behind, since it names people. */
export async function fragmentOf({ files, scenario, ledger }: Work): Promise<string> {
  const names = new Set([scenario, ...Object.keys(files).filter((name) => name !== ledger)]);
  const whole = new Blob([[...names].flatMap((name) => [name, files[name]]).join(SEPARATOR)]);
  if (whole.size > MOST_EXPANDED)
    throw new InputError(`A link holds at most ${LIMIT}, and this scenario is larger. Save it, and send the file.`);
  const packed = await new Response(whole.stream().pipeThrough(new CompressionStream('deflate'))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(''));
  return LINK_MARK + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

async function expand(packed: string): Promise<string> {
  let at = 0;
  const pieces = new ReadableStream<BufferSource>({
    pull(stream) {
      if (at >= packed.length) return stream.close();
      stream.enqueue(Uint8Array.from(packed.slice(at, (at += PIECE)), (byte) => byte.charCodeAt(0)));
    },
  });
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(piece, stream) {
      if ((size += piece.length) > MOST_EXPANDED)
        throw new InputError(`This link holds more than ${LIMIT}, the most that a scenario can be. It was not opened.`);
      stream.enqueue(piece);
    },
  });
  let text = '';
  const decoder = new TextDecoder('utf-8', { fatal: true });
  await pieces
    .pipeThrough(new DecompressionStream('deflate'))
    .pipeThrough(limit)
    .pipeTo(new WritableStream({ write: (piece) => void (text += decoder.decode(piece, { stream: true })) }));
  return text + decoder.decode();
}

export async function workIn(fragment: string): Promise<Work> {
  try {
    // Mail and chat programs wrap a link, and take in the full stop after it.
    const typed = decodeURIComponent(fragment.slice(LINK_MARK.length)).replace(/\s+|[.,;)>]+$/g, '');
    const parts = (await expand(atob(typed.replaceAll('-', '+').replaceAll('_', '/')))).split(SEPARATOR);
    const files = parts.flatMap((name, index) => (index % 2 === 0 ? [[name, parts[index + 1]]] : []));
    if (files.some(([name, text]) => name === '' || text === undefined)) throw new TypeError('A file is not whole.');
    return { files: Object.fromEntries(files), scenario: parts[0] };
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError('This link is damaged or cut short, so it was not opened. Ask for it again, or for the file.');
  }
}
