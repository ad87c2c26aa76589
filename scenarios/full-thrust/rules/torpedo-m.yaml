# Battlecruisers with two Torpedo/Ms each, against the same ships without.
game: full-thrust
title: The Torpedo/M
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
      - { type: torpedo-m, count: 2 }

fleets:
  armed: { ships: { armed: 2 } }
  plain: { ships: { plain: 2 } }
  enemy: { ships: { plain: 2 } }

engagements:
  - { name: with, sides: [armed, enemy] }
  - { name: without, sides: [plain, enemy] }
