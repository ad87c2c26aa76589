# Two cruisers attack a ground battery, with and without its planet's atmosphere to shelter it.
game: full-thrust
fights: 20000

designs:
  cruiser:
    mass: 60
    hull: 18
    thrust: 4
    firecons: 2
    systems:
      - { type: beam, class: 2, arcs: [FP, F, FS], count: 3 }
      - { type: pds, count: 2 }
  battery:
    mass: 50
    hull: 24
    thrust: 0
    systems:
      - { type: planetary-defence-missile, count: 3 }
      - { type: beam, class: 2, arcs: all, count: 2 }

fleets:
  colony: { ships: { battery: 1 } }
  enemy: { ships: { cruiser: 2 } }

engagements:
  - { name: with, sides: [colony, enemy], range: 48, turns: 20, terrain: [{ type: planet }] }
  - { name: without, sides: [colony, enemy], range: 48, turns: 20, terrain: [{ type: planet, atmosphere: 0 }] }
