/** The chance of each number of hits, by the textbook recurrence in logarithms. */
export function binomial(trials: number, rate: number) {
  let log = trials * Math.log(1 - rate);
  return Array.from({ length: trials + 1 }, (_, hits) => {
    const chance = Math.exp(log);
    log += Math.log(((trials - hits) * rate) / ((hits + 1) * (1 - rate)));
    return chance;
  });
}
