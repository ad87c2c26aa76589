game: krazy-ivan
title: Attack submarines with each load of torpedoes
fights: 10000

designs:
  he-boat: { extends: attack-submarine, torpedoes: { he-torpedo: 12 } }
  plasma-boat: { extends: attack-submarine, torpedoes: { plasma-torpedo: 12 } }
  shock-boat: { extends: attack-submarine, torpedoes: { ap-torpedo: 8, electrostatic-torpedo: 4 } }
  subroc-boat: { extends: attack-submarine, torpedoes: { subroc: 12 } }
  rocket-boat: { extends: attack-submarine, torpedoes: { rocket-torpedo: 12 } }

fleets:
  ap: { ships: { attack-submarine: 1 } }
  he: { ships: { he-boat: 1 } }
  plasma: { ships: { plasma-boat: 1 } }
  electrostatic: { ships: { shock-boat: 1 } }
  subroc: { ships: { subroc-boat: 1 }, doctrine: stand-off }
  rocket: { ships: { rocket-boat: 1 }, doctrine: stand-off }

engagements:
  - { name: HE against AP, sides: [he, ap] }
  - { name: plasma against AP, sides: [plasma, ap] }
  - { name: electrostatic against AP, sides: [electrostatic, ap] }
  - { name: SUBROC against AP, sides: [subroc, ap] }
  - { name: rocket against AP, sides: [rocket, ap] }
