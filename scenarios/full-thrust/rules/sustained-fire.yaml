# Heavy beams stay on target, one of them with the circuitry.
game: full-thrust
seed: 1
fights: 20000

designs:
  fitted:
    mass: 80
    hull: 24
    thrust: 4
    firecons: 3
    systems:
      - { type: beam, class: 3, arcs: [FP, F, FS] }
      - { type: beam, class: 3, arcs: [FP, F, FS], sustained-fire: true }
  plain:
    mass: 80
    hull: 24
    thrust: 4
    firecons: 3
    systems:
      - { type: beam, class: 3, arcs: [FP, F, FS], count: 2 }

fleets:
  with: { ships: { fitted: 2 }, house-rules: [sustained-fire] }
  without: { ships: { plain: 2 } }
  enemy: { ships: { plain: 2 } }

engagements:
  - { name: with, sides: [with, enemy], movement: cinematic, range: 48, turns: 12 }
  - { name: without, sides: [without, enemy], movement: cinematic, range: 48, turns: 12 }
