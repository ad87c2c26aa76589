# Plating that takes 1 off each missile’s damage.
game: full-thrust
defences:
  blast-plating: { mass: 4%, cost: 3 per mass, reduce: 1, against: ordnance }
designs:
  trial: { mass: 80, hull: 24, thrust: 4, systems: [{ type: beam, class: 2, count: 6 }, blast-plating] }
fleets: { trial: { ships: { trial: 2 } }, enemy: { ships: { suffren: 2 } } }
engagements: [{ name: meeting, sides: [trial, enemy] }]
