# A fleet that leaves once half its mass is gone, and one that fights to the last ship.
game: full-thrust
seed: 1
fights: 20000
title: Fleet withdrawal
fleets:
  wary: { ships: { ticonderoga: 4 }, withdraws-at: 0.5 }
  stubborn: { ships: { ticonderoga: 4 } }
  enemy: { ships: { ticonderoga: 4 } }
engagements:
  - { name: with, sides: [wary, enemy] }
  - { name: without, sides: [stubborn, enemy] }
