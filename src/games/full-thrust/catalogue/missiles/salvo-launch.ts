/** Launchers and magazines, and placing a salvo's marker. */
import { counters } from '../../../../core/engine.js';
import { note, tracing } from '../../../../core/trace.js';
import { expend } from '../../resolver/damage.js';
import { arcToward, distance } from '../../resolver/geometry.js';
import { run } from '../../resolver/hooks.js';
import { inches, nameOf } from '../../resolver/narration.js';
import { perPlan } from '../../resolver/per-plan.js';
import { onLaunch, Piece } from '../../resolver/pieces.js';
import { barred, ready } from '../../resolver/ships.js';
import { Bar, Fight, Ship, shipField, state, System, tables, type PieceAt, type ShipAt } from '../../resolver/state.js';
import { countUse } from '../../resolver/uses.js';
import { Volley } from '../../resolver/volley.js';
import { putMarker } from '../../services/placing.js';
import { inPlainSight } from '../../services/sight.js';
import { Arc, covers, mirrored } from '../../weapons/arcs.js';
import { corkscrewing } from '../manoeuvres/corkscrew.js';
import { Salvo } from './salvo-odds.js';

/** A launcher or rack, and the marker of the salvo that it has in flight. */
export const enum Launcher {
  System = Piece.Size,
  NextOfShip,
  RuleNumber,
  /** In `tables`: its Feeds, shortest reach first, ending in 0. */
  Feeds,
  /** In `tables`: its Loads, the plain one first, and then one for each of `modesOf`. */
  Loads,
  Load,
  /** The ship that the marker is meant for, which the salvo prefers to another as near. */
  Aim,
  /** Left to the policy. */
  Notes,
  Size,
}

/** A magazine, or a rack's one salvo. */
export const enum Magazine {
  System,
  Salvos,
  /** The magazine's ruleNumber, or -1 for a rack. */
  RuleNumber,
  Size,
}

export const enum Feed {
  Magazine,
  Reach,
  Size,
}

/** One way to fire a salvo. */
export const enum Load {
  Volley,
  LockOn,
  Size,
}

export const FIRST_LAUNCHER = shipField();
export const launchers = perPlan<PieceAt>();

export function mayLaunch(ship: ShipAt): boolean {
  return state[ship + Ship.Fighting] !== 0 && !barred(ship, Bar.Launch | Bar.ParticleFire | Bar.Fire);
}

export function salvosIn(feed: number): number {
  return state[tables[feed + Feed.Magazine] + Magazine.Salvos];
}

/** Whether the point is in the launcher's arcs, and in plain sight. */
export function bears(launcher: PieceAt, x: number, y: number): boolean {
  const ship = state[launcher + Piece.Ship];
  const arc = arcToward(ship, x, y);
  if (arc === Arc.A && (state[Fight.AftFire] === 0 || state[ship + Ship.ThrustUsed] !== 0)) return false;
  const arcs = state[state[launcher + Launcher.System] + System.Arcs];
  if (!covers(arcs, arc) && !(corkscrewing(ship) && covers(arcs, mirrored(arc)))) return false;
  return inPlainSight(ship, x, y);
}

/** A launcher with nothing left to fire is no longer worth a pilot's or a repair party's notice. */
export function retireEmptyLaunchers(ship: ShipAt): void {
  for (let launcher = state[ship + FIRST_LAUNCHER]; launcher !== 0; launcher = state[launcher + Launcher.NextOfShip]) {
    let left = 0;
    for (let feed = state[launcher + Launcher.Feeds]; tables[feed] !== 0; feed += Feed.Size) left += salvosIn(feed);
    if (left === 0) expend(state[launcher + Launcher.System]);
  }
}

/** Launches a salvo from one of the launcher's feeds at a point, meant for `aim`. Returns whether the rules allow it. */
export function launchSalvo(launcher: PieceAt, feed: number, x: number, y: number, aim: ShipAt): boolean {
  const ship = state[launcher + Piece.Ship];
  const range = distance(x - state[ship + Ship.X], y - state[ship + Ship.Y]);
  if (!mayLaunch(ship) || state[ship + Ship.Firecons] === 0 || !ready(state[launcher + Launcher.System])) return false;
  if (state[launcher + Piece.Flying] !== 0 || salvosIn(feed) === 0) return false;
  if (range > tables[feed + Feed.Reach] || !bears(launcher, x, y)) return false;
  const magazine = tables[feed + Feed.Magazine];
  putMarker(launcher, 'salvo', Salvo.Missiles, x, y);
  state[launcher + Launcher.Aim] = aim;
  state[launcher + Launcher.Load] = 0;
  loadSalvo(launcher, state[launcher + Launcher.Loads]);
  countUse(state[launcher + Launcher.RuleNumber], ship);
  if (state[magazine + Magazine.RuleNumber] >= 0) countUse(state[magazine + Magazine.RuleNumber], ship);
  if (tracing())
    note(`${nameOf(launcher)} is launched: its marker is ${inches(range)} away, in the path of ${nameOf(aim)}.`);
  if (--state[magazine + Magazine.Salvos] === 0) {
    expend(state[magazine + Magazine.System]);
    retireEmptyLaunchers(ship);
  }
  run(onLaunch, ship, 0);
  return true;
}

/** Gives a plain salvo that has just been launched one of its launcher's Loads. */
export function loadSalvo(salvo: PieceAt, load: number): void {
  if (state[salvo + Piece.Flying] === 0 || state[salvo + Launcher.Load] > state[salvo + Launcher.Loads]) return;
  const volley = tables[load + Load.Volley];
  const mode = tables[volley + Volley.Mode];
  state[salvo + Launcher.Load] = load;
  state[salvo + Piece.Harm] = tables[volley + Volley.Mean];
  if (mode === 0) return;
  counters[mode - 1]++;
  if (tracing()) note(`${nameOf(salvo)} uses ${nameOf(-mode)}.`);
}
