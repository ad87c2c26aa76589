# A gun that starts empty, and charges for two turns before each shot.
game: full-thrust
weapons:
  siege-beam: { mass: 6, cost: 20, charge: 2, bands: [{ to: 18, dice: 10 }, { to: 36, dice: 5 }] }
designs:
  trial: { mass: 80, hull: 24, thrust: 4, systems: [{ type: beam, class: 2, count: 6 }, { type: siege-beam, count: 2 }] }
fleets: { trial: { ships: { trial: 2 } }, enemy: { ships: { furious: 2 } } }
engagements: [{ name: meeting, sides: [trial, enemy] }]
