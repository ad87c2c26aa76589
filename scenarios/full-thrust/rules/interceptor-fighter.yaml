# Interceptors screen their ship from a carrier’s strike.
game: full-thrust
fights: 20000

designs:
  trial:
    mass: 90
    hull: 24
    thrust: 4
    systems:
      - { type: interceptor-fighter, count: 2 }
      - { type: beam, class: 2, count: 5 }
  control:
    mass: 90
    hull: 24
    thrust: 4
    systems:
      - { type: fighter-bay, count: 2 }
      - { type: beam, class: 2, count: 5 }
  enemy:
    mass: 90
    hull: 24
    thrust: 4
    systems:
      - { type: standard-fighter, count: 3 }
      - { type: beam, class: 2, count: 2 }
      - { type: pds, count: 2 }

fleets:
  trial: { ships: { trial: 1 } }
  control: { ships: { control: 1 } }
  enemy: { ships: { enemy: 1 } }

engagements:
  - { name: with, sides: [trial, enemy] }
  - { name: without, sides: [control, enemy] }
