# Two cruisers against three, with and without three nannite missiles each.
game: full-thrust
fights: 20000

designs:
  plain: &cruiser
    mass: 60
    hull: 18
    thrust: 4
    firecons: 2
    systems:
      - &beams { type: beam, class: 2, arcs: [FP, F, FS], count: 3 }
      - &pds { type: pds, count: 2 }
  armed:
    <<: *cruiser
    systems:
      - *beams
      - *pds
      - { type: nannite-missile, count: 3 }

fleets:
  armed: { ships: { armed: 2 } }
  plain: { ships: { plain: 2 } }
  enemy: { ships: { plain: 3 } }

engagements:
  - { name: with, sides: [armed, enemy], movement: cinematic, range: 48, turns: 20 }
  - { name: without, sides: [plain, enemy], movement: cinematic, range: 48, turns: 20 }
