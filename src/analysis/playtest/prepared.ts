/** The built-in ledger's fingerprints take seconds to work out and change only with the code, so the build stores them. */
import { exists, inPackage } from '../../core/paths.js';
import { platform } from '../../core/platform.js';
import type { Scenario } from '../../scenario/scenario.js';
import type { Fingerprint } from '../price/fingerprint.js';
import { builtInLedger, openBook } from './book.js';
import type { Entry } from './ledger.js';
import { currentFingerprint, testedSkill } from './standing.js';

export const PREPARED_FILE = 'dist/src/fingerprints.json';

type Prepared = Record<string, Fingerprint | string | undefined>;

/** All that `currentFingerprint` goes by. */
function keyOf(scenario: Scenario, id: string, entry: Entry): string {
  const confirmed = entry.evidence?.fingerprint.expert !== undefined;
  return JSON.stringify([scenario.written, scenario.skill, id, entry.request, testedSkill(scenario, entry), confirmed]);
}

/** The contents of `PREPARED_FILE`. */
export async function prepareFingerprints(): Promise<string> {
  const { ledger, scenario } = await openBook({ ledger: builtInLedger() }, 'refuse');
  const prepared: Prepared = {};
  for (const [id, entry] of ledger.rules)
    prepared[keyOf(scenario, id, entry)] = await currentFingerprint(scenario, id, entry);
  return JSON.stringify(prepared);
}

/** As `currentFingerprint`, but at once for the rules that the build has seen. */
export async function quickFingerprints(
  scenario: Scenario,
): Promise<(id: string, entry: Entry) => Promise<Fingerprint | string>> {
  const text = exists(inPackage(PREPARED_FILE)) ? await platform().assets.text(PREPARED_FILE) : '{}';
  const prepared = JSON.parse(text) as Prepared;
  return async (id, entry) => prepared[keyOf(scenario, id, entry)] ?? currentFingerprint(scenario, id, entry);
}
