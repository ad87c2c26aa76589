game: full-thrust
title: Claims about Full Thrust house rules

# The stutter torpedo's author does not say efficient in what. Damage per launcher is the reading that gives the
# quoted figures, so it decides; damage per mass and per point are its rivals. All three torpedoes hit on the same
# numbers, so the range does not matter.
#
# The source prints the pulse torpedo at a third of its book cost. "Per point" scales the stutter costs up to match;
# "at the printed cost" does not, and sets them against the book's pulse torpedo.
claims:
  - id: s3-efficiency
    says: S3 torpedoes are about 28% more efficient than pulse torpedoes
    source: New Israel rules, Stutter Torpedo
    reading: per launcher
    measure:
      gain:
        of: &s3 { damage: { type: stutter-3-torpedo, range: 6 } }
        over: &pulse { damage: { type: pulse-torpedo, range: 6 } }
    expect: { about: 0.28, within: 0.01 }
    readings:
      - name: per mass, with one arc
        measure:
          gain:
            of: { ratio: { of: *s3, over: { mass: { type: stutter-3-torpedo, arcs: 1 } } } }
            over: &pulse-per-mass { ratio: { of: *pulse, over: { mass: { type: pulse-torpedo, arcs: 1 } } } }
      - name: per mass, with three arcs
        measure:
          gain:
            of: { ratio: { of: *s3, over: { mass: { type: stutter-3-torpedo, arcs: 3 } } } }
            over: &wide-pulse-per-mass { ratio: { of: *pulse, over: { mass: { type: pulse-torpedo, arcs: 3 } } } }
      - name: per point
        measure: &s3-per-point
          gain:
            of: { ratio: { of: *s3, over: { cost: { type: stutter-3-torpedo, arcs: 1 } } } }
            over: &pulse-per-point { ratio: { of: *pulse, over: { cost: { type: pulse-torpedo, arcs: 1 } } } }
      - name: per point, at the printed cost
        measure: *s3-per-point
        rules: { stutter-3-torpedo: printed }

  - id: s6-efficiency
    says: S6 torpedoes are 72% more efficient than pulse torpedoes
    source: New Israel rules, Stutter Torpedo
    reading: per launcher
    measure:
      gain:
        of: &s6 { damage: { type: stutter-6-torpedo, range: 6 } }
        over: *pulse
    expect: { about: 0.72, within: 0.01 }
    readings:
      - name: per mass, with one arc
        measure:
          gain:
            of: { ratio: { of: *s6, over: { mass: { type: stutter-6-torpedo, arcs: 1 } } } }
            over: *pulse-per-mass
      - name: per mass, with three arcs
        measure:
          gain:
            of: { ratio: { of: *s6, over: { mass: { type: stutter-6-torpedo, arcs: 3 } } } }
            over: *wide-pulse-per-mass
      - name: per point
        measure: &s6-per-point
          gain:
            of: { ratio: { of: *s6, over: { cost: { type: stutter-6-torpedo, arcs: 1 } } } }
            over: *pulse-per-point
      - name: per point, at the printed cost
        measure: *s6-per-point
        rules: { stutter-6-torpedo: printed }
