# Nimble ships spend their spare thrust on spoiling the aim of heavy batteries.
game: full-thrust
fights: 20000
designs:
  dancer:
    mass: 60
    hull: 15
    thrust: 8
    firecons: 2
    systems:
      - { type: beam, class: 2, count: 7 }
  gunship:
    mass: 50
    hull: 15
    thrust: 4
    firecons: 2
    systems:
      - { type: beam, class: 2, count: 8 }
fleets:
  believers: { ships: { dancer: 2 }, house-rules: { evasive-maneuvers: auto } }
  doubters: { ships: { dancer: 2 } }
  enemy: { ships: { gunship: 2 } }
engagements:
  - { name: with, sides: [believers, enemy] }
  - { name: without, sides: [doubters, enemy] }
