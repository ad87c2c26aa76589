# yaml-language-server: $schema=scenario.schema.json
# The line above lets an editor complete and check this file. Anything after a # is a comment.
# Change a number, save, and try "shakedown run scenario.yaml".
game: nanofleet
title: The lance on trial
seed: 1 # the same seed rolls the same dice
fights: 4000 # for each engagement; four times as many halves the margin of error

# Your own weapons. "shakedown rules --game nanofleet" lists the built-in ones.
weapons:
  lance:
    about: A beam rifle that hits a little harder than a gyro rifle, but does not carry as far.
    tl: 5 # tech level
    cost: 6 # CP
    range: 18 # inches
    ur: 3 # Usage Rating: the Skill roll that hits
    damage: 1d6+4

# Squads.
designs:
  staff: { figures: 4, weapon: revolver, rank: 1 }
  lancer: { figures: 6, weapon: lance, tl: 5 }

# How many of each design. The rifle squad is built in.
fleets:
  trial: { ships: { staff: 1, lancer: 3 } }
  navy: { ships: { staff: 1, rifle-squad: 3 } }

# Who fights whom.
engagements:
  - name: meeting
    sides: [trial, navy]

# What you believe about your rule. Each gets a verdict, and CI fails on one that does not hold.
claims:
  - id: lance-hits-harder
    says: At 4 inches a lance kills more often than a gyro rifle
    measure:
      gain:
        of: { kills: { type: lance, range: 4 } }
        over: { kills: { type: gyro-rifle, range: 4 } }
    expect: { above: 0 }
