/** Lays out the groups and bays of a plan, and hooks them into the turn. */
import type { Build, BuiltShip, BuiltSystem } from '../../compile/build.js';
import { memo } from '../../compile/memo.js';
import { addPiece } from '../../compile/pieces.js';
import { compileKeyed, compileVolley, keyed, traitsOf, type Keyed } from '../../compile/weapons.js';
import type { SystemPlan } from '../../plan.js';
import { listen, onAfterMovement, onFighterMovement, onOrdersWritten, onOrdnanceAttack } from '../../resolver/hooks.js';
import { onPointDefence, onSystemLost, onTargetAssignment, Priority } from '../../resolver/hooks.js';
import { settings } from '../../resolver/per-plan.js';
import { Piece, PieceKind } from '../../resolver/pieces.js';
import { Inch, state } from '../../resolver/state.js';
import { Trait } from '../../resolver/volley.js';
import { loseBay, orderDecks } from './deck.js';
import { dogfightVolley, killVolley, scores, shipVolley, shipWeapon } from './dice.js';
import { fightDogfights } from './dogfight.js';
import { moveGroups, moveScreens } from './flight.js';
import { ON_A_SIX, TOUGHNESSES, type FighterForm } from './form.js';
import { BAY, Bay, DECK, Deck, Group, groups, rearm, ShipRow, Type, Wing, wings } from './group.js';
import { assignTargets, attackShips, MORALE } from './strike.js';

/** Rule numbers, by the id of a fighter type. */
type TypeNumbers = ReadonlyMap<string, number>;

export const formOf = ({ data }: SystemPlan): FighterForm | undefined => data?.form as FighterForm | undefined;

const keptVolleys = memo<Record<'atShips' | 'atFighters', Keyed[]>>(32);

function volleysOf(form: FighterForm, rerolls: boolean): ReturnType<typeof keptVolleys> {
  const atShips: Keyed[] = [];
  for (let modifier = -ShipRow.MostModifier; modifier <= ShipRow.MostModifier; modifier++) {
    for (let screens = 0; screens < ShipRow.ScreenLevels; screens++)
      atShips.push(keyed(shipVolley(form, screens, modifier, rerolls)));
  }
  const atFighters = [false, true].flatMap((spent) =>
    [false, true].flatMap((feinting) =>
      TOUGHNESSES.map((toughness) => keyed(dogfightVolley(form, spent, { toughness, feinting }, rerolls))),
    ),
  );
  return { atShips, atFighters };
}

function compileType(build: Build, form: FighterForm, rules: number[]): number {
  const { rerolls } = build.plan.switches;
  const traits = traitsOf(shipWeapon(form, 1)) | Trait.Fighters;
  const volleys = keptVolleys(JSON.stringify([form, rerolls]), () => volleysOf(form, rerolls));
  const atShips = volleys.atShips.map((volley) => compileKeyed(build, volley, traits));
  const atFighters = volleys.atFighters.map((volley) => compileKeyed(build, volley, 0));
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
  record[Type.Rules] = build.table([...rules, -1]);
  return build.table(record);
}

function addGroup(
  build: Build,
  { ship, plan }: BuiltSystem,
  form: FighterForm,
  number: number,
  types: TypeNumbers,
): number {
  const words = plan.data!.group as string;
  const spec = { kind: PieceKind.Fighters, symbol: 'fighters', size: Group.Size, fullStrength: form.size };
  const group = addPiece(build, ship, { ...spec, name: `${words} group ${number}` });
  state[group + Piece.Strength] = form.size;
  state[group + Piece.Toughness] = TOUGHNESSES.indexOf(form.toughness);
  state[group + Piece.Stealthy] = Number(form.stealthy);
  const rules = plan.rules.flatMap((id) => types.get(id) ?? []);
  state[group + Group.Type] = build.once([BAY, form, rules], () => compileType(build, form, rules));
  state[group + Group.EnemyWing] = wings[1 - ship.side];
  if (plan.menace) state[group + Group.Counter] = build.counter('damage', ship.side, plan.name);
  rearm(group);
  groups.push(group);
  return group;
}

/** Returns the ship's groups. */
function addDeck(build: Build, ship: BuiltShip, types: TypeNumbers): number[] {
  const deck = (state[ship.at + DECK] = build.record(Deck.Size));
  const bays = ship.systems.filter(({ plan }) => plan.rules.includes(BAY));
  state[deck + Deck.LandingRate] = Math.ceil(bays.length / 2);
  let link = deck + Deck.FirstBay;
  return bays.flatMap((system, index) => {
    const bay = (state[link] = build.record(Bay.Size));
    link = bay + Bay.Next;
    state[bay + Bay.System] = system.at;
    const form = formOf(system.plan);
    if (!form) return [];
    const group = (state[bay + Bay.Group] = addGroup(build, system, form, index + 1, types));
    state[bay + Bay.Planetary] = Number(form['planet-based']);
    state[group + Group.Bay] = bay;
    return [group];
  });
}

export function installFighters(build: Build, types: TypeNumbers): void {
  if (!build.systemsOf(BAY).some(({ plan }) => formOf(plan))) return;
  for (const side of [0, 1]) wings[side] = build.record(Wing.Size);
  const links = wings.map((wing) => wing + Wing.First);
  for (const ship of build.ships) {
    for (const group of addDeck(build, ship, types)) {
      state[links[ship.side]] = group;
      links[ship.side] = group + Group.NextInSide;
    }
  }
  settings[MORALE] = Number(build.plan.switches['fighter-morale']);

  // First, since a launch or recovery rewrites the order that other rules act on.
  listen(onOrdersWritten, orderDecks, Priority.First);
  listen(onFighterMovement, moveGroups);
  listen(onAfterMovement, moveScreens);
  listen(onTargetAssignment, assignTargets);
  listen(onPointDefence, fightDogfights);
  listen(onOrdnanceAttack, attackShips);
  listen(onSystemLost, loseBay);
}
