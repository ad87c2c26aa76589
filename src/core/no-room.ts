/** A plan does not fit in an engine's fixed memory. Anything else that an engine throws is a fault of ours. */
export class NoRoom extends Error {
  override readonly name = 'NoRoom';

  /** Each engine is bundled with a copy of this class, so `instanceof` cannot tell. */
  static is(error: unknown): error is NoRoom {
    return error instanceof Error && error.name === 'NoRoom';
  }
}
