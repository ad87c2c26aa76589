# A base beats off a raider with planet-based fighters, and with only its beam.
game: full-thrust
fights: 20000

designs:
  airfield:
    mass: 40
    hull: 24
    thrust: 0
    systems:
      - { type: planet-based-fighters, count: 2 }
      - { type: beam, class: 2, arcs: all }
  fort:
    mass: 40
    hull: 24
    thrust: 0
    systems:
      - { type: beam, class: 2, arcs: all }
  raider:
    mass: 70
    hull: 26
    thrust: 4
    systems:
      - { type: beam, class: 2, count: 6 }
      - { type: pds, count: 2 }

fleets:
  trial: { ships: { airfield: 1 } }
  control: { ships: { fort: 1 } }
  enemy: { ships: { raider: 1 } }

engagements:
  - { name: with, sides: [trial, enemy], terrain: [planet] }
  - { name: without, sides: [control, enemy], terrain: [planet] }
