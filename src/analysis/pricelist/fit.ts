/**
 * Fits every part's worth at once. A fleet's worth is the sum of its parts', and the log-odds of a meeting's result are
 * a slope times the log of the ratio of the two worths.
 */
import { inverse, Matrix, solve } from 'ml-matrix';

export interface Meeting {
  /** Each side's quantity of every part. */
  first: number[];
  second: number[];
  /** The first side's mean result, from 0 to 1. */
  result: number;
  /** Meetings that share a fleet share its misfit too, so they are given one group and count as one piece of evidence. */
  group?: string;
}

export interface Fit {
  worths: number[];
  /** Standard errors, from how far results fall from the model. So they hold its misfit as well as the dice. */
  errors: number[];
  covariance: number[][];
  slope: number;
}

const MOST_STEPS = 60;
const MOST_HALVINGS = 20;
const SETTLED = 1e-7;
const FIRST_SLOPE = 3;
/** Before any fight, a part's price is thought to be out by no more than about this share of a fleet that has it. */
const DOUBT = 0.5;
/** About the variance of a result, as a share of a coin's. It weighs that doubt against the meetings. */
const DISPERSION = 0.25;

export function dot(a: readonly number[], b: readonly number[]): number {
  let sum = 0;
  for (let index = 0; index < a.length; index++) sum += a[index] * b[index];
  return sum;
}

/** How hard each part is pulled to its first price. It matters only where the meetings cannot tell parts apart. */
function pullsOf(meetings: Meeting[], start: number[]): number[] {
  const fleets = meetings.flatMap(({ first, second }) => [first, second]);
  const worth = fleets.reduce((sum, fleet) => sum + dot(fleet, start), 0) / fleets.length;
  return start.map((_, part) => {
    const owners = fleets.filter((fleet) => fleet[part] > 0);
    const usual = owners.reduce((sum, fleet) => sum + fleet[part], 0) / owners.length || 1;
    return DISPERSION * (usual / (DOUBT * worth)) ** 2;
  });
}

/** `point` is the worths and then the slope. */
function logOdds({ first, second }: Meeting, point: number[]): number {
  return point[first.length] * Math.log(dot(first, point) / dot(second, point));
}

/** Of the log-odds, by each member of `point`. */
function gradientOf({ first, second }: Meeting, point: number[]): number[] {
  const [ours, theirs, slope] = [dot(first, point), dot(second, point), point[first.length]];
  return [...first.map((own, part) => slope * (own / ours - second[part] / theirs)), Math.log(ours / theirs)];
}

function addSquare(sum: number[][], vector: number[], weight: number): void {
  for (let row = 0; row < vector.length; row++) {
    if (vector[row] === 0) continue;
    const [line, scale] = [sum[row], weight * vector[row]];
    for (let column = 0; column < vector.length; column++) line[column] += scale * vector[column];
  }
}

function diagonal(values: number[]): number[][] {
  return values.map((value, row) => values.map((_, column) => (row === column ? value : 0)));
}

class Problem {
  readonly pulls: number[];
  readonly centre: number[];

  constructor(
    readonly meetings: Meeting[],
    start: number[],
  ) {
    this.pulls = [...pullsOf(meetings, start), 1e-6];
    this.centre = [...start, FIRST_SLOPE];
  }

  /** The logistic loss. A fleet of no worth makes it NaN or infinite, and no step is taken to such a point. */
  loss(point: number[]): number {
    let sum = point.reduce((all, value, at) => all + (this.pulls[at] * (value - this.centre[at]) ** 2) / 2, 0);
    for (const meeting of this.meetings) {
      const odds = logOdds(meeting, point);
      sum += Math.max(odds, 0) + Math.log1p(Math.exp(-Math.abs(odds))) - meeting.result * odds;
    }
    return sum;
  }

  /** Which way the loss falls, how sharply it curves, and each meeting's share of the first. */
  slopesAt(point: number[]): { downhill: number[]; curvature: Matrix; shares: number[][] } {
    const downhill = point.map((value, at) => this.pulls[at] * (this.centre[at] - value));
    const curvature = diagonal(this.pulls);
    const shares = this.meetings.map((meeting) => {
      const expected = 1 / (1 + Math.exp(-logOdds(meeting, point)));
      const gradient = gradientOf(meeting, point);
      addSquare(curvature, gradient, expected * (1 - expected));
      const share = gradient.map((value) => value * (meeting.result - expected));
      share.forEach((value, at) => (downhill[at] += value));
      return share;
    });
    return { downhill, curvature: new Matrix(curvature), shares };
  }

  /** One Gauss-Newton step that keeps every worth at 0 or more. Undefined if none lowers the loss. */
  step(point: number[], free: number[]): number[] | undefined {
    const { downhill, curvature } = this.slopesAt(point);
    let moving = free.filter((at) => point[at] > 0 || downhill[at] > 0);
    let change: number[] = [];
    for (let before = Infinity; moving.length < before && moving.length > 0;) {
      before = moving.length;
      const pull = Matrix.columnVector(moving.map((at) => downhill[at]));
      change = solve(curvature.selection(moving, moving), pull).to1DArray();
      moving = moving.filter((at, index) => point[at] > 0 || change[index] >= 0);
    }
    const loss = this.loss(point);
    for (let halvings = 0; halvings < MOST_HALVINGS; halvings++) {
      const next = [...point];
      moving.forEach((at, index) => (next[at] = Math.max(0, point[at] + change[index] / 2 ** halvings)));
      if (this.loss(next) < loss * (1 - SETTLED)) return next;
    }
    return undefined;
  }

  /** The sandwich estimate, by groups. */
  covarianceAt(point: number[], free: number[]): number[][] {
    const { curvature, shares } = this.slopesAt(point);
    const groups = new Map<string | number, number[]>();
    shares.forEach((share, index) => {
      const key = this.meetings[index].group ?? index;
      groups.set(key, groups.get(key)?.map((sum, at) => sum + share[at]) ?? share);
    });
    const spread = diagonal(this.pulls.map((pull) => DISPERSION * pull));
    // A fit lies closer to its own meetings than the truth does.
    const allowance = groups.size / Math.max(1, groups.size - free.length);
    for (const share of groups.values()) addSquare(spread, share, allowance);
    const bread = inverse(curvature.selection(free, free));
    const within = bread.mmul(new Matrix(spread).selection(free, free)).mmul(bread);
    const covariance = diagonal(point.map(() => 0));
    free.forEach((row, i) => free.forEach((column, j) => (covariance[row][column] = within.get(i, j))));
    return covariance;
  }
}

/** The parts in `held` keep their `listed` price, and set the scale. `from` only shortens the search. */
export function fitWorths(
  meetings: Meeting[],
  listed: number[],
  held: number[],
  from: Pick<Fit, 'worths' | 'slope'> = { worths: listed, slope: FIRST_SLOPE },
): Fit {
  const problem = new Problem(meetings, listed);
  let point = [...from.worths, from.slope];
  const free = [...point.keys()].filter((at) => !held.includes(at));
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    const next = problem.step(point, free);
    if (!next) break;
    point = next;
  }
  const covariance = problem
    .covarianceAt(point, free)
    .slice(0, -1)
    .map((row) => row.slice(0, -1));
  return {
    worths: point.slice(0, -1),
    errors: covariance.map((row, part) => Math.sqrt(Math.max(0, row[part]))),
    covariance,
    slope: point.at(-1)!,
  };
}
