/** How a game turns one of a trial's matchups into a fight that people can play, in the words of a scenario. */

export interface TableShips {
  name: string;
  count: number;
  /** As a scenario would write it. Absent if `name` means this design already. */
  design?: object;
  /** Further keys of its line, such as a doctrine. */
  line?: object;
}

export interface TableSide {
  faction?: string;
  /** Such as its doctrine and house rules. */
  keys: object;
  ships: TableShips[];
}

export interface TableFight {
  /** What the scenario's `rules` must also say. */
  rules?: object;
  /** The side with the rule is first. */
  sides: [TableSide, TableSide];
  engagement: object;
}

export interface TableDraft {
  /** The fleet or design that the second side is drawn from. */
  opponent: string;
  withRule: TableFight;
  /** The same fight without the rule. */
  control: TableFight;
  /** How that differs, such as "with class-2 beams in its place". */
  without: string;
  /** How to lay the table out, beyond the engagement's conditions. */
  setUp: string[];
}

/** A host and an opponent of the trial's contexts. `light`: only a few ships carry the system. */
export interface TableRequest {
  host: string;
  opponent: string;
  light: boolean;
}
