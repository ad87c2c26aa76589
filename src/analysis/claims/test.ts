/** One claim's verdict, from its readings and their conditions. */
import { distinct } from '../../core/distinct.js';
import type { ClaimResult, ReadingResult } from '../results.js';
import { sharedSkills } from '../skill.js';
import { fewerFightsNote } from '../slow-fights.js';
import { judge, verdictOfAll } from '../../scenario/claims/expectation.js';
import { type Sample } from '../../scenario/claims/quantity.js';
import type { Claim, Reading } from '../../scenario/claims/read.js';
import type { Finding, Sampler } from './sampler.js';
import { summarise } from './summary.js';

function samplesOf({ conditions }: Reading): Sample[] {
  return distinct(conditions.flatMap(({ quantity }) => quantity.samples));
}

/** `command` is given to leave out slow readings, and is what the reader should run to get them. */
export async function testClaim(
  claim: Claim,
  sampler: Sampler,
  command?: string,
): Promise<Omit<ClaimResult, 'game' | 'seed'>> {
  const { id, says, source, headline, rule, note, expected, untestable: reason } = claim;
  const heading = {
    id,
    says,
    ...(source !== undefined && { source }),
    ...(headline && { headline }),
    ...(rule !== undefined && { rule }),
    ...(note !== undefined && { note }),
    expected,
  };
  const unmeasured = { measured: null, readings: [], standIns: [] };
  if (reason !== undefined) {
    const summary = `The claim cannot be tested: ${reason}${/[.?!]$/.test(reason) ? '' : '.'}`;
    return { ...heading, verdict: 'untestable', ...unmeasured, reason, summary };
  }
  const slow = claim.readings.filter(
    (reading) => command !== undefined && samplesOf(reading).some((sample) => sampler.isSlow(sample, claim.fights)),
  );
  if (slow.includes(claim.readings[0])) {
    const summary = `Not run here, as it needs prices, experts or very large fights. Run "${command}".`;
    return {
      ...heading,
      verdict: 'undecided',
      ...unmeasured,
      summary,
      leftOut: claim.readings.map(({ name }) => name),
    };
  }

  const groups: ReadingResult[][] = [];
  for (const reading of claim.readings.filter((one) => !slow.includes(one)))
    groups.push(await testReading(reading, groups.length === 0, claim, sampler));
  const [main] = groups;
  const readings = groups.flat();
  const verdict = verdictOfAll(main);
  const leftOut = slow.map(({ name }) => name);
  const omission = `Slow readings were not run here: "${leftOut.join('", "')}". Run "${command}".`;
  return {
    ...heading,
    verdict,
    measured: main.find((condition) => condition.verdict === verdict)!.measured,
    summary: [
      summarise(groups),
      slow.length > 0 && omission,
      readings.some(({ fewerFights }) => fewerFights) && fewerFightsNote(),
    ]
      .filter(Boolean)
      .join(' '),
    readings,
    standIns: distinct(readings.flatMap((reading) => reading.standIns)),
    ...(slow.length > 0 && { leftOut }),
  };
}

/** One result for each condition. All the reading's figures share the risk, so their intervals hold together. */
async function testReading(
  reading: Reading,
  isDefault: boolean,
  { fights }: Claim,
  sampler: Sampler,
): Promise<ReadingResult[]> {
  const samples = samplesOf(reading);
  const setting = { rules: reading.rules, fights, sharers: samples.length };
  const findings = new Map<string, Finding>();
  for (const sample of samples) findings.set(JSON.stringify(sample), await sampler.find(sample, setting));
  const findingOf = (sample: Sample): Finding => findings.get(JSON.stringify(sample))!;

  return reading.conditions.map(({ name: condition, quantity, expectation }) => {
    const figure = quantity.figure((sample) => findingOf(sample).figure);
    const used = quantity.samples.map(findingOf);
    const doubt = used.find((finding) => finding.doubt)?.doubt;
    const search = distinct(used.flatMap((finding) => finding.search ?? [])).join(' ');
    const engagements = distinct(used.flatMap((finding) => finding.engagements ?? []));
    return {
      name: condition === undefined ? reading.name : isDefault ? condition : `${reading.name}: ${condition}`,
      ...(condition !== undefined && { partOf: reading.name }),
      default: isDefault,
      verdict: judge(figure, expectation),
      measured: Number.isFinite(figure.estimate) && [figure.low, figure.high].some(Number.isFinite) ? figure : null,
      expected: expectation.words,
      bounds: { low: expectation.low?.value ?? null, high: expectation.high?.value ?? null },
      unit: quantity.unit,
      fights: [...new Set(used.map(({ basis }) => basis))].reduce((sum, basis) => sum + basis.fights, 0),
      skill: sharedSkills(used.map(({ basis }) => basis.skill)),
      ...(engagements.length > 0 && { engagements }),
      ...(used.some(({ basis }) => basis.fewerFights) && { fewerFights: true }),
      ...(doubt !== undefined && { doubt }),
      ...(search !== '' && { search }),
      standIns: distinct([quantity, ...used].flatMap(({ standIns }) => standIns)),
    };
  });
}
