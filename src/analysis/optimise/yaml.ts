/** The fleets that were found, as a scenario that needs no other file, and that the searched one can include. */
import { Document, isSeq, visit } from 'yaml';
import type { Candidate, Market, NamedFleet } from '../../core/market.js';
import type { Patch } from '../../scenario/patch.js';
import type { Scenario } from '../../scenario/scenario.js';

/** Depths in a YAML document, where each key and each collection is a step. */
const IN_AN_ITEM = 6;
const IN_A_LINE = 9;

/** The scenario's own designs among these, with those that they extend. */
function ownDesigns(names: string[], designs: Record<string, Patch>): Patch {
  const needed = new Set(names.filter((name) => Object.hasOwn(designs, name)));
  for (const name of needed) {
    const parent = designs[name].extends;
    if (typeof parent === 'string' && Object.hasOwn(designs, parent)) needed.add(parent);
  }
  return Object.fromEntries(Object.entries(designs).filter(([name]) => needed.has(name)));
}

/** The first of `found` has an engagement with each opponent. */
export function yamlOf(
  { game, written, armoury }: Scenario,
  market: Market,
  found: Map<string, Candidate>,
  opponents: NamedFleet[],
): string {
  const designs = new Map<string, object>();
  const fleets = new Map<string, { ships: Patch }>();
  for (const [fleet, candidate] of found) {
    const renamed = (name: string): string => {
      if (!Object.hasOwn(candidate.designs, name)) return name;
      let own = `${fleet}-${name}`;
      while (armoury.designs.has(own)) own += '-new';
      designs.set(own, candidate.designs[name]);
      return own;
    };
    const ships = Object.entries(candidate.fleet.ships).map(([name, line]) => [renamed(name), line]);
    fleets.set(fleet, { ...candidate.fleet, ships: Object.fromEntries(ships) });
  }
  const [best] = found.keys();
  const engagements = opponents.map((opponent) => {
    const entry = (written.fleets as Record<string, Patch> | undefined)?.[opponent.name] ?? {};
    const enemy = `enemy-${opponent.name}`;
    const lines = market
      .squadrons(opponent)
      .map(({ design, count, doctrine, damage }) => [
        design,
        (doctrine ?? damage) ? { count, doctrine, damage } : count,
      ]);
    const keys = Object.entries(entry).filter(([key]) => Object.hasOwn(game.fleetKeys, key) && key !== 'skill');
    fleets.set(enemy, { ...Object.fromEntries(keys), ships: Object.fromEntries(lines) });
    return { name: `${best}-against-${opponent.name}`, sides: [best, enemy], ...market.table };
  });

  const named = [...fleets.values()].flatMap(({ ships }) => Object.keys(ships));
  const borrowed = ownDesigns(named, (written.designs ?? {}) as Record<string, Patch>);
  const copied = Object.keys(game.sections).filter((key) => !['designs', 'field'].includes(key) && written[key]);
  const copies = Object.keys(borrowed).length > 0 ? ['designs', ...copied] : copied;
  const all = { ...Object.fromEntries(designs), ...borrowed };
  const document = new Document(
    {
      game: game.id,
      title: 'The strongest fleets found',
      ...(copies.length > 0 && { copies }),
      fleets: Object.fromEntries(fleets),
      engagements,
      ...(Object.keys(all).length > 0 && { designs: all }),
      ...Object.fromEntries(copied.map((key) => [key, written[key]])),
    },
    { aliasDuplicateObjects: false },
  );
  visit(document, {
    // Whatever is inside a list's item or a fleet's line goes on one line.
    Collection(_, node, path) {
      node.flow = path.length >= (path.some(isSeq) ? IN_AN_ITEM : IN_A_LINE);
    },
  });
  return document.toString({ lineWidth: 0 });
}
