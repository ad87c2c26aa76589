/** Exit statuses. 1 is kept for a gate that the user asked for. */
export const enum Status {
  BadInput = 2,
  Failed = 3,
  Interrupted = 130,
}
