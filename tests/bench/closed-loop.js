// The closed loop: eight systems are relisted at their fair prices, and measured on hulls and against fleets that no price
// sees. It was declared before it was first run. If a system misses, mend the method, and change nothing here.
import { readFile } from 'node:fs/promises';
import { stringify } from 'yaml';
import { parseLedger } from '../../dist/src/analysis/playtest/ledger.js';
import { assess } from '../../dist/src/analysis/price/assess.js';
import { askExperts } from '../../dist/src/analysis/price/confirm.js';
import { groupsOf } from '../../dist/src/analysis/price/evidence.js';
import { fingerprint } from '../../dist/src/analysis/price/fingerprint.js';
import { USUAL_BANDS } from '../../dist/src/analysis/price/result.js';
import { FightRunner } from '../../dist/src/analysis/price/runner.js';
import { worthOf } from '../../dist/src/analysis/price/worth.js';
import { parseScenario, price } from '../../dist/src/index.js';

/** Each as `price` fits it: the beam is of class 3, and the launcher comes with a magazine. */
export const LOOP = [
  'beam',
  'meson-flechette',
  'stutter-6-torpedo',
  'missile',
  'salvo-launcher',
  'standard-fighter',
  'pds',
  'damage-shield',
];
/** A super destroyer, a fast escort cruiser and a screened battlecruiser. */
export const HULLS = ['trieste', 'milan', 'manchuria'];
/** Our own picks, of about 2,000 points each, from ships that are in none of the field's fleets. */
export const FLEETS = {
  'unseen-nac': { inflexible: 1, majestic: 2, huron: 2, tacoma: 4 },
  'unseen-nsl': { 'szent-istvan': 1, maximilian: 1, richthofen: 1, 'kronprinz-wilhelm': 3, 'waldburg-m': 3 },
  'unseen-fse': { bonaparte: 1, ypres: 2, milan: 2, trieste: 2, athena: 2 },
  'unseen-esu': { tsiolkovsky: 1, manchuria: 2, 'beijing-b': 2, novgorod: 5 },
};
/** The estimate of the remaining edge, averaged over hulls, must be within these. */
export const LIMITS = { regular: 0.05, expert: 0.1 };
const PRECISION = { regular: 0.015, expert: 0.05 };
const SEED = 777;
const BUILT_IN_LEDGER = new URL('../../scenarios/full-thrust/ledger.yaml', import.meta.url);

const scenarioOf = (keys) => parseScenario(stringify({ game: 'full-thrust', ...keys }));

/** From the ledger, if it holds the usual trial as it is today, at full precision. Otherwise it is measured. */
async function fairPrice(id, { pool, ledger = BUILT_IN_LEDGER, fights }) {
  const scenario = await scenarioOf({});
  const evidence = parseLedger(await readFile(ledger, 'utf8'), String(ledger)).rules.get(id)?.evidence;
  const now = await fingerprint(scenario, { id });
  const same = (key) => evidence.fingerprint[key] === now[key];
  if (evidence && !evidence.loosened && ['rule', 'cost', 'gauntlet', 'engine', 'skill'].every(same)) {
    const { listed, fair, loading } = evidence;
    return { listed, fair: fair.estimate, loading: loading?.name ?? 'heavy', source: 'the ledger' };
  }
  const { listed, fair, loading } = await price(scenario, id, { pool, fights });
  return { listed, fair: fair.estimate, loading, source: 'a new measurement' };
}

/** No points cost changes how a fight goes, so the edge at any listing follows from the same fights. */
function relisted({ context, ...sample }, dearer) {
  const fleet = (ships) => {
    const { points, mounts } = context.withRule.fleet(ships);
    return { points: points + mounts * dearer, mounts };
  };
  return { ...sample, context: { ...context, withRule: { ...context.withRule, fleet } } };
}

/** The edge as listed, and at `ratio` times that price: over all hulls, and on each. */
export function remainingEdge(samples, listed, ratio) {
  const after = samples.map((sample) => relisted(sample, listed * (ratio - 1)));
  return {
    before: worthOf(samples, listed).edge,
    after: worthOf(after, listed * ratio).edge,
    hulls: groupsOf(after, listed * ratio, ({ context }) => context.host).map(({ name, edge }) => ({ name, edge })),
  };
}

/** A mean that is only a bound does not pass. */
export function closes({ after: { estimate, low, high } }, skill) {
  return Math.abs(estimate) <= LIMITS[skill] && low > -1 && Number.isFinite(high);
}

/**
 * Measures in the loading that was priced, by the two steps of `price --confirm --no-rechecks`. They are called directly,
 * because a price's result has no figures by hull for experts. `fights` and `expertFights` cap them, to try the script out.
 */
export async function closeLoop(id, options) {
  const priced = await fairPrice(id, options);
  const fleets = Object.fromEntries(Object.entries(FLEETS).map(([name, ships]) => [name, { ships }]));
  const scenario = await scenarioOf({ fleets });
  const [trial, expertTrial] = [scenario, scenario.flownBy('expert')].map(({ armoury }) => {
    const usual = armoury.trial({ id, hosts: HULLS, opponents: Object.keys(FLEETS) });
    return priced.loading === 'light' ? { ...usual, contexts: usual.light.contexts } : usual;
  });
  const runner = new FightRunner(options.pool, undefined, () => {});
  const settings = (skill, fights) => ({ seed: SEED, bands: USUAL_BANDS, precision: PRECISION[skill], fights });
  const regular = await assess(runner, trial, { ...settings('regular', options.fights), rechecks: false });
  const expert = await askExperts(runner, expertTrial, regular, settings('expert', options.expertFights));
  const found = ({ measurement: { samples, fights } }) => ({
    ...remainingEdge(samples, trial.listed, priced.fair / priced.listed),
    fights,
  });
  return { ...priced, bySkill: { regular: found(regular), expert: found(expert) } };
}
