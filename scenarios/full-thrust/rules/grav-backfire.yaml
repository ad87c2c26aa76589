# Ships with large drives and few guns blast whatever gets behind them.
game: full-thrust
fights: 20000
designs:
  tug:
    mass: 100
    hull: 25
    thrust: 8
    firecons: 1
    systems:
      - { type: beam, class: 2, count: 3 }
  cruiser:
    mass: 70
    hull: 20
    thrust: 6
    firecons: 2
    systems:
      - { type: beam, class: 2, count: 5 }
fleets:
  believers: { ships: { tug: 2 }, house-rules: { grav-backfire: auto } }
  doubters: { ships: { tug: 2 } }
  enemy: { ships: { cruiser: 2 } }
engagements:
  - { name: with, sides: [believers, enemy] }
  - { name: without, sides: [doubters, enemy] }
