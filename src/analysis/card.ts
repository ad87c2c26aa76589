/** One rule as a designer would post it: its text, its figures, and what a ledger knows of it. */
import { dequal } from 'dequal';
import { asTyped, dirname, exists, join } from '../core/paths.js';
import type { RangeTable, RuleSheet } from '../core/game.js';
import { Mistake } from '../core/problems.js';
import { respelt } from '../core/spelling.js';
import type { TrialRequest } from '../core/trial.js';
import { GAME_IDS, loadGame } from '../games/registry.js';
import { commandLine, fileWord } from './commands.js';
import { InputError } from '../core/input-error.js';
import { emptyScenario } from '../scenario/load.js';
import type { Scenario } from '../scenario/scenario.js';
import { currencyOf, type Costed } from './currency.js';
import { builtInLedger, openBook, USUAL_LEDGER, type Book } from './playtest/book.js';
import { parseLedger, type Ledger } from './playtest/ledger.js';
import type { LedgerRule } from './playtest/result.js';
import { boardOf } from './playtest/status.js';
import { readLedgerText } from './playtest/ledger-file.js';
import { FORMAT_VERSION } from './results.js';
import { listRules } from './rules.js';

export interface Card extends Costed {
  formatVersion: number;
  game: string;
  gameTitle: string;
  rule: RuleSheet;
  /** A built-in rule whose figures the scenario has changed, so that its text may no longer match them. */
  altered: boolean;
  /** Of one mount as `price` fits it. Null where it has no price, and `mass` where the game has none. */
  mount: { priced: string; mass: number | null; cost: number } | null;
  rangeUnit: string;
  ranges: RangeTable | null;
  /** Null if no ledger has the rule. `command` repeats the test, if there was one. */
  ledger: { builtIn: boolean; rule: LedgerRule; command: string | null } | null;
}

export interface CardOptions {
  /** By default, the one that the ledger names. */
  scenario?: Scenario;
  game?: string;
  /** By default `ledger.yaml` beside the scenario, or else in this folder. */
  ledger?: string;
}

type Opened = Pick<Book, 'file' | 'ledger'>;

async function read(file: string): Promise<Opened[]> {
  const text = await readLedgerText(file);
  return text?.trim() ? [{ file, ledger: parseLedger(text, file) }] : [];
}

/** The user's ledgers for this game. One that was asked for by name must be there, and be for the game. */
async function ownLedgers({ scenario, game = scenario?.game.id, ledger }: CardOptions): Promise<Opened[]> {
  if (ledger === undefined) {
    const places = new Set([join(dirname(scenario?.file ?? '.'), USUAL_LEDGER), USUAL_LEDGER]);
    const found = (await Promise.all([...places].map(read))).flat();
    return found.filter((one) => game === undefined || one.ledger.game === game);
  }
  if (!exists(ledger)) throw new InputError(`--ledger: there is no file "${ledger}".`);
  const found = await read(ledger);
  const other = found.find((one) => game !== undefined && one.ledger.game !== game);
  if (other)
    throw new InputError(`${ledger} is for "${other.ledger.game}", not "${game}". Name another with --ledger.`);
  return found;
}

/** The scenario given; or the ledger's, if it has the rule; or else the built-in rules of the one game that has it. */
async function homeOf(id: string, options: CardOptions, [first]: Opened[]): Promise<Scenario> {
  if (options.scenario) return options.scenario;
  const isAmong = (sheets: RuleSheet[]): boolean => sheets.some((sheet) => respelt(id, [sheet.id]) === sheet.id);
  const linked = first && (await openBook({ ledger: first.file }, 'refuse')).scenario;
  if (linked && (options.ledger !== undefined || isAmong(sheetsOf(linked)))) return linked;
  const games = await Promise.all((options.game === undefined ? GAME_IDS : [options.game]).map(loadGame));
  const homes = games.filter((game) => isAmong(game.catalogue())).map((game) => game.id);
  if (homes.length > 1) throw new InputError(`${homes.join(' and ')} each have a rule "${id}". Choose with --game.`);
  return homes.length === 0 && linked ? linked : emptyScenario(homes[0] ?? options.game);
}

function sheetsOf({ game, armoury }: Scenario): RuleSheet[] {
  return [...game.catalogue(), ...(armoury.ownRules?.() ?? [])];
}

/** A rule that cannot be fitted by itself still has a card. */
function unlessMistaken<T>(find: () => T | undefined): T | null {
  try {
    return find() ?? null;
  } catch (error) {
    if (error instanceof Mistake) return null;
    throw error;
  }
}

function figuresOf({ armoury }: Scenario, request: TrialRequest): Pick<Card, 'mount' | 'ranges'> {
  const trial = unlessMistaken(() => armoury.trial(request));
  return {
    mount:
      trial?.kind === 'system'
        ? { priced: trial.priced, mass: trial.carriage === undefined ? null : trial.mass, cost: trial.listed }
        : null,
    ranges: unlessMistaken(() => armoury.rangeTable?.(request)),
  };
}

/** The `price` command that gives the evidence's figures again. */
function commandFor({ id, evidence }: LedgerRule, where: string[]): string | null {
  if (!evidence) return null;
  const { request: { options = {}, against, hosts, opponents } = {}, bands = {}, asked, loosened, seed } = evidence;
  const pairs = (given: object): string[] => Object.entries(given).map(([key, value]) => `${key}=${String(value)}`);
  const flags = {
    ...{ set: pairs(options), against, host: hosts, opponent: opponents },
    band: pairs(bands).map((pair) => pair.replace('fair-points', 'fairPoints')),
    ...{ ...asked, seed, skill: evidence.skill?.[0] },
  };
  const words = Object.entries(flags).flatMap(([flag, given]) =>
    [given ?? []].flat().flatMap((value) => [`--${flag}`, String(value)]),
  );
  if (typeof evidence.confirmed === 'boolean') words.push('--confirm');
  return commandLine(['price', id, ...where, ...words, ...(asked ? [] : (loosened?.split(' ') ?? []))]);
}

export async function ruleCard(typed: string, options: CardOptions = {}): Promise<Card> {
  const ledgers = await ownLedgers(options);
  const scenario = await homeOf(typed, options, ledgers);
  const { game } = scenario;
  const { rules } = await listRules({ id: typed, scenario }).catch((error: unknown) => {
    if (options.scenario || !(error instanceof InputError)) throw error;
    throw new InputError(`${error.message} For a rule of your own, add --in FILE.`);
  });
  const rule = rules.at(-1)!;
  const { id } = rule;

  const hasRule = ({ ledger }: { ledger: Ledger }): boolean => ledger.game === game.id && ledger.rules.has(id);
  const own = ledgers.find(hasRule);
  const mayBorrow = rule.origin !== 'own' && options.ledger === undefined;
  const keeper = own ?? (mayBorrow ? (await read(builtInLedger(game.id))).find(hasRule) : undefined);
  const [standing] = keeper ? (await boardOf({ ledger: keeper.ledger, scenario, builtIn: !own }, [id])).rules : [];
  const linked = own && (options.scenario ?? own.ledger.scenario) !== undefined;
  const where = linked ? ['--in', fileWord(asTyped(scenario.file))] : ['--game', game.id];

  const request = { id, ...standing?.request };
  const figures = figuresOf(scenario, request);
  const essence = ({ mount, ranges }: typeof figures): unknown => [mount?.mass, mount?.cost, ranges?.bands];
  const asBuiltIn = rule.origin === 'own' ? figures : figuresOf(await emptyScenario(game.id), request);
  return {
    ...{ formatVersion: FORMAT_VERSION, game: game.id, ...currencyOf(scenario), gameTitle: game.title, rule },
    // The scenario's own hosts are unknown to the built-in rules, so there is nothing to compare with.
    altered:
      request.hosts === undefined && request.opponents === undefined && !dequal(essence(figures), essence(asBuiltIn)),
    ...{ ...figures, rangeUnit: scenario.armoury.rangeUnit },
    ledger: standing ? { builtIn: !own, rule: standing, command: commandFor(standing, where) } : null,
  };
}
