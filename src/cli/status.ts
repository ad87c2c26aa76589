/** Exit statuses. */
export const enum Status {
  GateFailed = 1,
  BadInput = 2,
  Failed = 3,
  Interrupted = 130,
}
