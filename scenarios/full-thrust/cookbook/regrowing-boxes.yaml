# A shield of six boxes that regains two a turn.
game: full-thrust
defences:
  bubble: { mass: 6, cost: 24, boxes: 6, regrows: 2 }
designs:
  trial: { mass: 80, hull: 24, thrust: 4, systems: [{ type: beam, class: 2, count: 6 }, bubble] }
fleets: { trial: { ships: { trial: 2 } }, enemy: { ships: { furious: 2 } } }
engagements: [{ name: meeting, sides: [trial, enemy] }]
