# A placed blast made up from keys. To give one a name, write it under weapons with extends: blast.
game: full-thrust
title: A blast weapon of your own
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
      - { type: blast, radius: 4, damage: 1d6+1, reload: 1, ammo: 3, point-defence: missile }

fleets:
  armed: { ships: { armed: 2 } }
  plain: { ships: { plain: 2 } }
  enemy: { ships: { plain: 2 } }

engagements:
  - { name: with, sides: [armed, enemy] }
  - { name: without, sides: [plain, enemy] }
