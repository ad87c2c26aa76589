game: krazy-ivan
title: When is active sonar worth it?
fights: 20000

designs:
  hunter: { extends: attack-submarine }
  knife: { extends: attack-submarine, torpedoes: { plasma-torpedo: 12 } }
  ghost: { extends: attack-submarine, stealth: 50 }

fleets:
  active: { ships: { hunter: 1 }, sonar: active }
  passive: { ships: { hunter: 1 }, sonar: passive }
  auto: { ships: { hunter: 1 } }
  plasma-active: { ships: { knife: 1 }, sonar: active }
  plasma-passive: { ships: { knife: 1 }, sonar: passive }
  plasma-auto: { ships: { knife: 1 } }
  ghost-active: { ships: { ghost: 1 }, sonar: active }
  ghost-passive: { ships: { ghost: 1 }, sonar: passive }

engagements:
  - { name: active against passive, sides: [active, passive] }
  - { name: auto against active, sides: [auto, active] }
  - { name: plasma on active, sides: [plasma-active, active] }
  - { name: plasma on passive, sides: [plasma-passive, active] }
  - { name: plasma on auto, sides: [plasma-auto, active] }
  - { name: ghost on active, sides: [ghost-active, active] }
  - { name: ghost on passive, sides: [ghost-passive, active] }
