/** One line of what a design or a fleet pays for. */
export interface Charge {
  /** As a scenario's `prices` names it. */
  id: string;
  quantity: number;
  /** For the whole quantity, at the prices in force. */
  points: number;
  /** The same under the game's other points system, or under its book if it has only one. */
  rival: number;
}
