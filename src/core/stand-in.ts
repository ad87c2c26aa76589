/** A number that this project invented because the sources give none. Results that rest on one must say so. */
export interface StandIn {
  rule: string;
  text: string;
}
