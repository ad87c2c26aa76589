import type { Armoury, EngagementData, Game } from '../core/game.js';

/** A scenario file that has been read and checked, with its includes. */
export interface Scenario {
  /** The path as it was given. */
  file: string;
  game: Game;
  title: string;
  seed: number;
  fights: number;
  engagements: EngagementData[];
  armoury: Armoury;
  /** Each with its file, line and column. */
  warnings: string[];
}
