/** The commands that results print, so that a reader can reproduce them. */
import type { EngagementResult } from './results.js';
import { harmless } from '../core/harmless.js';

function quoted(word: string): string {
  if (/^[\w./:,=+@%-]+$/.test(word)) return word;
  if (harmless(word) === word) return `'${word.replaceAll("'", `'\\''`)}'`;
  // A control character is never shown as it is, so the shell is given its bytes in octal.
  const octal = (text: string): string =>
    [...new TextEncoder().encode(text)].map((byte) => `\\${byte.toString(8).padStart(3, '0')}`).join('');
  return `$'${word.replace(/[^ -~]+|['\\]/g, octal)}'`;
}

/** Quotes for a POSIX shell. */
export function commandLine(words: string[]): string {
  return ['shakedown', ...words].map(quoted).join(' ');
}

/** A path that will not be taken for a flag. */
export function fileWord(file: string): string {
  return file.startsWith('-') ? `./${file}` : file;
}

export function skillWords(skill: string | undefined): string[] {
  return skill === undefined ? [] : ['--skill', skill];
}

/** The --skill among a report's flags. */
export function skillIn(flags: string[]): string | undefined {
  return flags.find((_, index) => flags[index - 1] === '--skill');
}

/** `skill` is the --skill that the fight was flown under, if any. */
export function replayWords(
  file: string,
  chosen: { engagement: string; fight: number; seed: number },
  skill?: string,
): string[] {
  const { engagement, fight, seed } = chosen;
  const named = engagement.startsWith('-') ? [`--engagement=${engagement}`] : ['--engagement', engagement];
  return ['replay', fileWord(file), ...named, '--fight', String(fight), '--seed', String(seed), ...skillWords(skill)];
}

export function fightsToReplay(
  { name, replays }: EngagementResult,
  file: string,
  seed: number,
  skill?: string,
): { label: string; command: string }[] {
  const command = (fight: number): string => commandLine(replayWords(file, { engagement: name, fight, seed }, skill));
  return [
    { label: 'A typical fight (the commonest outcome and length)', command: command(replays.typical) },
    { label: "An extreme fight (the underdog's best)", command: command(replays.extreme) },
  ];
}
