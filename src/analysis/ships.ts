/** The designs and fleets that a scenario can name. */
import type { DesignRecord, FleetSheet } from '../core/game.js';
import { InputError } from '../core/input-error.js';
import { didYouMean } from '../core/problems.js';
import { loosely, respelt } from '../core/spelling.js';
import { quote } from '../core/validate.js';
import { builtInEntries } from '../scenario/built-in-fleets.js';
import { emptyScenario } from '../scenario/load.js';
import type { Patch } from '../scenario/patch.js';
import type { Scenario } from '../scenario/scenario.js';
import { currencyOf, type Costed } from './currency.js';
import { FORMAT_VERSION } from './results.js';

export interface FleetRecord {
  name: string;
  aliases: string[];
  /** Null for a scenario's own. */
  navy: string | null;
  budget: number | null;
  points: number;
  ships: (FleetSheet['ships'][number] & { doctrine?: string })[];
}

export interface ShipsResult extends Costed {
  formatVersion: number;
  game: string;
  designs: DesignRecord[];
  fleets: FleetRecord[];
}

function fleetRecords(given: Scenario): FleetRecord[] {
  const { game } = given;
  const builtIn = game.builtInFleets ?? new Map<string, never>();
  const added = builtInEntries(game, [...builtIn.keys()], given.written);
  const { armoury, written } = given.vary({ fleets: added, claims: [] });
  const entries = written.fleets as Record<string, { ships: Record<string, Patch | number> }>;
  return [...armoury.fleets].flatMap(([name, { points, ships, budget }]) => {
    const isBuiltIn =
      JSON.stringify(entries[name]) ===
      JSON.stringify(builtInEntries(game, [name], { designs: written.designs })[name]);
    const fleet = isBuiltIn ? builtIn.get(name) : undefined;
    // A built-in fleet that the scenario calls by an alias is listed once, under its name.
    if (isBuiltIn && !fleet) return [];
    const lines = ships.map((ship) => {
      const { doctrine } = Object(entries[name].ships[ship.design]) as { doctrine?: string };
      return { ...ship, ...(doctrine && { doctrine }) };
    });
    const aliases = fleet?.aliases ?? [];
    // A built-in fleet's budget is in the usual points system.
    const spendable = armoury.currency === undefined ? (fleet?.budget ?? budget) : budget;
    return { name, aliases, navy: fleet?.navy ?? null, budget: spendable ?? null, points, ships: lines };
  });
}

/** The built-in designs and fleets, with the scenario's own if one is given; or else only those called `name`. */
export async function listShips({ name, scenario }: { name?: string; scenario?: Scenario } = {}): Promise<ShipsResult> {
  const opened = scenario ?? (await emptyScenario());
  const { armoury, game } = opened;
  const designs = armoury.records();
  const fleets = fleetRecords(opened);
  const result = { formatVersion: FORMAT_VERSION, game: game.id, ...currencyOf(opened), designs, fleets };
  if (name === undefined) return result;

  const names = [
    ...new Set([...designs, ...fleets].map((one) => one.name).concat(fleets.flatMap((one) => one.aliases))),
  ];
  const meant = respelt(name, names);
  if (!names.includes(meant)) {
    const akin = names.filter((known) => loosely(known).includes(loosely(name)));
    const guess = didYouMean(name, akin.length > 0 ? akin : names);
    const advice = akin.length > 0 || guess.nearest ? String(guess) : '"shakedown ships" lists them.';
    throw new InputError(`There is no design or fleet ${quote(name)}. ${advice}`);
  }
  const named = fleets.filter((fleet) => fleet.name === meant);
  return {
    ...result,
    designs: designs.filter((design) => design.name === meant),
    fleets: named.length > 0 ? named : fleets.filter(({ aliases }) => aliases.includes(meant)),
  };
}
