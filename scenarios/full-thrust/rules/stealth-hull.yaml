# A stealth hull shortens the range bands of enemy beams.
game: full-thrust
seed: 1
fights: 20000

designs:
  fitted:
    mass: 80
    hull: 24
    thrust: 4
    firecons: 2
    systems:
      - { type: beam, class: 3, arcs: [FP, F, FS], count: 2 }
      - { type: stealth-hull, level: 2 }
  plain:
    mass: 80
    hull: 24
    thrust: 4
    firecons: 2
    systems:
      - { type: beam, class: 3, arcs: [FP, F, FS], count: 2 }

fleets:
  with: { ships: { fitted: 2 } }
  without: { ships: { plain: 2 } }
  enemy: { ships: { plain: 2 } }

engagements:
  - { name: with, sides: [with, enemy], movement: cinematic, range: 48, turns: 12 }
  - { name: without, sides: [without, enemy], movement: cinematic, range: 48, turns: 12 }
