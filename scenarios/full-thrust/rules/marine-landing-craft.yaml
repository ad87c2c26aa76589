# Two cruisers with four landing craft, and with the same four hulls empty.
game: full-thrust
seed: 1
fights: 20000
title: Marine landing craft
designs:
  lander: { mass: 10, hull: 3, thrust: 4, firecons: 0, systems: [{ type: marine-landing-craft }] }
  shuttle: { mass: 10, hull: 3, thrust: 4, firecons: 0 }
fleets:
  boarders: { ships: { furious: 2, lander: 4 } }
  shuttles: { ships: { furious: 2, shuttle: 4 } }
  enemy: { ships: { furious: 3 } }
engagements:
  - { name: with, sides: [boarders, enemy] }
  - { name: without, sides: [shuttles, enemy] }
