# A lone battlecruiser with a MAD generator, against the same ship without.
game: full-thrust
title: The MAD generator
seed: 1
fights: 20000

designs:
  plain: &plain
    mass: 110
    hull: 33
    thrust: 4
    firecons: 2
    systems:
      - &beams { type: beam, class: 2, count: 5 }
      - &pds { type: pds, count: 3 }
  armed:
    <<: *plain
    systems:
      - *beams
      - *pds
      - { type: mad-generator, charges: 2 }

fleets:
  armed: { ships: { armed: 1 } }
  plain: { ships: { plain: 1 } }
  enemy: { ships: { plain: 1 } }

engagements:
  - { name: with, sides: [armed, enemy] }
  - { name: without, sides: [plain, enemy] }
