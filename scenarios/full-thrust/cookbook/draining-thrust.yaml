# A gun whose hits slow their target.
game: full-thrust
weapons:
  drag-beam:
    mass: 3
    cost: 9
    damage: 1
    bands: [{ to: 18, hit: 4 }]
    effects:
      - { when: hit, do: { thrust: -1, on: target, turns: 2 } }
