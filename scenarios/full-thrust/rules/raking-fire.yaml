# Raking pays only against level-2 screens.
game: full-thrust
title: Raking fire
fights: 20000

designs:
  fitted:
    mass: 64
    hull: 19
    thrust: 4
    firecons: 2
    systems:
      - { type: beam, class: 2, count: 9 }
  wall: { mass: 70, hull: 19, thrust: 4, screens: 2, firecons: 2, systems: [{ type: beam, class: 2, count: 6 }] }

fleets:
  with: { ships: { fitted: 2 }, house-rules: [raking-fire] }
  without: { ships: { fitted: 2 } }
  enemy: { ships: { wall: 2 } }

engagements:
  - { name: with, sides: [with, enemy] }
  - { name: without, sides: [without, enemy] }
