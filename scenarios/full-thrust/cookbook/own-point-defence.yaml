# A PDS that kills more often, but one at a time.
game: full-thrust
weapons:
  flak: { extends: pds, die: [0, 0, 1, 1, 1, 1], rerolls: false }
designs:
  trial: { mass: 80, hull: 24, thrust: 4, systems: [{ type: beam, class: 2, count: 6 }, { type: flak, count: 4 }] }
fleets: { trial: { ships: { trial: 2 } }, enemy: { ships: { suffren: 2 } } }
engagements: [{ name: meeting, sides: [trial, enemy] }]
