# Groups burn all their endurance on one attack against heavy point defence.
game: full-thrust
fights: 20000

designs:
  trial:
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
      - { type: pds, count: 8 }

fleets:
  trial: { ships: { trial: 1 }, house-rules: [starburst-attack] }
  control: { ships: { trial: 1 } }
  enemy: { ships: { enemy: 1 } }

engagements:
  - { name: with, sides: [trial, enemy] }
  - { name: without, sides: [control, enemy] }
