/**
 * The turns that an order loses on one link of the chain, given who has Leadership (1) and who lacks it (0).
 * Without Compensation a link counts only its Commander, so that each figure counts once: add `lastDelay`.
 */
export function linkDelay(commander: number, leader: number, compensation: number): number {
  return 1 - (commander | (leader & compensation));
}

/** What the Leader who carries the order out adds. With Compensation he counts only if he is his own Commander. */
export function lastDelay(leader: number, links: number, compensation: number): number {
  return compensation !== 0 && links > 0 ? 0 : 1 - leader;
}
