# Point defence against salvo missiles.
game: full-thrust
title: PDS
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
  plain:
    <<: *hull
    systems: [*beams]
  raider: { mass: 60, hull: 15, thrust: 4, systems: [{ type: salvo-launcher, count: 2 }, { type: magazine, salvos: 4 }, { type: beam, class: 2, count: 2 }] }

fleets:
  with: { ships: { fitted: 2 } }
  without: { ships: { plain: 2 } }
  enemy: { ships: { raider: 2 } }

engagements:
  - { name: with, sides: [with, enemy] }
  - { name: without, sides: [without, enemy] }
