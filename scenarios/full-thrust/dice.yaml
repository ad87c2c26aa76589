# Guns whose rolls are more than a sum of dice. Their masses and costs are made up.
game: full-thrust
weapons:
  doubler: { mass: 4, cost: 12, damage: 1d6x2, bands: [{ to: 12, hit: 4 }] }
  scatter-gun: { mass: 4, cost: 12, bands: [{ to: 12, dice: 1d6 }] }
  tidal-gun: { mass: 4, cost: 14, damage: target.mass / 25, bands: [{ to: 18, hit: 4 }] }
  fading-lance: { mass: 4, cost: 14, shots: 1d2, damage: 2d6kh1 + 1d6! - range / 3, bands: [{ to: 24, hit: 5 }] }
designs:
  testbed:
    mass: 80
    hull: 24
    thrust: 4
    firecons: 2
    systems: [doubler, scatter-gun, tidal-gun, fading-lance, { type: salvo-rack, damage: 1d6/2+1d3 }]
fleets:
  trial: { ships: { testbed: 2 } }
  book: { ships: { furious: 2 } }
engagements:
  - { name: meeting, sides: [trial, book] }
