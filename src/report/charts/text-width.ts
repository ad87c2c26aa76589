function emsOf(letter: string): number {
  if (" .,:;'!|()[]-fijlrtI".includes(letter)) return 0.34;
  if ('%@mwMW…'.includes(letter)) return 0.9;
  if (letter >= '\u2e80') return 1;
  return letter === letter.toLowerCase() ? 0.59 : 0.7;
}

/** In pixels, roughly. */
export function textWidth(text: string, fontSize: number): number {
  return [...text].reduce((ems, letter) => ems + emsOf(letter), 0) * fontSize;
}
