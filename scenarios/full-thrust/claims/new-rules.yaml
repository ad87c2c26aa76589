game: full-thrust
title: Claims in New Rules

claims:
  # The strongest weapon must hit harder than the book's hardest hitters. Per point, it must at least beat the beam.
  - id: torpedo-m-most-powerful
    expected: holds
    says: The Torpedo/M is probably the strongest weapon in the game
    source: New Rules, Torpedo/M Variant
    reading: per hit
    measure:
      gain:
        of: { damage: { type: torpedo-m, range: 3 } }
        over:
          greatest:
            - { salvo-damage: { pds: 0 } }
            - { damage: { type: missile, range: 3 } }
            - ratio:
                of: { damage: &k-gun { type: k-gun, class: 6, range: 3 } }
                over: { damage-chance: *k-gun }
    expect: { above: 0 }
    readings:
      - name: per point in moving fights, against class-2 beams
        measure: { edge: { type: torpedo-m, precision: 0.02 } }

  - id: torpedo-m-needs-two-dice
    expected: holds
    says: One die cannot shoot down a Torpedo/M, but more can
    source: New Rules, Torpedo/M Variant
    expect: { above: 0 }
    all:
      - { name: one die, measure: { torpedo-m-interception: { dice: 1 } }, expect: { equals: 0 } }
      - { name: two dice, measure: { torpedo-m-interception: { dice: 2 } } }
      - { name: six dice, measure: { torpedo-m-interception: { dice: 6 } } }

  - id: theuerdank-88-hits
    expected: holds
    says: Der Theuerdank has 88 hull boxes
    source: New Rules, Torpedo/M Variant
    measure: { design: { name: der-theuerdank, figure: hull } }
    expect: { equals: 88 }

  - id: marines-example
    expected: holds
    says: Marines who roll 26 against 12 take the ship
    source: New Rules, Marine Landing Crafts
    measure: { marines-take-ship: { marines: 26, defenders: 12 } }
    expect: { equals: 1 }

  - id: marines-soften-first
    expected: holds
    says: It pays to damage a ship before boarding it
    source: New Rules, Marine Landing Crafts
    expect: { above: 0 }
    all:
      - name: chance of capture gained from 48 boxes to 40
        measure: { difference: { of: &at-40 { capture-chance: { boxes: 40 } }, minus: { capture-chance: { boxes: 48 } } } }
      - name: chance of capture gained from 40 boxes to 32
        measure: { difference: { of: { capture-chance: { boxes: 32 } }, minus: *at-40 } }

  # The example says what each face of the d8 does in the first two spaces. If it follows the rule, the chance of
  # escape from each space is the mean, over those faces, of the chance from where they lead.
  - id: black-hole-example
    expected: holds
    says: At thrust 6, a ship in a black hole gets out on 1 to 5, and one space deeper moves ahead on 1 to 4
    source: New Rules, Black Hole
    reading: thrust 6
    expect: { above: 0, below: 1 }
    all:
      - name: escape is possible but not sure
        measure: &first { black-hole-escape-chance: { thrust: 6 } }
      - name: in the first space 5 faces free it, 1 holds and 2 lose ground
        measure:
          ratio:
            of: { sum: [5, *first, { product: [2, &second { black-hole-escape-chance: { thrust: 6, space: 2 } }] }] }
            over: *first
        expect: { equals: 8 }
      - name: in the second space 4 faces gain, 1 holds and 3 lose ground
        measure:
          ratio:
            of:
              sum:
                - { product: [4, *first] }
                - *second
                - { product: [3, { black-hole-escape-chance: { thrust: 6, space: 3 } }] }
            over: *second
        expect: { equals: 8 }
    readings:
      - { name: escape at thrust 4, measure: { black-hole-escape-chance: { thrust: 4 } } }
      - { name: escape at thrust 2, measure: { black-hole-escape-chance: { thrust: 2 } } }

  - id: abandoned-core-explodes
    expected: holds
    says: An abandoned ship's core always goes up in the end
    source: New Rules, Ejecting Your Core
    measure: { core-explosion-chance: { turns: 6 } }
    expect: { equals: 1 }
