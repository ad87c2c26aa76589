# One box of the damage shield, written as effects.
game: full-thrust
defences:
  shield-box:
    mass: 2%
    cost: 3 per mass
    effects:
      - { when: turn start, do: { set: { spent: 0 } } }
      - when: being hit
        if: { spent: 0, incoming: 1+ }
        do: [{ absorb: 1 }, { set: { spent: 1 } }, { check: self }]
