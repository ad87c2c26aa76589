# Spare firecons each serve one heavy beam.
game: full-thrust
seed: 1
fights: 20000

designs:
  plain:
    mass: 80
    hull: 24
    thrust: 4
    firecons: 3
    systems:
      - { type: beam, class: 3, arcs: [FP, F, FS], count: 2 }

fleets:
  with: { ships: { plain: 2 }, house-rules: [dedicated-firecon] }
  without: { ships: { plain: 2 } }
  enemy: { ships: { plain: 2 } }

engagements:
  - { name: with, sides: [with, enemy], movement: cinematic, range: 48, turns: 12 }
  - { name: without, sides: [without, enemy], movement: cinematic, range: 48, turns: 12 }
