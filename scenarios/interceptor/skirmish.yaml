game: interceptor
title: TOG against the Renegades
fights: 5000

weapons:
  # A gun of your own: damage by range band, and the rows of each template.
  flak:
    cost: 150000
    damage: [10, 10, 6]
    templates: { 10: [7, 3], 6: [5, 1] }

designs:
  flak-gull:
    like: space-gull
    guns: [{ type: flak, mount: wings, count: 2 }, { type: laser-5/4, mount: turret }]
    missiles: [{ type: ecm-pod }]

fleets:
  tog: { ships: { spiculum: 2, pilum: 1 } }
  renegades: { ships: { avenger: 1, cheetah: 1, flak-gull: 1 } }
  corvette: { ships: { pegasus: 1 } }
  strike: { ships: { gladius: 4 } }

engagements:
  - { name: patrol, sides: [tog, renegades] }
  - { name: corvette-hunt, sides: [strike, corvette] }
