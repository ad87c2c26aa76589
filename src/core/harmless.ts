/** Users' text, made safe to show. */

/** Spells out characters that would move the cursor, change colours or reverse the text. */
export function harmless(text: string): string {
  return text.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, (character) => {
    return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  });
}

/** The same, for formats in which tabs and line ends are ordinary white space. */
export function harmlessLines(text: string): string {
  return text.replace(/[^\t\n\r -~]+/g, harmless);
}

/** JSON reads the spelt-out characters back as they were, so nothing is lost. */
export function harmlessJson(data: unknown, indent?: number): string {
  return harmlessLines(JSON.stringify(data, null, indent));
}
