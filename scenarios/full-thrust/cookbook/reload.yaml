# A heavy gun that waits a turn between shots.
game: full-thrust
weapons:
  capacitor-lance: { mass: 5, cost: 18, reload: 1, damage: 3d6, bands: [{ to: 12, hit: 2 }, { to: 24, hit: 5 }] }
designs:
  trial: { mass: 80, hull: 24, thrust: 4, systems: [{ type: beam, class: 2, count: 6 }, { type: capacitor-lance, count: 2 }] }
fleets: { trial: { ships: { trial: 2 } }, enemy: { ships: { furious: 2 } } }
engagements: [{ name: meeting, sides: [trial, enemy] }]
