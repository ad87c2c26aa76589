# Cruisers with close-range pulsers must cross the range of class-3 beams. With shrouds they hide on the way in.
game: full-thrust
title: Vapour shrouds
seed: 1
fights: 20000

designs:
  plain: &plain
    mass: 70
    hull: 21
    thrust: 4
    firecons: 2
    systems:
      - &pulsers { type: pulser, arcs: 3, setting: close, count: 2 }
  shrouded:
    <<: *plain
    systems:
      - *pulsers
      - { type: vapour-shroud }
  gunship:
    <<: *plain
    systems:
      - { type: beam, class: 3, arcs: 3, count: 3 }

fleets:
  shrouded: { ships: { shrouded: 2 } }
  plain: { ships: { plain: 2 } }
  enemy: { ships: { gunship: 2 } }

engagements:
  - { name: with, sides: [shrouded, enemy] }
  - { name: without, sides: [plain, enemy] }
