# A gun that must rest after its third shot running.
game: full-thrust
weapons:
  repeater:
    mass: 4
    cost: 14
    bands: [{ to: 18, dice: 4 }]
    effects:
      - { when: shot, do: { add: { heat: 2 } } }
      - { when: shot, if: { heat: 4+ }, do: [{ disable: self, turns: 1 }, { set: { heat: 0 } }] }
      - { when: turn end, do: { add: { heat: -1 } } }
