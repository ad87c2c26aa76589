# A cruiser defends a planet against three, with and without a battery of twelve missiles on the ground.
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
    mass: 30
    hull: 6
    thrust: 0
    firecons: 0
    systems: [{ type: planetary-defence-missile, count: 12 }]

fleets:
  defended: { ships: { cruiser: 1, battery: 1 } }
  alone: { ships: { cruiser: 1 } }
  enemy: { ships: { cruiser: 3 } }

engagements:
  - { name: with, sides: [defended, enemy], range: 48, turns: 20, terrain: [{ type: planet }] }
  - { name: without, sides: [alone, enemy], range: 48, turns: 20, terrain: [{ type: planet }] }
