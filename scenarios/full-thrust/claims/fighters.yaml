game: full-thrust
title: Claims about fighters and point defence
fights: 4000

designs:
  programmed: &escort
    mass: 64
    hull: 19
    thrust: 4
    firecons: 2
    systems: [&guns { type: beam, class: 2, count: 4 }, { type: programmable-pds, count: 4 }]
  unprogrammed: { <<: *escort, systems: [*guns, { type: pds, count: 4 }] }
  misprogrammed: { <<: *escort, systems: [*guns, { type: programmable-pds, mode: fighter, count: 4 }] }
  raider:
    mass: 60
    hull: 15
    thrust: 4
    systems: [{ type: salvo-launcher, count: 2 }, { type: magazine, salvos: 4 }, { type: beam, class: 2, count: 2 }]
  picket:
    mass: 60
    hull: 18
    thrust: 4
    firecons: 3
    systems: [{ type: long-range-defence-firecon }, { type: beam, class: 2, count: 10 }, { type: pds, count: 3 }]

fleets:
  programmed: { ships: { programmed: 2 } }
  unprogrammed: { ships: { unprogrammed: 2 } }
  misprogrammed: { ships: { misprogrammed: 2 } }
  raiders: { ships: { raider: 2 } }

engagements:
  - { name: right-mode, sides: [programmed, raiders] }
  - { name: no-mode, sides: [unprogrammed, raiders] }
  - { name: wrong-mode, sides: [misprogrammed, raiders] }

claims:
  - id: stealth-fighter-equals-heavy
    expected: holds
    says: A stealth fighter is a heavy fighter by another name
    source: New Israel rules, Stealth Fighter
    reading: without the long-range firecon
    expect: { equals: 0 }
    all:
      - name: the same cost
        measure:
          difference:
            of: { cost: { type: stealth-fighter } }
            minus: &heavy-cost { cost: { type: heavy-fighter } }
      - name: the same damage in 1 turn against 8 PDS
        measure:
          difference:
            of: { fighter-damage: { fighters: stealth, pds: 8, turns: 1 } }
            minus: { fighter-damage: { fighters: heavy, pds: 8, turns: 1 } }
      - name: the same damage in 6 turns against 3 PDS
        measure:
          difference:
            of: { fighter-damage: { fighters: stealth, pds: 3, turns: 6 } }
            minus: { fighter-damage: { fighters: heavy, pds: 3, turns: 6 } }
    readings:
      - name: the same cost with the long-range firecon
        measure:
          difference:
            of: { cost: { type: stealth-fighter, lrdfc: true } }
            minus: *heavy-cost

  # One group attacks an unscreened ship that never loses its PDS. The rivals show where the advantage flips.
  - id: agile-better-in-long-fights
    expected: holds
    says: Agile fighters do more damage than standard ones over 6 turns against a large PDS array
    source: New Israel rules, Agile Fighter
    reading: 6 turns, 8 PDS
    measure:
      gain:
        of: { fighter-damage: { fighters: agile, pds: 8, turns: 6 } }
        over: { fighter-damage: { fighters: standard, pds: 8, turns: 6 } }
    expect: { above: 0 }
    readings:
      - name: 6 turns, 6 PDS
        measure:
          gain:
            of: { fighter-damage: { fighters: agile, pds: 6, turns: 6 } }
            over: { fighter-damage: { fighters: standard, pds: 6, turns: 6 } }
      - name: 6 turns, 4 PDS
        measure:
          gain:
            of: { fighter-damage: { fighters: agile, pds: 4, turns: 6 } }
            over: { fighter-damage: { fighters: standard, pds: 4, turns: 6 } }
      - name: 6 turns, 3 PDS
        measure:
          gain:
            of: { fighter-damage: { fighters: agile, pds: 3, turns: 6 } }
            over: { fighter-damage: { fighters: standard, pds: 3, turns: 6 } }

  - id: agile-worse-in-short-fights
    expected: holds
    says: Agile fighters do less damage over a short time, or against a small PDS array
    source: New Israel rules, Agile Fighter
    reading: 1 turn against 4 PDS, and 6 turns against 2
    expect: { below: 0 }
    all:
      - name: 1 turn, 4 PDS
        measure:
          gain:
            of: { fighter-damage: { fighters: agile, pds: 4, turns: 1 } }
            over: { fighter-damage: { fighters: standard, pds: 4, turns: 1 } }
      - name: 6 turns, 2 PDS
        measure:
          gain:
            of: { fighter-damage: { fighters: agile, pds: 2, turns: 6 } }
            over: { fighter-damage: { fighters: standard, pds: 2, turns: 6 } }
    readings:
      - name: 1 turn, 6 PDS
        measure:
          gain:
            of: { fighter-damage: { fighters: agile, pds: 6, turns: 1 } }
            over: { fighter-damage: { fighters: standard, pds: 6, turns: 1 } }
      - name: 1 turn, 7 PDS
        measure:
          gain:
            of: { fighter-damage: { fighters: agile, pds: 7, turns: 1 } }
            over: { fighter-damage: { fighters: standard, pds: 7, turns: 1 } }
      - name: 1 turn, 8 PDS
        measure:
          gain:
            of: { fighter-damage: { fighters: agile, pds: 8, turns: 1 } }
            over: { fighter-damage: { fighters: standard, pds: 8, turns: 1 } }
      - name: 3 turns, 4 PDS
        measure:
          gain:
            of: { fighter-damage: { fighters: agile, pds: 4, turns: 3 } }
            over: { fighter-damage: { fighters: standard, pds: 4, turns: 3 } }
      - name: 4 turns, 4 PDS
        measure:
          gain:
            of: { fighter-damage: { fighters: agile, pds: 4, turns: 4 } }
            over: { fighter-damage: { fighters: standard, pds: 4, turns: 4 } }
      - name: 5 turns, 4 PDS
        measure:
          gain:
            of: { fighter-damage: { fighters: agile, pds: 4, turns: 5 } }
            over: { fighter-damage: { fighters: standard, pds: 4, turns: 5 } }

  # Each surcharge is a group's fair price, with standard fighters as the yardstick, less a standard group's cost.
  # Fair means within 20%, as it does for any price.
  - id: stealth-fighter-prices
    expected: fails
    says: Stealth is worth 14 points a group against long-range firecons, and level 2 is worth 36
    source: New Israel rules, Stealth Fighter
    reading: both prices
    all:
      - name: level 1, against long-range firecons
        measure:
          difference:
            of:
              price: { type: stealth-fighter, options: { lrdfc: true }, against: standard-fighter, opponents: [picket] }
            minus: &standard-cost { cost: { type: standard-fighter } }
        expect: { about: 14, within: 2.8 }
      - name: level 2
        measure:
          difference:
            of: { price: { type: stealth-fighter, options: { level: 2 }, against: standard-fighter, precision: 0.015 } }
            minus: *standard-cost
        expect: { about: 36, within: 7.2 }
    readings:
      # Carrier against carrier is too often a draw or timeout for a price to be trusted.
      - name: level 2, against every opponent but carriers
        measure:
          difference:
            of:
              price:
                type: stealth-fighter
                options: { level: 2 }
                against: standard-fighter
                opponents: [beam-swarm, screened, armoured, torpedo, missile]
                precision: 0.015
            minus: *standard-cost
        expect: { about: 36, within: 7.2 }

  # "Severe" is 10 points of score in one matchup: twice what still counts as an even fight.
  - id: pds-modes-severe
    expected: fails
    says: Choosing PDS modes beforehand can swing a one-off game badly
    source: New Israel rules, Programmable PDS Modes
    reading: the right mode against standard PDS
    measure:
      difference:
        of: &right { score: { engagement: right-mode, side: first } }
        minus: { score: { engagement: no-mode, side: first } }
    expect: { at-least: 0.1 }
    readings:
      - name: the right mode against the wrong one
        measure: { difference: { of: *right, minus: { score: { engagement: wrong-mode, side: first } } } }

  - id: pds-modes-fair-at-5
    expected: fails
    says: 5 points per mass is a fair price for PDS whose mode is chosen beforehand
    source: New Israel rules, Programmable PDS Modes
    measure: { price: { type: programmable-pds, against: pds } }
    expect: { about: 5, within: 1 }

  - id: long-range-firecon-as-adfc
    expected: holds
    says: A long-range defence firecon has the mass and cost of an ADFC
    source: New Israel rules, Long Range Defense FireCon
    expect: { equals: 0 }
    all:
      - name: mass
        measure:
          difference:
            of: { mass: { type: long-range-defence-firecon } }
            minus: { mass: { type: adfc } }
      - name: cost
        measure:
          difference:
            of: { cost: { type: long-range-defence-firecon } }
            minus: { cost: { type: adfc } }
