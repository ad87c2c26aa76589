# From 84 inches, fast groups strike a turn before standard ones.
game: full-thrust
fights: 20000

designs:
  trial:
    mass: 90
    hull: 24
    thrust: 4
    systems:
      - { type: fast-fighter, count: 3 }
      - { type: beam, class: 2, count: 2 }
      - { type: pds, count: 2 }
  control:
    mass: 90
    hull: 24
    thrust: 4
    systems:
      - { type: standard-fighter, count: 3 }
      - { type: beam, class: 2, count: 2 }
      - { type: pds, count: 2 }
  enemy:
    mass: 70
    hull: 26
    thrust: 4
    systems:
      - { type: beam, class: 2, count: 4 }
      - { type: pds, count: 3 }

fleets:
  trial: { ships: { trial: 1 } }
  control: { ships: { control: 1 } }
  enemy: { ships: { enemy: 2 } }

engagements:
  - { name: with, sides: [trial, enemy], range: 84, table: { length: 120, width: 48 }, velocity: 0, turns: 3 }
  - { name: without, sides: [control, enemy], range: 84, table: { length: 120, width: 48 }, velocity: 0, turns: 3 }
