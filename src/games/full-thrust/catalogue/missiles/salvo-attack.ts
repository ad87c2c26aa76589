/** Salvos in the fight: their records, and what a marker does once the ships have moved. */
import { d6 } from '../../../../core/dice.js';
import { counters } from '../../../../core/engine.js';
import { note, tracing } from '../../../../core/trace.js';
import type { Build, BuiltShip, BuiltSystem } from '../../compile/build.js';
import { addPiece } from '../../compile/pieces.js';
import { compileVolley } from '../../compile/weapons.js';
import { ARC_NAMES, arcNames } from '../../weapons/arcs.js';
import { writeOff } from '../../resolver/damage.js';
import { Clock, squared } from '../../resolver/geometry.js';
import { onOrdnanceAttack, onOrdnanceLaunch, onSystemLost, onTargetAssignment, listen } from '../../resolver/hooks.js';
import { nameOf, names, plural } from '../../resolver/narration.js';
import { beginAttack, endAttack, Piece, PieceKind } from '../../resolver/pieces.js';
import { barred, firstEnemy } from '../../resolver/ships.js';
import {
  Bar,
  Expected,
  Inch,
  Ship,
  state,
  System,
  systemField,
  tables,
  type ShipAt,
  type SystemAt,
  type PieceAt,
} from '../../resolver/state.js';
import { ruleNumber } from '../../resolver/uses.js';
import { damageIn, land, rollDamage, Trait, Volley } from '../../resolver/volley.js';
import { inPlainSight } from '../../services/sight.js';
import { defenceDice, installAiming, SALVOS_INBOUND } from './aiming.js';
import { FIRST_LAUNCHER, Launcher, launchSalvos, Load, loadFor, retireEmptyLaunchers, Store } from './salvo-launch.js';
import { lockedOn, missileVolley, Salvo, salvoMean } from './salvo-odds.js';

const LAUNCHER = ruleNumber('salvo-launcher');
const RACK = ruleNumber('salvo-rack');
const MAGAZINE = ruleNumber('magazine');
/** A magazine's or rack's Store. */
const STORE = systemField();

let launchers: number[] = [];

/** The mode is set once all markers are down, when the player can see how the point defence must be shared. */
function chooseLoads(): void {
  for (let index = 0; index < launchers.length; index++) {
    const salvo = launchers[index];
    if (state[salvo + Piece.Flying] === 0) continue;
    const aim = state[salvo + Launcher.Aim];
    const load = loadFor(salvo, (defenceDice(aim) / state[aim + SALVOS_INBOUND]) | 0);
    const volley = tables[load + Load.Volley];
    const mode = tables[volley + Volley.Mode];
    state[salvo + Launcher.Load] = load;
    state[salvo + Piece.Harm] = tables[volley + Volley.Mean];
    if (mode === 0) continue;
    counters[mode - 1]++;
    if (tracing()) note(`${nameOf(salvo)} uses ${nameOf(-mode)}.`);
  }
}

function nearestInReach(salvo: PieceAt): number {
  let nearest = 0;
  let least = 0x7fffffff;
  for (let enemy = firstEnemy(state[salvo + Piece.Ship]); enemy !== 0; enemy = state[enemy + Ship.Next]) {
    const gap = squared(state[enemy + Ship.X] - state[salvo + Piece.X], state[enemy + Ship.Y] - state[salvo + Piece.Y]);
    if (gap > squared(state[enemy + Ship.CloseReach], 0) || barred(enemy, Bar.BeingAttacked)) continue;
    if (!inPlainSight(enemy, state[salvo + Piece.X], state[salvo + Piece.Y])) continue;
    if (gap < least || (gap === least && enemy === state[salvo + Launcher.Aim])) {
      least = gap;
      nearest = enemy;
    }
  }
  return nearest;
}

function findTargets(): void {
  for (let index = 0; index < launchers.length; index++) {
    const salvo = launchers[index];
    if (state[salvo + Piece.Flying] === 0) continue;
    const target = (state[salvo + Piece.Target] = nearestInReach(salvo));
    if (target === 0) state[salvo + Piece.Flying] = 0;
    if (tracing())
      note(`${nameOf(salvo)} ${target === 0 ? 'finds no ship, and is lost' : `homes on ${nameOf(target)}`}.`);
  }
}

function strike(salvo: PieceAt, target: ShipAt): void {
  beginAttack(salvo);
  const load = state[salvo + Launcher.Load];
  const locked = lockedOn(d6(), tables[load + Load.LockOn] + state[salvo + Piece.LockOn]);
  const killed = state[salvo + Piece.Kills] + Salvo.Missiles - state[salvo + Piece.Strength];
  const hits = Math.max(0, locked - killed);
  if (tracing()) note(`${nameOf(salvo)} has ${plural(locked, 'missile')} locked on, less ${killed} shot down.`);
  if (hits === 0) return;
  const volley = tables[load + Load.Volley];
  const damage = rollDamage(volley, hits, target);
  if (tracing())
    note(`The salvo hits ${nameOf(target)} with ${plural(hits, 'missile')}, for ${damageIn(damage)} damage.`);
  land(volley, damage, target, state[state[salvo + Launcher.System] + System.Counter]);
}

function attack(): void {
  for (let index = 0; index < launchers.length; index++) {
    const salvo = launchers[index];
    if (state[salvo + Piece.Flying] === 0) continue;
    const target = state[salvo + Piece.Target];
    if (target !== 0 && state[target + Ship.Fighting] !== 0) strike(salvo, target);
    endAttack(salvo);
    state[salvo + Piece.Flying] = 0;
  }
}

function loseSalvos(system: SystemAt): void {
  const store = state[system + STORE];
  if (store === 0) return;
  state[store + Store.Salvos] = 0;
  writeOff(system);
  retireEmptyLaunchers(state[system + System.Ship]);
}

function addStore(build: Build, { at }: BuiltSystem, salvos: number, rule: number): number {
  const store = (state[at + STORE] = build.record(Store.Size));
  state[store + Store.System] = at;
  state[store + Store.Salvos] = salvos;
  state[store + Store.RuleNumber] = rule;
  return store;
}

/** For each amount of point defence, the fire mode that does most on average, unless the side forces one. */
function compileLoads(build: Build, { ship: { side }, plan }: BuiltSystem): number {
  const damage = plan.data!.damage as number | string;
  const { fireModes, policies } = build.plan.sides[side];
  const kinds = ['salvos', plan.name, ...plan.rules];
  const modes = fireModes.filter((mode) => mode['applies-to'].some((kind) => kinds.includes(kind)));
  const forced = modes.filter(({ id }) => policies[id] === 'always');
  const loadAt = (dice: number): number[] => {
    const { mode, mean } = (forced.length > 0 ? forced : [undefined, ...modes])
      .map((mode) => ({ mode, mean: salvoMean(damage, dice, build.plan.switches.rerolls, mode) }))
      .reduce((best, choice) => (choice.mean > best.mean + 1e-9 ? choice : best));
    const counter = mode ? build.counter('uses', side, mode.id) : -1;
    if (mode) names.set(-(counter + 1), mode.id.replaceAll('-', ' '));
    const volley = compileVolley(build, missileVolley(damage, mode), Trait.Particle, counter);
    return [Math.ceil(mean * Expected.Units), volley, mode?.modifier ?? 0];
  };
  return build.once(['salvo loads', side, damage, modes], () =>
    build.table(Array.from({ length: Salvo.MostDice + 1 }, (_, dice) => loadAt(dice)).flat()),
  );
}

function middleOf(arcs: number): number {
  const covered = arcNames(arcs);
  return (2 * ARC_NAMES.indexOf(covered[0]) + covered.length - 1) % Clock.Points;
}

function armShip(build: Build, ship: BuiltShip): void {
  const fitted = (id: string): BuiltSystem[] => ship.systems.filter(({ plan }) => plan.rules[0] === id);
  const [tubes, magazines] = [fitted('salvo-launcher'), fitted('magazine')];
  for (const magazine of magazines) addStore(build, magazine, Number(magazine.plan.data!.salvos), MAGAZINE);
  let link = ship.at + FIRST_LAUNCHER;
  [...tubes, ...fitted('salvo-rack')].forEach((mount, index) => {
    const isRack = index >= tubes.length;
    if (isRack) addStore(build, mount, 1, -1);
    const shares = Math.min(tubes.length, magazines.length);
    const feeds = (isRack ? [mount] : magazines.filter((_, number) => number % shares === index % shares))
      .map(({ at, plan }) => {
        const reach = Number(mount.plan.data![plan.data!.extended === true ? 'extended-range' : 'range']);
        return [state[at + STORE], reach * Inch.Units];
      })
      .sort((a, b) => a[1] - b[1]);
    const launcher = addPiece(build, ship, {
      kind: PieceKind.Salvo,
      name: `salvo ${index + 1}`,
      symbol: 'salvo',
      size: Launcher.Size,
      fullStrength: Salvo.Missiles,
    });
    state[launcher + Launcher.System] = mount.at;
    state[launcher + Launcher.RuleNumber] = isRack ? RACK : LAUNCHER;
    state[launcher + Launcher.Feeds] = build.table([...feeds.flat(), 0]);
    state[launcher + Launcher.Loads] = compileLoads(build, mount);
    state[launcher + Launcher.Bearing] = middleOf(mount.plan.arcs);
    state[link] = launcher;
    link = launcher + Launcher.NextOfShip;
    launchers.push(launcher);
  });
}

/** Launchers and racks share one set of hooks. */
export function installSalvos(build: Build): void {
  if (onOrdnanceLaunch.includes(launchSalvos)) return;
  installAiming(build);
  launchers = [];
  for (const ship of build.ships) armShip(build, ship);
  listen(onOrdnanceLaunch, launchSalvos);
  listen(onOrdnanceLaunch, chooseLoads);
  listen(onTargetAssignment, findTargets);
  listen(onOrdnanceAttack, attack);
  listen(onSystemLost, loseSalvos);
}
