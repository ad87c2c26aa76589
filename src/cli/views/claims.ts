import { currencyNote } from '../../analysis/currency.js';
import type { ClaimResult, ClaimsResult, ReadingResult } from '../../analysis/results.js';
import { counted, formatEstimate } from '../../stats/format.js';
import { blocks, lines, paragraph, standInNotes, table } from '../terminal.js';

export function claimsText({ claims, pilots, currency }: ClaimsResult): string {
  if (claims.length === 0) return 'There are no claims to test.';
  return blocks([
    ...claims.map((claim) => claimText(claim, nameOf(claim, claims))),
    pilots && paragraph(pilots),
    currencyNote({ currency }),
  ]);
}

function nameOf({ id, game }: ClaimResult, all: ClaimResult[]): string {
  return all.some((other) => other.game !== game) ? `${id} (${game})` : id;
}

/** A file with no claims fails, so that a gate cannot pass by testing nothing. */
export function gateText({ claims }: ClaimsResult): { passed: boolean; text: string } {
  if (claims.length === 0) return { passed: false, text: 'The gate failed: there are no claims to test.' };
  const surprises = claims
    .filter(({ verdict, expected }) => verdict !== expected)
    .map((claim) =>
      paragraph(`${nameOf(claim, claims)}: expected "${claim.expected}", found "${claim.verdict}"`, '  '),
    );
  return surprises.length === 0
    ? { passed: true, text: `The gate passed: ${counted(claims.length, 'verdict')} as expected.` }
    : { passed: false, text: lines(['The gate failed:', ...surprises]) };
}

function measuredText({ measured, unit }: ReadingResult): string {
  return measured ? formatEstimate(measured, unit) : 'no figure';
}

function claimText({ verdict, says, source, note, summary, readings, standIns }: ClaimResult, name: string): string {
  const rows = readings.map((reading) => [
    reading.default && readings.length > 1 ? `${reading.name} (decides)` : reading.name,
    reading.verdict,
    measuredText(reading),
    reading.fights === 0
      ? 'exact'
      : lines([counted(reading.fights, 'fight'), [...new Set(reading.skill)].join(' v ')], ', '),
    reading.expected,
  ]);
  return blocks([
    lines([
      paragraph(`${name}: ${verdict.toUpperCase()}`),
      paragraph(`"${says}"${source ? ` (${source})` : ''}`, '  '),
    ]),
    rows.length > 0 && table(['Reading', 'Verdict', 'Measured', 'From', 'Expected'], 'lllll', rows),
    lines([
      paragraph(summary, '  '),
      note && paragraph(note, '  '),
      standInNotes([...standIns, ...readings.flatMap((reading) => reading.standIns)]),
    ]),
  ]);
}
