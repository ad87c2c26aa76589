# Twice the beams in the same mass.
game: full-thrust
title: Miniaturization
fights: 20000

designs:
  fitted: &hull
    mass: 64
    hull: 19
    thrust: 4
    firecons: 2
    systems:
      - &beams { type: beam, class: 2, count: 2 }
      - { type: beam, class: 2, miniaturization: true, count: 8 }
  plain:
    <<: *hull
    systems: [*beams, { type: beam, class: 2, count: 4 }]

fleets:
  with: { ships: { fitted: 2 } }
  without: { ships: { plain: 2 } }
  enemy: { ships: { furious: 2 } }

engagements:
  - { name: with, sides: [with, enemy] }
  - { name: without, sides: [without, enemy] }
