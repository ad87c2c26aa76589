# Fleets made up to abuse the book's prices, without a search. The search must find one as strong.
game: full-thrust
designs:
  missile-boat: { mass: 12, hull: 1, thrust: 2, ftl: true, firecons: 0, systems: [{ type: missile, count: 4 }] }
  soap-carrier:
    { mass: 12, hull: 1, thrust: 1, ftl: true, firecons: 0, systems: [{ type: fighter-bay, fighters: standard }] }
  rack-boat: { mass: 14, hull: 1, thrust: 4, ftl: true, firecons: 1, systems: [{ type: salvo-rack, count: 2 }] }
  brick:
    {
      mass: 150,
      hull: 45,
      armour: 10,
      thrust: 2,
      ftl: true,
      screens: 2,
      firecons: 4,
      systems: [{ type: beam, class: 2, arcs: 3, count: 17 }, { type: pds, count: 12 }],
    }
fleets:
  missiles: { ships: { missile-boat: 35 }, doctrine: missile }
  soap: { ships: { soap-carrier: 23 }, doctrine: carrier }
  racks: { ships: { rack-boat: 28 }, doctrine: missile }
  bricks: { ships: { brick: 3 } }
