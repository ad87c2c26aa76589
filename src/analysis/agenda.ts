/** Carries out a scenario's `report` key. */
import { InputError } from '../core/input-error.js';
import type { Scenario } from '../scenario/scenario.js';
import type { RunOptions } from './options.js';
import type { ScenarioReport } from './results.js';

/** Messages name flags, such as --fights, which under `report` are keys with no dashes. */
const FLAG_DASHES = /(?<=^|[\s(])--(?=[a-z])/g;

/** `warn` is called for each invention that the game has no way to price. */
export async function followAgenda(
  scenario: Scenario,
  options: RunOptions,
  warn: (warning: string) => void,
): Promise<Pick<ScenarioReport, 'prices' | 'sweeps' | 'matrix' | 'pricelist'>> {
  const [{ price }, { sweep }, { matrix }] = await Promise.all([
    import('./price/index.js'),
    import('./sweep/index.js'),
    import('./matrix/index.js'),
  ]);
  const { agenda, armoury, file } = scenario;
  const found: Pick<ScenarioReport, 'prices' | 'sweeps' | 'matrix' | 'pricelist'> = {};
  const placed = (key: string) => (error: unknown) => {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${file}, under "report: ${key}": ${error.message.replace(FLAG_DASHES, '')}`);
  };

  for (const id of new Set(agenda.prices ?? armoury.ownRules?.().map((rule) => rule.id))) {
    const result = await price(scenario, id, options).catch((error: unknown) => {
      if (agenda.prices || !(error instanceof InputError)) return placed('prices')(error);
      warn(`${file}: warning: ${error.message}`);
    });
    if (result) (found.prices ??= []).push(result);
  }
  for (const { 'equal-points': equalPoints, ...chosen } of agenda.sweeps ?? [])
    (found.sweeps ??= []).push(await sweep(scenario, { ...options, ...chosen, equalPoints }).catch(placed('sweeps')));
  if (agenda.matrix) found.matrix = await matrix(scenario, { ...options, ...agenda.matrix }).catch(placed('matrix'));
  if (agenda.pricelist) {
    const { pricelist } = await import('./pricelist/index.js');
    const { 'house-rules': houseRules, ...chosen } = agenda.pricelist;
    found.pricelist = await pricelist(scenario, { ...options, ...chosen, houseRules }).catch(placed('pricelist'));
  }
  return found;
}
