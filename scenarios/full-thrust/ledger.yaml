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
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its edge of -42.4% is outside ±5%.
        - Its fair price is more than 3.6 from its listed 18.
      priced: beam, class 2, miniaturization
      listed: 18
      fair: { estimate: 5.6345, low: 5.54, high: 5.7296 }
      edge: { estimate: -0.42427, low: -0.42752, high: -0.42101 }
      situational: false
      best: { host: large, opponent: torpedo, edge: -0.34818 }
      worst: { host: heavy, opponent: carrier, edge: -0.49404 }
      seed: 1
      fights: 24000
      fingerprint: { rule: 7f35f4b7cb0e, cost: 28d852587a1e, gauntlet: 2b29b57bcf89, engine: d23a59aef2fb }
  maximalization:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: rfe52b7f }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: rfe52b7f, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its fair price is more than 1 from its listed 3.
      priced: beam, class 2, maximalization
      listed: 3
      fair: { estimate: 4.496, low: 4.2181, high: 4.7755 }
      edge: { estimate: 0.032876, low: 0.02677, high: 0.039018 }
      situational: false
      best: { host: large, opponent: carrier, edge: 0.15229 }
      worst: { host: heavy, opponent: beam-swarm, edge: -0.079159 }
      seed: 1
      fights: 24000
      fingerprint: { rule: 91f109ca5230, cost: 8be6d66e9099, gauntlet: 8569665a6916, engine: 2e2adcb3579e }
  core-ejection:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r747bb63 }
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
      edge: { estimate: 0.0022963, low: 0.00041511, high: 0.004181 }
      situational: false
      best: { host: light, opponent: screened, edge: 0.03562 }
      worst: { host: small, opponent: beam-swarm, edge: -0.009951 }
      readings:
        - { name: counts-as-lost, status: blue, edge: 0.0022963, fair: null }
      seed: 1
      fights: 24000
      fingerprint: { rule: a867fbd79e95, cost: 3d5812abc84c, gauntlet: 9371b308f787, engine: 147f9fad1e71 }
  black-hole:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r0a9127a }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r0a9127a, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r0a9127a, measured: blue, seed: 1 }
    evidence:
      date: 2026-12-25
      status: blue
      reasons:
        - Its edge is not shown to be within ±15% in 5 of 30 contexts, such as medium against missile.
      priced: black-hole
      listed: 0
      fair: null
      edge: { estimate: -0.018992, low: -0.024906, high: -0.013043 }
      situational: false
      best: { host: medium, opponent: torpedo, edge: 0.091094 }
      worst: { host: heavy, opponent: missile, edge: -0.18427 }
      seed: 1
      fights: 24000
      fingerprint: { rule: 36f72cbef3ac, cost: 3d5812abc84c, gauntlet: 2941a322ea1a, engine: eca9b7d911b0 }
  energy-field:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: reb3a409 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: reb3a409, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: reb3a409, measured: green, seed: 1 }
    evidence:
      date: 2026-12-25
      status: green
      reasons:
        - It is within every band, overall and in each context.
      priced: energy-field
      listed: 0
      fair: null
      edge: { estimate: -0.019746, low: -0.024542, high: -0.014927 }
      situational: false
      best: { host: heavy, opponent: torpedo, edge: 0.098749 }
      worst: { host: medium, opponent: missile, edge: -0.12466 }
      stand-ins:
        - { rule: energy-field, text: 'The source gives an energy field no size. Where the scenario sets no radius, ours is 4".' }
      seed: 1
      fights: 41600
      fingerprint: { rule: 40f26384dd86, cost: 3d5812abc84c, gauntlet: c6d4052001a8, engine: 13afffa11b53 }
  marine-landing-craft:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: rc9e905a }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: rc9e905a, measured: null, seed: 1 }
    evidence:
      date: 2026-12-25
      status: null
      reasons:
        - The craft’s own figures are stand-ins.
      priced: one whole craft
      listed: 35
      fair: { estimate: 45.628, low: 44.638, high: 46.625 }
      edge: { estimate: 0.075257, low: 0.068247, high: 0.082313 }
      situational: false
      best: { host: large, opponent: missile, edge: 0.35609 }
      worst: { host: heavy, opponent: beam-swarm, edge: -0.073415 }
      stand-ins:
        - { rule: marine-landing-craft, text: "The source gives a landing craft no figures. Ours has mass 10, thrust 4 and 3 hull boxes, and its marines take mass 5 and cost 15 points." }
      seed: 1
      fights: 24000
      fingerprint: { rule: 74ff71cdb4eb, cost: a8579a863b58, gauntlet: 56560dd0fb80, engine: e7f7be750ae4 }
  gravitic-shield:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r226b56d }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r226b56d, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its edge of +8.3% is outside ±5%.
        - Its fair price is more than 2.4 from its listed 12.
      priced: gravitic-shield, on a ship of mass 72
      listed: 12
      fair: { estimate: 31.092, low: 28.994, high: 33.208 }
      edge: { estimate: 0.082957, low: 0.073864, high: 0.092127 }
      situational: false
      best: { host: light, opponent: torpedo, edge: 0.16118 }
      worst: { host: small, opponent: missile, edge: -0.018395 }
      readings:
        - { name: halved-thrust, status: red, edge: -0.022038, fair: 6.9461 }
      seed: 1
      fights: 12000
      fingerprint: { rule: 8972dfa64274, cost: 0248a63dbfc5, gauntlet: 804f1cda09e7, engine: a6d41fa6f9b0 }
  mass-energy-shield:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r4fe93c8 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r4fe93c8, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its edge of -9.2% is outside ±5%.
        - Its fair price is more than 6 from its listed 30.
      priced: mass-energy-shield, emitters all/all, on a ship of mass 72
      listed: 30
      fair: { estimate: 8.5727, low: 7.3812, high: 9.7723 }
      edge: { estimate: -0.091583, low: -0.096718, high: -0.086418 }
      situational: false
      best: { host: large, opponent: carrier, edge: 0.1033 }
      worst: { host: small, opponent: missile, edge: -0.31572 }
      readings:
        - { name: per-hit, status: red, edge: -0.088488, fair: 9.2914 }
      stand-ins:
        - { rule: mass-energy-shield, text: "A mass/energy shield costs 3 points per mass: the source gives no cost." }
      seed: 1
      fights: 24000
      fingerprint: { rule: 567a60554d64, cost: 23140d11be88, gauntlet: 85e0ca07230d, engine: 46cfa9328cb7 }
  damage-shield:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r8aef81f }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r8aef81f, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its fair price is more than 2.4 from its listed 12.
      priced: damage-shield, on a ship of mass 72
      listed: 12
      fair: { estimate: 16.679, low: 16.129, high: 17.23 }
      edge: { estimate: 0.021936, low: 0.019359, high: 0.02452 }
      situational: false
      best: { host: light, opponent: torpedo, edge: 0.077176 }
      worst: { host: large, opponent: torpedo, edge: -0.022538 }
      readings:
        - { name: from-first-threshold, status: red, edge: 0.028037, fair: 17.981 }
      seed: 1
      fights: 96000
      fingerprint: { rule: 87283c4a4045, cost: 0248a63dbfc5, gauntlet: 621508302e4c, engine: c09c6fb8556e }
  schroedingers-hammer:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r6e1746b }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r6e1746b, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its fair price is more than 1 from its listed 4.
      priced: schroedingers-hammer, on a ship of mass 72
      listed: 4
      fair: { estimate: -4.5659, low: -5.8594, high: -3.2652 }
      edge: { estimate: -0.034929, low: -0.040205, high: -0.029624 }
      situational: false
      best: { host: large, opponent: missile, edge: 0.030876 }
      worst: { host: heavy, opponent: missile, edge: -0.09177 }
      seed: 1
      fights: 24000
      fingerprint: { rule: e85905f3a45f, cost: 044d15dbf5c3, gauntlet: 8ed266c4f713, engine: f36dba223ff9 }
  evasive-maneuvers:
    status: green
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: ra24d28f }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: green, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: promoted, status: green, revision: ra24d28f, measured: green, seed: 1, fights: 26400, listed: 0, fair: null, edge: { estimate: 0.026339, low: 0.021276, high: 0.031427 }, games: 0 }
    evidence:
      date: 2026-12-25
      status: green
      reasons:
        - It is within every band, overall and in each context.
      priced: evasive-maneuvers
      listed: 0
      fair: null
      edge: { estimate: 0.026339, low: 0.021276, high: 0.031427 }
      situational: false
      best: { host: large, opponent: missile, edge: 0.07384 }
      worst: { host: heavy, opponent: missile, edge: -0.042093 }
      seed: 1
      fights: 26400
      fingerprint: { rule: f6c29836da8c, cost: 3d5812abc84c, gauntlet: c1ead55b9d96, engine: 2aad1e13b3b1 }
  short-range-jump:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: ra24d28f }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
    evidence:
      date: 2026-12-25
      status: blue
      reasons:
        - It has not been shown to pay in any context.
      priced: short-range-jump
      listed: 0
      fair: null
      edge: { estimate: -0.00050282, low: -0.0018886, high: 0.00088484 }
      situational: false
      best: { host: small, opponent: carrier, edge: 0.0039946 }
      worst: { host: medium, opponent: missile, edge: -0.011771 }
      seed: 1
      fights: 24000
      fingerprint: { rule: f6c29836da8c, cost: 3d5812abc84c, gauntlet: 929d311514a6, engine: 96cd1d6a3b4d }
  side-slip:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: ra24d28f }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
    evidence:
      date: 2026-12-25
      status: blue
      reasons:
        - Pilots who may use it do worse than those who may not, so it has not had a fair test.
      priced: side-slip
      listed: 0
      fair: null
      edge: { estimate: -0.005216, low: -0.0094168, high: -0.00099737 }
      situational: false
      best: { host: large, opponent: torpedo, edge: 0.033755 }
      worst: { host: medium, opponent: missile, edge: -0.09452 }
      seed: 1
      fights: 24000
      fingerprint: { rule: f6c29836da8c, cost: 3d5812abc84c, gauntlet: c1ead55b9d96, engine: f74fc2fae3e6 }
  redlined-engines:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: ra24d28f }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
    evidence:
      date: 2026-12-25
      status: blue
      reasons:
        - It has not been shown to pay in any context.
      priced: redlined-engines
      listed: 0
      fair: null
      edge: { estimate: -0.0010733, low: -0.0041398, high: 0.0020026 }
      situational: false
      best: { host: small, opponent: missile, edge: 0.04173 }
      worst: { host: heavy, opponent: beam-swarm, edge: -0.031973 }
      seed: 1
      fights: 24000
      fingerprint: { rule: f6c29836da8c, cost: 3d5812abc84c, gauntlet: c1ead55b9d96, engine: ff504f1ceddc }
  afterburners:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: rae4a638 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: rae4a638, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its fair price is more than 1 from its listed 1.
      priced: afterburners
      listed: 1
      fair: { estimate: -0.79357, low: -1.0733, high: -0.51277 }
      edge: { estimate: -0.022761, low: -0.026313, high: -0.019197 }
      situational: false
      best: { host: light, opponent: carrier, edge: 0.049573 }
      worst: { host: heavy, opponent: beam-swarm, edge: -0.081672 }
      seed: 1
      fights: 48000
      fingerprint: { rule: 4e6dbc677426, cost: e61b9f584dbe, gauntlet: 65295b4d146a, engine: 725de9fbb9a9 }
  corkscrew:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r747bb63 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r747bb63, measured: blue, seed: 1 }
    evidence:
      date: 2026-12-25
      status: blue
      reasons:
        - It has not been shown to pay in any context.
      priced: corkscrew
      listed: 0
      fair: null
      edge: { estimate: 0.00049668, low: -0.0016965, high: 0.0026947 }
      situational: false
      best: { host: heavy, opponent: missile, edge: 0.013655 }
      worst: { host: medium, opponent: missile, edge: -0.017678 }
      readings:
        - { name: two-missiles, status: blue, edge: 0.00083579, fair: null }
      seed: 1
      fights: 24000
      fingerprint: { rule: a867fbd79e95, cost: 3d5812abc84c, gauntlet: 6f304cb4b5ab, engine: 7a268d665a6c }
  grav-backfire:
    status: green
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: ra24d28f }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: green, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: promoted, status: green, revision: ra24d28f, measured: green, seed: 1, fights: 26400, listed: 0, fair: null, edge: { estimate: 0.0054704, low: 0.0025417, high: 0.0084076 }, games: 0 }
    evidence:
      date: 2026-12-25
      status: green
      reasons:
        - It is within every band, overall and in each context.
      priced: grav-backfire
      listed: 0
      fair: null
      edge: { estimate: 0.0054704, low: 0.0025417, high: 0.0084076 }
      situational: false
      best: { host: large, opponent: missile, edge: 0.06965 }
      worst: { host: heavy, opponent: missile, edge: -0.011455 }
      seed: 1
      fights: 26400
      fingerprint: { rule: f6c29836da8c, cost: 3d5812abc84c, gauntlet: c1ead55b9d96, engine: 8dd94a7ab30d }
  grav-compensation-firecon:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r76a286a }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r76a286a, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its fair price is more than 1.2 from its listed 6.
      priced: grav-compensation-firecon
      listed: 6
      fair: { estimate: -2.2574, low: -3.2484, high: -1.2601 }
      edge: { estimate: -0.038674, low: -0.043346, high: -0.03398 }
      situational: false
      best: { host: large, opponent: missile, edge: 0.026727 }
      worst: { host: small, opponent: torpedo, edge: -0.13619 }
      seed: 1
      fights: 24000
      fingerprint: { rule: a4f24db37d59, cost: 553ebf728dc0, gauntlet: 0dcb985570c4, engine: a7afd4300ea0 }
  stealth-hull:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r5f507f5 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r5f507f5, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its fair price is more than 4.2 from its listed 21.
      priced: stealth-hull, on a ship of mass 72
      listed: 21
      fair: { estimate: 30.361, low: 29.067, high: 31.662 }
      edge: { estimate: 0.03695, low: 0.031841, high: 0.042084 }
      situational: false
      best: { host: large, opponent: missile, edge: 0.22525 }
      worst: { host: light, opponent: carrier, edge: -0.028289 }
      readings:
        - { name: degrading, status: red, edge: 0.052792, fair: 27.005 }
      seed: 1
      fights: 48000
      fingerprint: { rule: 102b079c8071, cost: 988492830cb9, gauntlet: 414f0dbf14c5, engine: 1d7fc2663d00 }
  stealth-system:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r7b37926 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r7b37926, measured: blue, seed: 1 }
    evidence:
      date: 2026-12-25
      status: blue
      reasons:
        - Its fair price may be more than 7.2 from its listed 36.
        - Its edge is not shown to be within ±15% in 8 of 30 contexts, such as small against beam-swarm.
      priced: stealth-system, on a ship of mass 72
      listed: 36
      fair: { estimate: 27.513, low: 25.644, high: 29.397 }
      edge: { estimate: -0.033309, low: -0.040655, high: -0.025908 }
      situational: false
      best: { host: large, opponent: missile, edge: 0.12454 }
      worst: { host: small, opponent: carrier, edge: -0.1642 }
      readings:
        - { name: three-per-mass, status: red, edge: 0.067439, fair: 27.513 }
        - { name: to-hit, status: red, edge: 0.052746, fair: 49.471 }
      seed: 1
      fights: 24000
      fingerprint: { rule: 5abb95ac4149, cost: 789d6b670114, gauntlet: 414f0dbf14c5, engine: 0936fbbb4c7b }
  sustained-fire:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r747bb63 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r747bb63, measured: blue, seed: 1 }
    evidence:
      date: 2026-12-25
      status: blue
      reasons:
        - It has not been shown to pay in any context.
      priced: sustained-fire
      listed: 0
      fair: null
      edge: { estimate: -0.0016866, low: -0.0057031, high: 0.0023462 }
      situational: false
      best: { host: small, opponent: armoured, edge: 0.029671 }
      worst: { host: heavy, opponent: screened, edge: -0.034893 }
      readings:
        - { name: from-first-threshold, status: blue, edge: 0.0023242, fair: null }
      seed: 1
      fights: 24000
      fingerprint: { rule: a867fbd79e95, cost: 3d5812abc84c, gauntlet: 60d8ac0ab495, engine: 4941d7bcbd15 }
  dedicated-firecon:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: ra24d28f }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: ra24d28f, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its edge of +6.7% is outside ±5%.
      priced: dedicated-firecon
      listed: 0
      fair: null
      edge: { estimate: 0.066989, low: 0.06181, high: 0.072192 }
      situational: false
      best: { host: small, opponent: missile, edge: 0.15353 }
      worst: { host: large, opponent: beam-swarm, edge: 0 }
      seed: 1
      fights: 24000
      fingerprint: { rule: f6c29836da8c, cost: 3d5812abc84c, gauntlet: 9f4d8c49a27f, engine: 5063994a5ed3 }
  heavy-needle-beam:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: rd52ca51 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: rd52ca51, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its edge of -18.5% is outside ±5%.
        - Its fair price is more than 3 from its listed 15.
      priced: heavy-needle-beam
      listed: 15
      fair: { estimate: 2.2976, low: 1.9666, high: 2.6307 }
      edge: { estimate: -0.18454, low: -0.18936, high: -0.17969 }
      situational: false
      best: { host: medium, opponent: beam-swarm, edge: -0.0082745 }
      worst: { host: small, opponent: missile, edge: -0.40818 }
      seed: 1
      fights: 24000
      fingerprint: { rule: 95c0ea005bc6, cost: 064a06b96c86, gauntlet: c8376b7312f6, engine: 3e225f55118b }
  stutter-3-torpedo:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r1b4e4f5 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r1b4e4f5, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its edge of -7.9% is outside ±5%.
        - Its fair price is more than 4.2 from its listed 21.
      priced: stutter-3-torpedo
      listed: 21
      fair: { estimate: 15.067, low: 14.576, high: 15.563 }
      edge: { estimate: -0.079069, low: -0.085625, high: -0.072467 }
      situational: false
      best: { host: large, opponent: torpedo, edge: 0.057018 }
      worst: { host: small, opponent: missile, edge: -0.26026 }
      readings:
        - { name: printed, status: red, edge: 0.13248, fair: 15.067 }
      seed: 1
      fights: 24000
      fingerprint: { rule: ffb1aaf4c691, cost: 59506f30c23f, gauntlet: c8376b7312f6, engine: 07465b5af988 }
  stutter-6-torpedo:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: rcfbc724 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: rcfbc724, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its edge of -8.0% is outside ±5%.
        - Its fair price is more than 6 from its listed 30.
      priced: stutter-6-torpedo
      listed: 30
      fair: { estimate: 21.798, low: 21.167, high: 22.433 }
      edge: { estimate: -0.079746, low: -0.085882, high: -0.073569 }
      situational: false
      best: { host: large, opponent: missile, edge: 0.034242 }
      worst: { host: light, opponent: missile, edge: -0.24964 }
      readings:
        - { name: printed, status: red, edge: 0.14257, fair: 21.798 }
      seed: 1
      fights: 24000
      fingerprint: { rule: c42e7704928b, cost: 9fce969abb01, gauntlet: c8376b7312f6, engine: a4fd9f31c496 }
  ortillery-anti-ship:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r3e2879f }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r3e2879f, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its edge of -26.9% is outside ±5%.
        - Its fair price is more than 1.8 from its listed 9.
      priced: ortillery-anti-ship
      listed: 9
      fair: { estimate: -2.0582, low: -2.2473, high: -1.868 }
      edge: { estimate: -0.26916, low: -0.27376, high: -0.26453 }
      situational: false
      best: { host: large, opponent: carrier, edge: -0.066856 }
      worst: { host: small, opponent: missile, edge: -0.37072 }
      seed: 1
      fights: 24000
      fingerprint: { rule: 1bdaf9c2f518, cost: c0e92655e48e, gauntlet: c8376b7312f6, engine: 676f457a8abb }
  meson-flechette:
    status: green
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: rcffce21 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: rcffce21, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: rcffce21, measured: green, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: promoted, status: green, revision: rcffce21, measured: green, seed: 1, fights: 25600, listed: 18, fair: { estimate: 17.792, low: 17.301, high: 18.285 }, edge: { estimate: -0.0022924, low: -0.0076968, high: 0.0031413 }, games: 0 }
    evidence:
      date: 2026-12-25
      status: green
      reasons:
        - It is within every band, overall and in each context.
      priced: meson-flechette, arcs 3
      listed: 18
      fair: { estimate: 17.792, low: 17.301, high: 18.285 }
      edge: { estimate: -0.0022924, low: -0.0076968, high: 0.0031413 }
      situational: false
      best: { host: large, opponent: missile, edge: 0.070031 }
      worst: { host: medium, opponent: missile, edge: -0.065378 }
      seed: 1
      fights: 25600
      fingerprint: { rule: 175efb96a9c9, cost: becb024a357b, gauntlet: 66f81ec93130, engine: cb507062edb5 }
  graviton-beam:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r33da1d6 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r33da1d6, measured: blue, seed: 1 }
    evidence:
      date: 2026-12-25
      status: blue
      reasons:
        - Its edge may be outside ±5%.
        - Its fair price may be more than 2.4 from its listed 12.
        - Its edge is not shown to be within ±15% in 8 of 30 contexts, such as small against screened.
      priced: graviton-beam
      listed: 12
      fair: { estimate: 9.4904, low: 9.1179, high: 9.8656 }
      edge: { estimate: -0.046029, low: -0.052862, high: -0.039147 }
      situational: false
      best: { host: large, opponent: missile, edge: 0.14371 }
      worst: { host: medium, opponent: screened, edge: -0.18579 }
      seed: 1
      fights: 24000
      fingerprint: { rule: 5d385518dd6a, cost: 0248a63dbfc5, gauntlet: c8376b7312f6, engine: bbe394a13da6 }
  nannite-torpedo:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: rde357df }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: rde357df, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its edge of -23.3% is outside ±5%.
        - Its fair price is more than 2.4 from its listed 12.
      priced: nannite-torpedo
      listed: 12
      fair: { estimate: -0.7182, low: -0.96771, high: -0.46718 }
      edge: { estimate: -0.23334, low: -0.23791, high: -0.22873 }
      situational: false
      best: { host: large, opponent: carrier, edge: -0.026507 }
      worst: { host: small, opponent: missile, edge: -0.32484 }
      readings:
        - { name: single-track, status: red, edge: -0.29717, fair: -4.1955 }
      seed: 1
      fights: 24000
      fingerprint: { rule: 82fd6b3316f8, cost: 0248a63dbfc5, gauntlet: c8376b7312f6, engine: f1fbb6020622 }
  raking-fire:
    status: green
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: rdfb4665 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: rdfb4665, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: rdfb4665, measured: green, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: promoted, status: green, revision: rdfb4665, measured: green, seed: 1, fights: 26400, listed: 0, fair: null, edge: { estimate: 0.0096478, low: 0.0060144, high: 0.013294 }, games: 0 }
    evidence:
      date: 2026-12-25
      status: green
      reasons:
        - It is within every band, overall and in each context.
      priced: raking-fire
      listed: 0
      fair: null
      edge: { estimate: 0.0096478, low: 0.0060144, high: 0.013294 }
      situational: false
      best: { host: large, opponent: screened, edge: 0.06385 }
      worst: { host: small, opponent: torpedo, edge: -0.041274 }
      seed: 1
      fights: 26400
      fingerprint: { rule: 1a920a06a146, cost: 3d5812abc84c, gauntlet: c1ead55b9d96, engine: bbde23efaa69 }
  spread:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r547c1b2 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r547c1b2, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r547c1b2, measured: blue, seed: 1 }
    evidence:
      date: 2026-12-25
      status: blue
      reasons:
        - It passes, but not with larger fleets and half the loading. It has not been shown to pay in any context.
      priced: spread
      listed: 0
      fair: null
      edge: { estimate: 0.0089747, low: 0.0047982, high: 0.013169 }
      situational: false
      best: { host: light, opponent: beam-swarm, edge: 0.045722 }
      worst: { host: medium, opponent: missile, edge: -0.020931 }
      readings:
        - { name: round-loss-down, status: green, edge: 0.026269, fair: null }
      seed: 1
      fights: 24800
      fingerprint: { rule: 64721a88d3a5, cost: 3d5812abc84c, gauntlet: a23b73ccee4e, engine: fb6eecedcc08 }
  focused-fire:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: ra24d28f }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
    evidence:
      date: 2026-12-25
      status: blue
      reasons:
        - Pilots who may use it do worse than those who may not, so it has not had a fair test.
      priced: focused-fire
      listed: 0
      fair: null
      edge: { estimate: -0.002843, low: -0.0054092, high: -0.00027018 }
      situational: false
      best: { host: small, opponent: missile, edge: 0.015473 }
      worst: { host: medium, opponent: missile, edge: -0.017757 }
      seed: 1
      fights: 24000
      fingerprint: { rule: f6c29836da8c, cost: 3d5812abc84c, gauntlet: c1ead55b9d96, engine: 9a087e390cec }
  weak-arcs:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r9ade245 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r9ade245, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r9ade245, measured: blue, seed: 1 }
    evidence:
      date: 2026-12-25
      status: blue
      reasons:
        - It passes, but not with larger fleets and half the loading. Its edge is not shown to be within ±15% in 3 of 30 contexts, such as medium against missile.
      priced: beam, class 3, arcs F, weak-arcs FP/FS
      listed: 15
      fair: { estimate: 12.873, low: 12.512, high: 13.236 }
      edge: { estimate: -0.030847, low: -0.036082, high: -0.025583 }
      situational: false
      best: { host: large, opponent: missile, edge: 0.063694 }
      worst: { host: small, opponent: torpedo, edge: -0.10012 }
      seed: 1
      fights: 28000
      fingerprint: { rule: 065c222054a1, cost: 064a06b96c86, gauntlet: e9e73e0ad4a4, engine: abae053d43f5 }
  nannite-missile:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: rcb67949 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: rcb67949, measured: blue, seed: 1 }
    evidence:
      date: 2026-12-25
      status: blue
      reasons:
        - Its edge is not shown to be within ±15% in 13 of 30 contexts, such as small against screened.
      priced: nannite-missile
      listed: 6
      fair: { estimate: 6.9014, low: 6.7223, high: 7.0816 }
      edge: { estimate: 0.031864, low: 0.025533, high: 0.038234 }
      situational: true
      best: { host: large, opponent: missile, edge: 0.24741 }
      worst: { host: small, opponent: torpedo, edge: -0.12588 }
      seed: 1
      fights: 24000
      fingerprint: { rule: f743c6b20a3d, cost: 553ebf728dc0, gauntlet: c8376b7312f6, engine: b064242f102c }
  planetary-defence-missile:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r68f7f9d }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r68f7f9d, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its edge of +148.6% is outside ±5%.
        - Its fair price is more than 1.2 from its listed 6.
      priced: planetary-defence-missile
      listed: 6
      fair: { estimate: 41.769, low: 41.369, high: 42.172 }
      edge: { estimate: 1.4856, low: 1.469, high: 1.5024 }
      situational: false
      best: { host: large, opponent: missile, edge: 2.1937 }
      worst: { host: small, opponent: torpedo, edge: 1.032 }
      stand-ins:
        - { rule: planet, text: "A planet’s atmosphere counts as level-2 screens for its installations, unless `atmosphere` says otherwise." }
        - { rule: planet, text: 'Ortillery within 6" does 2d6 to an installation each turn, half of it past armour, unless `damage` says otherwise.' }
      seed: 1
      fights: 24000
      fingerprint: { rule: 4baa014e0ca7, cost: 4c43cc6ce951, gauntlet: c65b46d55df8, engine: 521fb4b87172 }
  nuke-torpedo:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r6b6e83f }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r6b6e83f, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its edge of +38.8% is outside ±5%.
        - Its fair price is more than 4.8 from its listed 24.
      priced: nuke-torpedo
      listed: 24
      fair: { estimate: 61.647, low: 60.852, high: 62.446 }
      edge: { estimate: 0.38818, low: 0.38, high: 0.39642 }
      situational: false
      best: { host: large, opponent: missile, edge: 1.1331 }
      worst: { host: light, opponent: carrier, edge: -0.065075 }
      readings:
        - { name: point-defence, status: red, edge: 0.21033, fair: 44.387 }
      seed: 1
      fights: 48000
      fingerprint: { rule: d2d8c37828cf, cost: c70c8f927db4, gauntlet: c8376b7312f6, engine: 9a24bab83160 }
  mad-generator:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: rbc9c4d0 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: rbc9c4d0, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its edge of -42.4% is outside ±5%.
        - Its fair price is more than 20 from its listed 100.
      priced: mad-generator
      listed: 100
      fair: { estimate: -19.709, low: -20.755, high: -18.651 }
      edge: { estimate: -0.42375, low: -0.42787, high: -0.4196 }
      situational: false
      best: { host: large, opponent: screened, edge: -0.082105 }
      worst: { host: small, opponent: beam-swarm, edge: -0.72788 }
      seed: 1
      fights: 24000
      fingerprint: { rule: 9ad6eec87e27, cost: 898b19b72ab1, gauntlet: 414f0dbf14c5, engine: 9b032d83da1e }
  torpedo-m:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r8b8b094 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r8b8b094, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its edge of -33.2% is outside ±5%.
        - Its fair price is more than 2.4 from its listed 12.
      priced: torpedo-m
      listed: 12
      fair: { estimate: -6.0762, low: -6.4304, high: -5.7186 }
      edge: { estimate: -0.33171, low: -0.33821, high: -0.32514 }
      situational: false
      best: { host: small, opponent: armoured, edge: -0.31182 }
      worst: { host: medium, opponent: armoured, edge: -0.35081 }
      readings:
        - { name: inherits-velocity, status: red, edge: -0.31016, fair: -4.9026 }
      seed: 1
      fights: 4000
      fingerprint: { rule: 7fc857fc58e6, cost: 0248a63dbfc5, gauntlet: fac7a82327f8, engine: 4c5efd5c7ef0 }
  torpedo-m-fighter:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r45a6b79 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r45a6b79, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its edge of -27.5% is outside ±5%.
        - Its fair price is more than 13.8 from its listed 69.
      priced: torpedo-m-fighter, reloads 1
      listed: 69
      fair: { estimate: 12.356, low: 10.648, high: 14.085 }
      edge: { estimate: -0.2753, low: -0.28366, high: -0.26684 }
      situational: false
      best: { host: medium, opponent: armoured, edge: -0.12418 }
      worst: { host: small, opponent: armoured, edge: -0.387 }
      seed: 1
      fights: 4000
      fingerprint: { rule: e1208faa7b86, cost: debc00163cb2, gauntlet: aecbb441ed8a, engine: a0c23e353092 }
  planet-based-fighters:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: re46af41 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: re46af41, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its edge of +17.4% is outside ±5%.
        - Its fair price is more than 11.4 from its listed 57.
      priced: planet-based-fighters
      listed: 57
      fair: { estimate: 97.046, low: 95.556, high: 98.545 }
      edge: { estimate: 0.17426, low: 0.16778, high: 0.18079 }
      situational: false
      best: { host: large, opponent: carrier, edge: 0.40306 }
      worst: { host: small, opponent: beam-swarm, edge: 0.075623 }
      stand-ins:
        - { rule: planet, text: "A planet’s atmosphere counts as level-2 screens for its installations, unless `atmosphere` says otherwise." }
        - { rule: planet, text: 'Ortillery within 6" does 2d6 to an installation each turn, half of it past armour, unless `damage` says otherwise.' }
      seed: 1
      fights: 24000
      fingerprint: { rule: f6d056f373f5, cost: ddc2daf5058c, gauntlet: bc9f7b78c2ca, engine: 05482ccd6386 }
  stealth-fighter:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r11efdc9 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r11efdc9, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its edge of +17.7% is outside ±5%.
        - Its fair price is more than 11.4 from its listed 57.
      priced: stealth-fighter
      listed: 57
      fair: { estimate: 85.314, low: 84.18, high: 86.454 }
      edge: { estimate: 0.17686, low: 0.16978, high: 0.18398 }
      situational: false
      best: { host: large, opponent: carrier, edge: 0.47665 }
      worst: { host: large, opponent: screened, edge: 0.036174 }
      seed: 1
      fights: 24000
      fingerprint: { rule: d0cdaa86fd7a, cost: 59bb1e8beeaf, gauntlet: c8376b7312f6, engine: 3c2a59d460f1 }
  agile-fighter:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r283bc93 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r283bc93, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its edge of -12.9% is outside ±5%.
        - Its fair price is more than 9 from its listed 45.
      priced: agile-fighter
      listed: 45
      fair: { estimate: 25.876, low: 25.059, high: 26.699 }
      edge: { estimate: -0.1295, low: -0.13504, high: -0.12392 }
      situational: false
      best: { host: large, opponent: carrier, edge: 0.48511 }
      worst: { host: small, opponent: torpedo, edge: -0.30961 }
      readings:
        - { name: beam-reroll, status: red, edge: -0.061196, fair: 35.958 }
      stand-ins:
        - { rule: agile-fighter, text: "Agile fighters have no published cost, and are priced as standard fighters." }
      seed: 1
      fights: 24000
      fingerprint: { rule: dd3e465f1c7b, cost: 024b1e12e941, gauntlet: c8376b7312f6, engine: a842eb68e9f7 }
  feint:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: ra24d28f }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
    evidence:
      date: 2026-12-25
      status: blue
      reasons:
        - 21% of fights were draws or timeouts for heavy against carrier.
        - It has not been shown to pay in any context.
      priced: feint
      listed: 0
      fair: null
      edge: { estimate: -0.00074615, low: -0.0018502, high: 0.00035914 }
      situational: false
      best: { host: heavy, opponent: torpedo, edge: 0.0042654 }
      worst: { host: light, opponent: missile, edge: -0.017952 }
      seed: 1
      fights: 24000
      fingerprint: { rule: f6c29836da8c, cost: 3d5812abc84c, gauntlet: 96b02454da78, engine: 19420f161089 }
  starburst-attack:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: ra24d28f }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
    evidence:
      date: 2026-12-25
      status: blue
      reasons:
        - 34% of fights were draws or timeouts for small against carrier.
        - It has not been shown to pay in any context.
      priced: starburst-attack
      listed: 0
      fair: null
      edge: { estimate: 0.00015373, low: -0.0011474, high: 0.0014566 }
      situational: false
      best: { host: large, opponent: screened, edge: 0.0057111 }
      worst: { host: heavy, opponent: screened, edge: -0.0074973 }
      seed: 1
      fights: 24000
      fingerprint: { rule: f6c29836da8c, cost: 3d5812abc84c, gauntlet: a16c4237a5a0, engine: a959ec818d20 }
  programmable-pds:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r9c47549 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r9c47549, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its edge of +13.6% is outside ±5%.
        - Its fair price is more than 1 from its listed 5.
      priced: programmable-pds
      listed: 5
      fair: { estimate: 10.859, low: 10.47, high: 11.251 }
      edge: { estimate: 0.13591, low: 0.1269, high: 0.145 }
      situational: false
      best: { host: large, opponent: carrier, edge: 0.32938 }
      worst: { host: heavy, opponent: missile, edge: 0.003327 }
      stand-ins:
        - { rule: programmable-pds, text: "The source gives no table for PDS modes. Ours is +1 against the mode’s speciality, and as a class-1 beam against the other." }
      seed: 1
      fights: 16000
      fingerprint: { rule: 8de7f7397190, cost: 391834dc5854, gauntlet: 4460aa4e5df1, engine: 4cd4b789a538 }
  long-range-defence-firecon:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r869613e }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r869613e, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its edge of +11.4% is outside ±5%.
        - Its fair price is more than 1.6 from its listed 8.
      priced: long-range-defence-firecon
      listed: 8
      fair: { estimate: 33.033, low: 30.918, high: 35.17 }
      edge: { estimate: 0.11365, low: 0.10416, high: 0.12323 }
      situational: false
      best: { host: medium, opponent: carrier, edge: 0.30631 }
      worst: { host: small, opponent: missile, edge: -0.072124 }
      seed: 1
      fights: 16000
      fingerprint: { rule: 482b0594a261, cost: 6ca4cc083038, gauntlet: 63bbc995114c, engine: 8c3bce707cf0 }
  beam:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r2bd5f8d }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r2bd5f8d, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its fair price is more than 3.6 from its listed 18.
      priced: beam, class 3, arcs 3
      listed: 18
      fair: { estimate: 13.83, low: 13.332, high: 14.331 }
      edge: { estimate: -0.045947, low: -0.051434, high: -0.040428 }
      situational: false
      best: { host: large, opponent: missile, edge: 0.038438 }
      worst: { host: medium, opponent: screened, edge: -0.12097 }
      seed: 1
      fights: 24000
      fingerprint: { rule: d4bef7995f23, cost: becb024a357b, gauntlet: e31035671f5e, engine: c7209eb04918 }
  pulse-torpedo:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: rf2c0e9c }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: rf2c0e9c, measured: blue, seed: 1 }
    evidence:
      date: 2026-12-25
      status: blue
      reasons:
        - Its edge is not shown to be within ±15% in 7 of 30 contexts, such as small against missile.
      priced: pulse-torpedo
      listed: 12
      fair: { estimate: 10.785, low: 10.377, high: 11.197 }
      edge: { estimate: -0.022276, low: -0.029766, high: -0.014728 }
      situational: false
      best: { host: large, opponent: torpedo, edge: 0.11503 }
      worst: { host: light, opponent: missile, edge: -0.19542 }
      seed: 1
      fights: 24000
      fingerprint: { rule: 832cd6d69209, cost: 0248a63dbfc5, gauntlet: c8376b7312f6, engine: 957434410aff }
  needle-beam:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: rceeae83 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: rceeae83, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its edge of -23.7% is outside ±5%.
        - Its fair price is more than 1.2 from its listed 6.
      priced: needle-beam
      listed: 6
      fair: { estimate: -0.70735, low: -0.83554, high: -0.57839 }
      edge: { estimate: -0.23709, low: -0.24162, high: -0.23253 }
      situational: false
      best: { host: large, opponent: carrier, edge: -0.063555 }
      worst: { host: small, opponent: missile, edge: -0.33785 }
      seed: 1
      fights: 24000
      fingerprint: { rule: 5ecb5c4ed057, cost: 553ebf728dc0, gauntlet: c8376b7312f6, engine: afbf9162038d }
  submunition:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r7e741fa }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r7e741fa, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its edge of -13.2% is outside ±5%.
        - Its fair price is more than 1 from its listed 3.
      priced: submunition
      listed: 3
      fair: { estimate: 1.1287, low: 1.0396, high: 1.2184 }
      edge: { estimate: -0.1323, low: -0.1386, high: -0.12595 }
      situational: false
      best: { host: large, opponent: carrier, edge: 0.0011571 }
      worst: { host: medium, opponent: missile, edge: -0.27535 }
      seed: 1
      fights: 24000
      fingerprint: { rule: 7e708f1edc55, cost: 51ad5c36f38f, gauntlet: c8376b7312f6, engine: 309579c23dea }
  k-gun:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: rb6dc28b }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: rb6dc28b, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its edge of -9.7% is outside ±5%.
        - Its fair price is more than 4 from its listed 20.
      priced: k-gun, class 3
      listed: 20
      fair: { estimate: 12.823, low: 12.371, high: 13.278 }
      edge: { estimate: -0.096987, low: -0.1031, high: -0.090833 }
      situational: false
      best: { host: light, opponent: screened, edge: 0.040747 }
      worst: { host: small, opponent: missile, edge: -0.23897 }
      seed: 1
      fights: 24000
      fingerprint: { rule: 3564beb54802, cost: d6d7fd0f1847, gauntlet: 59c432317e13, engine: e6de74870c14 }
  salvo-launcher:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r39479cf }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r39479cf, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its edge of +14.5% is outside ±5%.
        - Its fair price is more than 5.4 from its listed 27.
      priced: salvo-launcher with magazine, salvos 3
      listed: 27
      fair: { estimate: 45.754, low: 44.684, high: 46.832 }
      edge: { estimate: 0.14461, low: 0.13636, high: 0.15291 }
      situational: false
      best: { host: small, opponent: screened, edge: 0.3732 }
      worst: { host: small, opponent: beam-swarm, edge: -0.016892 }
      seed: 1
      fights: 24000
      fingerprint: { rule: 9b3c7b217508, cost: 1c677ca27c95, gauntlet: 31b8f91fb30b, engine: 695862bc7221 }
  salvo-rack:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r7578ebd }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r7578ebd, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its edge of +13.7% is outside ±5%.
        - Its fair price is more than 2.4 from its listed 12.
      priced: salvo-rack
      listed: 12
      fair: { estimate: 19.491, low: 18.995, high: 19.992 }
      edge: { estimate: 0.13737, low: 0.12827, high: 0.14655 }
      situational: false
      best: { host: large, opponent: carrier, edge: 0.39401 }
      worst: { host: heavy, opponent: beam-swarm, edge: -0.11287 }
      seed: 1
      fights: 24000
      fingerprint: { rule: 8e7c485857e9, cost: 0248a63dbfc5, gauntlet: c8376b7312f6, engine: 40bad2879cc1 }
  missile:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r6bebf62 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r6bebf62, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its edge of +108.1% is outside ±5%.
        - Its fair price is more than 1.2 from its listed 6.
      priced: missile
      listed: 6
      fair: { estimate: 36.585, low: 36.184, high: 36.989 }
      edge: { estimate: 1.0811, low: 1.067, high: 1.0954 }
      situational: false
      best: { host: large, opponent: missile, edge: 1.6451 }
      worst: { host: small, opponent: torpedo, edge: 0.63357 }
      seed: 1
      fights: 24000
      fingerprint: { rule: 6b9501eed3bb, cost: 553ebf728dc0, gauntlet: c8376b7312f6, engine: 829dd277a229 }
  standard-fighter:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r19336e0 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r19336e0, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its edge of +25.9% is outside ±5%.
        - Its fair price is more than 9 from its listed 45.
      priced: standard-fighter
      listed: 45
      fair: { estimate: 83.304, low: 82.158, high: 84.456 }
      edge: { estimate: 0.25878, low: 0.25105, high: 0.26656 }
      situational: false
      best: { host: large, opponent: carrier, edge: 0.53716 }
      worst: { host: light, opponent: torpedo, edge: 0.11192 }
      seed: 1
      fights: 24000
      fingerprint: { rule: b6577911bc72, cost: 024b1e12e941, gauntlet: c8376b7312f6, engine: d435dceae198 }
  pds:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: rec8322b }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: rec8322b, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its edge of +14.3% is outside ±5%.
        - Its fair price is more than 1 from its listed 3.
      priced: pds
      listed: 3
      fair: { estimate: 8.8598, low: 8.5177, high: 9.2044 }
      edge: { estimate: 0.14256, low: 0.13424, high: 0.15095 }
      situational: false
      best: { host: large, opponent: carrier, edge: 0.29412 }
      worst: { host: medium, opponent: missile, edge: 0.041057 }
      seed: 1
      fights: 16000
      fingerprint: { rule: 78eea780454b, cost: 51ad5c36f38f, gauntlet: 4460aa4e5df1, engine: ea679993acdb }
  screen:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r84c6f43 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r84c6f43, measured: red, seed: 1 }
    evidence:
      date: 2026-12-25
      status: red
      reasons:
        - Its fair price is more than 2.4 from its listed 12.
      priced: screen, on a ship of mass 72
      listed: 12
      fair: { estimate: 18.019, low: 17.1, high: 18.941 }
      edge: { estimate: 0.026199, low: 0.022204, high: 0.03021 }
      situational: false
      best: { host: medium, opponent: carrier, edge: 0.14485 }
      worst: { host: small, opponent: torpedo, edge: -0.099523 }
      seed: 1
      fights: 48000
      fingerprint: { rule: 707725a95a62, cost: 0248a63dbfc5, gauntlet: 414f0dbf14c5, engine: a664d03b1198 }
