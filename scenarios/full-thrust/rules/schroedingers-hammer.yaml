# Torpedo ships fly two plots every turn, and fire from the one that bears.
game: full-thrust
fights: 20000
designs:
  hammer:
    mass: 60
    hull: 18
    armour: 6
    thrust: 4
    ftl: true
    firecons: 2
    systems:
      - { type: pulse-torpedo, count: 3 }
      - { type: schroedingers-hammer }
  boat:
    mass: 60
    hull: 18
    armour: 6
    thrust: 4
    ftl: true
    firecons: 2
    systems:
      - { type: pulse-torpedo, count: 3 }
fleets:
  believers: { ships: { hammer: 2 }, house-rules: { schroedingers-hammer: always } }
  doubters: { ships: { boat: 2 } }
  enemy: { ships: { boat: 2 } }
engagements:
  - { name: with, sides: [believers, enemy] }
  - { name: without, sides: [doubters, enemy] }
