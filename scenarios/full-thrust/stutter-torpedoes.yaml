game: full-thrust
title: Stutter torpedoes on an escort cruiser
seed: 1
fights: 20000

# One hull, with twelve mass for torpedoes: three pulse torpedoes, or two S6.
designs:
  pulse-cruiser: &cruiser
    mass: 66
    hull: 19
    armour: 3
    thrust: 4
    ftl: true
    screens: 1
    firecons: 2
    systems:
      - &beams { type: beam, class: 2, arcs: [FP, F, FS], count: 2 }
      - { type: pulse-torpedo, arcs: [F], count: 3 }
      - &pds { type: pds }
  stutter-cruiser:
    <<: *cruiser
    systems:
      - *beams
      - { type: stutter-6-torpedo, arcs: [F], count: 2 }
      - *pds

fleets:
  stutter: { ships: { stutter-cruiser: 3 } }
  pulse: { ships: { pulse-cruiser: 3 } }
  furious: { ships: { furious: 3 }, doctrine: broadside }

engagements:
  - { name: S6 against pulse torpedoes, sides: [stutter, pulse], movement: cinematic, range: 48, turns: 20, victory: points }
  - { name: S6 against the Furious, sides: [stutter, furious], movement: cinematic, range: 48, turns: 20, victory: points }

claims:
  - id: even-fight
    says: Two S6 torpedoes are a fair match for three pulse torpedoes of the same mass
    measure: { win-rate: { engagement: S6 against pulse torpedoes, side: stutter } }
    expect: { between: [0.45, 0.55] }
    expected: fails
