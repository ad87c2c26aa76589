game: krazy-ivan
title: SeaCorp hunts an FEU Boomer, and raids a seabed base
fights: 20000

designs:
  raider: { extends: attack-submarine, torpedoes: { he-torpedo: 12 } }

fleets:
  seacorp: { ships: { attack-submarine: 1 } }
  raiders: { ships: { raider: 1 } }
  feu: { ships: { boomer: 1 }, doctrine: stand-off }
  base: { ships: { seabed-installation: 2 } }

engagements:
  - { name: the hunt, sides: [seacorp, feu] }
  - { name: raid with AP, sides: [seacorp, base] }
  - { name: raid with HE, sides: [raiders, base] }
