# A level-1 stealth system, written as an effect.
game: full-thrust
defences:
  blur-field:
    mass: 5%
    cost: 9 per mass
    effects:
      - { when: targeted, do: { bands: -25%, on: target } }
