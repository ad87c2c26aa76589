# One of two firecons lets ships that are caught from behind fire back.
game: full-thrust
seed: 1
fights: 20000

designs:
  fitted:
    mass: 80
    hull: 24
    thrust: 2
    firecons: 1
    systems:
      - { type: beam, class: 3, arcs: all, count: 2 }
      - { type: grav-compensation-firecon }
  plain:
    mass: 80
    hull: 24
    thrust: 2
    firecons: 2
    systems:
      - { type: beam, class: 3, arcs: all, count: 2 }
  raider:
    mass: 80
    hull: 24
    thrust: 4
    firecons: 2
    systems:
      - { type: beam, class: 2, arcs: [FP, F, FS], count: 2 }

fleets:
  with: { ships: { fitted: 2 } }
  without: { ships: { plain: 2 } }
  enemy: { ships: { raider: 2 } }

engagements:
  - { name: with, sides: [with, enemy], movement: cinematic, range: 18, heading: [6, 0], turns: 12 }
  - { name: without, sides: [without, enemy], movement: cinematic, range: 18, heading: [6, 0], turns: 12 }
