# Torpedoes that always spread. Left to choose, pilots spread only long shots.
game: full-thrust
title: Spread
fights: 20000

designs:
  fitted:
    mass: 64
    hull: 19
    thrust: 4
    firecons: 2
    systems:
      - { type: beam, class: 2, count: 2 }
      - { type: pulse-torpedo, count: 3 }

fleets:
  with: { ships: { fitted: 2 }, house-rules: { spread: always } }
  without: { ships: { fitted: 2 } }
  enemy: { ships: { furious: 2 } }

engagements:
  - { name: with, sides: [with, enemy] }
  - { name: without, sides: [without, enemy] }
