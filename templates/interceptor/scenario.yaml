# yaml-language-server: $schema=scenario.schema.json
# The line above lets an editor complete and check this file. Anything after a # is a comment.
# Change a number, save, and try "shakedown run scenario.yaml".
game: interceptor
title: The lance on trial
seed: 1 # the same seed rolls the same dice
fights: 4000 # for each engagement; four times as many halves the margin of error

# Your own weapons. "shakedown rules --game interceptor" lists the built-in weapons and ships.
weapons:
  lance:
    about: A laser that bores deep at close quarters, and fades fast.
    cost: 200000 # talents
    damage: [12, 10, 4] # in each range band, nearest first

# Ships. This one starts as the built-in Spiculum, and changes its guns.
designs:
  lancer:
    like: spiculum
    guns:
      - { type: lance, mount: wings, count: 2 }

# How many of each design.
fleets:
  trial: { ships: { lancer: 2 } }
  navy: { ships: { spiculum: 2 } }

# Who fights whom.
engagements:
  - name: meeting
    sides: [trial, navy]

# What you believe about your rule. Each gets a verdict, and CI fails on one that does not hold.
claims:
  - id: lance-hits-harder
    says: In the next hex a lance does more damage than a 5/6 laser
    measure:
      gain:
        of: { damage: { type: lance, range: 1 } }
        over: { damage: { type: laser-5/6, range: 1 } }
    expect: { above: 0 }
