# A coat that absorbs four points of damage, once.
game: full-thrust
defences:
  ablative-coat: { mass: 3, cost: 8, boxes: 4 }
designs:
  trial: { mass: 80, hull: 24, thrust: 4, systems: [{ type: beam, class: 2, count: 6 }, { type: ablative-coat, count: 2 }] }
fleets: { trial: { ships: { trial: 2 } }, enemy: { ships: { furious: 2 } } }
engagements: [{ name: meeting, sides: [trial, enemy] }]
