# Slow torpedo boats burn extra thrust to come round first.
game: full-thrust
fights: 20000
designs:
  burner:
    mass: 30
    hull: 9
    thrust: 2
    firecons: 1
    systems:
      - { type: pulse-torpedo, count: 2 }
      - { type: afterburners, units: 12 }
  boat:
    mass: 30
    hull: 9
    thrust: 2
    firecons: 1
    systems:
      - { type: pulse-torpedo, count: 2 }
fleets:
  believers: { ships: { burner: 2 } }
  doubters: { ships: { boat: 2 } }
  enemy: { ships: { boat: 2 } }
engagements:
  - { name: with, sides: [believers, enemy] }
  - { name: without, sides: [doubters, enemy] }
