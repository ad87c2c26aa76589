game: full-thrust
title: What does it take to beat 2,000 points of planetary defence missiles?
seed: 1
fights: 2000

# 333 missiles at 6 points each, in three batteries because a design holds at most 250 systems.
# The batteries' own mass and hull boxes are paid for on top.
# This task force is close to the even fight, which `shakedown claims --only planetary-missiles-impenetrable` finds.
# It depends heavily on the batteries' hull, and on how many missiles they send at each ship: half as many again as
# should kill it.
designs:
  battery:
    mass: 247
    hull: 25
    thrust: 0
    firecons: 0
    systems: [{ type: planetary-defence-missile, count: 111 }]

fleets:
  colony: { ships: { battery: 3 } }
  task-force: { ships: { furious: 55 } }

engagements:
  - name: assault
    sides: [task-force, colony]
    range: 64
    turns: 30
    victory: destruction
    terrain: [{ type: planet, side: second }]
