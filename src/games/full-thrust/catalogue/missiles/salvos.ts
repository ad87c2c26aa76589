/** Salvos in the fight: their records, and what a marker does once the ships have moved. */
import { d6 } from '../../../../core/dice.js';
import { note, tracing } from '../../../../core/trace.js';
import type { Build, BuiltShip, BuiltSystem } from '../../compile/build.js';
import { addPiece } from '../../compile/pieces.js';
import { compileVolley } from '../../compile/weapons.js';
import { writeOff } from '../../resolver/damage.js';
import { squared } from '../../resolver/geometry.js';
import { listen, onOrdnanceAttack, onSystemLost, onTargetAssignment } from '../../resolver/hooks.js';
import { nameOf, names, plural } from '../../resolver/narration.js';
import { beginAttack, endAttack, Piece, PieceKind } from '../../resolver/pieces.js';
import { barred, firstEnemy } from '../../resolver/ships.js';
import { narrateMiss, narrateShot } from '../../resolver/shot-narration.js';
import { Bar, Inch, Ship, state, System, systemField, tables, type PieceAt } from '../../resolver/state.js';
import type { ShipAt, SystemAt } from '../../resolver/state.js';
import { ruleNumber } from '../../resolver/uses.js';
import { damageIn, land, rollDamage, Trait } from '../../resolver/volley.js';
import { inPlainSight } from '../../services/sight.js';
import type { FireMode, Roll } from '../../weapons/weapon.js';
import type { Mechanics } from '../rule.js';
import { FIRST_LAUNCHER, Launcher, launchers, Load, Magazine, retireEmptyLaunchers } from './salvo-launch.js';
import { lockedOn, missileVolley, Salvo } from './salvo-odds.js';
import { installSalvoRadius, salvoRadius } from './salvo-radius.js';

const LAUNCHER = ruleNumber('salvo-launcher');
const RACK = ruleNumber('salvo-rack');
const MAGAZINE = ruleNumber('magazine');
/** A magazine's or rack's Magazine record. */
const AMMUNITION = systemField();

function nearestInReach(salvo: PieceAt): number {
  let nearest = 0;
  let least = 0x7fffffff;
  for (let enemy = firstEnemy(state[salvo + Piece.Ship]); enemy !== 0; enemy = state[enemy + Ship.Next]) {
    const gap = squared(state[enemy + Ship.X] - state[salvo + Piece.X], state[enemy + Ship.Y] - state[salvo + Piece.Y]);
    if (gap > squared(salvoRadius(enemy), 0) || barred(enemy, Bar.BeingAttacked)) continue;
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
      note(
        `${nameOf(salvo)} ${target === 0 ? 'finds no ship, and is lost' : `homes on ${nameOf(target)}`}.`,
        target !== 0,
      );
  }
}

function strike(salvo: PieceAt, target: ShipAt): void {
  beginAttack(salvo);
  const load = state[salvo + Launcher.Load];
  const locked = lockedOn(d6(), tables[load + Load.LockOn] + state[salvo + Piece.LockOn]);
  const killed = state[salvo + Piece.Kills] + Salvo.Missiles - state[salvo + Piece.Strength];
  const hits = Math.max(0, locked - killed);
  if (tracing()) note(`${nameOf(salvo)} has ${plural(locked, 'missile')} locked on, less ${killed} shot down.`);
  const counter = state[state[salvo + Launcher.System] + System.Counter];
  if (tracing()) (hits === 0 ? narrateMiss : narrateShot)('ordnance', state[salvo + Piece.Ship], target, counter);
  if (hits === 0) return;
  const volley = tables[load + Load.Volley];
  const damage = rollDamage(volley, hits, target);
  if (tracing())
    note(`The salvo hits ${nameOf(target)} with ${plural(hits, 'missile')}, for ${damageIn(damage)} damage.`);
  land(volley, damage, target, counter);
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
  const magazine = state[system + AMMUNITION];
  if (magazine === 0) return;
  state[magazine + Magazine.Salvos] = 0;
  writeOff(system);
  retireEmptyLaunchers(state[system + System.Ship]);
}

function addMagazine(build: Build, { at }: BuiltSystem, salvos: number, rule: number): number {
  const magazine = (state[at + AMMUNITION] = build.record(Magazine.Size));
  state[magazine + Magazine.System] = at;
  state[magazine + Magazine.Salvos] = salvos;
  state[magazine + Magazine.RuleNumber] = rule;
  return magazine;
}

/** The fire modes that the mount's side may use with it. */
export function modesOf(build: Build, { ship, plan }: BuiltSystem): FireMode[] {
  const kinds = ['salvos', plan.name, ...plan.rules];
  return build.plan.sides[ship.side].fireModes.filter((mode) => mode['applies-to'].some((to) => kinds.includes(to)));
}

function compileLoads(build: Build, mount: BuiltSystem): number {
  const damage = mount.plan.data!.damage as Roll;
  const modes = modesOf(build, mount);
  const loadOf = (mode?: FireMode): number[] => {
    const counter = mode ? build.counter('uses', mount.ship.side, mode.id) : -1;
    if (mode) names.set(-(counter + 1), mode.id.replaceAll('-', ' '));
    return [compileVolley(build, missileVolley(damage, mode), Trait.Particle, counter), mode?.modifier ?? 0];
  };
  return build.once(['salvo loads', mount.ship.side, damage, modes], () =>
    build.table([undefined, ...modes].flatMap(loadOf)),
  );
}

function armShip(build: Build, ship: BuiltShip): void {
  const fitted = (id: string): BuiltSystem[] => ship.systems.filter(({ plan }) => plan.rules[0] === id);
  const [tubes, magazines] = [fitted('salvo-launcher'), fitted('magazine')];
  for (const magazine of magazines) addMagazine(build, magazine, Number(magazine.plan.data!.salvos), MAGAZINE);
  let link = ship.at + FIRST_LAUNCHER;
  [...tubes, ...fitted('salvo-rack')].forEach((mount, index) => {
    const isRack = index >= tubes.length;
    if (isRack) addMagazine(build, mount, 1, -1);
    const shares = Math.min(tubes.length, magazines.length);
    const feeds = (isRack ? [mount] : magazines.filter((_, number) => number % shares === index % shares))
      .map(({ at, plan }) => {
        const reach = Number(mount.plan.data![plan.data!.extended === true ? 'extended-range' : 'range']);
        return [state[at + AMMUNITION], reach * Inch.Units];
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
    state[link] = launcher;
    link = launcher + Launcher.NextOfShip;
    launchers.push(launcher);
  });
}

export const salvos: Mechanics = {
  install(build) {
    for (const ship of build.ships) armShip(build, ship);
    installSalvoRadius(build);
    listen(onTargetAssignment, findTargets);
    listen(onOrdnanceAttack, attack);
    listen(onSystemLost, loseSalvos);
  },
};
