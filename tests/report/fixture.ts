/** A made-up report. `rename` passes over every name that a user could have chosen. */
import type { EngagementResult, ReadingResult, Report, ScenarioReport } from '../../src/analysis/results.js';

export const AWKWARD = [
  "Kra'Vak",
  'Stealth 0.5',
  'Beam [3]',
  '12" gun',
  'Clâms',
  '__proto__',
  'constructor',
  '</script><script>alert(1)</script>',
  '=1+1',
];

const exact = (value: number) => ({ estimate: value, low: value, high: value });
const around = (value: number, half: number) => ({ estimate: value, low: value - half, high: value + half });

export function wilson(count: number, n: number) {
  const z = 1.959964;
  const middle = (count + (z * z) / 2) / (n + z * z);
  const half = (z * Math.sqrt((count * (n - count)) / n + (z * z) / 4)) / (n + z * z);
  return { estimate: count / n, low: count === 0 ? 0 : middle - half, high: count === n ? 1 : middle + half };
}

export function engagement(wins: number[], draws = 0, timeouts = 0, rename = (name: string) => name): EngagementResult {
  const fights = wins[0] + wins[1] + draws + timeouts;
  const byTurn = [0, 0, 0, 0.02, 0.13, 0.3, 0.25, 0.15, 0.1, 0.05].map((share) => Math.round(share * fights));
  return {
    name: rename('meeting'),
    conditions: 'cinematic movement from 48 inches, 20 turns, decided on points',
    fights,
    shipTurns: fights * 30,
    draws,
    timeouts,
    drawRate: wilson(draws, fights),
    timeoutRate: wilson(timeouts, fights),
    length: { mean: around(5.88, 0.02), median: 6, fights: byTurn },
    sides: ['trial', 'control'].map((fleet, side) => ({
      fleet: rename(fleet),
      points: 657,
      wins: wins[side],
      winRate: wilson(wins[side], fights),
      pointsLost: around(410.3 + 90 * side, 2.4),
      damage: [
        { weapon: rename('class-2 beam'), perFight: 31.25 - 4 * side },
        { weapon: rename(side ? 'pulse torpedo' : 'stutter-6 torpedo'), perFight: 17.5 - 6 * side },
      ],
      uses: side ? [] : [{ rule: rename('raking-fire'), total: fights * 2, perFight: 2 }],
    })),
    replays: { typical: 1, extreme: 2 },
    standIns: [{ rule: rename('sensor-range'), text: rename('Sensors reach 54 inches.') }],
  };
}

export function scenario(rename = (name: string) => name): Required<ScenarioReport> {
  const result = { formatVersion: 1, game: 'test' };
  const reading = (name: string, value: number, first = false): ReadingResult => ({
    name: rename(name),
    default: first,
    verdict: first ? 'holds' : 'fails',
    measured: exact(value),
    expected: 'within 1 point of +72%',
    bounds: { low: 0.71, high: 0.73 },
    unit: 'gain',
    fights: 0,
    standIns: [],
  });
  const sheet = {
    mass: 64,
    usedMass: 62,
    points: 219,
    parts: [
      { name: rename('hull'), mass: 50, points: 183 },
      { name: rename('class-2 beam'), mass: 12, points: 36 },
    ],
    figures: {},
    standIns: [],
  };
  const title = rename('Stutter torpedoes on an escort cruiser');
  const fleet = { points: 657, ships: [{ design: rename('stutterer'), count: 3, points: 219 }] };
  return {
    file: 'my games/stutter.yaml',
    title,
    flags: ['--fights', '2000'],
    check: {
      ...result,
      title,
      designs: { [rename('stutterer')]: sheet },
      fleets: { [rename('trial')]: fleet },
      warnings: [],
    },
    run: { ...result, title, seed: 7, engagements: [engagement([1200, 740], 40, 20, rename)] },
    claims: {
      ...result,
      seed: 7,
      claims: [
        {
          id: 's6-efficiency',
          says: rename('S6 torpedoes are 72% more efficient than pulse torpedoes'),
          source: rename('New Rules, Stutter torpedoes'),
          verdict: 'holds',
          measured: exact(5 / 7),
          summary: rename('It holds per launcher, at +71.4%. Per mass and per point the picture is different.'),
          readings: [reading('per launcher', 5 / 7, true), reading('per mass', 1 / 7), reading('per point', -0.314)],
          standIns: [],
        },
        {
          id: 'even-fight',
          says: rename('The trial squadron is a fair match'),
          verdict: 'undecided',
          measured: wilson(1080, 2000),
          summary: rename('The interval crosses the edge of the tolerance.'),
          readings: [
            {
              ...reading('win rate', 0, true),
              verdict: 'undecided',
              measured: wilson(1080, 2000),
              expected: 'at most 55%',
              bounds: { low: null, high: 0.55 },
              unit: 'rate',
              fights: 2000,
            },
          ],
          standIns: [],
        },
        {
          id: 'lidar',
          says: rename('The lidar beats a firecon'),
          verdict: 'untestable',
          measured: null,
          reason: rename('The lidar is never defined.'),
          summary: rename('It cannot be tested: the lidar is never defined.'),
          readings: [],
          standIns: [],
        },
      ].map((claim) => ({ game: 'test', seed: 7, ...claim })),
    },
    damage: {
      rangeUnit: 'inches',
      bands: [1, 2, 3].flatMap((size) =>
        [4 / 5, 19 / 30, 7 / 15].flatMap((die, screens) =>
          Array.from({ length: size }, (_, band) => ({
            weapon: rename(`class-${size} beam`),
            defence: rename(`screen ${screens}`),
            from: 12 * band,
            to: 12 * band + 12,
            mean: die * (size - band),
          })),
        ),
      ),
    },
  };
}

export function report(...scenarios: ScenarioReport[]): Report {
  return { formatVersion: 1, scenarios };
}
