/** The commands that `playtest next` prints, each with what it needs to find this ledger and this rule. */
import { commandLine, fileWord } from '../commands.js';
import type { Book, LedgerOptions } from './book.js';
import type { Request } from './ledger.js';

/** A value that starts with a dash must be joined to its flag. */
export function flagWords(flags: Record<string, string | number | string[] | undefined>): string[] {
  return Object.entries(flags).flatMap(([flag, given]) =>
    [given ?? []]
      .flat()
      .map(String)
      .flatMap((value) => (value.startsWith('-') ? `--${flag}=${value}` : [`--${flag}`, value])),
  );
}

function pairs(given: object = {}): string[] {
  return Object.entries(given).map(([key, value]) => `${key}=${String(value)}`);
}

export class Commands {
  constructor(
    private readonly book: Book,
    private readonly options: LedgerOptions,
  ) {}

  playtest(action: string, id: string, flags: string[] = []): string {
    const { ledger, scenario } = this.options;
    const where = flagWords({ ledger: ledger && fileWord(ledger), in: scenario && fileWord(scenario) });
    return commandLine(['playtest', action, id, ...where, ...flags]);
  }

  /** Starts a ledger of the user's own, with the rule as the built-in ledger has it. */
  enter(id: string): string {
    const { options, against, hosts, opponents } = this.requestOf(id);
    return this.playtest('add', id, flagWords({ option: pairs(options), against, host: hosts, opponent: opponents }));
  }

  price(id: string, flags: string[]): string {
    const { ledger, scenario } = this.book;
    const { options, against, hosts, opponents } = this.requestOf(id);
    const hasFile = (this.options.scenario ?? ledger.scenario) !== undefined;
    const band = pairs(ledger.settings.bands).map((pair) => pair.replace('fair-points', 'fairPoints'));
    const where = hasFile ? { in: fileWord(scenario.file) } : { game: ledger.game };
    const request = { set: pairs(options), against, host: hosts, opponent: opponents, band };
    return commandLine(['price', id, ...flagWords({ ...where, ...request }), ...flags]);
  }

  /** The built-in ledger is never written to, so its rules are priced outside it. */
  test(id: string, flags: string[] = []): string {
    return this.book.builtIn ? this.price(id, ['--confirm', ...flags]) : this.playtest('test', id, flags);
  }

  promote(id: string): string {
    return this.book.builtIn ? this.enter(id) : this.playtest('promote', id);
  }

  private requestOf(id: string): Request {
    return this.book.ledger.rules.get(id)?.request ?? {};
  }
}
