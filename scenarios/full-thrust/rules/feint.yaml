# Attack groups that meet interceptors break off, and come again.
game: full-thrust
fights: 20000

designs:
  striker:
    mass: 90
    hull: 24
    thrust: 4
    systems:
      - { type: attack-fighter, count: 4 }
      - { type: beam, class: 2, count: 2 }
  guard:
    mass: 130
    hull: 50
    thrust: 4
    systems:
      - { type: interceptor-fighter }
      - { type: beam, class: 2, count: 12 }
      - { type: pds, count: 4 }

fleets:
  trial: { ships: { striker: 1 }, house-rules: [feint] }
  control: { ships: { striker: 1 } }
  enemy: { ships: { guard: 1 } }

engagements:
  - { name: with, sides: [trial, enemy] }
  - { name: without, sides: [control, enemy] }
