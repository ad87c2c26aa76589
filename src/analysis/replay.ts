/** One fight of a run, on the very dice that the run gave it. */
import type { Setup } from '../core/game.js';
import { Outcome } from '../core/tally.js';
import { loadEngine } from '../games/registry.js';
import { streamOf } from '../run/stream.js';
import { InputError } from '../core/input-error.js';
import type { Scenario } from '../scenario/scenario.js';
import { currencyOf } from './currency.js';
import { checkRunOptions } from './options.js';
import { damageOf, rosterOf } from './replay-roster.js';
import { storyOf, type Facts } from './replay-story.js';
import { FORMAT_VERSION, type ReplayResult } from './results.js';
import { chooseEngagements } from './run.js';
import { sideNames } from './side-names.js';
import { describePilots, withSkill } from './skill.js';

export interface ReplayOptions {
  /** May be left out when the scenario has only one. */
  engagement?: string;
  /** A run numbers its fights from 1. */
  fight: number;
  /** In place of the scenario's. */
  seed?: number;
  /** Both sides' skill, in place of what the scenario says. */
  skill?: string;
}

export async function replay(scenario: Scenario, options: ReplayOptions): Promise<ReplayResult> {
  const { engagement, fight, seed = scenario.seed } = options;
  const { armoury } = withSkill(scenario, options.skill);
  const chosen = chooseEngagements(scenario, engagement === undefined ? undefined : [engagement]);
  if (chosen.length > 1) {
    const names = chosen.map(({ name }) => `"${name}"`).join(', ');
    throw new InputError(`${scenario.file} has ${chosen.length} engagements. Choose one with --engagement: ${names}.`);
  }
  if (fight === undefined)
    throw new InputError('Choose a fight with --fight, such as --fight 1. "run" names two that are worth a look.');
  checkRunOptions({ fight, seed });

  const [{ name, sides }] = chosen;
  const costed = sides.map((fleet) => ({ fleet, points: armoury.fleets.get(fleet)!.points }));
  return replayStaged(
    scenario,
    { ...armoury.setups.get(name)!, name, sides: costed, stream: streamOf(name) },
    seed,
    fight,
  );
}

/** Fights that are ready to replay, whether they are an engagement's or a price's. */
export interface Staged extends Setup {
  name: string;
  sides: { fleet: string; points: number }[];
  stream: number;
}

export async function replayStaged(
  scenario: Scenario,
  staged: Staged,
  seed: number,
  fight: number,
): Promise<ReplayResult> {
  const { game, armoury } = scenario;
  const { name, sides, stream, plan, conditions, skill, standIns } = staged;
  const fought = (await loadEngine(game.id)).replay(plan, { seed, stream, fight });
  const { outcome, turns, lost, lines, marks, shots } = fought;
  const winner = [Outcome.FirstWins, Outcome.SecondWins].indexOf(outcome);
  const flown = sides.map(({ fleet }, side) => ({ fleet, skill: skill?.[side] ?? null }));
  const facts: Facts = {
    outcome: winner >= 0 ? 'win' : outcome === Outcome.Draw ? 'draw' : 'timeout',
    winner: winner >= 0 ? winner : null,
    turns,
    sides: flown.map((one, side) => ({
      ...one,
      points: sides[side].points,
      shareLost: lost[side],
      damage: damageOf(shots.filter(({ targetSide }) => targetSide !== side)),
    })),
    roster: rosterOf(fought, sideNames({ sides: flown })),
    damageCounted: fought.toldOnly ? 'told' : 'rolled',
    shots,
  };
  return {
    formatVersion: FORMAT_VERSION,
    game: game.id,
    ...currencyOf(scenario),
    title: scenario.title,
    seed,
    engagement: name,
    conditions,
    pilots: describePilots(flown),
    fight,
    story: storyOf(facts),
    ...facts,
    lines,
    marks,
    rangeUnit: armoury.rangeUnit,
    standIns,
  };
}
