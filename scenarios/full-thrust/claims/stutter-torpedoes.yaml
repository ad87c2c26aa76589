game: full-thrust
title: Claims about stutter torpedoes
fights: 4000

# The stutter torpedo's author does not say efficient in what. Damage per launcher is the reading that gives the
# quoted figures, so it decides; damage per mass and per point are its rivals. All three torpedoes hit on the same
# numbers, so the range does not matter.
#
# The source prints the pulse torpedo at a third of its book cost. "Per point" scales the stutter costs up to match;
# "at the printed cost" does not, and sets them against the book's pulse torpedo.
#
# In fights, "more efficient" is only asked to mean better than the pulse torpedo: launcher for launcher on one hull,
# and point for point over the usual hosts, against the gauntlet's unarmoured swarm and its armoured capital ships.
designs:
  pulse-ship: &bare { mass: 64, hull: 20, thrust: 4, systems: [{ type: pulse-torpedo, count: 3 }] }
  s3-ship: { <<: *bare, systems: &s3s [{ type: stutter-3-torpedo, count: 3 }] }
  s6-ship: { <<: *bare, systems: &s6s [{ type: stutter-6-torpedo, count: 3 }] }
  armoured-pulse-ship: { <<: *bare, armour: 10 }
  armoured-s3-ship: { <<: *bare, armour: 10, systems: *s3s }
  armoured-s6-ship: { <<: *bare, armour: 10, systems: *s6s }

fleets:
  pulse: { ships: { pulse-ship: 3 } }
  s3: { ships: { s3-ship: 3 } }
  s6: { ships: { s6-ship: 3 } }
  armoured-pulse: { ships: { armoured-pulse-ship: 3 } }
  armoured-s3: { ships: { armoured-s3-ship: 3 } }
  armoured-s6: { ships: { armoured-s6-ship: 3 } }

engagements:
  - { name: s3-duel, sides: [s3, pulse] }
  - { name: s6-duel, sides: [s6, pulse] }
  - { name: armoured-s3-duel, sides: [armoured-s3, armoured-pulse] }
  - { name: armoured-s6-duel, sides: [armoured-s6, armoured-pulse] }

claims:
  - id: s3-efficiency
    expected: holds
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
      - name: per launcher in fights, without armour
        measure: { score: { engagement: s3-duel, side: first } }
        expect: { above: 0.5 }
      - name: per launcher in fights, with armour
        measure: { score: { engagement: armoured-s3-duel, side: first } }
        expect: { above: 0.5 }
      - name: per point in fights, without armour
        measure:
          edge: { type: stutter-3-torpedo, against: pulse-torpedo, opponents: [beam-swarm], precision: 0.02 }
        expect: { above: 0 }
      - name: per point in fights, with armour
        measure:
          edge: { type: stutter-3-torpedo, against: pulse-torpedo, opponents: [armoured], precision: 0.02 }
        expect: { above: 0 }

  - id: s6-efficiency
    expected: holds
    headline: true
    rule: stutter-6-torpedo
    note: >-
      Its author printed 10 points. The same table gives the pulse torpedo a third of its rulebook cost, so we keep the
      author's ratio between the two, and read the 10 as 30.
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
      - name: per launcher in fights, without armour
        measure: { score: { engagement: s6-duel, side: first } }
        expect: { above: 0.5 }
      - name: per launcher in fights, with armour
        measure: { score: { engagement: armoured-s6-duel, side: first } }
        expect: { above: 0.5 }
      - name: per point in fights, without armour
        measure:
          edge: { type: stutter-6-torpedo, against: pulse-torpedo, opponents: [beam-swarm], precision: 0.02 }
        expect: { above: 0 }
      - name: per point in fights, with armour
        measure:
          edge: { type: stutter-6-torpedo, against: pulse-torpedo, opponents: [armoured], precision: 0.02 }
        expect: { above: 0 }
