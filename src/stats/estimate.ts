/** A figure with its 95% interval. For an exact value the three are equal. */
export interface Estimate {
  estimate: number;
  low: number;
  high: number;
}

export function exact(value: number): Estimate {
  return { estimate: value, low: value, high: value };
}
