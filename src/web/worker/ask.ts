/** The questions that take fights. Each is one call of the library, shown by the report's own sections. */
import { testBuiltInClaims, testClaims } from '../../analysis/claims/index.js';
import { fileWord } from '../../analysis/commands.js';
import { optimise } from '../../analysis/optimise/index.js';
import type { RunOptions } from '../../analysis/options.js';
import type { CountedFights } from '../../analysis/price/counted.js';
import type { Staged } from '../../analysis/replay.js';
import { price } from '../../analysis/price/index.js';
import { wholeSummary } from '../../analysis/price/whole-summary.js';
import type { PriceResult } from '../../analysis/price/result.js';
import type { WholePriceResult } from '../../analysis/price/whole-result.js';
import { priceDesign, priceFleet, type WholePriceOptions } from '../../analysis/price/whole.js';
import { buildReport, heading } from '../../analysis/report.js';
import { FORMAT_VERSION, type RunResult, type ScenarioReport } from '../../analysis/results.js';
import { runScenario } from '../../analysis/run.js';
import { sweep } from '../../analysis/sweep/index.js';
import type { SweepResult } from '../../analysis/sweep/result.js';
import { harmlessJson } from '../../core/harmless.js';
import { platform } from '../../core/platform.js';
import { renderFindings, renderHtml } from '../../report/html.js';
import { originNote } from '../../report/page/figure.js';
import { asides } from '../../report/page/fold.js';
import { html, type Markup } from '../../report/page/markup.js';
import { searchMarkup } from '../../report/search.js';
import { flagWords } from '../../report/sections/section.js';
import { loadScenario } from '../../scenario/load.js';
import type { Scenario } from '../../scenario/scenario.js';
import type { Work } from '../contents.js';
import { stampOf } from './inspect.js';
import { noting, type Shares } from './mixture.js';
import { watched, type Watcher } from './watch.js';

interface Priced {
  id: string;
  opponent?: string;
  confirm: boolean;
  confirmPrecision?: number;
}

export type Question = Pick<RunOptions, 'fights' | 'seed' | 'skill' | 'precision'> &
  (
    | { kind: 'run'; engagement?: string }
    | (Priced & { kind: 'price'; options?: Record<string, unknown> })
    | (Priced & { kind: 'design' | 'fleet' })
    | { kind: 'claims'; only?: string; builtIn: boolean }
    | { kind: 'sweep'; vary: string[]; engagement?: string; equalPoints: boolean }
    | { kind: 'optimise'; points?: number; effort?: number; against?: string; published: boolean; experts: boolean }
    | { kind: 'report' }
  );

export interface Answer {
  /** What the command prints under `--json`. */
  json: string;
  markup: string;
  /** Of the scenario that was asked. */
  stamp: string;
  /** For choosing a fight to replay. */
  run?: RunResult;
  sweep?: SweepResult;
  shares?: Shares;
  trial?: { series: (Staged & CountedFights)[]; seed: number; command: string[] };
  /** The scenario of the fleets that a search found. */
  yaml?: string;
  /** The searched scenario's own designs, which `yaml` may copy. */
  borrowed?: string[];
  /** The whole report. */
  page?: string;
}

type Found = Omit<Answer, 'json' | 'markup' | 'stamp'> & { result: unknown; markup: Markup };

const listed = (name: string | undefined): string[] | undefined => (name === undefined ? undefined : [name]);

/** A flag that is `true` has no value, and one that is false or absent is left out. */
function flagsOf(flags: Record<string, string | number | boolean | undefined>): string[] {
  return Object.entries(flags).flatMap(([flag, value]) => {
    if (value === undefined || value === false) return [];
    return value === true ? `--${flag}` : flagWords(`--${flag}`, String(value));
  });
}

function trialOf(
  { field, skill, standIns, seed }: PriceResult | WholePriceResult,
  counted: CountedFights[],
  command: string[],
): Answer['trial'] {
  const setting = {
    conditions: (field ?? 'those of the price').replace(/\.$/, ''),
    skill: skill ?? undefined,
    standIns,
  };
  return { series: counted.map((one) => ({ ...one, ...setting })), seed, command };
}

async function answer(
  work: Work,
  scenario: Scenario,
  question: Question,
  options: RunOptions,
  anchors: string,
): Promise<Found> {
  const head = heading(scenario, options);
  const shown = (part: Partial<ScenarioReport>): Promise<Markup> =>
    renderFindings({ formatVersion: FORMAT_VERSION, anchors, scenarios: [{ ...head, ...part }] });
  let counted: CountedFights[] = [];
  const pricing = ({ opponent, confirm, confirmPrecision }: Priced): WholePriceOptions => ({
    ...options,
    opponents: listed(opponent),
    ...(confirm && { confirm, confirmPrecision }),
    onCounted: (found) => (counted = found),
  });
  const priceFlags = ({ opponent, confirm, confirmPrecision }: Priced): string[] => [
    ...flagsOf({ opponent, confirm, 'confirm-precision': confirmPrecision }),
    ...head.flags,
  ];
  switch (question.kind) {
    case 'run': {
      const run = await runScenario(scenario, { ...options, only: listed(question.engagement) });
      return {
        result: run,
        run,
        markup: await shown({ run, flags: [...flagsOf({ engagement: question.engagement }), ...head.flags] }),
      };
    }
    case 'price': {
      const { id, options: keys = {} } = question;
      const result = await price(scenario, id, { ...pricing(question), options: keys });
      const set = Object.entries(keys).flatMap(([key, value]) => ['--set', `${key}=${String(value)}`]);
      const flags = [...set, ...priceFlags(question)];
      const trial = trialOf(result, counted, ['price', id, '--in', fileWord(head.file), ...flags]);
      return { result, trial, markup: await shown({ flags, prices: [result] }) };
    }
    case 'design':
    case 'fleet': {
      const { kind, id } = question;
      const result = await (kind === 'design' ? priceDesign : priceFleet)(scenario, id, pricing(question));
      const [first, ...rest] = wholeSummary(result);
      const command = ['price', ...flagsOf({ [kind]: id, in: fileWord(head.file) }), ...priceFlags(question)];
      return {
        result,
        trial: trialOf(result, counted, command),
        markup: html`<p class="headline">${first}</p>
          ${rest.map((sentence) => html`<p>${sentence}</p>`)}
          ${asides([result.field ?? [], result.pilots ?? []].flat())} ${originNote({ ...result, command })}`,
      };
    }
    case 'claims': {
      const chosen = { ...options, only: listed(question.only) };
      if (!question.builtIn) {
        const claims = await testClaims(scenario, chosen);
        return { result: claims, markup: await shown({ claims }) };
      }
      const claims = await testBuiltInClaims({ ...chosen, game: scenario.game.id });
      return { result: claims, markup: await shown({ ...heading(undefined, options), claims }) };
    }
    case 'sweep': {
      const { vary, engagement, equalPoints } = question;
      const shares: Shares | undefined = equalPoints ? new Map() : undefined;
      const pool = shares && noting(platform().startPool(), shares);
      const result = await sweep(scenario, { ...options, pool, vary, engagement, equalPoints });
      return { result, sweep: result, shares, markup: await shown({ sweeps: [result] }) };
    }
    case 'optimise': {
      const { points, effort, against, published, experts } = question;
      const chosen = { points, effort, against, ...(published && { published }), ...(!experts && { experts }) };
      const result = await optimise(scenario, { ...options, ...chosen });
      const flags = flagsOf({ points, effort, against, published, 'no-experts': !experts });
      return {
        result,
        yaml: result.yaml,
        borrowed: Object.keys(scenario.written.designs ?? {}),
        markup: searchMarkup(result, ['optimise', fileWord(head.file), ...flags, ...head.flags]),
      };
    }
    case 'report': {
      const result = await buildReport([work.scenario, ...(listed(work.ledger) ?? [])], options);
      return { result, page: await renderHtml(result), markup: html`` };
    }
  }
}

/** `anchors` starts each id in the markup, so that several answers can share the page. */
export async function ask(work: Work, question: Question, anchors: string, tell: Watcher): Promise<Answer> {
  const scenario = await loadScenario(work.scenario);
  const { fights, seed, skill, precision } = question;
  const { result, markup, ...rest } = await watched(tell, (watching) =>
    answer(work, scenario, question, { fights, seed, skill, precision, ...watching }, anchors),
  );
  return { ...rest, json: `${harmlessJson(result, 2)}\n`, markup: markup.source, stamp: stampOf(scenario) };
}
