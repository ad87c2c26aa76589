# Superior sensors see through a stealth hull.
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
      - { type: sensors, grade: superior }
  plain:
    mass: 80
    hull: 24
    thrust: 4
    firecons: 2
    systems:
      - { type: beam, class: 3, arcs: [FP, F, FS], count: 2 }
  raider:
    mass: 80
    hull: 24
    thrust: 4
    firecons: 2
    systems:
      - { type: beam, class: 3, arcs: [FP, F, FS], count: 2 }
      - { type: stealth-hull, level: 2 }

fleets:
  with: { ships: { fitted: 2 } }
  without: { ships: { plain: 2 } }
  enemy: { ships: { raider: 2 } }

engagements:
  - { name: with, sides: [with, enemy], movement: cinematic, range: 48, turns: 12 }
  - { name: without, sides: [without, enemy], movement: cinematic, range: 48, turns: 12 }
