/** What the fighters' policies share: the endurance to spare, and what fire and flak are worth. */
import type { Build, BuiltShip } from '../../compile/build.js';
import { gunDefence, meanKills, pdsDefence } from '../point-defence/own-dice.js';
import { Piece } from '../../resolver/pieces.js';
import { firstShip, nextShip } from '../../resolver/ships.js';
import { Expected, Fight, shipField, state, System, tables, type PieceAt } from '../../resolver/state.js';
import { Volley } from '../../resolver/volley.js';
import { volleyAt } from './dogfight.js';
import { Group, onSortie, secondaryReach, Type, typed, Wing, wings } from './group.js';

/** What pilots make of one ship. */
export const enum Survey {
  /** In `tables`: its point defence, as pairs of a system and its mean kills, ending in 0. */
  Mounts,
  /** In Expected units: the kills of its working mounts, and the damage of the groups that have picked it. */
  Flak,
  Promised,
  /** For a regular: the punch of its groups that have left it. */
  Away,
  /** For a novice: where a group would find it, its appeal, and the Type that the appeal holds for, or 0. */
  X,
  Y,
  Appeal,
  AppealFor,
  Size,
}

export const SURVEY = shipField();
/** The kills that pilots expect of a mount in one turn, by its rule. */
const FLAK = new Map([
  ['pds', 0.8],
  ['programmable-pds', 0.8],
  ['scattergun', 2],
  // Half a PDS, since it gives up its fire at ships, and may not bear.
  ['pulser', 0.4],
]);
const FLAK_OF_A_GUN = 0.4;
/** Pilots look no further ahead than this many attacks. */
const ATTACKS_AHEAD = 3;
/** Home, rearm, climb and fly back. */
const TURNS_TO_SORTIE_AGAIN = 5;

export function turnsLeft(): number {
  return state[Fight.Turns] - state[Fight.Turn];
}

/** Endurance less the one that a planet's group keeps for a powered landing, while it has time to fly again. */
export function spareEndurance(group: PieceAt): number {
  const kept = turnsLeft() >= TURNS_TO_SORTIE_AGAIN ? typed(group, Type.Planetary) : 0;
  return state[group + Group.Endurance] - kept;
}

export function spareSecondary(group: PieceAt): number {
  return spareEndurance(group) >= 2 ? secondaryReach(group) : 0;
}

export function expectedKills(group: PieceAt, foe: PieceAt, feinting: boolean): number {
  const kills = state[group + Piece.Strength] * tables[volleyAt(group, foe, feinting) + Volley.Mean];
  return Math.min(kills, state[foe + Piece.Strength] << Expected.Shift);
}

/** The damage that one of its fighters may yet do, or prevent, in Expected units. */
export function worthOfFighter(group: PieceAt): number {
  const volley = tables[typed(group, Type.ShipVolleys)];
  const harm = typed(group, Type.Cover) !== 0 ? Expected.Units >> 1 : tables[volley + Volley.Mean];
  if (!onSortie(group)) return harm >> 2;
  const attacks = typed(group, Type.OneShot) !== 0 ? 1 : ATTACKS_AHEAD;
  return harm * Math.min(attacks, state[group + Group.Endurance], turnsLeft() + 1);
}

export function valueOfFire(group: PieceAt, foe: PieceAt, feinting: boolean): number {
  return (expectedKills(group, foe, feinting) * worthOfFighter(foe)) >> Expected.Shift;
}

/** Takes stock of every ship's point defence, before a round of choices. */
export function surveyShips(): void {
  for (let ship = firstShip(); ship !== 0; ship = nextShip(ship)) {
    const survey = state[ship + SURVEY];
    let flak = 0;
    for (let mount = state[survey + Survey.Mounts]; tables[mount] !== 0; mount += 2)
      flak += state[tables[mount] + System.Working] * tables[mount + 1];
    state[survey + Survey.Flak] = flak;
    state[survey + Survey.Promised] = state[survey + Survey.AppealFor] = 0;
  }
  state[wings[0] + Wing.Striking] = state[wings[1] + Wing.Striking] = 0;
}

export function addSurvey(build: Build, ship: BuiltShip): void {
  const survey = (state[ship.at + SURVEY] = build.record(Survey.Size));
  const mounts = ship.systems.flatMap(({ at, plan }) => {
    const gun = gunDefence(plan);
    const die = plan.rules[0] === 'pds' ? pdsDefence(plan) : gun;
    const usual = FLAK.get(plan.rules[0]) ?? (gun === undefined ? 0 : FLAK_OF_A_GUN);
    const kills = typeof die === 'object' ? meanKills(die) : usual;
    return kills ? [at, Math.round(kills * Expected.Units)] : [];
  });
  state[survey + Survey.Mounts] = build.table([...mounts, 0]);
}
