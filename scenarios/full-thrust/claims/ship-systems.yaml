game: full-thrust
title: Claims about the New Israel ship systems
fights: 4000

designs:
  flechette-ship: &cruiser
    mass: 44
    hull: 20
    thrust: 4
    systems: [{ type: meson-flechette, arcs: 3, count: 2 }]
  beam-ship: { <<: *cruiser, systems: [{ type: beam, class: 2, arcs: 3, count: 6 }] }
  # 333 missiles are 1,998 points. The batteries' own mass and hull boxes come on top.
  missile-battery:
    mass: 247
    hull: 25
    thrust: 0
    firecons: 0
    systems: [{ type: planetary-defence-missile, count: 111 }]

fleets:
  flechettes: { ships: { flechette-ship: 3 } }
  beams: { ships: { beam-ship: 3 } }
  colony: { ships: { missile-battery: 3 } }
  task-force: { ships: { furious: 27 } }
  cruisers: { ships: { furious: 3 } }

engagements:
  - { name: flechette-duel, sides: [flechettes, beams] }
  - &assault
    name: assault
    sides: [task-force, colony]
    range: 64
    turns: 30
    victory: destruction
    terrain: [{ type: planet, side: second }]
  - { <<: *assault, name: growing-assault, sides: [cruisers, colony] }

claims:
  - id: flechette-equals-three-beams
    expected: holds
    says: A three-arc meson flechette has the cost and power of three class-2 beams
    source: New Israel rules, Meson Flechette
    reading: on paper
    expect: { equals: 0 }
    all:
      - name: the same cost
        measure:
          difference:
            of: { cost: { type: meson-flechette, arcs: 3 } }
            minus: { cost: { type: beam, class: 2, arcs: 3, count: 3 } }
      - name: the same damage at 12 inches
        measure:
          difference:
            of: { damage: { type: meson-flechette, range: 12 } }
            minus: { damage: { type: beam, class: 2, count: 3, range: 12 } }
      - name: the same damage at 24 inches
        measure:
          difference:
            of: { damage: { type: meson-flechette, range: 24 } }
            minus: { damage: { type: beam, class: 2, count: 3, range: 24 } }
    readings:
      - name: in fights
        measure: { score: { engagement: flechette-duel, side: flechettes } }
        expect: { between: [0.45, 0.55] }

  - id: weak-arc-costs
    expected: holds
    says: The three worked mounts come to mass 12 and 36 points, 10 and 30, and 5 and 15
    source: New Israel rules, Weak Arcs
    all:
      - name: mass of a class 4 with three arcs
        measure: { mass: { type: beam, class: 4, arcs: 3 } }
        expect: { equals: 12 }
      - name: cost of a class 4 with three arcs
        measure: { cost: { type: beam, class: 4, arcs: 3 } }
        expect: { equals: 36 }
      - name: mass of a class 4 with two weak arcs
        measure: { mass: { type: beam, class: 4, arcs: [F], weak-arcs: [FP, FS] } }
        expect: { equals: 10 }
      - name: cost of a class 4 with two weak arcs
        measure: { cost: { type: beam, class: 4, arcs: [F], weak-arcs: [FP, FS] } }
        expect: { equals: 30 }
      - name: mass of a class 3 with two weak arcs
        measure: { mass: { type: beam, class: 3, arcs: [F], weak-arcs: [FP, FS] } }
        expect: { equals: 5 }
      - name: cost of a class 3 with two weak arcs
        measure: { cost: { type: beam, class: 3, arcs: [F], weak-arcs: [FP, FS] } }
        expect: { equals: 15 }

  - id: raking-beats-screens
    expected: holds
    says: A raking die is likelier than a plain one to damage a screened ship
    source: New Israel rules, Raking Fire
    reading: chance of damage
    expect: { above: 0 }
    all:
      - name: chance against screen 1
        measure:
          difference:
            of: { damage-chance: { type: beam, class: 1, range: 6, screens: 1, mode: raking-fire } }
            minus: { damage-chance: { type: beam, class: 1, range: 6, screens: 1 } }
      - name: chance against screen 2
        measure:
          difference:
            of: { damage-chance: { type: beam, class: 1, range: 6, screens: 2, mode: raking-fire } }
            minus: { damage-chance: { type: beam, class: 1, range: 6, screens: 2 } }
    readings:
      - name: mean damage against screen 1
        measure:
          difference:
            of: { damage: { type: beam, class: 1, range: 6, screens: 1, mode: raking-fire } }
            minus: { damage: { type: beam, class: 1, range: 6, screens: 1 } }
      - name: mean damage against screen 2
        measure:
          difference:
            of: { damage: { type: beam, class: 1, range: 6, screens: 2, mode: raking-fire } }
            minus: { damage: { type: beam, class: 1, range: 6, screens: 2 } }

  # The discount makes up for the wear if it leaves a ship's worth per point within 5 points of the lasting hull's.
  - id: stealth-degrading-compensated
    expected: holds
    says: 2 points per mass in place of 3 makes up for a stealth hull that wears off
    source: New Israel rules, Stealth Hull
    reading: as good a buy as the lasting hull
    measure:
      difference:
        of: &degrading { edge: { type: stealth-hull, rules: { stealth-hull: degrading } } }
        minus: { edge: { type: stealth-hull } }
    expect: { about: 0, within: 0.05 }
    readings:
      - { name: as good a buy as class-2 beams, measure: *degrading }

  # "All but impenetrable": cruisers worth three times the missiles (5,913 points) win at most 1 fight in 20.
  # The rival finds the budget that gets an even fight, and asks that it be at least three times the missiles'.
  - id: planetary-missiles-impenetrable
    expected: holds
    says: Under 2,000 points of planetary defence missiles are all but impenetrable
    source: New Israel rules, Planetary Defense Missile
    fights: 200
    reading: against three times the points
    measure: { win-rate: { engagement: assault, side: task-force } }
    expect: { at-most: 0.05 }
    readings:
      - name: the budget for an even fight
        measure: { even-budget: { engagement: growing-assault, side: cruisers, up-to: 31 } }
        expect: { at-least: 6000 }

  - id: lidar-much-better
    expected: untestable
    says: The Targeting Lidar is much better than a dedicated firecon
    source: New Israel rules, Dedicated FireCon
    untestable: The rules name the Targeting Lidar but never define it

  - id: nannite-torpedo-as-pulse
    expected: holds
    says: A nannite torpedo has the mass and cost of a pulse torpedo
    source: New Israel rules, Nannite Torpedo
    expect: { equals: 0 }
    all:
      - name: mass
        measure:
          difference:
            of: { mass: { type: nannite-torpedo, arcs: 3 } }
            minus: { mass: { type: pulse-torpedo, arcs: 3 } }
      - name: cost
        measure:
          difference:
            of: { cost: { type: nannite-torpedo, arcs: 3 } }
            minus: { cost: { type: pulse-torpedo, arcs: 3 } }
