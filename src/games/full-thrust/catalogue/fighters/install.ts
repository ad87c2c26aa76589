/** Lays out the groups and bays of a plan, and hooks them into the turn. */
import type { Build, BuiltShip, BuiltSystem } from '../../compile/build.js';
import { addPiece } from '../../compile/pieces.js';
import { compileVolley, traitsOf } from '../../compile/weapons.js';
import type { SystemPlan } from '../../plan.js';
import * as hooks from '../../resolver/hooks.js';
import { onDefenceAssigned, onPieceDeclared, Piece, PieceKind } from '../../resolver/pieces.js';
import { Expected, Inch, state } from '../../resolver/state.js';
import { numberedRules } from '../../resolver/uses.js';
import { Trait } from '../../resolver/volley.js';
import { BEAM_FACES } from '../../weapons/weapon.js';
import { BAY } from './bay.js';
import { loseBay, orderDecks } from './deck.js';
import { dogfightVolley, killVolley, scores, shipVolley, shipWeapon } from './dice.js';
import { fightDogfights, intercept } from './dogfight.js';
import { considerFeint } from './feint.js';
import { moveGroups, moveScreens } from './flight.js';
import { ON_A_SIX, TOUGHNESSES, type FighterForm } from './form.js';
import { Bay, Group, groups, POST, Post, rearm, ShipRow, Type, Wing, wings } from './group.js';
import { burnOut } from './starburst.js';
import { assignTargets, attackShips, morale } from './strike.js';
import { TYPE_RULES } from './types.js';
import { listen, Priority } from '../../resolver/hooks.js';

/** The kills that pilots expect of a mount in one turn, by its rule. */
const FLAK = new Map([
  ['pds', 0.8],
  ['programmable-pds', 0.8],
  ['scattergun', 2],
]);
const FLAK_OF_A_GUN = 0.4;

const formOf = ({ data }: SystemPlan): FighterForm | undefined => data?.form as FighterForm | undefined;

function compileType(build: Build, form: FighterForm, rules: string[]): number {
  const { rerolls } = build.plan.switches;
  const traits = traitsOf(shipWeapon(form, 1)) | Trait.Fighters;
  const atShips: number[] = [];
  for (let modifier = -ShipRow.MostModifier; modifier <= ShipRow.MostModifier; modifier++) {
    for (let screens = 0; screens < ShipRow.ScreenLevels; screens++)
      atShips.push(compileVolley(build, shipVolley(form, screens, modifier, rerolls), traits));
  }
  const atFighters = [false, true].flatMap((spent) =>
    [false, true].flatMap((feinting) =>
      TOUGHNESSES.map((toughness) =>
        compileVolley(build, dogfightVolley(form, spent, { toughness, feinting }, rerolls), 0),
      ),
    ),
  );
  const record = new Int32Array(Type.Size);
  record[Type.Fighters] = form.size;
  record[Type.Move] = form.move * Inch.Units;
  record[Type.SecondaryMove] = form['secondary-move'] * Inch.Units;
  record[Type.Endurance] = form.endurance;
  record[Type.OneShot] = Number(form['one-shot']);
  record[Type.ForcesDogfight] = Number(form['forces-dogfight']);
  record[Type.Planetary] = Number(form['planet-based']);
  record[Type.Stealthy] = Number(form.stealthy);
  record[Type.Cover] = Number(!scores(form['ship-die']));
  record[Type.ShipVolleys] = build.table(atShips) + ShipRow.MostModifier * ShipRow.ScreenLevels;
  record[Type.DogfightVolleys] = build.table(atFighters);
  if (scores(form['missile-die'])) {
    record[Type.SalvoVolley] = compileVolley(build, killVolley(form['missile-die'], rerolls), 0);
    record[Type.MissileVolley] = compileVolley(build, killVolley(ON_A_SIX, false), 0);
  }
  const counted = rules.filter((id) => TYPE_RULES.includes(id));
  record[Type.Rules] = build.table([...counted.map((id) => numberedRules.indexOf(id)), -1]);
  return build.table(record);
}

function addGroup(build: Build, { ship, plan }: BuiltSystem, form: FighterForm, number: number): number {
  const words = plan.data!.group as string;
  const spec = { kind: PieceKind.Fighters, symbol: 'fighters', size: Group.Size, fullStrength: form.size };
  const group = addPiece(build, ship, { ...spec, name: `${words} group ${number}` });
  state[group + Piece.Strength] = form.size;
  state[group + Piece.Toughness] = TOUGHNESSES.indexOf(form.toughness);
  state[group + Piece.Stealthy] = Number(form.stealthy);
  state[group + Group.Type] = build.once([BAY, form, plan.rules], () => compileType(build, form, plan.rules));
  state[group + Group.EnemyWing] = wings[1 - ship.side];
  if (plan.menace) state[group + Group.Counter] = build.counter('damage', ship.side, plan.name);
  rearm(group);
  groups.push(group);
  return group;
}

/** Returns the ship's groups. */
function addPost(build: Build, ship: BuiltShip): number[] {
  const post = (state[ship.at + POST] = build.record(Post.Size));
  const mounts = ship.systems.flatMap(({ at, plan }) => {
    const kills = FLAK.get(plan.rules[0]) ?? (plan.data?.defends ? FLAK_OF_A_GUN : 0);
    return kills ? [at, Math.round(kills * Expected.Units)] : [];
  });
  state[post + Post.Mounts] = build.table([...mounts, 0]);
  const bays = ship.systems.filter(({ plan }) => plan.rules.includes(BAY));
  state[post + Post.LandingRate] = Math.ceil(bays.length / 2);
  let link = post + Post.FirstBay;
  return bays.flatMap((system, index) => {
    const bay = (state[link] = build.record(Bay.Size));
    link = bay + Bay.Next;
    state[bay + Bay.System] = system.at;
    const form = formOf(system.plan);
    if (!form) return [];
    const group = (state[bay + Bay.Group] = addGroup(build, system, form, index + 1));
    state[bay + Bay.Planetary] = Number(form['planet-based']);
    state[group + Group.Bay] = bay;
    return [group];
  });
}

export function installFighters(build: Build): void {
  if (!build.systemsOf(BAY).some(({ plan }) => formOf(plan))) return;
  for (const side of [0, 1]) wings[side] = build.record(Wing.Size);
  const links = [...wings].map((wing) => wing + Wing.First);
  for (const ship of build.ships) {
    for (const group of addPost(build, ship)) {
      state[links[ship.side]] = group;
      links[ship.side] = group + Group.NextInSide;
    }
    if (ship.systems.some(({ plan }) => plan.menace ?? (plan.rules.includes(BAY) && formOf(plan))))
      state[wings[1 - ship.side] + Wing.Threatened] = 1;
  }
  morale[0] = Number(build.plan.switches['fighter-morale']);
  burnOut[0] = compileVolley(build, killVolley(BEAM_FACES, build.plan.switches.rerolls), 0);

  // First, since a launch or recovery rewrites the order that other rules act on.
  listen(hooks.onOrdersWritten, orderDecks, Priority.First);
  listen(hooks.onFighterMovement, moveGroups);
  listen(hooks.onAfterMovement, moveScreens);
  listen(hooks.onTargetAssignment, assignTargets);
  listen(hooks.onPointDefence, fightDogfights);
  listen(onPieceDeclared, intercept);
  listen(onDefenceAssigned, considerFeint);
  listen(hooks.onOrdnanceAttack, attackShips);
  listen(hooks.onSystemLost, loseBay);
}
