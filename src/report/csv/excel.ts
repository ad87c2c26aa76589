/**
 * Excel reads a CSV file as UTF-8 only if it starts with a byte-order mark. Most scripts would take that mark for part
 * of the first column's name, so it is written only when asked for.
 */
export function forExcel(csv: string): string {
  return `\ufeff${csv}`;
}

/** What to tell the user when files without the mark would look wrong in Excel. */
export function excelNote(csvs: string[]): string | undefined {
  if (!csvs.some((csv) => /(?!\p{ASCII})[\p{L}\p{M}]/u.test(csv))) return undefined;
  return 'Excel will garble accented letters in the CSV output. To open it there, add --excel.';
}
