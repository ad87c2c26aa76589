/** A heading for one of a design's `figures`, whose keys are written for programs: `cpvWithFighters`. */
export function figureName(key: string): string {
  const words = key.replace(/(?<=[a-z])[A-Z](?=[a-z])/g, (capital) => ` ${capital.toLowerCase()}`).replaceAll('-', ' ');
  return (words[0].toUpperCase() + words.slice(1)).replace(/^Cpv\b/, 'CPV');
}

/** Explains the headings that need it. */
export function figureNote(keys: string[]): string | undefined {
  return keys.includes('cpv')
    ? 'CPV is Combat Points Value, the other points system, which charges more for a large hull.'
    : undefined;
}
