/** A whole fight: the resolver's steps, with the pilots choosing between them. */
import type { Outcome } from '../../../core/tally.js';
import { traceTurn, tracing } from '../../../core/trace.js';
import { playTurns } from '../../kit/fight.js';
import { chooseMove, wantsActiveSonar } from '../pilots/helm.js';
import { launchTorpedoes } from '../pilots/launch.js';
import { markMap } from '../resolver/narration.js';
import { canListen, sonarPhase } from '../resolver/sonar.js';
import { At, Boat, deployment, Fight, Side, state } from '../resolver/state.js';
import { clearWater, moveTorpedoes, retryOnWires } from '../resolver/torpedoes.js';
import { canMove, decide, fightGoesOn, moveBoats, settle } from '../resolver/turn.js';

/** Both sides act at once in each phase. */
function playTurn(): void {
  state[Fight.Turn]++;
  if (tracing()) traceTurn(state[Fight.Turn]);
  const end = state[Fight.BoatsEnd];
  for (let boat: number = At.Boats; boat < end; boat += Boat.Size)
    state[boat + Boat.Active] = canListen(boat) && wantsActiveSonar(boat) ? 1 : 0;
  sonarPhase();
  for (let boat: number = At.Boats; boat < end; boat += Boat.Size)
    state[boat + Boat.Order] = canMove(boat) ? chooseMove(boat) : 0;
  moveBoats();
  // Launches and retries share the firing phase, so no launch may wait on a retry's dice.
  launchTorpedoes();
  retryOnWires();
  moveTorpedoes();
  for (let boat: number = At.Boats; boat < end; boat += Boat.Size) settle(boat);
  clearWater();
  if (tracing()) markMap();
}

const boatsLeft = (): number => state[At.FirstSide + Side.Afloat] + state[At.SecondSide + Side.Afloat];

export function fight(): Outcome {
  deployment.restore();
  if (tracing()) markMap();
  playTurns(playTurn, boatsLeft, fightGoesOn);
  return decide();
}
