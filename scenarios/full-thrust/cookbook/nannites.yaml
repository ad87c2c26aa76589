# The nannite torpedo, written as effects.
game: full-thrust
weapons:
  spore-torpedo:
    extends: pulse-torpedo
    damage: 0
    effects:
      - { when: hit, do: { set: { strain: 1d6 } } }
      - when: hit
        if: { strain: 2 to 3 }
        do:
          - { damage: 1, on: target, turns: all }
          - { damage: 1, on: target, turns: all, after: 1, armour: ignore }
          - { damage: 1, on: target, turns: all, after: 2 }
      - when: hit
        if: { strain: 4 to 5 }
        do:
          - { damage: 1, on: target }
          - { damage: 2, on: target, turns: all, armour: half }
          - { damage: 1, on: target, turns: all, after: 1 }
      - when: hit
        if: { strain: 6 }
        do:
          - { damage: 2, on: target, armour: half }
          - { damage: 3, on: target, turns: all, armour: half }
