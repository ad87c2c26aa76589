/** From a file's bytes to its text, and whether that text is sure enough to be stored. */
import { platform } from '../core/platform.js';

export interface Decoded {
  text: string;
  /** Unless the file is plainly Unicode, its encoding is a guess. */
  guess?: {
    encoding: string;
    /** The first line that is not UTF-8. */
    line: number;
    /** Whether the text shows signs of a wrong guess. */
    garbled: boolean;
  };
}

/** chardet mixes up the Latin alphabets in a short file, and calls Windows-1252 by other names. */
const LATIN = /^(ASCII|ISO-2022.*|ISO-8859-[129]|windows-125[0478])$/;
const SAMPLE_BYTES = 1_000_000;
/** The confidence that chardet gives to an encoding which is merely possible. */
const POSSIBLE = 10;
/** Another alphabet read as a Western one: "Èâàí" for "Иван", or "Pawe³" for "Paweł". */
const GARBLED =
  /[\u0080-\u009f\ufffd]|[À-ÿ]{4}|(?<!\p{L})[À-ÿ]{3}(?!\p{L})|[£¥¯³¹¾]\p{Ll}|\p{Ll}{3}[³¹]|\p{Ll}¿\p{Ll}/u;
/** Letters and signs that a Western file's bytes do not spell in UTF-8 by chance. */
const TYPED_AS_UTF8 =
  /[\u00a0-\u021f\u0391-\u03c9\u0410-\u044f\u2000-\u27bf\ufeff\u{1f000}-\u{1faff}]|[^\p{ASCII}\ufffd]{2}/u;

export async function decode(bytes: Uint8Array): Promise<Decoded> {
  // Valid UTF-8 needs no guess, and chardet would take a short "Señor" for Latin-1.
  const plain = strictUtf8(bytes);
  if (plain !== undefined) return { text: plain };
  const { analyse } = await import('chardet');
  const [{ name, confidence }] = analyse(bytes.subarray(0, SAMPLE_BYTES));
  const encoding = name.replace(LATIN, 'windows-1252');
  const text = await platform().encodings.decode(bytes, encoding);
  if (!encoding.startsWith('UTF')) {
    const line = firstLineNotUtf8(bytes);
    const mixed = TYPED_AS_UTF8.test(new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes));
    return { text, guess: { encoding, line, garbled: mixed || confidence <= POSSIBLE || GARBLED.test(text) } };
  }
  const line = linesOf(text).findIndex((one) => /[\ufffd\p{Surrogate}]/u.test(one)) + 1;
  return line > 0 ? { text, guess: { encoding, line, garbled: true } } : { text };
}

/** The text in the encoding that was guessed. Undefined unless it would be read back the same. */
export async function encode(text: string, encoding: string): Promise<Uint8Array | undefined> {
  const bytes = await platform().encodings.encode(text, encoding);
  return (await decode(bytes)).text === text ? bytes : undefined;
}

function strictUtf8(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function firstLineNotUtf8(bytes: Uint8Array): number {
  // Line ends are the same bytes in every such encoding, so the bytes are split as if each were a character.
  const lines = linesOf(bytes.reduce((text, byte) => text + String.fromCharCode(byte), ''));
  return lines.findIndex((line) => strictUtf8(Uint8Array.from(line, (one) => one.charCodeAt(0))) === undefined) + 1;
}

function linesOf(text: string): string[] {
  return text.split(/\r\n?|\n/);
}
