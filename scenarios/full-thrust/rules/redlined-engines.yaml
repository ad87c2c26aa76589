# Torpedo ships with thrust 3 redline every turn, and pay for it in drives. Under `auto` they seldom do.
game: full-thrust
fights: 20000
designs:
  boat:
    mass: 50
    hull: 15
    thrust: 3
    firecons: 2
    systems:
      - { type: pulse-torpedo, count: 3 }
fleets:
  believers: { ships: { boat: 2 }, house-rules: { redlined-engines: always } }
  doubters: { ships: { boat: 2 } }
  enemy: { ships: { boat: 2 } }
engagements:
  - { name: with, sides: [believers, enemy] }
  - { name: without, sides: [doubters, enemy] }
