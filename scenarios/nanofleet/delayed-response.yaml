game: nanofleet
title: Super Capital Ships that answer the helm late, against ones that answer at once
fights: 4000

designs:
  late: { size: 35, delay: 1 }
  prompt: { size: 35, delay: 0 }

fleets:
  late: { ships: { late: 3 } }
  prompt: { ships: { prompt: 3 } }

engagements:
  - { name: meeting, sides: [late, prompt], turns: 30, victory: points }
