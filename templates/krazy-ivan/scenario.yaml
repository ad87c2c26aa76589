# yaml-language-server: $schema=scenario.schema.json
# The line above lets an editor complete and check this file. Anything after a # is a comment.
# Change a number, save, and try "shakedown run scenario.yaml".
game: krazy-ivan
title: The lance on trial
seed: 1 # the same seed rolls the same dice
fights: 20000 # for each engagement; four times as many halves the margin of error

# Your own torpedoes. "shakedown rules --game krazy-ivan" lists the built-in ones.
torpedoes:
  lance:
    about: A fast torpedo with a heavy warhead and a short run.
    cost: 3 # points each
    bands: [8, 16, 24] # where short, medium and long range end, in inches
    speed: 16
    active-turns: 2
    chance: 70 # the base chance to lock on, per cent
    damage: 3d6

# Boats. This one starts as the built-in attack submarine, and changes its load.
designs:
  lancer:
    extends: attack-submarine
    torpedoes: { lance: 6, ap-torpedo: 6 }

# How many of each design.
fleets:
  trial: { ships: { lancer: 2 } }
  navy: { ships: { attack-submarine: 2 } }

# Who fights whom.
engagements:
  - name: meeting
    sides: [trial, navy]

# What you believe about your rule. Each gets a verdict, and CI fails on one that does not hold.
claims:
  - id: lance-hits-harder
    says: At 6 inches a lance does more damage than an AP torpedo
    measure:
      gain:
        of: { damage: { type: lance, range: 6 } }
        over: { damage: { type: ap-torpedo, range: 6 } }
    expect: { above: 0 }
