# Twelve boxes of armour in three layers, and the same twelve in one, against K-guns and torpedoes.
game: full-thrust
title: Shells
seed: 1
fights: 20000

designs:
  plain: &plain
    mass: 70
    hull: 14
    armour: 12
    thrust: 4
    firecons: 2
    systems:
      - &beams { type: beam, class: 2, count: 5 }
  layered:
    <<: *plain
    armour: 6
    systems:
      - *beams
      - { type: shell, layer: 2, count: 3 }
      - { type: shell, layer: 3, count: 3 }
  piercer:
    <<: *plain
    hull: 21
    armour: 0
    systems:
      - { type: k-gun, class: 3, count: 2 }
      - { type: pulse-torpedo }

fleets:
  layered: { ships: { layered: 2 } }
  plain: { ships: { plain: 2 } }
  enemy: { ships: { piercer: 2 } }

engagements:
  - { name: with, sides: [layered, enemy] }
  - { name: without, sides: [plain, enemy] }
