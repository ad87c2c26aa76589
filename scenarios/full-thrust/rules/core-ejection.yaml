# Crews that eject every damaged core, and crews that stay to repair it.
game: full-thrust
seed: 1
fights: 20000
title: Ejecting the core
rules: { core-systems: true }
fleets:
  ejecting: { ships: { furious: 3 }, house-rules: { core-ejection: always } }
  staying: { ships: { furious: 3 } }
  enemy: { ships: { furious: 3 } }
engagements:
  - { name: with, sides: [ejecting, enemy] }
  - { name: without, sides: [staying, enemy] }
