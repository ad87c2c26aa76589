// Five made-up guns at fair prices, for planting a bargain among. The optimise bench and its tests share them.

/** Each is so many class-2 beams in mass, cost and dice, so it is as fair as the yardstick is. */
const BEAMS = { 'gun-a': 2, 'gun-b': 4, 'gun-c': 2, 'gun-d': 3, 'gun-e': 1 };

/** The `bargain`, if one is named, has the dice of four times as many beams as it pays and finds room for. */
export function decoyScenario(bargain) {
  const guns = Object.entries(BEAMS).map(([name, beams]) => {
    const dice = beams * (name === bargain ? 4 : 1);
    const bands = `[{ to: 12, dice: ${2 * dice} }, { to: 24, dice: ${dice} }]`;
    return `  ${name}: { mass: ${2 * beams}, cost: ${6 * beams}, arcs: 3, bands: ${bands} }`;
  });
  return `game: full-thrust
weapons:
${guns.join('\n')}
designs:
  gunboat: { mass: 44, hull: 13, thrust: 4, ftl: true, firecons: 2, systems: [{ type: beam, class: 2, arcs: 3, count: 8 }] }
fleets:
  gunboats: { ships: { gunboat: 3 } }
field: { fleets: [gunboats] }
`;
}

/** Options for a small search. The book's own bargains are banned, and its beams are left as further decoys. */
export function onlyDecoys(scenario) {
  const ban = scenario.armoury.market({}).wares.filter((id) => !/^(gun-|beam-[123]$|pds$)/.test(id));
  return { points: scenario.armoury.fleets.get('gunboats').points, ban, fleets: 1, experts: false };
}
