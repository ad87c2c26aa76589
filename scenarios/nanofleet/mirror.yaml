game: nanofleet
title: Mirror fights, which must come out even
fights: 4000

rules: { communications: radio, leadership-compensation: true, delayed-response: true, frictionless-space: true }
figures: { speed-lost-per-hit: 1 }

designs:
  staff: { figures: 4, weapon: revolver, rank: 1, leadership: 2, radios: 2 }
  line: { figures: 6, weapon: shotgun, radios: 1 }
  veterans: { figures: 6, weapon: revolver, initiative: true }
  raiders: { figures: 5, weapon: heavy-weapon, commando: true, armour: 1d6+1 }
  quick-capital: { size: 25, response: quick, arc: 180 }
  tender: { size: 8, carries: [fighter], response: slow }

fleets:
  platoon: { ships: { staff: 1, line: 3 } }
  company:
    ships: { company-hq: 1, staff: 2, line: 2, veterans: 1, raiders: 1 }
    doctrine: stand-off
    staff: behind
    cut-off: fall-back
    targets: commanders
  squadron: { ships: { super-capital: 1, quick-capital: 1, tender: 1, fighter: 2 } }

engagements:
  - { name: platoons, sides: [platoon, platoon], range: 24, turns: 20, victory: points }
  - { name: companies, sides: [company, company], range: 24, turns: 15, victory: points }
  - { name: squadrons, sides: [squadron, squadron], turns: 12, victory: points }
