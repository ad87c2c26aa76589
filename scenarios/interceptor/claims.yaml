game: interceptor
title: Claims in the Interceptor errata
fights: 1000

fleets:
  guardian: { ships: { guardian: 1 } }
  lancea: { ships: { lancea: 1 } }
  verutum: { ships: { verutum: 1 } }
  cheetah: { ships: { cheetah: 1 } }
  space-gull: { ships: { space-gull: 1 } }
  spiculum: { ships: { spiculum: 1 } }
  penetrator: { ships: { penetrator: 1 } }
  pilum: { ships: { pilum: 1 } }
  martiobarbulus: { ships: { martiobarbulus: 1 } }
  avenger: { ships: { avenger: 1 } }
  gladius: { ships: { gladius: 1 } }
  fluttering-petal: { ships: { fluttering-petal: 1 } }
  cingulum: { ships: { cingulum: 1 } }
  pegasus: { ships: { pegasus: 1 } }
  missiles-first: { ships: { spiculum: 1 }, priority: missiles }
  lasers-first: { ships: { spiculum: 1 }, priority: guns }

engagements:
  - { name: missiles-or-lasers, sides: [missiles-first, lasers-first], spread: 10 }
  - { name: lancea-duel, sides: [lancea, guardian], spread: 10 }
  - { name: verutum-duel, sides: [verutum, lancea], spread: 10 }
  - { name: cheetah-duel, sides: [cheetah, verutum], spread: 10 }
  - { name: space-gull-duel, sides: [space-gull, cheetah], spread: 10 }
  - { name: spiculum-duel, sides: [spiculum, space-gull], spread: 10 }
  - { name: penetrator-duel, sides: [penetrator, spiculum], spread: 10 }
  - { name: pilum-duel, sides: [pilum, penetrator], spread: 10 }
  - { name: martiobarbulus-duel, sides: [martiobarbulus, pilum], spread: 10 }
  - { name: avenger-duel, sides: [avenger, martiobarbulus], spread: 10 }
  - { name: gladius-duel, sides: [gladius, avenger], spread: 10 }
  - { name: fluttering-petal-duel, sides: [fluttering-petal, gladius], spread: 10 }
  - { name: cingulum-duel, sides: [cingulum, fluttering-petal], spread: 10 }
  - { name: pegasus-duel, sides: [pegasus, cingulum], spread: 10 }

claims:
  - id: percentile-roll
    says: Two d10, with 00 read as 100, give every number from 1 to 100 the same chance
    source: Interceptor errata, rule book corrections
    all:
      - { name: the rarest, measure: { percentile: { chance: least } }, expect: { equals: 0.01 } }
      - { name: the commonest, measure: { percentile: { chance: greatest } }, expect: { equals: 0.01 } }

  - id: spiculum-five-attempts
    says: A Spiculum that gives up its lasers launches 1.903 of its three missiles in a turn, against 1.2
    source: Interceptor errata, Missile Lock-ons
    all:
      - name: five attempts
        measure: { launched: { type: sss, count: 3, range: 1, attempts: 5 } }
        expect: { about: 1.903, within: 0.0005 }
      - name: three attempts
        measure: { launched: { type: sss, count: 3, range: 1, attempts: 3 } }
        expect: { equals: 1.2 }

  - id: spiculum-attempts-beat-lasers
    says: Five lock-on attempts do more damage than three attempts and both lasers
    source: Interceptor errata, Missile Lock-ons (left open there)
    reading: one turn, head on at range 3 against shield 50
    measure:
      difference:
        of: { damage: { type: sss, count: 3, attempts: 5, range: 3, shield: 50, angle: front } }
        minus:
          sum:
            - { damage: { type: sss, count: 3, attempts: 3, range: 3, shield: 50, angle: front } }
            - { damage: { type: laser-7.5/4, count: 2, range: 3, shield: 50, angle: front } }
    expect: { above: 0 }
    readings:
      - name: a whole duel, in which the unfired missiles keep
        measure: { score: { engagement: missiles-or-lasers, side: missiles-first } }
        expect: { above: 0.5 }

  - id: interceptor-prices-track-worth
    says: The 14 corrected prices rank the ships by worth, so each scores at least 45% in a duel with the next cheaper
    source: Interceptor errata, Page 34 (implied, not stated)
    expected: fails
    all:
      - name: lancea against guardian
        measure: { score: { engagement: lancea-duel, side: lancea } }
        expect: { at-least: 0.45 }
      - name: verutum against lancea
        measure: { score: { engagement: verutum-duel, side: verutum } }
        expect: { at-least: 0.45 }
      - name: cheetah against verutum
        measure: { score: { engagement: cheetah-duel, side: cheetah } }
        expect: { at-least: 0.45 }
      - name: space-gull against cheetah
        measure: { score: { engagement: space-gull-duel, side: space-gull } }
        expect: { at-least: 0.45 }
      - name: spiculum against space-gull
        measure: { score: { engagement: spiculum-duel, side: spiculum } }
        expect: { at-least: 0.45 }
      - name: penetrator against spiculum
        measure: { score: { engagement: penetrator-duel, side: penetrator } }
        expect: { at-least: 0.45 }
      - name: pilum against penetrator
        measure: { score: { engagement: pilum-duel, side: pilum } }
        expect: { at-least: 0.45 }
      - name: martiobarbulus against pilum
        measure: { score: { engagement: martiobarbulus-duel, side: martiobarbulus } }
        expect: { at-least: 0.45 }
      - name: avenger against martiobarbulus
        measure: { score: { engagement: avenger-duel, side: avenger } }
        expect: { at-least: 0.45 }
      - name: gladius against avenger
        measure: { score: { engagement: gladius-duel, side: gladius } }
        expect: { at-least: 0.45 }
      - name: fluttering-petal against gladius
        measure: { score: { engagement: fluttering-petal-duel, side: fluttering-petal } }
        expect: { at-least: 0.45 }
      - name: cingulum against fluttering-petal
        measure: { score: { engagement: cingulum-duel, side: cingulum } }
        expect: { at-least: 0.45 }
      - name: pegasus against cingulum
        measure: { score: { engagement: pegasus-duel, side: pegasus } }
        expect: { at-least: 0.45 }

  - id: hell-round-turret
    says: A HELL round does 30 to the turret of a tank whose front shield is 70, whatever its other shields
    source: Interceptor errata, Centurion Corrections
    measure: { damage: { type: hell-round, face: turret, front: 70, side: 60, stern: 50 } }
    expect: { equals: 30 }
