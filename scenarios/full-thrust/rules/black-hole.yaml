# The first side comes in too fast to miss the hazard just ahead of it.
game: full-thrust
seed: 1
fights: 20000
title: A black hole
fleets:
  first: { ships: { furious: 3 } }
  enemy: { ships: { furious: 3 } }
engagements:
  - { name: with, sides: [first, enemy], velocity: 10, terrain: [{ type: black-hole, x: -20 }] }
  - { name: without, sides: [first, enemy], velocity: 10 }
