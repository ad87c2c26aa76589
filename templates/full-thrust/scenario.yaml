# yaml-language-server: $schema=scenario.schema.json
# The line above lets an editor complete and check this file. Anything after a # is a comment.
# Change a number, save, and try "shakedown run scenario.yaml".
game: full-thrust
title: The lance on trial
seed: 1 # the same seed rolls the same dice
fights: 20000 # for each engagement; four times as many halves the margin of error

# Your own weapons. "shakedown rules --game full-thrust" lists the built-in ones.
# The lance is too good for its cost, on purpose: "shakedown price" says by how much.
weapons:
  lance:
    about: A spinal gun that fires three times a turn. It ignores screens, and half of each hit passes armour.
    mass: 4
    cost: 12 # points
    arcs: 1 # included in that mass and cost
    shots: 3
    damage: 1d6 # for each hit
    screens: ignore
    armour: half
    bands: # nearest first
      - { to: 12, hit: 3 } # out to 12 inches, it hits on a 3 or more
      - { to: 24, hit: 4 }

# Ships. "shakedown check scenario.yaml --parts" shows where their mass and points go.
designs:
  lancer:
    mass: 60
    hull: 18 # boxes
    armour: 3
    thrust: 4
    ftl: true
    screens: 1
    firecons: 2
    systems: # arcs run clockwise from the bow: F, FS, AS, A, AP, FP
      - { type: lance, arcs: [F], count: 2 }
      - { type: beam, class: 2, arcs: [FP, F, FS], count: 2 }
      - { type: pds, count: 2 }

# How many of each design. The Furious is one of the built-in ships.
fleets:
  trial: { ships: { lancer: 3 } }
  navy: { ships: { furious: 4 } }

# Who fights whom, and how.
engagements:
  - name: meeting
    sides: [trial, navy]
    movement: cinematic
    range: 48 # inches apart at the start
    turns: 20
    victory: points

# What you believe about your rule. Each gets a verdict, and CI fails on one that does not hold.
claims:
  - id: lance-hits-harder
    says: At 9 inches a lance does more damage than a pulse torpedo
    measure:
      gain:
        of: { damage: { type: lance, range: 9 } }
        over: { damage: { type: pulse-torpedo, range: 9 } }
    expect: { above: 0 }
