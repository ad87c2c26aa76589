/** Arithmetic on estimates. A result's interval holds every value that its operands' intervals allow. */
import type { Estimate } from '../../stats/estimate.js';

export function subtract(a: Estimate, b: Estimate): Estimate {
  return { estimate: a.estimate - b.estimate, low: a.low - b.high, high: a.high - b.low };
}

/** An end is infinite when the divisor may be 0. */
export function divide(a: Estimate, b: Estimate): Estimate {
  const estimate = a.estimate / b.estimate;
  if (b.low < 0 && b.high >= 0) return { estimate, low: -Infinity, high: Infinity };
  // Adding 0 turns -0 into 0, which would otherwise flip an infinite end. 0/0 and ∞/∞ add nothing to the other corners.
  const corners = [a.low, a.high].flatMap((x) => [x / (b.low + 0), x / b.high]).filter((x) => !Number.isNaN(x));
  if (corners.length === 0) return { estimate, low: -Infinity, high: Infinity };
  return { estimate, low: Math.min(...corners), high: Math.max(...corners) };
}

export function add(a: Estimate, b: Estimate): Estimate {
  return { estimate: a.estimate + b.estimate, low: a.low + b.low, high: a.high + b.high };
}

export function multiply(a: Estimate, b: Estimate): Estimate {
  // An infinite end is a value with no known limit, so 0 times it is 0.
  const corners = [a.low, a.high].flatMap((x) => [x * b.low || 0, x * b.high || 0]);
  return { estimate: a.estimate * b.estimate, low: Math.min(...corners), high: Math.max(...corners) };
}

export function greater(a: Estimate, b: Estimate): Estimate {
  return { estimate: Math.max(a.estimate, b.estimate), low: Math.max(a.low, b.low), high: Math.max(a.high, b.high) };
}
