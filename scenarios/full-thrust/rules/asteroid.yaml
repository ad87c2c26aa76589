# The first side comes in fast with an asteroid just ahead of it, and another blocks fire in mid-table.
game: full-thrust
seed: 1
fights: 20000
title: Asteroids
fleets:
  first: { ships: { furious: 3 } }
  enemy: { ships: { furious: 3 } }
engagements:
  - name: with
    sides: [first, enemy]
    velocity: 12
    terrain: [{ type: asteroid, x: -19 }, { type: asteroid, x: 0, y: 4, radius: 3 }]
  - { name: without, sides: [first, enemy], velocity: 12 }
