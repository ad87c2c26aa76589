# The stronger side forced to gamble on one die.
game: full-thrust
title: Focused fire
fights: 20000

designs:
  fitted:
    mass: 64
    hull: 19
    thrust: 4
    firecons: 2
    systems:
      - { type: beam, class: 2, count: 11 }

fleets:
  with: { ships: { fitted: 2 }, house-rules: { focused-fire: always } }
  without: { ships: { fitted: 2 } }
  enemy: { ships: { furious: 2 } }

engagements:
  - { name: with, sides: [with, enemy] }
  - { name: without, sides: [without, enemy] }
