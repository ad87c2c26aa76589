# Redlined engines, written as an optional effect.
game: full-thrust
defences:
  overdrive:
    mass: 0
    cost: 2
    effects:
      - when: turn start
        if: { range: over 30 }
        cost: { check: drive }
        do: { thrust: own.thrust / 3, on: ship }
