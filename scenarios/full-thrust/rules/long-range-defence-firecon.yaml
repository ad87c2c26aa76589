# Beams that can also fire at More Thrust missiles on their way in.
game: full-thrust
title: Long range defence firecon
fights: 20000

designs:
  fitted: &hull
    mass: 64
    hull: 19
    thrust: 4
    firecons: 3
    systems:
      - &beams { type: beam, class: 2, count: 7 }
      - { type: long-range-defence-firecon }
      - { type: pds, count: 4 }
  plain:
    <<: *hull
    systems: [*beams, { type: pds, count: 4 }]
  raider: { mass: 60, hull: 15, thrust: 4, systems: [{ type: missile, count: 4 }, { type: beam, class: 2, count: 3 }] }

fleets:
  with: { ships: { fitted: 2 } }
  without: { ships: { plain: 2 } }
  enemy: { ships: { raider: 2 } }

engagements:
  - { name: with, sides: [with, enemy] }
  - { name: without, sides: [without, enemy] }
