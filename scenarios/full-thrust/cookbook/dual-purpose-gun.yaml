# A gun that may fire at fighters and missiles in place of ships.
game: full-thrust
weapons:
  dual-gun: { mass: 3, cost: 12, arcs: 3, point-defence: true, bands: [{ to: 12, dice: 3 }] }
designs:
  trial: { mass: 80, hull: 24, thrust: 4, systems: [{ type: beam, class: 2, count: 6 }, { type: dual-gun, count: 3 }] }
fleets: { trial: { ships: { trial: 2 } }, enemy: { ships: { suffren: 2 } } }
engagements: [{ name: meeting, sides: [trial, enemy] }]
