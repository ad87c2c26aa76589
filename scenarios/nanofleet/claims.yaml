game: nanofleet
title: Claims in NanoFleet Battles
fights: 8000

# The same ships but for their step in Fleet Movement and their delay, so that no invented cost or gun decides.
designs:
  as-cruiser: { size: 25, response: quick }
  as-capital: { size: 25, delay: 0 }
  delayed-capital: { size: 25, delay: 1 }

fleets:
  smaller: { ships: { as-cruiser: 3 } }
  larger: { ships: { as-capital: 3 } }
  delayed: { ships: { delayed-capital: 3 } }

engagements:
  - { name: classes, sides: [smaller, larger], turns: 30, victory: points }
  - { name: classes-delayed, sides: [smaller, delayed], turns: 30, victory: points }

claims:
  - id: scale-ratios
    says: Nanofig scale is a third of microfig scale, and about a tenth of minifig scale
    source: NanoFleet Battles, Nanofig Scale
    reading: lengths
    all:
      - name: against microfig
        measure: { ratio: { of: { scale: { to: nanofig } }, over: { scale: { to: microfig } } } }
        expect: { about: 0.3333, within: 0.001 }
      - { name: against minifig, measure: { scale: { to: nanofig } }, expect: { about: 0.1, within: 0.015 } }
    readings:
      - name: the printed area of a nanofig Dot is the square of its length
        measure:
          ratio:
            of: { product: [{ scale: { to: nanofig } }, { scale: { to: nanofig } }] }
            over: { scale: { to: nanofig, figure: area } }
        expect: { about: 1, within: 0.15 }

  - id: small-ships-react-faster
    says: Fleet Movement favours the smaller class, and Delayed Response widens the gap
    source: NanoFleet Battles, Fleet Movement
    all:
      - name: the smaller class wins
        measure: &plain { score: { engagement: classes, side: smaller } }
        expect: { above: 0.5 }
      - name: delay adds to its score
        measure: { difference: { of: { score: { engagement: classes-delayed, side: smaller } }, minus: *plain } }
        expect: { above: 0 }

  - id: compensation-lightens-delay
    says: Leadership Compensation keeps orders moving for longer
    source: NanoFleet Battles, Leadership Compensation
    reading: the chance of no delay through three Leaders, each replaced one time in four
    measure:
      gain:
        of: { order-delay: { chain: &early [0.75, 0.75, 0.75], within: 0, compensation: true } }
        over: { order-delay: { chain: *early, within: 0, compensation: false } }
    expect: { above: 0 }
    readings:
      - name: turns saved when three in four have been replaced
        measure:
          difference:
            of: { order-delay: { chain: &late [0.25, 0.25, 0.25], compensation: false } }
            minus: { order-delay: { chain: *late, compensation: true } }

  - id: equal-squads-can-fight
    says: Squad Warfare lets two equal squads of SpaceMen with gyro pistols hurt each other (implied, not stated)
    source: NanoFleet Battles, Squad Warfare
    measure: { kills: { type: gyro-pistol, count: 6, targets: 6, armour: 6 } }
    expect: { above: 0 }
    expected: fails
