import { firstPiece, Piece, PieceKind } from '../../resolver/pieces.js';
import { Ship, state, type ShipAt } from '../../resolver/state.js';
import { ruleNumber } from '../../resolver/uses.js';
import { NEW_ISRAEL, type WholeRule } from '../rule.js';
import { Defender, FIRST_DEFENDER } from './defence.js';
import { Gun } from './tables.js';

const ID = 'programmable-pds';
const PROGRAMMED = ruleNumber(ID);
/** A mode gains a third of a kill on its speciality and loses two fifths on the other, so it needs this share. */
const WORTH_SPECIALISING = 0.55;

/** What a player would set, having seen the enemy's list. Each launcher or group counts once. */
function bestMode(ship: ShipAt): string {
  const kinds: number[] = [];
  for (let piece = firstPiece(); piece !== 0; piece = state[piece + Piece.Next]) {
    if (state[state[piece + Piece.Ship] + Ship.Side] !== state[ship + Ship.Side]) kinds.push(state[piece + Piece.Kind]);
  }
  const share = (kind: PieceKind): number => kinds.filter((other) => other === kind).length / kinds.length;
  return share(PieceKind.Salvo) > WORTH_SPECIALISING
    ? 'missile'
    : share(PieceKind.Fighters) > WORTH_SPECIALISING
      ? 'fighter'
      : 'standard';
}

export const programmablePds: WholeRule = {
  id: ID,
  title: 'Programmable PDS',
  kind: 'system',
  source: { document: NEW_ISRAEL, heading: 'Programmable PDS Modes' },
  summary:
    'A PDS that is set before the game for missile defence or for fighter defence. Either mode fires at a More Thrust missile as a class-1 beam does.',
  cost: 'Mass 1. 5 points if the mode is chosen for the game; 3 if it is fixed in the design.',
  reading: 'A chosen mode is set after seeing the enemy’s list, and is left standard unless one threat is the greater.',
  standIns: [
    'The source gives no table for PDS modes. Ours is +1 against the mode’s speciality, and as a class-1 beam against the other.',
  ],
  trial: { against: ['missile', 'carrier'] },
  system: {
    keys: { mode: { oneOf: ['chosen', 'missile', 'fighter'], default: 'chosen', about: 'what it is set to stop' } },
    fit: ({ options: { mode } }) => ({
      name: 'programmable PDS',
      mass: 1,
      points: mode === 'chosen' ? 5 : 3,
      worth: 2,
      data: { mode },
    }),
  },
  install(build) {
    for (const { at, ship, plan } of build.systemsOf(ID)) {
      const mode = plan.data?.mode === 'chosen' ? bestMode(ship.at) : plan.data?.mode;
      let defender = state[ship.at + FIRST_DEFENDER];
      while (defender !== 0 && state[defender + Defender.System] !== at) defender = state[defender + Defender.Next];
      if (defender === 0 || mode === 'standard') continue;
      state[defender + Defender.AgainstSalvos] = mode === 'missile' ? Gun.Specialist : Gun.Beam;
      state[defender + Defender.AgainstFighters] = mode === 'fighter' ? Gun.Specialist : Gun.Beam;
      state[defender + Defender.RuleNumber] = PROGRAMMED;
    }
  },
};
