game: krazy-ivan
title: Claims about Krazy Ivan torpedoes
fights: 10000

fleets:
  pinging: { ships: { attack-submarine: 1 }, sonar: active }
  listening: { ships: { attack-submarine: 1 }, sonar: passive }

engagements:
  - { name: sonar duel, sides: [pinging, listening] }

claims:
  - id: torpedo-example-35
    says: An AP torpedo at long range, on active sonar, against stealth 20 has a 35% chance, so a 23 locks on
    source: Krazy Ivan, Example
    reading: no turns in the water, as the example has it
    measure: { lock-chance: { type: ap-torpedo, range: 30, stealth: 20, active: true, turns: 0 } }
    expect: { equals: 0.35 }
    readings:
      - name: with the turns that the run takes
        measure: { lock-chance: { type: ap-torpedo, range: 30, stealth: 20, active: true } }

  - id: he-weak-against-armour
    says: HE torpedoes are worse against armour
    source: Krazy Ivan, HE Torpedo
    reading: a hit does less than an AP hit against armour 2
    measure: &he-less-ap
      difference:
        of: { hit-damage: { type: he-torpedo, armour: 2 } }
        minus: { hit-damage: { type: ap-torpedo, armour: 2 } }
    expect: { below: 0 }
    readings:
      - { name: armour as a threshold, rules: { armour: threshold } }
      - name: against armour 1
        measure: &thin
          difference:
            of: { hit-damage: { type: he-torpedo, armour: 1 } }
            minus: { hit-damage: { type: ap-torpedo, armour: 1 } }
      - { name: against armour 1 with halves rounded up, measure: *thin, rules: { halved-armour: up } }

  - id: he-suits-installations
    says: HE torpedoes suit seabed installations
    source: Krazy Ivan, HE Torpedo
    reading: a hit does more than an AP hit against no armour
    measure:
      difference:
        of: { hit-damage: { type: he-torpedo } }
        minus: { hit-damage: { type: ap-torpedo } }
    expect: { above: 0 }
    readings:
      - { name: if installations have armour 2, measure: *he-less-ap }

  - id: subroc-accurate-and-deadly
    says: The SUBROC is accurate and deadly, taken as no worse than an AP torpedo
    source: Krazy Ivan, SUBROC (which compares it only with older SUBROCs)
    expected: fails
    all:
      - name: accurate at 12 inches
        measure:
          difference:
            of: { lock-chance: { type: subroc, range: 12, turns: 0 } }
            minus: { lock-chance: { type: ap-torpedo, range: 12, turns: 0 } }
        expect: { at-least: 0 }
      - name: deadly against no armour
        measure:
          difference:
            of: { hit-damage: { type: subroc } }
            minus: { hit-damage: { type: ap-torpedo } }
        expect: { at-least: 0 }

  - id: rocket-torpedo-very-fast
    says: The rocket propelled torpedo is very fast
    source: Krazy Ivan, Rocket Propelled Torpedo
    untestable: The page gives no torpedo a speed.
    expected: untestable

  - id: active-sonar-pays
    says: A boat on active sonar beats its twin on passive sonar
    source: Krazy Ivan, Torpedo Firing Modifiers (implied, not stated)
    measure: { score: { engagement: sonar duel, side: pinging } }
    expect: { above: 0.5 }
