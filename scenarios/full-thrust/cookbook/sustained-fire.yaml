# Sustained fire, written as an optional effect.
game: full-thrust
weapons:
  steady-beam:
    extends: beam
    class: 3
    effects:
      - { when: aiming, if: { streak: 1+ }, cost: { set: { strained: 1 } }, do: { rolls: 2, on: self } }
      - { when: shot, if: { strained: 1 }, do: [{ check: self }, { set: { strained: 0 } }] }
