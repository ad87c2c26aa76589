# For `matrix`, which buys every fleet up to the same cost.
game: interceptor
title: The 14 ships of the Interceptor errata
fights: 2000

fleets:
  lancea: { ships: { lancea: 1 } }
  verutum: { ships: { verutum: 1 } }
  spiculum: { ships: { spiculum: 1 } }
  pilum: { ships: { pilum: 1 } }
  martiobarbulus: { ships: { martiobarbulus: 1 } }
  gladius: { ships: { gladius: 1 } }
  cingulum: { ships: { cingulum: 1 } }
  cheetah: { ships: { cheetah: 1 } }
  guardian: { ships: { guardian: 1 } }
  space-gull: { ships: { space-gull: 1 } }
  penetrator: { ships: { penetrator: 1 } }
  avenger: { ships: { avenger: 1 } }
  fluttering-petal: { ships: { fluttering-petal: 1 } }
  pegasus: { ships: { pegasus: 1 } }

engagements:
  - { name: meeting, sides: [spiculum, space-gull], spread: 10 }
