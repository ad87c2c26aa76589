game: interceptor
title: Interceptor mirror fights
fights: 4000

designs:
  turreteer:
    like: gladius
    guns: [{ type: mdc-10, mount: wings, count: 2 }, { type: laser-5/4, mount: left-turret }, { type: npc-16, mount: stern }]
    missiles:
      - { type: tgm, mount: turret, count: 2 }
      - { type: ris, mount: right-turret }
      - { type: dfm }
      - { type: ecm-pod, count: 2 }
      - { type: ecm-missile }

fleets:
  pair: { ships: { spiculum: 2 } }
  turrets: { ships: { turreteer: 1, cheetah: 1 }, doctrine: stand-off, priority: missiles }
  patrol: { ships: { cingulum: 1, guardian: 1 }, priority: guns }

engagements:
  - { name: dogfight, sides: [pair, pair] }
  - { name: turrets-and-ecm, sides: [turrets, turrets], spread: 5 }
  - { name: patrol-craft, sides: [patrol, patrol], range: 8 }
  - { name: held, sides: [pair, pair], movement: none, range: 3 }
