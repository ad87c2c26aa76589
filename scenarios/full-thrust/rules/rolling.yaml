# Ships with all their guns to starboard, caught with the enemy close to port, roll to bring them to bear.
game: full-thrust
fights: 20000
designs:
  lopsided:
    mass: 50
    hull: 15
    thrust: 4
    firecons: 2
    systems:
      - { type: beam, class: 3, arcs: [FS, AS], count: 3 }
  cruiser:
    mass: 50
    hull: 15
    thrust: 4
    firecons: 2
    systems:
      - { type: beam, class: 2, count: 4 }
      - { type: beam, class: 1, count: 2 }
fleets:
  believers: { ships: { lopsided: 2 }, house-rules: { rolling: auto } }
  doubters: { ships: { lopsided: 2 } }
  enemy: { ships: { cruiser: 2 } }
engagements:
  - { name: with, sides: [believers, enemy], range: 18, heading: [3, 0] }
  - { name: without, sides: [doubters, enemy], range: 18, heading: [3, 0] }
