# Ships with torpedoes on both beams corkscrew every turn, and lose more to the -1 than they gain.
game: full-thrust
fights: 20000
designs:
  broadsider:
    mass: 70
    hull: 18
    thrust: 6
    firecons: 2
    systems:
      - { type: pulse-torpedo, arcs: [FS, AS], count: 2 }
      - { type: pulse-torpedo, arcs: [AP, FP], count: 2 }
  cruiser:
    mass: 50
    hull: 15
    thrust: 1
    firecons: 2
    systems:
      - { type: beam, class: 2, count: 10 }
      - { type: beam, class: 1, count: 2 }
fleets:
  believers: { ships: { broadsider: 2 }, doctrine: broadside, house-rules: { corkscrew: always } }
  doubters: { ships: { broadsider: 2 }, doctrine: broadside }
  enemy: { ships: { cruiser: 2 } }
engagements:
  - { name: with, sides: [believers, enemy] }
  - { name: without, sides: [doubters, enemy] }
