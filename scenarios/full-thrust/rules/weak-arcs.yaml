# Fore-arc class-3 beams, with and without class-2 side arcs.
game: full-thrust
title: Weak arcs
fights: 20000

designs:
  fitted: &hull
    mass: 64
    hull: 19
    thrust: 4
    firecons: 2
    systems:
      - &beams { type: beam, class: 2, count: 2 }
      - { type: beam, class: 3, weak-arcs: [FP, FS], count: 3 }
  plain:
    <<: *hull
    systems: [*beams, { type: beam, class: 3, count: 3 }]

fleets:
  with: { ships: { fitted: 2 } }
  without: { ships: { plain: 2 } }
  enemy: { ships: { ticonderoga: 5 } }

engagements:
  - { name: with, sides: [with, enemy] }
  - { name: without, sides: [without, enemy] }
