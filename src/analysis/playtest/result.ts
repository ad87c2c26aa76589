/** What the `playtest` commands return. `--json` prints it as it is. */
import type { RuleSheet, StandIn } from '../../core/game.js';
import type { Costed } from '../currency.js';
import type { Bands, Status } from '../price/result.js';
import type { Agreement } from './agreement.js';
import type { Evidence, LedgerEvent, Request, TableGame } from './ledger.js';
import type { Change, Need } from './standing.js';

export interface LedgerRule {
  id: string;
  title: string;
  /** What it does, in a sentence or two. */
  does?: string;
  status: Status;
  /** From the rulebook, from a house-rule document, or the scenario's own. Null if no catalogue lists it. */
  origin: RuleSheet['origin'] | null;
  authorStatus: string | null;
  /** What the latest test found. Null if there was none, or if it could give no status. */
  measured: Status | null;
  stale: boolean;
  changes: Change[];
  /** Null when the rule is no longer in the scenario. */
  revision: string | null;
  /** What it lacks for green. */
  needs: Need[];
  /** Why `--gate` fails on it. */
  gate: string[];
  override: { by: string; date: string; reason: string } | null;
  request: Request;
  /** Its `skill` is by side, and null if the game has no skills. */
  evidence:
    | (Omit<Evidence, 'stand-ins' | 'by-skill'> & {
        standIns: StandIn[];
        bySkill?: Evidence['by-skill'];
        skill?: string[] | null;
      })
    | null;
  /** Of the current revision, apart from `otherRevisions`. */
  games: { wins: number; losses: number; draws: number; otherRevisions: number; agreement: Agreement | null };
  /** Every logged game, of any revision, as the ledger has it. */
  played: TableGame[];
  history: LedgerEvent[];
}

export interface LedgerResult extends Costed {
  formatVersion: number;
  game: string;
  /** Whether this is the package's own ledger. */
  builtIn: boolean;
  tableGames: number;
  bands: Bands;
  /** Who flew the evidence, in a sentence. Absent if there is none. */
  pilots?: string;
  rules: LedgerRule[];
  /** What the command did, or left undone. */
  notes: string[];
}
