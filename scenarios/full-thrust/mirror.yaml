# Each fleet against its own twin. Any lead that one side shows is luck.
game: full-thrust
title: Mirror fights
fights: 20000

fleets:
  guns: { ships: { furious: 2, ticonderoga: 2 } }
  ordnance: { ships: { suffren: 2, valley-forge: 1 }, doctrine: missile }

engagements:
  - { name: guns, sides: [guns, guns] }
  - { name: missiles and fighters, sides: [ordnance, ordnance], range: 40, range-spread: 20 }
  - { name: standing, sides: [guns, guns], movement: none, range: 14 }
