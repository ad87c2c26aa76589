/** The commands that results print, so that a reader can reproduce them. */
import type { EngagementResult } from '../analysis/results.js';

/** Quotes for a POSIX shell. */
export function commandLine(words: string[]): string {
  const quoted = (word: string): string =>
    /^[\w./:,=+@%-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
  return ['shakedown', ...words].map(quoted).join(' ');
}

/** A path that will not be taken for a flag. */
export function fileWord(file: string): string {
  return file.startsWith('-') ? `./${file}` : file;
}

export function replayWords(file: string, chosen: { engagement: string; fight: number; seed: number }): string[] {
  const { engagement, fight, seed } = chosen;
  const named = engagement.startsWith('-') ? [`--engagement=${engagement}`] : ['--engagement', engagement];
  return ['replay', fileWord(file), ...named, '--fight', String(fight), '--seed', String(seed)];
}

export function fightsToReplay(
  { name, replays }: EngagementResult,
  file: string,
  seed: number,
): { label: string; command: string }[] {
  const command = (fight: number): string => commandLine(replayWords(file, { engagement: name, fight, seed }));
  return [
    { label: 'A typical fight (the commonest outcome and length)', command: command(replays.typical) },
    { label: "An extreme fight (the underdog's best)", command: command(replays.extreme) },
  ];
}
