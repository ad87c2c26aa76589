# A field that stops each hit on a 5 or 6, and grows with the ship.
game: full-thrust
defences:
  ward: { mass: 5%, cost: 15, save: 5+ }
designs:
  trial: { mass: 80, hull: 24, thrust: 4, systems: [{ type: beam, class: 2, count: 6 }, ward] }
fleets: { trial: { ships: { trial: 2 } }, enemy: { ships: { furious: 2 } } }
engagements: [{ name: meeting, sides: [trial, enemy] }]
