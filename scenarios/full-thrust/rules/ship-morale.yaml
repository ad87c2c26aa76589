# The switch binds the whole file, so "without" puts the same guns on hulls of one box, which never make a threshold check.
game: full-thrust
seed: 1
fights: 20000
title: Ship morale
rules: { ship-morale: true }
designs:
  cruiser: { mass: 40, hull: 12, thrust: 4, firecons: 2, systems: [{ type: beam, class: 2, count: 4 }] }
  boat: { mass: 10, hull: 1, armour: 2, thrust: 4, systems: [{ type: beam, class: 2 }] }
fleets:
  cruisers: { ships: { cruiser: 2 } }
  boats: { ships: { boat: 8 } }
  enemy: { ships: { cruiser: 2 } }
engagements:
  - { name: with, sides: [cruisers, enemy] }
  - { name: without, sides: [boats, enemy] }
