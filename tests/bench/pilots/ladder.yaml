# The fleets of the ladder of skills. No weight was fitted on them.
game: full-thrust
designs:
  gunship:
    {
      mass: 64,
      hull: 19,
      armour: 3,
      thrust: 4,
      firecons: 2,
      systems:
        [
          { type: beam, class: 3, arcs: 3 },
          { type: beam, class: 2, arcs: 3, count: 7 },
          { type: beam, class: 1, count: 2 },
          { type: pds, count: 2 },
        ],
    }
  lancer:
    {
      mass: 46,
      hull: 13,
      thrust: 6,
      firecons: 2,
      systems: [{ type: pulse-torpedo, count: 3 }, { type: beam, class: 1, count: 2 }, { type: pds }],
    }
  salvo-cruiser:
    {
      mass: 66,
      hull: 20,
      thrust: 4,
      firecons: 2,
      systems:
        [
          { type: salvo-launcher, count: 2 },
          { type: magazine, salvos: 5 },
          { type: beam, class: 2, arcs: 3, count: 5 },
          { type: pds, count: 3 },
        ],
    }
  missile-frigate:
    {
      mass: 42,
      hull: 12,
      thrust: 4,
      firecons: 1,
      systems: [{ type: missile, count: 4 }, { type: beam, class: 2, arcs: 3, count: 4 }, { type: pds, count: 2 }],
    }
  flat-top:
    {
      mass: 90,
      hull: 24,
      thrust: 4,
      firecons: 1,
      systems:
        [
          { type: fighter-bay, fighters: standard, count: 3 },
          { type: beam, class: 2, arcs: 3, count: 5 },
          { type: pds, count: 5 },
        ],
    }
  picket:
    {
      mass: 34,
      hull: 10,
      thrust: 6,
      firecons: 1,
      systems: [{ type: beam, class: 2, arcs: 3, count: 3 }, { type: adfc }, { type: pds, count: 3 }],
    }
  raider:
    {
      mass: 40,
      hull: 10,
      thrust: 8,
      firecons: 1,
      systems: [{ type: beam, class: 2, arcs: 3, count: 5 }, { type: pds }],
    }
  monitor:
    {
      mass: 110,
      hull: 40,
      armour: 10,
      thrust: 2,
      firecons: 3,
      systems:
        [
          { type: beam, class: 3, arcs: 3, count: 3 },
          { type: beam, class: 2, arcs: [AP, FP, F], count: 5 },
          { type: beam, class: 2, arcs: [F, FS, AS], count: 5 },
          { type: pds, count: 3 },
        ],
    }
  cutter: { mass: 15, hull: 4, thrust: 6, firecons: 1, systems: [{ type: beam, class: 2, arcs: 3, count: 2 }] }
  dreadnought:
    {
      mass: 200,
      hull: 60,
      armour: 8,
      thrust: 4,
      screens: 1,
      firecons: 4,
      systems:
        [
          { type: beam, class: 3, arcs: 3, count: 6 },
          { type: beam, class: 2, arcs: 3, count: 10 },
          { type: pulse-torpedo, count: 3 },
          { type: pds, count: 5 },
        ],
    }
fleets:
  guns: { ships: { gunship: 5 } }
  torpedoes: { ships: { lancer: 6 } }
  salvos: { ships: { salvo-cruiser: 4 }, doctrine: missile }
  missiles: { ships: { missile-frigate: 6 }, doctrine: missile }
  carriers: { ships: { flat-top: 2, picket: 3 } }
  fast: { ships: { raider: 7 } }
  slow: { ships: { monitor: 3 } }
  small: { ships: { cutter: 12 } }
  large: { ships: { dreadnought: 2, gunship: 2, cutter: 4 } }
