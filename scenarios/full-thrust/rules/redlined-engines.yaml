# Torpedo ships with thrust 3 redline for a second point of turn.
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
  believers: { ships: { boat: 2 }, house-rules: { redlined-engines: auto } }
  doubters: { ships: { boat: 2 } }
  enemy: { ships: { boat: 2 } }
engagements:
  - { name: with, sides: [believers, enemy] }
  - { name: without, sides: [doubters, enemy] }
