# The same PDS, able to cover a neighbour.
game: full-thrust
title: ADFC
fights: 20000

designs:
  fitted: &hull
    mass: 64
    hull: 19
    thrust: 4
    firecons: 2
    systems:
      - &beams { type: beam, class: 2, count: 4 }
      - { type: pds, count: 5 }
      - { type: adfc }
  plain:
    <<: *hull
    systems: [*beams, { type: pds, count: 5 }]
  carrier: { mass: 70, hull: 15, thrust: 4, systems: [{ type: fighter-bay, fighters: standard, count: 3 }, { type: beam, class: 2, count: 2 }] }

fleets:
  with: { ships: { fitted: 2 } }
  without: { ships: { plain: 2 } }
  enemy: { ships: { carrier: 2 } }

engagements:
  - { name: with, sides: [with, enemy] }
  - { name: without, sides: [without, enemy] }
