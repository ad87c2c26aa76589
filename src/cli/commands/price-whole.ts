/** `price --design` and `price --fleet`. */
import { InputError } from '../../core/input-error.js';
import type { WholeRequest } from '../../core/trial.js';
import type { WholePriceOptions } from '../../analysis/price/whole.js';
import type { Scenario } from '../../scenario/scenario.js';
import { deliver, type OutputFlags } from '../output.js';
import { withProgress } from '../progress.js';
import { wholePriceText } from '../views/whole-price.js';

type Whole = Pick<WholeRequest, 'kind' | 'name'>;

const FOR_RULES = ['class', 'arcs', 'set', 'solve', 'against', 'host', 'band', 'html'];

/** The rule's id, or else the design or fleet. */
export function subjectOf(
  flags: { id?: string; design?: string; fleet?: string } & Record<string, unknown>,
): string | Whole {
  const { id, design, fleet } = flags;
  const given = [id, design, fleet].filter((name) => name !== undefined);
  if (given.length === 0)
    throw new InputError('Say what to price: a rule, as in "price pds", or --design NAME, or --fleet NAME.');
  if (given.length > 1) throw new InputError('Price one thing at a time: a rule, or --design NAME, or --fleet NAME.');
  if (id !== undefined) return id;
  const kind = design === undefined ? 'fleet' : 'design';
  const stray = FOR_RULES.find((flag) => flags[flag] !== undefined);
  if (stray) throw new InputError(`--${stray} is for the price of a rule, not of a whole ${kind}. Leave it out.`);
  return { kind, name: given[0] };
}

export async function deliverWhole(
  flags: OutputFlags & Parameters<typeof withProgress>[0],
  scenario: Scenario,
  { kind, name }: Whole,
  request: WholePriceOptions,
): Promise<void> {
  const { priceDesign, priceFleet } = await import('../../analysis/price/whole.js');
  const price = kind === 'design' ? priceDesign : priceFleet;
  const result = await withProgress(flags, (options) => price(scenario, name, { ...options, ...request }));
  await deliver(flags, result, { text: wholePriceText, csv: ({ wholePriceCsv }) => wholePriceCsv(result) });
}
