game: nanofleet
title: Four ways to run a company
fights: 10000

designs:
  self-starters: { figures: 6, weapon: revolver, initiative: true }
  with-deputies: { figures: 6, weapon: revolver, leadership: 2 }
  commandos: { figures: 6, weapon: revolver, commando: true }

fleets:
  regulars: { ships: { company-hq: 1, platoon-hq: 2, pistol-squad: 6 } }
  veterans: { ships: { company-hq: 1, platoon-hq: 2, self-starters: 6 } }
  drilled: { ships: { company-hq: 1, platoon-hq: 2, with-deputies: 6 } }
  raiders: { ships: { commandos: 8 }, targets: commanders }

engagements:
  - { name: initiative, sides: [veterans, regulars], victory: points }
  - { name: deputies, sides: [drilled, regulars], victory: points }
  - { name: commandos, sides: [raiders, regulars], victory: points }
