# The ship’s own armour grows back by a box a turn.
game: full-thrust
defences:
  regen-armour: { mass: 1, cost: 4, regrows: 1 }
designs:
  trial: { mass: 80, hull: 24, armour: 6, thrust: 4, systems: [{ type: beam, class: 2, count: 6 }, regen-armour] }
fleets: { trial: { ships: { trial: 2 } }, enemy: { ships: { furious: 2 } } }
engagements: [{ name: meeting, sides: [trial, enemy] }]
