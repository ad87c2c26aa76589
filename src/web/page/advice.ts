/** The library's advice names the command's flags. Here it is reworded for the page, which has fields in their place. */

type Rewording = [RegExp, string];

/** For these the page has no field, but another way. */
const ANYWHERE: Rewording[] = [
  [/ For a \w+ of your own, add --in FILE\.| Name another with --ledger\./g, ''],
  [/, and add --in FILE\.|, or give --rule ID\./g, '.'],
  [/Give its place with --in FILE\./g, 'Open the two files together.'],
  [/Give a scenario with --in\./g, 'Take “ledger” out of its file’s name, and open it again.'],
  [/Give --date-order dmy or --date-order mdy\./g, 'Write the year first, as in 2025-03-01.'],
  [/; --revision current says so beforehand\./g, '.'],
  [/Run (?:"|&quot;)shakedown playtest test(?:"|&quot;), without --no-confirm\./g, 'Test it again.'],
  [/^--count: /g, 'Mounts: '],
  [/^--(?:range|armour): /g, ''],
];

const CONFIRM = '“Confirm with experts”';
const EQUAL = '“Buy the sides to equal points”';
const FIELDS: Record<string, string> = {
  precision: 'Precision',
  'confirm-precision': 'Experts’ precision',
  opponent: 'Against',
  against: 'Against',
  engagement: 'Engagement',
  skill: 'Pilots',
  seed: 'Seed',
  points: 'Points',
  effort: 'Effort',
};

const IN_A_QUESTION: Rewording[] = [
  [/Add --confirm to/g, `Tick ${CONFIRM} to`],
  [/(?:"|&quot;)price --confirm(?:"|&quot;)/g, CONFIRM],
  [/Add --equal-points/g, `Tick ${EQUAL}`],
  [/--equal-points/g, EQUAL],
  [/^--vary:? /g, ''],
  [/another (?:--host or )?--opponent/g, 'another enemy, under “Against”'],
  [/with (--opponent|--engagement)\b/g, 'under $1'],
  [/give --fights or --precision/g, 'raise --fights'],
  [/Leave out --skill: (?:"|&quot;)optimise(?:"|&quot;)/g, 'Choose other pilots: “Check with experts”'],
];

const reworded = (text: string, rewordings: Rewording[]): string =>
  rewordings.reduce((sofar, [from, to]) => sofar.replace(from, to), text);

/** `fights` is the label of the question's field for fights. Without it, the advice is not about a question. */
export function inPageWords(text: string, fights?: string): string {
  const plain = reworded(text, ANYWHERE);
  if (fights === undefined) return plain;
  const labels = new Map(Object.entries({ ...FIELDS, fights }));
  return reworded(plain, IN_A_QUESTION).replace(
    /(?<!\S)--([a-z-]+)(?: (\d[\d.]*\d|\d|expert\b))?/g,
    (whole, flag: string, value?: string) =>
      labels.has(flag) ? `“${labels.get(flag)}”${value === undefined ? '' : ` at ${value}`}` : whole,
  );
}

/** The same for the prose of some markup. A command that is shown as one stays as it is, and so do the charts. */
export function markupInPageWords(markup: string, fights?: string): string {
  return markup.replace(/<(code|script|svg)\b.*?<\/\1>|<[^>]*>|([^<]+)/gs, (whole, _, prose?: string) =>
    prose?.includes('--') ? inPageWords(prose, fights) : whole,
  );
}
