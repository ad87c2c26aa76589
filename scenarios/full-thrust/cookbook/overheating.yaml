# A gun that knocks itself out on a double 1.
game: full-thrust
weapons:
  flare-cannon:
    mass: 4
    cost: 14
    bands: [{ to: 12, dice: 5 }, { to: 24, dice: 3 }]
    effects:
      - { when: double 1, do: { disable: self } }
