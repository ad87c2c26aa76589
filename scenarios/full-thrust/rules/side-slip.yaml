# Torpedo boats made to step sideways every turn, keeping their bows on the enemy.
game: full-thrust
fights: 20000
designs:
  boat:
    mass: 50
    hull: 15
    thrust: 6
    firecons: 2
    systems:
      - { type: pulse-torpedo, count: 3 }
fleets:
  believers: { ships: { boat: 2 }, house-rules: { side-slip: always } }
  doubters: { ships: { boat: 2 } }
  enemy: { ships: { boat: 2 } }
engagements:
  - { name: with, sides: [believers, enemy] }
  - { name: without, sides: [doubters, enemy] }
