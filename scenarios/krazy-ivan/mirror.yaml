game: krazy-ivan
title: Mirror fights, which should come out even
fights: 20000

designs:
  brawler:
    extends: attack-submarine
    torpedoes: { he-torpedo: 4, plasma-torpedo: 4, electrostatic-torpedo: 4 }
  sniper:
    extends: boomer
    torpedoes: { subroc: 4, rocket-torpedo: 2, ap-torpedo: 2 }

fleets:
  hunter: { ships: { attack-submarine: 1 } }
  pack: { ships: { brawler: 2, sniper: 1, seabed-installation: 1 }, sonar: active }
  quiet: { ships: { attack-submarine: 1, sniper: 1 }, doctrine: stand-off, sonar: passive, circling: false }
  still: { ships: { brawler: 2 }, doctrine: hold }

engagements:
  - { name: duel, sides: [hunter, hunter] }
  - { name: packs, sides: [pack, pack] }
  - { name: standing off, sides: [quiet, quiet], victory: points }
  - { name: point blank, sides: [still, still], range: 6 }
