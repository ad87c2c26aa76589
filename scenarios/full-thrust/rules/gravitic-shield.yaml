# Beam cruisers raise gravitic shields against torpedoes.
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
      - { type: beam, class: 2, arcs: [FP, F, FS], count: 3 }
      - { type: gravitic-shield, level: 1 }
  plain:
    mass: 80
    hull: 24
    thrust: 4
    firecons: 2
    systems:
      - { type: beam, class: 2, arcs: [FP, F, FS], count: 3 }
  raider:
    mass: 80
    hull: 24
    thrust: 4
    firecons: 2
    systems:
      - { type: pulse-torpedo, arcs: [FP, F, FS], count: 2 }

fleets:
  with: { ships: { fitted: 2 } }
  without: { ships: { plain: 2 } }
  enemy: { ships: { raider: 2 } }

engagements:
  - { name: with, sides: [with, enemy], movement: cinematic, range: 48, turns: 12 }
  - { name: without, sides: [without, enemy], movement: cinematic, range: 48, turns: 12 }
