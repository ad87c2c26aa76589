# Knife fighters jump past the long guns of the enemy.
game: full-thrust
fights: 20000
designs:
  knife:
    mass: 60
    hull: 15
    thrust: 6
    ftl: true
    firecons: 2
    systems:
      - { type: beam, class: 1, count: 12 }
  sniper:
    mass: 50
    hull: 12
    thrust: 2
    firecons: 2
    systems:
      - { type: beam, class: 4, count: 3 }
fleets:
  believers: { ships: { knife: 2 }, house-rules: { short-range-jump: auto } }
  doubters: { ships: { knife: 2 } }
  enemy: { ships: { sniper: 2 } }
engagements:
  - { name: with, sides: [believers, enemy], range: 48 }
  - { name: without, sides: [doubters, enemy], range: 48 }
