/** A folder with a scenario and a ledger, and a pricer that takes no fights. */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { gatherEvidence } from '../../../src/analysis/playtest/gather.js';
import { playtestAdd, playtestStatus } from '../../../src/analysis/playtest/index.js';

const SCENARIO = `game: full-thrust
weapons:
  lance: { mass: 2, cost: 6, arcs: 3, die: beam, bands: [{ to: 12, dice: 2 }] }
fleets:
  many: { ships: { furious: 4 } }
  few: { ships: { furious: 1 } }
engagements:
  - { name: rout, sides: [many, few], movement: none, range: 6, turns: 20, victory: destruction }
`;
const edge = { estimate: 0, low: -0.01, high: 0.01 };
const context = { host: 'small', opponent: 'swarm', edge };
const found = { status: 'green', edge, fair: { estimate: 6, low: 5.5, high: 6.5 }, fights: 1000 };
export const PRICED = {
  ...{ status: 'green', reasons: ['Made up.'], priced: 'lance', listed: 6, fair: { estimate: 6, low: 5.5, high: 6.5 } },
  ...{ edge, situational: false, best: context, worst: context, readings: [], standIns: [], seed: 1, fights: 1000 },
  ...{ confirmed: true, bySkill: { regular: found, expert: { ...found, fights: 600 } } },
  contexts: [],
  precision: { asked: 0.01, reached: true },
};

export async function desk() {
  const folder = mkdtempSync(join(tmpdir(), 'shakedown-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = (name: string) => join(folder, name);
  const read = (name = 'ledger.yaml') => readFileSync(path(name), 'utf8');
  const write = (name: string, text: string | Buffer) => (writeFileSync(path(name), text), path(name));
  const at = { ledger: path('ledger.yaml'), by: 'tester' };
  await playtestAdd(['lance'], { ...at, scenario: write('my.yaml', SCENARIO) });
  return {
    ...{ at, folder, path, read, write },
    edit: (name: string, from: string | RegExp, to: string) => write(name, read(name).replace(from, to)),
    rule: async () => (await playtestStatus(at)).rules[0],
    measure: (changed = {}, options = {}) =>
      gatherEvidence(
        [],
        { ...at, all: true, pool: {} as never, ...options },
        async () => ({ ...PRICED, ...changed }) as never,
      ),
  };
}
