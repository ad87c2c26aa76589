import type { Claim } from './claims/read.js';
import type { Armoury, EngagementData, Game } from '../core/game.js';
import type { Agenda } from './agenda.js';
import type { Patch } from './patch.js';

/** A scenario file that has been read and checked, with its includes. */
export interface Scenario {
  /** The path as it was given. */
  file: string;
  /** Every file that it includes, directly or not. */
  includes: string[];
  game: Game;
  title: string;
  seed: number;
  fights: number;
  /** Every fleet's skill, where `flownBy` has set one over what the file says. */
  skill?: string;
  engagements: EngagementData[];
  claims: Claim[];
  agenda: Agenda;
  armoury: Armoury;
  /** Each with its file, line and column. */
  warnings: string[];
  /** What the file and its includes say, before any default is filled in. Not to be changed. */
  written: Readonly<Patch>;
  /** The scenario as if the file also said this, such as `{ rules: { rerolls: false } }`. Throws an InputError. */
  vary(patch: Patch): Scenario;
  /** The scenario with every fleet, a trial's included, at one of the game's skills. `vary` keeps that skill. */
  flownBy(skill: string): Scenario;
}
