# Unlike fleets, on which regulars' verdicts are compared with experts'. No weight was fitted on them.
game: full-thrust
include: [ladder.yaml]
designs:
  plain:
    &hull {
      mass: 72,
      hull: 22,
      thrust: 4,
      firecons: 2,
      systems: [{ type: beam, class: 2, arcs: 3, count: 16 }, { type: pds, count: 2 }],
    }
  missile-cruiser:
    {
      <<: *hull,
      systems: [{ type: missile, count: 9 }, { type: beam, class: 2, arcs: 3, count: 7 }, { type: pds, count: 2 }],
    }
  long-guns:
    {
      <<: *hull,
      systems:
        [
          { type: beam, class: 3, arcs: 3, count: 4 },
          { type: beam, class: 2, arcs: 3, count: 4 },
          { type: pds, count: 2 },
        ],
    }
  swift: { <<: *hull, thrust: 6, systems: [{ type: beam, class: 2, arcs: 3, count: 12 }, { type: pds, count: 2 }] }
fleets:
  three: { ships: { plain: 3 } }
  four: { ships: { plain: 4 } }
  missile-cruisers: { ships: { missile-cruiser: 2 }, doctrine: missile }
  long-guns: { ships: { long-guns: 3 }, doctrine: stand-off }
  swift: { ships: { swift: 3 } }
  gunships: { ships: { gunship: 4 } }
  monitors: { ships: { monitor: 2, cutter: 2 } }
  cutters: { ships: { cutter: 14 } }
  flagship: { ships: { dreadnought: 1 } }
engagements:
  - &meeting {
      name: missiles against beams,
      sides: [missile-cruisers, four],
      range: 40-60,
      table: { length: 84, width: 48 },
    }
  - { <<: *meeting, name: class 3 against class 2, sides: [long-guns, three] }
  - { <<: *meeting, name: thrust 6 against thrust 4, sides: [swift, three] }
  - { <<: *meeting, name: torpedoes against guns, sides: [torpedoes, gunships] }
  - { <<: *meeting, name: salvos against guns, sides: [salvos, guns] }
  - { <<: *meeting, name: carriers against guns, sides: [carriers, guns] }
  - { <<: *meeting, name: fast against slow, sides: [fast, monitors] }
  - { <<: *meeting, name: small against large, sides: [cutters, flagship] }
  - { <<: *meeting, name: missiles against carriers, sides: [missiles, carriers] }
  - { <<: *meeting, name: salvos against fast, sides: [salvos, fast] }
