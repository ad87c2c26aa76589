# What the weapon adds to a lightly armed cruiser.
game: full-thrust
title: Stutter 6 torpedo
fights: 20000

designs:
  fitted: &hull
    mass: 64
    hull: 19
    thrust: 4
    firecons: 3
    systems:
      - &beams { type: beam, class: 2, count: 3 }
      - { type: stutter-6-torpedo, count: 2 }
  plain:
    <<: *hull
    systems: [*beams]

fleets:
  with: { ships: { fitted: 2 } }
  without: { ships: { plain: 2 } }
  enemy: { ships: { furious: 2 } }

engagements:
  - { name: with, sides: [with, enemy] }
  - { name: without, sides: [without, enemy] }
