# What the weapon adds to a lightly armed cruiser.
game: full-thrust
title: Meson flechette
fights: 20000

designs:
  fitted: &hull
    mass: 64
    hull: 19
    thrust: 4
    firecons: 3
    systems:
      - &beams { type: beam, class: 2, count: 3 }
      - { type: meson-flechette, arcs: 3, count: 2 }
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
