# shakedown report scenarios/full-thrust/round-robin.yaml
game: full-thrust
title: Lances, beams, torpedoes and salvos on one hull
seed: 1
fights: 20000

report:
  prices: [] # A price takes longer than all the rest. Remove this line to have the lance priced.
  sweeps: [{ vary: 'weapons.lance.cost=1..13:3', equal-points: true }]
  matrix: true

weapons:
  lance: { mass: 4, cost: 15, arcs: 3, damage: 1d3+2, armour: half, bands: [{ to: 9, hit: 3 }, { to: 18, hit: 5 }] }

designs:
  lancer: &hull
    mass: 40
    hull: 12
    thrust: 4
    ftl: true
    firecons: 2
    systems: [{ type: lance, arcs: [FP, F, FS], count: 3 }, { type: pds, count: 2 }]
  gunship:
    <<: *hull
    systems: [{ type: beam, class: 2, arcs: [FP, F, FS], count: 6 }, { type: pds, count: 2 }]
  torpedo-boat:
    <<: *hull
    systems: [{ type: pulse-torpedo, arcs: [F], count: 3 }, { type: pds, count: 2 }]
  rocketeer:
    <<: *hull
    systems: [{ type: salvo-rack, arcs: [FP, F, FS], count: 2 }, { type: beam, class: 2, arcs: [FP, F, FS], count: 3 }]

fleets:
  lances: { ships: { lancer: 3 } }
  beams: { ships: { gunship: 3 } }
  torpedoes: { ships: { torpedo-boat: 3 } }
  salvos: { ships: { rocketeer: 3 } }

engagements:
  - { name: meeting, sides: [lances, beams], range: 48 }
