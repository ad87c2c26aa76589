# Cruisers with two pulsers each, against a carrier and its escort. Without them they have only their beams.
game: full-thrust
title: Pulsers
seed: 1
fights: 20000

designs:
  plain: &plain
    mass: 70
    hull: 21
    thrust: 4
    firecons: 2
    systems:
      - &beams { type: beam, class: 2, count: 3 }
  armed:
    <<: *plain
    systems:
      - *beams
      - { type: pulser, arcs: all, setting: close }
      - { type: pulser, arcs: 3, setting: medium }
  carrier:
    <<: *plain
    systems:
      - *beams
      - { type: fighter-bay, fighters: standard }

fleets:
  armed: { ships: { armed: 2 } }
  plain: { ships: { plain: 2 } }
  enemy: { ships: { carrier: 1, plain: 1 } }

engagements:
  - { name: with, sides: [armed, enemy] }
  - { name: without, sides: [plain, enemy] }
