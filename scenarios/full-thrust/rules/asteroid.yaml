# Two asteroids lie between the fleets, and block some of their fire.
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
    terrain: [{ type: asteroid, x: -6, y: 3 }, { type: asteroid, x: 6, y: -3 }]
  - { name: without, sides: [first, enemy] }
