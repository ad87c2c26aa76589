# A playtest ledger: see "shakedown playtest --help". Keep it in git. Your comments are kept.
format: 1
game: full-thrust
settings:
  table-games: 0 # real games that a rule needs before it can turn green
rules:
  miniaturization:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: ra5c339c }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: ra5c339c, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: ra5c339c, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its edge of -42.0% is outside ±5%.
        - Its fair price is more than 3.6 from its listed 18.
      priced: beam, class 2, miniaturization
      listed: 18
      fair: { estimate: 5.7449, low: 5.6452, high: 5.8451 }
      edge: { estimate: -0.42049, low: -0.42391, high: -0.41705 }
      situational: false
      best: { host: large, opponent: torpedo, edge: -0.33811 }
      worst: { host: heavy, opponent: carrier, edge: -0.4843 }
      seed: 1
      fights: 24000
      fingerprint: { rule: 7f35f4b7cb0e, cost: 28d852587a1e, gauntlet: 2b29b57bcf89, engine: c7fba5b9d9d6 }
  maximalization:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: rfe52b7f }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: rfe52b7f, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: rfe52b7f, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its fair price is more than 1 from its listed 3.
      priced: beam, class 2, maximalization
      listed: 3
      fair: { estimate: 4.7752, low: 4.5177, high: 5.034 }
      edge: { estimate: 0.039012, low: 0.033353, high: 0.044701 }
      situational: true
      best: { host: large, opponent: carrier, edge: 0.18853 }
      worst: { host: small, opponent: torpedo, edge: -0.048528 }
      seed: 1
      fights: 24000
      fingerprint: { rule: 91f109ca5230, cost: 8be6d66e9099, gauntlet: 8569665a6916, engine: 1f53eaf336aa }
  core-ejection:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r747bb63 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r747bb63, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r747bb63, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r747bb63, measured: blue, seed: 1 }
    evidence:
      date: 2026-12-25
      status: blue
      reasons:
        - It passes, but not with larger fleets and half the loading. It has not been shown to pay in any context.
      priced: core-ejection
      listed: 0
      fair: null
      edge: { estimate: 0.0034409, low: 0.0013464, high: 0.0055398 }
      situational: false
      best: { host: light, opponent: missile, edge: 0.050362 }
      worst: { host: small, opponent: missile, edge: -0.0045507 }
      readings:
        - { name: counts-as-lost, status: blue, edge: 0.0034409, fair: null }
      seed: 1
      fights: 24800
      fingerprint: { rule: a867fbd79e95, cost: 3d5812abc84c, gauntlet: 9371b308f787, engine: e37459e86f51 }
  black-hole:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r0a9127a }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r0a9127a, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r0a9127a, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r0a9127a, measured: blue, seed: 1 }
    evidence:
      date: 2026-12-25
      status: blue
      reasons:
        - Its edge is not shown to be within ±15% in 2 of 30 contexts, such as medium against missile.
      priced: black-hole
      listed: 0
      fair: null
      edge: { estimate: -0.014236, low: -0.019462, high: -0.0089814 }
      situational: false
      best: { host: medium, opponent: torpedo, edge: 0.07929 }
      worst: { host: heavy, opponent: missile, edge: -0.16242 }
      seed: 1
      fights: 27200
      fingerprint: { rule: 36f72cbef3ac, cost: 3d5812abc84c, gauntlet: 2941a322ea1a, engine: 28d173e82d87 }
  energy-field:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: reb3a409 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: reb3a409, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: reb3a409, measured: green, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: reb3a409, measured: blue, seed: 1 }
    evidence:
      date: 2026-12-25
      status: blue
      reasons:
        - It passes, but not with larger fleets and half the loading. Its edge is not shown to be within ±15% in 1 of 30 contexts, such as large against missile.
      priced: energy-field
      listed: 0
      fair: null
      edge: { estimate: -0.014223, low: -0.019249, high: -0.0091714 }
      situational: false
      best: { host: heavy, opponent: torpedo, edge: 0.1034 }
      worst: { host: medium, opponent: missile, edge: -0.12797 }
      stand-ins:
        - { rule: energy-field, text: 'The source gives an energy field no size. Where the scenario sets no radius, ours is 4".' }
      seed: 1
      fights: 33600
      fingerprint: { rule: 40f26384dd86, cost: 3d5812abc84c, gauntlet: c6d4052001a8, engine: d852b0e6d2db }
  marine-landing-craft:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: rc9e905a }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: rc9e905a, measured: null, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: rc9e905a, measured: null, seed: 1 }
    evidence:
      date: 2026-12-25
      status: null
      reasons:
        - The craft’s own figures are stand-ins.
      priced: one whole craft
      listed: 35
      fair: { estimate: 46.187, low: 45.272, high: 47.107 }
      edge: { estimate: 0.079141, low: 0.07267, high: 0.085651 }
      situational: false
      best: { host: large, opponent: missile, edge: 0.34606 }
      worst: { host: light, opponent: carrier, edge: -0.058442 }
      stand-ins:
        - { rule: marine-landing-craft, text: "The source gives a landing craft no figures. Ours has mass 10, thrust 4 and 3 hull boxes, and its marines take mass 5 and cost 15 points." }
      seed: 1
      fights: 24000
      fingerprint: { rule: 74ff71cdb4eb, cost: a8579a863b58, gauntlet: 56560dd0fb80, engine: 6dd061bd0c93 }
  gravitic-shield:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r226b56d }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r226b56d, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r226b56d, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its edge of +8.7% is outside ±5%.
        - Its fair price is more than 2.4 from its listed 12.
      priced: gravitic-shield, on a ship of mass 72
      listed: 12
      fair: { estimate: 32.016, low: 30.59, high: 33.451 }
      edge: { estimate: 0.086965, low: 0.080784, high: 0.09318 }
      situational: false
      best: { host: light, opponent: torpedo, edge: 0.15822 }
      worst: { host: small, opponent: missile, edge: -0.027145 }
      readings:
        - { name: halved-thrust, status: red, edge: -0.020718, fair: 7.2485 }
      seed: 1
      fights: 24000
      fingerprint: { rule: 8972dfa64274, cost: 0248a63dbfc5, gauntlet: 804f1cda09e7, engine: 8fce0e98a8ea }
  mass-energy-shield:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r4fe93c8 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r4fe93c8, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r4fe93c8, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its edge of -8.7% is outside ±5%.
        - Its fair price is more than 6 from its listed 30.
      priced: mass-energy-shield, emitters all/all, on a ship of mass 72
      listed: 30
      fair: { estimate: 9.5608, low: 8.4422, high: 10.686 }
      edge: { estimate: -0.087328, low: -0.092145, high: -0.082486 }
      situational: false
      best: { host: large, opponent: carrier, edge: 0.095678 }
      worst: { host: small, opponent: missile, edge: -0.32977 }
      readings:
        - { name: per-hit, status: red, edge: -0.08205, fair: 10.788 }
      stand-ins:
        - { rule: mass-energy-shield, text: "A mass/energy shield costs 3 points per mass: the source gives no cost." }
      seed: 1
      fights: 24000
      fingerprint: { rule: 567a60554d64, cost: 23140d11be88, gauntlet: 85e0ca07230d, engine: 4bfe44629f29 }
  damage-shield:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r8aef81f }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r8aef81f, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r8aef81f, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its fair price is more than 2.4 from its listed 12.
      priced: damage-shield, on a ship of mass 72
      listed: 12
      fair: { estimate: 16.635, low: 15.839, high: 17.435 }
      edge: { estimate: 0.021733, low: 0.017999, high: 0.02548 }
      situational: false
      best: { host: light, opponent: beam-swarm, edge: 0.083665 }
      worst: { host: medium, opponent: missile, edge: -0.031299 }
      readings:
        - { name: from-first-threshold, status: red, edge: 0.031135, fair: 18.642 }
      seed: 1
      fights: 48000
      fingerprint: { rule: 87283c4a4045, cost: 0248a63dbfc5, gauntlet: 621508302e4c, engine: dfc9cc0b0bdc }
  schroedingers-hammer:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r6e1746b }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r6e1746b, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r6e1746b, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its fair price is more than 1 from its listed 4.
      priced: schroedingers-hammer, on a ship of mass 72
      listed: 4
      fair: { estimate: -4.2756, low: -5.5007, high: -3.0441 }
      edge: { estimate: -0.033745, low: -0.038742, high: -0.028723 }
      situational: false
      best: { host: large, opponent: beam-swarm, edge: 0.013679 }
      worst: { host: light, opponent: torpedo, edge: -0.080574 }
      seed: 1
      fights: 24000
      fingerprint: { rule: e85905f3a45f, cost: 044d15dbf5c3, gauntlet: 8ed266c4f713, engine: 1fe2095ac2fa }
  evasive-maneuvers:
    status: green
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: ra24d28f }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: green, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: promoted, status: green, revision: ra24d28f, measured: green, seed: 1, fights: 26400, listed: 0, fair: null, edge: { estimate: 0.026339, low: 0.021276, high: 0.031427 }, games: 0 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: green, revision: ra24d28f, measured: green, seed: 1 }
      - { date: 2026-12-26, by: Shakedown, what: tested, status: green, revision: ra24d28f, measured: green, seed: 1 }
    evidence:
      date: 2026-12-26
      status: green
      reasons:
        - It is within every band, overall and in each context.
      priced: evasive-maneuvers
      listed: 0
      fair: null
      edge: { estimate: 0.033114, low: 0.028309, high: 0.037941 }
      situational: false
      best: { host: large, opponent: carrier, edge: 0.091822 }
      worst: { host: light, opponent: missile, edge: -0.032358 }
      seed: 1
      fights: 25600
      fingerprint: { rule: f6c29836da8c, cost: 3d5812abc84c, gauntlet: all-4ea172c1c19f, engine: 663af2898df6 }
  short-range-jump:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: ra24d28f }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
    evidence:
      date: 2026-12-25
      status: blue
      reasons:
        - It has not been shown to pay in any context.
      priced: short-range-jump
      listed: 0
      fair: null
      edge: { estimate: -0.0015045, low: -0.0039926, high: 0.00098985 }
      situational: false
      best: { host: small, opponent: beam-swarm, edge: 0.042209 }
      worst: { host: small, opponent: missile, edge: -0.040663 }
      seed: 1
      fights: 24000
      fingerprint: { rule: f6c29836da8c, cost: 3d5812abc84c, gauntlet: 929d311514a6, engine: 003b74eccd51 }
  side-slip:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: ra24d28f }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: green, seed: 1 }
    evidence:
      date: 2026-12-25
      status: green
      reasons:
        - It is within every band, overall and in each context.
      priced: side-slip
      listed: 0
      fair: null
      edge: { estimate: 0.0002439, low: -0.0044931, high: 0.0050035 }
      situational: false
      best: { host: large, opponent: torpedo, edge: 0.038912 }
      worst: { host: medium, opponent: missile, edge: -0.07763 }
      seed: 1
      fights: 24000
      fingerprint: { rule: f6c29836da8c, cost: 3d5812abc84c, gauntlet: c1ead55b9d96, engine: f4e590f64716 }
  redlined-engines:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: ra24d28f }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
    evidence:
      date: 2026-12-25
      status: blue
      reasons:
        - It has not been shown to pay in any context.
      priced: redlined-engines
      listed: 0
      fair: null
      edge: { estimate: -0.0018509, low: -0.0047058, high: 0.0010121 }
      situational: false
      best: { host: heavy, opponent: missile, edge: 0.014371 }
      worst: { host: medium, opponent: missile, edge: -0.05276 }
      seed: 1
      fights: 24000
      fingerprint: { rule: f6c29836da8c, cost: 3d5812abc84c, gauntlet: c1ead55b9d96, engine: 1df738089786 }
  afterburners:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: rae4a638 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: rae4a638, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: rae4a638, measured: blue, seed: 1 }
    evidence:
      date: 2026-12-25
      status: blue
      reasons:
        - Its fair price may be more than 1 from its listed 1.
      priced: afterburners
      listed: 1
      fair: { estimate: -0.2634, low: -0.56914, high: 0.043594 }
      edge: { estimate: -0.016031, low: -0.019912, high: -0.012135 }
      situational: false
      best: { host: heavy, opponent: missile, edge: 0.061529 }
      worst: { host: light, opponent: beam-swarm, edge: -0.073631 }
      seed: 1
      fights: 48000
      fingerprint: { rule: 4e6dbc677426, cost: e61b9f584dbe, gauntlet: 65295b4d146a, engine: 1ef56a755d5d }
  corkscrew:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r747bb63 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r747bb63, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r747bb63, measured: blue, seed: 1 }
    evidence:
      date: 2026-12-25
      status: blue
      reasons:
        - It has not been shown to pay in any context.
      priced: corkscrew
      listed: 0
      fair: null
      edge: { estimate: 0.00013677, low: -0.001575, high: 0.0018514 }
      situational: false
      best: { host: heavy, opponent: missile, edge: 0.0035666 }
      worst: { host: large, opponent: missile, edge: -0.0028103 }
      readings:
        - { name: two-missiles, status: blue, edge: -0.0013923, fair: null }
      seed: 1
      fights: 24000
      fingerprint: { rule: a867fbd79e95, cost: 3d5812abc84c, gauntlet: 6f304cb4b5ab, engine: 093939a7f610 }
  grav-backfire:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: ra24d28f }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: green, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: promoted, status: green, revision: ra24d28f, measured: green, seed: 1, fights: 26400, listed: 0, fair: null, edge: { estimate: 0.0054704, low: 0.0025417, high: 0.0084076 }, games: 0 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: green, revision: ra24d28f, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: demoted, status: blue, reason: On other dice it is not shown to pay in any context }
    evidence:
      date: 2026-12-25
      status: blue
      reasons:
        - It passes, but not with larger fleets and half the loading. It has not been shown to pay in any context.
      priced: grav-backfire
      listed: 0
      fair: null
      edge: { estimate: 0.0026974, low: 0.0002806, high: 0.0051201 }
      situational: false
      best: { host: medium, opponent: beam-swarm, edge: 0.03581 }
      worst: { host: light, opponent: beam-swarm, edge: -0.018955 }
      seed: 1
      fights: 24000
      fingerprint: { rule: f6c29836da8c, cost: 3d5812abc84c, gauntlet: c1ead55b9d96, engine: bb26aa5bbeae }
  grav-compensation-firecon:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r76a286a }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r76a286a, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r76a286a, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its fair price is more than 1.2 from its listed 6.
      priced: grav-compensation-firecon
      listed: 6
      fair: { estimate: -2.0752, low: -3.0795, high: -1.0644 }
      edge: { estimate: -0.037816, low: -0.04255, high: -0.033059 }
      situational: false
      best: { host: large, opponent: missile, edge: 0.085348 }
      worst: { host: small, opponent: torpedo, edge: -0.12549 }
      seed: 1
      fights: 24000
      fingerprint: { rule: a4f24db37d59, cost: 553ebf728dc0, gauntlet: 0dcb985570c4, engine: 53558798cd0c }
  stealth-hull:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r5f507f5 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r5f507f5, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r5f507f5, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its fair price is more than 4.2 from its listed 21.
      priced: stealth-hull, on a ship of mass 72
      listed: 21
      fair: { estimate: 31.467, low: 30.244, high: 32.695 }
      edge: { estimate: 0.041312, low: 0.036486, high: 0.04616 }
      situational: false
      best: { host: large, opponent: missile, edge: 0.16639 }
      worst: { host: light, opponent: carrier, edge: -0.031191 }
      readings:
        - { name: degrading, status: red, edge: 0.062249, fair: 29.335 }
      seed: 1
      fights: 48000
      fingerprint: { rule: 102b079c8071, cost: 988492830cb9, gauntlet: 414f0dbf14c5, engine: b99dc06361de }
  stealth-system:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r7b37926 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r7b37926, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r7b37926, measured: blue, seed: 1 }
    evidence:
      date: 2026-12-25
      status: blue
      reasons:
        - Its fair price may be more than 7.2 from its listed 36.
        - Its edge is not shown to be within ±15% in 8 of 30 contexts, such as small against beam-swarm.
      priced: stealth-system, on a ship of mass 72
      listed: 36
      fair: { estimate: 29.902, low: 28.151, high: 31.667 }
      edge: { estimate: -0.023926, low: -0.030804, high: -0.016999 }
      situational: false
      best: { host: large, opponent: missile, edge: 0.13186 }
      worst: { host: small, opponent: carrier, edge: -0.1673 }
      readings:
        - { name: three-per-mass, status: red, edge: 0.0778, fair: 29.902 }
        - { name: to-hit, status: red, edge: 0.057558, fair: 50.702 }
      seed: 1
      fights: 24000
      fingerprint: { rule: 5abb95ac4149, cost: 789d6b670114, gauntlet: 414f0dbf14c5, engine: 54945abbd534 }
  sustained-fire:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r747bb63 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r747bb63, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r747bb63, measured: blue, seed: 1 }
    evidence:
      date: 2026-12-25
      status: blue
      reasons:
        - It has not been shown to pay in any context.
      priced: sustained-fire
      listed: 0
      fair: null
      edge: { estimate: 0.0018596, low: -0.0028769, high: 0.0066186 }
      situational: false
      best: { host: heavy, opponent: missile, edge: 0.048664 }
      worst: { host: medium, opponent: beam-swarm, edge: -0.033242 }
      readings:
        - { name: from-first-threshold, status: blue, edge: 0.0018607, fair: null }
      seed: 1
      fights: 24000
      fingerprint: { rule: a867fbd79e95, cost: 3d5812abc84c, gauntlet: 60d8ac0ab495, engine: 2acbf939ecf7 }
  dedicated-firecon:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: ra24d28f }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: ra24d28f, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: ra24d28f, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its edge of +6.4% is outside ±5%.
      priced: dedicated-firecon
      listed: 0
      fair: null
      edge: { estimate: 0.064375, low: 0.058726, high: 0.070055 }
      situational: false
      best: { host: small, opponent: missile, edge: 0.22586 }
      worst: { host: large, opponent: beam-swarm, edge: 0.003056 }
      seed: 1
      fights: 24000
      fingerprint: { rule: f6c29836da8c, cost: 3d5812abc84c, gauntlet: 9f4d8c49a27f, engine: a0138126c9fd }
  heavy-needle-beam:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: rd52ca51 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: rd52ca51, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: rd52ca51, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its edge of -18.2% is outside ±5%.
        - Its fair price is more than 3 from its listed 15.
      priced: heavy-needle-beam
      listed: 15
      fair: { estimate: 2.5052, low: 2.1822, high: 2.8302 }
      edge: { estimate: -0.18152, low: -0.18622, high: -0.17679 }
      situational: false
      best: { host: medium, opponent: beam-swarm, edge: -0.009511 }
      worst: { host: small, opponent: missile, edge: -0.40588 }
      seed: 1
      fights: 24000
      fingerprint: { rule: 95c0ea005bc6, cost: 064a06b96c86, gauntlet: c8376b7312f6, engine: 80c05093edc6 }
  stutter-3-torpedo:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r1b4e4f5 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r1b4e4f5, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r1b4e4f5, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its edge of -6.9% is outside ±5%.
        - Its fair price is more than 4.2 from its listed 21.
      priced: stutter-3-torpedo
      listed: 21
      fair: { estimate: 15.837, low: 15.384, high: 16.293 }
      edge: { estimate: -0.068803, low: -0.074847, high: -0.06272 }
      situational: false
      best: { host: large, opponent: screened, edge: 0.11066 }
      worst: { host: small, opponent: missile, edge: -0.24797 }
      readings:
        - { name: printed, status: red, edge: 0.14511, fair: 15.837 }
      seed: 1
      fights: 24000
      fingerprint: { rule: ffb1aaf4c691, cost: 59506f30c23f, gauntlet: c8376b7312f6, engine: 9ebb2a16440c }
  stutter-6-torpedo:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: rcfbc724 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: rcfbc724, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: rcfbc724, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its edge of -7.4% is outside ±5%.
        - Its fair price is more than 6 from its listed 30.
      priced: stutter-6-torpedo
      listed: 30
      fair: { estimate: 22.349, low: 21.739, high: 22.964 }
      edge: { estimate: -0.074379, low: -0.080315, high: -0.068406 }
      situational: false
      best: { host: large, opponent: torpedo, edge: 0.046258 }
      worst: { host: light, opponent: missile, edge: -0.26457 }
      readings:
        - { name: printed, status: red, edge: 0.14924, fair: 22.349 }
      seed: 1
      fights: 24000
      fingerprint: { rule: c42e7704928b, cost: 9fce969abb01, gauntlet: c8376b7312f6, engine: 8c7d58db3357 }
  ortillery-anti-ship:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r3e2879f }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r3e2879f, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r3e2879f, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its edge of -26.8% is outside ±5%.
        - Its fair price is more than 1.8 from its listed 9.
      priced: ortillery-anti-ship
      listed: 9
      fair: { estimate: -2.0008, low: -2.1777, high: -1.8228 }
      edge: { estimate: -0.26776, low: -0.27207, high: -0.26343 }
      situational: false
      best: { host: large, opponent: carrier, edge: -0.053258 }
      worst: { host: small, opponent: beam-swarm, edge: -0.39214 }
      seed: 1
      fights: 24000
      fingerprint: { rule: 1bdaf9c2f518, cost: c0e92655e48e, gauntlet: c8376b7312f6, engine: 32393fb88e30 }
  meson-flechette:
    status: green
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: rcffce21 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: rcffce21, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: rcffce21, measured: green, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: promoted, status: green, revision: rcffce21, measured: green, seed: 1, fights: 25600, listed: 18, fair: { estimate: 17.792, low: 17.301, high: 18.285 }, edge: { estimate: -0.0022924, low: -0.0076968, high: 0.0031413 }, games: 0 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: green, revision: rcffce21, measured: green, seed: 1 }
      - { date: 2026-12-26, by: Shakedown, what: tested, status: green, revision: rcffce21, measured: green, seed: 1 }
    evidence:
      date: 2026-12-26
      status: green
      reasons:
        - It is within every band, overall and in each context.
      priced: meson-flechette, arcs 3
      listed: 18
      fair: { estimate: 18.363, low: 17.85, high: 18.878 }
      edge: { estimate: 0.0039968, low: -0.0016485, high: 0.0096739 }
      situational: false
      best: { host: large, opponent: missile, edge: 0.046015 }
      worst: { host: light, opponent: missile, edge: -0.048642 }
      seed: 1
      fights: 24000
      fingerprint: { rule: 175efb96a9c9, cost: becb024a357b, gauntlet: all-cfb5090d46c2, engine: 0490453715af }
  graviton-beam:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r33da1d6 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r33da1d6, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r33da1d6, measured: blue, seed: 1 }
    evidence:
      date: 2026-12-25
      status: blue
      reasons:
        - Its fair price may be more than 2.4 from its listed 12.
        - Its edge is not shown to be within ±15% in 11 of 30 contexts, such as small against beam-swarm.
      priced: graviton-beam
      listed: 12
      fair: { estimate: 9.7766, low: 9.4033, high: 10.153 }
      edge: { estimate: -0.04078, low: -0.047627, high: -0.033882 }
      situational: true
      best: { host: large, opponent: carrier, edge: 0.11887 }
      worst: { host: heavy, opponent: screened, edge: -0.18813 }
      seed: 1
      fights: 24000
      fingerprint: { rule: 5d385518dd6a, cost: 0248a63dbfc5, gauntlet: c8376b7312f6, engine: ff68c3a00c49 }
  nannite-torpedo:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: rde357df }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: rde357df, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: rde357df, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its edge of -23.2% is outside ±5%.
        - Its fair price is more than 2.4 from its listed 12.
      priced: nannite-torpedo
      listed: 12
      fair: { estimate: -0.62012, low: -0.87229, high: -0.36642 }
      edge: { estimate: -0.23153, low: -0.23616, high: -0.22688 }
      situational: false
      best: { host: large, opponent: carrier, edge: -0.0058761 }
      worst: { host: small, opponent: missile, edge: -0.33729 }
      readings:
        - { name: single-track, status: red, edge: -0.29068, fair: -3.8419 }
      seed: 1
      fights: 24000
      fingerprint: { rule: 82fd6b3316f8, cost: 0248a63dbfc5, gauntlet: c8376b7312f6, engine: 733c1df8cbbb }
  raking-fire:
    status: green
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: rdfb4665 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: rdfb4665, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: rdfb4665, measured: green, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: promoted, status: green, revision: rdfb4665, measured: green, seed: 1, fights: 26400, listed: 0, fair: null, edge: { estimate: 0.0096478, low: 0.0060144, high: 0.013294 }, games: 0 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: green, revision: rdfb4665, measured: green, seed: 1 }
      - { date: 2026-12-26, by: Shakedown, what: tested, status: green, revision: rdfb4665, measured: green, seed: 1 }
    evidence:
      date: 2026-12-26
      status: green
      reasons:
        - It is within every band, overall and in each context.
      priced: raking-fire
      listed: 0
      fair: null
      edge: { estimate: 0.012603, low: 0.0088323, high: 0.016387 }
      situational: false
      best: { host: medium, opponent: screened, edge: 0.092873 }
      worst: { host: large, opponent: beam-swarm, edge: -0.007282 }
      seed: 1
      fights: 24000
      fingerprint: { rule: 1a920a06a146, cost: 3d5812abc84c, gauntlet: all-ff63c5a9bfa1, engine: 71f2ebd7ce48 }
  spread:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r547c1b2 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r547c1b2, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r547c1b2, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r547c1b2, measured: blue, seed: 1 }
    evidence:
      date: 2026-12-25
      status: blue
      reasons:
        - It has not been shown to pay in any context.
      priced: spread
      listed: 0
      fair: null
      edge: { estimate: 0.0020929, low: -0.0016138, high: 0.0058134 }
      situational: false
      best: { host: light, opponent: beam-swarm, edge: 0.025943 }
      worst: { host: heavy, opponent: screened, edge: -0.043725 }
      readings:
        - { name: round-loss-down, status: green, edge: 0.031621, fair: null }
      seed: 1
      fights: 24000
      fingerprint: { rule: 64721a88d3a5, cost: 3d5812abc84c, gauntlet: a23b73ccee4e, engine: 86b0b73450ad }
  focused-fire:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: ra24d28f }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
    evidence:
      date: 2026-12-25
      status: blue
      reasons:
        - It has not been shown to pay in any context.
      priced: focused-fire
      listed: 0
      fair: null
      edge: { estimate: -0.00034585, low: -0.0024604, high: 0.0017732 }
      situational: false
      best: { host: heavy, opponent: missile, edge: 0.0086919 }
      worst: { host: large, opponent: screened, edge: -0.017737 }
      seed: 1
      fights: 24000
      fingerprint: { rule: f6c29836da8c, cost: 3d5812abc84c, gauntlet: c1ead55b9d96, engine: 192accd17965 }
  weak-arcs:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r9ade245 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r9ade245, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r9ade245, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r9ade245, measured: blue, seed: 1 }
    evidence:
      date: 2026-12-25
      status: blue
      reasons:
        - It passes, but not with larger fleets and half the loading. Its edge is not shown to be within ±15% in 3 of 30 contexts, such as medium against missile.
      priced: beam, class 3, arcs F, weak-arcs FP/FS
      listed: 15
      fair: { estimate: 12.861, low: 12.488, high: 13.237 }
      edge: { estimate: -0.031015, low: -0.036429, high: -0.025572 }
      situational: false
      best: { host: large, opponent: carrier, edge: 0.050621 }
      worst: { host: small, opponent: torpedo, edge: -0.099395 }
      seed: 1
      fights: 24000
      fingerprint: { rule: 065c222054a1, cost: 064a06b96c86, gauntlet: e9e73e0ad4a4, engine: b141b960923b }
  nannite-missile:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: rcb67949 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: rcb67949, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: rcb67949, measured: blue, seed: 1 }
    evidence:
      date: 2026-12-25
      status: blue
      reasons:
        - Its fair price may be more than 1.2 from its listed 6.
        - Its edge is not shown to be within ±15% in 13 of 30 contexts, such as small against beam-swarm.
      priced: nannite-missile
      listed: 6
      fair: { estimate: 7.1493, low: 6.9655, high: 7.3341 }
      edge: { estimate: 0.040624, low: 0.034129, high: 0.047159 }
      situational: false
      best: { host: heavy, opponent: missile, edge: 0.2202 }
      worst: { host: large, opponent: armoured, edge: -0.10069 }
      seed: 1
      fights: 24000
      fingerprint: { rule: f743c6b20a3d, cost: 553ebf728dc0, gauntlet: c8376b7312f6, engine: 739dddc935ce }
  planetary-defence-missile:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r68f7f9d }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r68f7f9d, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r68f7f9d, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its edge of +150.0% is outside ±5%.
        - Its fair price is more than 1.2 from its listed 6.
      priced: planetary-defence-missile
      listed: 6
      fair: { estimate: 42.056, low: 41.726, high: 42.389 }
      edge: { estimate: 1.5005, low: 1.4867, high: 1.5143 }
      situational: false
      best: { host: large, opponent: missile, edge: 2.145 }
      worst: { host: heavy, opponent: armoured, edge: 1.0885 }
      stand-ins:
        - { rule: planet, text: "A planet’s atmosphere counts as level-2 screens for its installations, unless `atmosphere` says otherwise." }
        - { rule: planet, text: 'Ortillery within 6" does 2d6 to an installation each turn, half of it past armour, unless `damage` says otherwise.' }
      seed: 1
      fights: 24000
      fingerprint: { rule: 4baa014e0ca7, cost: 4c43cc6ce951, gauntlet: c65b46d55df8, engine: 5f573c75c1b0 }
  nuke-torpedo:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r6b6e83f }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r6b6e83f, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r6b6e83f, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its edge of +38.7% is outside ±5%.
        - Its fair price is more than 4.8 from its listed 24.
      priced: nuke-torpedo
      listed: 24
      fair: { estimate: 61.545, low: 60.694, high: 62.401 }
      edge: { estimate: 0.38714, low: 0.37838, high: 0.39596 }
      situational: false
      best: { host: large, opponent: missile, edge: 0.97736 }
      worst: { host: light, opponent: carrier, edge: -0.04165 }
      readings:
        - { name: point-defence, status: red, edge: 0.21328, fair: 44.673 }
      seed: 1
      fights: 48000
      fingerprint: { rule: d2d8c37828cf, cost: c70c8f927db4, gauntlet: c8376b7312f6, engine: 9fa7a26f6d4f }
  mad-generator:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: rbc9c4d0 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: rbc9c4d0, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: rbc9c4d0, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its edge of -42.3% is outside ±5%.
        - Its fair price is more than 20 from its listed 100.
      priced: mad-generator
      listed: 100
      fair: { estimate: -19.595, low: -20.638, high: -18.54 }
      edge: { estimate: -0.4233, low: -0.42741, high: -0.41917 }
      situational: false
      best: { host: large, opponent: screened, edge: -0.068854 }
      worst: { host: small, opponent: torpedo, edge: -0.72338 }
      seed: 1
      fights: 24000
      fingerprint: { rule: 9ad6eec87e27, cost: 898b19b72ab1, gauntlet: 414f0dbf14c5, engine: 93f4ec3f71a1 }
  torpedo-m:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r8b8b094 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r8b8b094, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r8b8b094, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its edge of -32.4% is outside ±5%.
        - Its fair price is more than 2.4 from its listed 12.
      priced: torpedo-m
      listed: 12
      fair: { estimate: -5.649, low: -5.9943, high: -5.3003 }
      edge: { estimate: -0.32386, low: -0.33021, high: -0.31746 }
      situational: false
      best: { host: small, opponent: armoured, edge: -0.30336 }
      worst: { host: medium, opponent: armoured, edge: -0.35524 }
      readings:
        - { name: inherits-velocity, status: red, edge: -0.31588, fair: -5.2142 }
      seed: 1
      fights: 4000
      fingerprint: { rule: 7fc857fc58e6, cost: 0248a63dbfc5, gauntlet: fac7a82327f8, engine: 1adac6c7ae95 }
  torpedo-m-fighter:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r45a6b79 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r45a6b79, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r45a6b79, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its edge of -25.8% is outside ±5%.
        - Its fair price is more than 13.8 from its listed 69.
      priced: torpedo-m-fighter, reloads 1
      listed: 69
      fair: { estimate: 15.9, low: 14.215, high: 17.605 }
      edge: { estimate: -0.25797, low: -0.2662, high: -0.24964 }
      situational: false
      best: { host: medium, opponent: armoured, edge: -0.10233 }
      worst: { host: small, opponent: armoured, edge: -0.38827 }
      seed: 1
      fights: 4000
      fingerprint: { rule: e1208faa7b86, cost: debc00163cb2, gauntlet: aecbb441ed8a, engine: 7c10abb3e0b8 }
  planet-based-fighters:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: re46af41 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: re46af41, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: re46af41, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its edge of +17.7% is outside ±5%.
        - Its fair price is more than 11.4 from its listed 57.
      priced: planet-based-fighters
      listed: 57
      fair: { estimate: 97.593, low: 96.2, high: 98.994 }
      edge: { estimate: 0.17664, low: 0.17058, high: 0.18274 }
      situational: false
      best: { host: large, opponent: carrier, edge: 0.41763 }
      worst: { host: small, opponent: beam-swarm, edge: 0.054025 }
      stand-ins:
        - { rule: planet, text: "A planet’s atmosphere counts as level-2 screens for its installations, unless `atmosphere` says otherwise." }
        - { rule: planet, text: 'Ortillery within 6" does 2d6 to an installation each turn, half of it past armour, unless `damage` says otherwise.' }
      seed: 1
      fights: 24000
      fingerprint: { rule: f6d056f373f5, cost: ddc2daf5058c, gauntlet: bc9f7b78c2ca, engine: 35d41808e3a5 }
  stealth-fighter:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r11efdc9 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r11efdc9, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r11efdc9, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its edge of +18.4% is outside ±5%.
        - Its fair price is more than 11.4 from its listed 57.
      priced: stealth-fighter
      listed: 57
      fair: { estimate: 86.441, low: 85.391, high: 87.497 }
      edge: { estimate: 0.18389, low: 0.17734, high: 0.19048 }
      situational: false
      best: { host: large, opponent: carrier, edge: 0.48525 }
      worst: { host: light, opponent: torpedo, edge: 0.02842 }
      seed: 1
      fights: 24000
      fingerprint: { rule: d0cdaa86fd7a, cost: 59bb1e8beeaf, gauntlet: c8376b7312f6, engine: 3602caa57bd3 }
  agile-fighter:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r283bc93 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r283bc93, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r283bc93, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its edge of -12.1% is outside ±5%.
        - Its fair price is more than 9 from its listed 45.
      priced: agile-fighter
      listed: 45
      fair: { estimate: 27.119, low: 26.357, high: 27.886 }
      edge: { estimate: -0.12107, low: -0.12624, high: -0.11587 }
      situational: false
      best: { host: large, opponent: carrier, edge: 0.47458 }
      worst: { host: small, opponent: beam-swarm, edge: -0.30017 }
      readings:
        - { name: beam-reroll, status: blue, edge: -0.055498, fair: 36.8 }
      stand-ins:
        - { rule: agile-fighter, text: "Agile fighters have no published cost, and are priced as standard fighters." }
      seed: 1
      fights: 24000
      fingerprint: { rule: dd3e465f1c7b, cost: 024b1e12e941, gauntlet: c8376b7312f6, engine: ad351b5e8d80 }
  feint:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: ra24d28f }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
    evidence:
      date: 2026-12-25
      status: blue
      reasons:
        - 23% of fights were draws or timeouts for heavy against carrier.
        - It has not been shown to pay in any context.
      priced: feint
      listed: 0
      fair: null
      edge: { estimate: -0.0012115, low: -0.0030217, high: 0.00060205 }
      situational: false
      best: { host: medium, opponent: carrier, edge: 0.0019341 }
      worst: { host: light, opponent: beam-swarm, edge: -0.017256 }
      seed: 1
      fights: 24000
      fingerprint: { rule: f6c29836da8c, cost: 3d5812abc84c, gauntlet: 96b02454da78, engine: 0a60775f656f }
  starburst-attack:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: ra24d28f }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
    evidence:
      date: 2026-12-25
      status: blue
      reasons:
        - 32% of fights were draws or timeouts for small against carrier.
        - It has not been shown to pay in any context.
      priced: starburst-attack
      listed: 0
      fair: null
      edge: { estimate: -0.00058567, low: -0.001602, high: 0.00043166 }
      situational: false
      best: { host: large, opponent: torpedo, edge: 0.0014858 }
      worst: { host: small, opponent: screened, edge: -0.015662 }
      seed: 1
      fights: 24000
      fingerprint: { rule: f6c29836da8c, cost: 3d5812abc84c, gauntlet: a16c4237a5a0, engine: e26a1f63d547 }
  programmable-pds:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r9c47549 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r9c47549, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r9c47549, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its edge of +14.0% is outside ±5%.
        - Its fair price is more than 1 from its listed 5.
      priced: programmable-pds
      listed: 5
      fair: { estimate: 11.039, low: 10.675, high: 11.406 }
      edge: { estimate: 0.1401, low: 0.13165, high: 0.1486 }
      situational: false
      best: { host: large, opponent: carrier, edge: 0.35685 }
      worst: { host: medium, opponent: missile, edge: 0.0027614 }
      stand-ins:
        - { rule: programmable-pds, text: "The source gives no table for PDS modes. Ours is +1 against the mode’s speciality, and as a class-1 beam against the other." }
      seed: 1
      fights: 16000
      fingerprint: { rule: 8de7f7397190, cost: 391834dc5854, gauntlet: 4460aa4e5df1, engine: afc7008a4747 }
  long-range-defence-firecon:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r869613e }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r869613e, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r869613e, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its edge of +11.4% is outside ±5%.
        - Its fair price is more than 1.6 from its listed 8.
      priced: long-range-defence-firecon
      listed: 8
      fair: { estimate: 33.117, low: 31.295, high: 34.955 }
      edge: { estimate: 0.11403, low: 0.10585, high: 0.12227 }
      situational: false
      best: { host: heavy, opponent: carrier, edge: 0.31496 }
      worst: { host: small, opponent: missile, edge: -0.084172 }
      seed: 1
      fights: 16000
      fingerprint: { rule: 482b0594a261, cost: 6ca4cc083038, gauntlet: 63bbc995114c, engine: e78fc29f6be6 }
  beam:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r2bd5f8d }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r2bd5f8d, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r2bd5f8d, measured: blue, seed: 1 }
    evidence:
      date: 2026-12-25
      status: blue
      reasons:
        - Its fair price may be more than 3.6 from its listed 18.
      priced: beam, class 3, arcs 3
      listed: 18
      fair: { estimate: 14.313, low: 13.824, high: 14.805 }
      edge: { estimate: -0.040629, low: -0.046019, high: -0.035209 }
      situational: false
      best: { host: medium, opponent: carrier, edge: 0.047881 }
      worst: { host: small, opponent: torpedo, edge: -0.1013 }
      seed: 1
      fights: 24000
      fingerprint: { rule: d4bef7995f23, cost: becb024a357b, gauntlet: e31035671f5e, engine: 99cf8f164376 }
  pulse-torpedo:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: rf2c0e9c }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: rf2c0e9c, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: rf2c0e9c, measured: blue, seed: 1 }
    evidence:
      date: 2026-12-25
      status: blue
      reasons:
        - Its edge is not shown to be within ±15% in 7 of 30 contexts, such as small against beam-swarm.
      priced: pulse-torpedo
      listed: 12
      fair: { estimate: 11.009, low: 10.664, high: 11.357 }
      edge: { estimate: -0.018167, low: -0.024494, high: -0.011798 }
      situational: false
      best: { host: large, opponent: screened, edge: 0.12003 }
      worst: { host: light, opponent: missile, edge: -0.19479 }
      seed: 1
      fights: 24000
      fingerprint: { rule: 832cd6d69209, cost: 0248a63dbfc5, gauntlet: c8376b7312f6, engine: 950acbf96410 }
  needle-beam:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: rceeae83 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: rceeae83, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: rceeae83, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its edge of -23.3% is outside ±5%.
        - Its fair price is more than 1.2 from its listed 6.
      priced: needle-beam
      listed: 6
      fair: { estimate: -0.58764, low: -0.71856, high: -0.45593 }
      edge: { estimate: -0.23286, low: -0.23749, high: -0.22821 }
      situational: false
      best: { host: large, opponent: carrier, edge: -0.073932 }
      worst: { host: small, opponent: missile, edge: -0.32983 }
      seed: 1
      fights: 24000
      fingerprint: { rule: 5ecb5c4ed057, cost: 553ebf728dc0, gauntlet: c8376b7312f6, engine: 0c10afaa62cd }
  submunition:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r7e741fa }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r7e741fa, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r7e741fa, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its edge of -12.5% is outside ±5%.
        - Its fair price is more than 1 from its listed 3.
      priced: submunition
      listed: 3
      fair: { estimate: 1.2341, low: 1.1481, high: 1.3207 }
      edge: { estimate: -0.12484, low: -0.13092, high: -0.11872 }
      situational: false
      best: { host: large, opponent: carrier, edge: 0.010639 }
      worst: { host: light, opponent: missile, edge: -0.28386 }
      seed: 1
      fights: 24000
      fingerprint: { rule: 7e708f1edc55, cost: 51ad5c36f38f, gauntlet: c8376b7312f6, engine: e6c9371f4e41 }
  k-gun:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: rb6dc28b }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: rb6dc28b, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: rb6dc28b, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its edge of -9.6% is outside ±5%.
        - Its fair price is more than 4 from its listed 20.
      priced: k-gun, class 3
      listed: 20
      fair: { estimate: 12.906, low: 12.483, high: 13.331 }
      edge: { estimate: -0.095869, low: -0.10158, high: -0.090122 }
      situational: false
      best: { host: medium, opponent: screened, edge: 0.071259 }
      worst: { host: small, opponent: missile, edge: -0.24987 }
      seed: 1
      fights: 24000
      fingerprint: { rule: 3564beb54802, cost: d6d7fd0f1847, gauntlet: 59c432317e13, engine: 9338c31ef897 }
  salvo-launcher:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r39479cf }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r39479cf, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r39479cf, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its edge of +15.1% is outside ±5%.
        - Its fair price is more than 5.4 from its listed 27.
      priced: salvo-launcher with magazine, salvos 3
      listed: 27
      fair: { estimate: 46.522, low: 45.489, high: 47.562 }
      edge: { estimate: 0.15052, low: 0.14257, high: 0.15853 }
      situational: false
      best: { host: small, opponent: screened, edge: 0.39612 }
      worst: { host: small, opponent: beam-swarm, edge: -0.034969 }
      seed: 1
      fights: 24000
      fingerprint: { rule: 9b3c7b217508, cost: 1c677ca27c95, gauntlet: 31b8f91fb30b, engine: 60345fa5fe6c }
  salvo-rack:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r7578ebd }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r7578ebd, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r7578ebd, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its edge of +13.9% is outside ±5%.
        - Its fair price is more than 2.4 from its listed 12.
      priced: salvo-rack
      listed: 12
      fair: { estimate: 19.563, low: 19.109, high: 20.019 }
      edge: { estimate: 0.13868, low: 0.13037, high: 0.14706 }
      situational: false
      best: { host: large, opponent: carrier, edge: 0.42109 }
      worst: { host: heavy, opponent: beam-swarm, edge: -0.058944 }
      seed: 1
      fights: 24000
      fingerprint: { rule: 8e7c485857e9, cost: 0248a63dbfc5, gauntlet: c8376b7312f6, engine: ffb684b57af2 }
  missile:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r6bebf62 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r6bebf62, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r6bebf62, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its edge of +108.6% is outside ±5%.
        - Its fair price is more than 1.2 from its listed 6.
      priced: missile
      listed: 6
      fair: { estimate: 36.715, low: 36.367, high: 37.064 }
      edge: { estimate: 1.0857, low: 1.0734, high: 1.0981 }
      situational: false
      best: { host: large, opponent: missile, edge: 1.6005 }
      worst: { host: small, opponent: torpedo, edge: 0.6577 }
      seed: 1
      fights: 24000
      fingerprint: { rule: 6b9501eed3bb, cost: 553ebf728dc0, gauntlet: c8376b7312f6, engine: 2645dcf73b7c }
  standard-fighter:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r19336e0 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r19336e0, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r19336e0, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its edge of +26.6% is outside ±5%.
        - Its fair price is more than 9 from its listed 45.
      priced: standard-fighter
      listed: 45
      fair: { estimate: 84.309, low: 83.267, high: 85.357 }
      edge: { estimate: 0.26557, low: 0.25854, high: 0.27264 }
      situational: false
      best: { host: large, opponent: carrier, edge: 0.56439 }
      worst: { host: light, opponent: torpedo, edge: 0.077696 }
      seed: 1
      fights: 24000
      fingerprint: { rule: b6577911bc72, cost: 024b1e12e941, gauntlet: c8376b7312f6, engine: bc5f93c6f460 }
  pds:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: rec8322b }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: rec8322b, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: rec8322b, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its edge of +13.2% is outside ±5%.
        - Its fair price is more than 1 from its listed 3.
      priced: pds
      listed: 3
      fair: { estimate: 8.4359, low: 8.1216, high: 8.7523 }
      edge: { estimate: 0.13225, low: 0.1246, high: 0.13995 }
      situational: false
      best: { host: large, opponent: carrier, edge: 0.29522 }
      worst: { host: medium, opponent: missile, edge: 0.039771 }
      seed: 1
      fights: 16000
      fingerprint: { rule: 78eea780454b, cost: 51ad5c36f38f, gauntlet: 4460aa4e5df1, engine: 0adad2259353 }
  screen:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r84c6f43 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r84c6f43, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r84c6f43, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its fair price is more than 2.4 from its listed 12.
      priced: screen, on a ship of mass 72
      listed: 12
      fair: { estimate: 18.837, low: 17.987, high: 19.691 }
      edge: { estimate: 0.02976, low: 0.026062, high: 0.033472 }
      situational: false
      best: { host: medium, opponent: carrier, edge: 0.16428 }
      worst: { host: small, opponent: torpedo, edge: -0.108 }
      seed: 1
      fights: 48000
      fingerprint: { rule: 707725a95a62, cost: 0248a63dbfc5, gauntlet: 414f0dbf14c5, engine: 098ddad7c0dc }
