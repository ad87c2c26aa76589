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
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: ra5c339c, measured: red, seed: 1 }
    evidence:
      date: 2026-12-29
      status: red
      reasons:
        - Its edge, -40.9% to -39.9%, is outside ±5%.
        - Its fair price, 5.9 to 6.3, is outside the 14.4 to 21.6 that would suit its listed 18.
      priced: beam, class 2, miniaturization
      listed: 18
      fair: { estimate: 6.0877, low: 5.9423, high: 6.2342 }
      edge: { estimate: -0.4039, low: -0.40883, high: -0.39893 }
      situational: false
      best: { host: markgraf, opponent: nsl-1500, edge: -0.28286 }
      worst: { host: heavy, opponent: fse-3000, edge: -0.52353 }
      seed: 1
      fights: 11200
      fingerprint: { rule: 7f35f4b7cb0e, cost: 28d852587a1e, gauntlet: all-2eedfd37ec9f, engine: 905990f18564, skill: regular }
      recommended: 6
      loading: { name: heavy, words: on every ship }
      relative:
        id: beam
        listed: 6
        fair: { estimate: 6, low: 6, high: 6 }
        match: 6
      confirmed: null
      asked: { fights: 45000 }
  maximalization:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: rfe52b7f }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: rfe52b7f, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: rfe52b7f, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: blue, revision: rfe52b7f, measured: blue, seed: 1 }
    evidence:
      date: 2026-12-29
      status: blue
      reasons:
        - Its fair price is 1.9 to 2.5, and green needs all of that within 2 to 4.
        - Try it at 2 points, or run it again with --precision 0.3%, raising --fights if that stops it.
        - Its edge on the markgraf hull against esu-1500 is -18.9% to -12.3%, and green needs every matchup within ±15%. 5 of the 28 matchups miss that.
        - "That may be only the dice: run it again with --precision 0.3% and a higher --fights."
      priced: beam, class 2, maximalization
      listed: 3
      fair: { estimate: 2.1882, low: 1.9256, high: 2.4523 }
      edge: { estimate: -0.015948, low: -0.02111, high: -0.010759 }
      situational: false
      best: { host: large, opponent: fse-3000, edge: 0.12805 }
      worst: { host: markgraf, opponent: esu-1500, edge: -0.15668 }
      seed: 1
      fights: 22400
      fingerprint: { rule: 91f109ca5230, cost: 8be6d66e9099, gauntlet: all-969e15c216ed, engine: 6e4c2a3004a4, skill: regular }
      recommended: 2
      loading: { name: heavy, words: on every ship }
      relative:
        id: beam
        listed: 6
        fair: { estimate: 6, low: 6, high: 6 }
        match: 2
      confirmed: null
      asked: { fights: 45000 }
  core-ejection:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r747bb63 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r747bb63, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r747bb63, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r747bb63, measured: blue, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: blue, revision: r747bb63, measured: blue, seed: 1 }
    evidence:
      date: 2026-12-29
      status: blue
      reasons:
        - "It has not been shown to pay in any matchup: its edge is -0.1% (-0.6% to +0.4%). Make it stronger, or name the enemy that it is meant for with --opponent."
      priced: core-ejection
      listed: 0
      fair: null
      edge: { estimate: -0.00072003, low: -0.0056967, high: 0.0042816 }
      situational: false
      best: { host: victoria, opponent: fse-3000, edge: 0.052369 }
      worst: { host: heavy, opponent: nsl-3000, edge: -0.02813 }
      readings:
        - { name: counts-as-lost, status: blue, edge: -0.00072003, fair: null }
      seed: 1
      fights: 11200
      fingerprint: { rule: a867fbd79e95, cost: 3d5812abc84c, gauntlet: all-571d23629448, engine: bd022ab7ce5a, skill: regular }
      confirmed: null
      asked: { fights: 45000 }
  black-hole:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r0a9127a }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r0a9127a, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r0a9127a, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r0a9127a, measured: blue, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: blue, revision: r0a9127a, measured: blue, seed: 1 }
    evidence:
      date: 2026-12-29
      status: blue
      reasons:
        - Its edge on the heavy hull against fse-3000 is -22.5% to -8.3%, and green needs every matchup within ±15%. 2 of the 28 matchups miss that.
        - "That may be only the dice: run it again with --precision 0.4% and a higher --fights."
      priced: black-hole
      listed: 0
      fair: null
      edge: { estimate: -0.021449, low: -0.02889, high: -0.013951 }
      situational: false
      best: { host: medium, opponent: esu-1500, edge: 0.10747 }
      worst: { host: heavy, opponent: fse-3000, edge: -0.15673 }
      seed: 1
      fights: 12400
      fingerprint: { rule: 36f72cbef3ac, cost: 3d5812abc84c, gauntlet: all-50d257772b24, engine: a719e1382ce6, skill: regular }
      confirmed: null
      asked: { fights: 45000 }
  energy-field:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: reb3a409 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: reb3a409, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: reb3a409, measured: green, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: reb3a409, measured: blue, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: blue, revision: reb3a409, measured: blue, seed: 1 }
    evidence:
      date: 2026-12-29
      status: blue
      reasons:
        - Its edge on the medium hull against esu-1500 is +7.8% to +29.6%, and green needs every matchup within ±15%. 3 of the 28 matchups miss that.
        - "That may be only the dice: run it again with --precision 0.4% and a higher --fights."
      priced: energy-field
      listed: 0
      fair: null
      edge: { estimate: -0.019425, low: -0.027855, high: -0.010922 }
      situational: false
      best: { host: medium, opponent: esu-1500, edge: 0.18158 }
      worst: { host: heavy, opponent: fse-3000, edge: -0.14882 }
      stand-ins:
        - { rule: energy-field, text: 'The source gives an energy field no size. Where the scenario sets no radius, ours is 4".' }
      seed: 1
      fights: 11200
      fingerprint: { rule: 40f26384dd86, cost: 3d5812abc84c, gauntlet: all-1dbd33f005e8, engine: 9ffc8e55be5b, skill: regular }
      confirmed: null
      asked: { fights: 45000 }
  marine-landing-craft:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: rc9e905a }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: rc9e905a, measured: null, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: rc9e905a, measured: null, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: blue, revision: rc9e905a, measured: null, seed: 1 }
    evidence:
      date: 2026-12-29
      status: null
      reasons:
        - The craft’s own figures are stand-ins.
      priced: one whole craft
      listed: 35
      fair: { estimate: 51.72, low: 48.666, high: 54.794 }
      edge: { estimate: 0.035049, low: 0.028652, high: 0.041486 }
      situational: false
      best: { host: markgraf, opponent: nac-1500, edge: 0.20669 }
      worst: { host: victoria, opponent: nsl-3000, edge: -0.043057 }
      stand-ins:
        - { rule: marine-landing-craft, text: "The source gives a landing craft no figures. Ours has mass 10, thrust 4 and 3 hull boxes, and its marines take mass 5 and cost 15 points." }
      seed: 1
      fights: 44912
      fingerprint: { rule: 74ff71cdb4eb, cost: a8579a863b58, gauntlet: all-3d48b08511a8, engine: dc2d9d4d79c7, skill: regular }
      recommended: 52
      loading: { name: light, words: on one ship in four }
      confirmed: null
      asked: { fights: 45000 }
  gravitic-shield:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r226b56d }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r226b56d, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r226b56d, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: r226b56d, measured: red, seed: 1 }
    evidence:
      date: 2026-12-29
      status: red
      reasons:
        - Its fair price, 3.2 to 5.6, is outside the 9.6 to 14.4 that would suit its listed 12.
      priced: gravitic-shield, on a ship of mass 72
      listed: 12
      fair: { estimate: 4.3734, low: 3.2242, high: 5.5291 }
      edge: { estimate: -0.03284, low: -0.037798, high: -0.027856 }
      situational: true
      best: { host: large, opponent: fse-3000, edge: 0.21428 }
      worst: { host: ticonderoga, opponent: esu-1500, edge: -0.27856 }
      readings:
        - { name: halved-thrust, status: red, edge: -0.048245, fair: 0.80521 }
        - { name: passes-emp, status: red, edge: -0.03284, fair: 4.3734 }
      seed: 1
      fights: 22400
      fingerprint: { rule: 8972dfa64274, cost: 0248a63dbfc5, gauntlet: all-8d0058152eb6, engine: d7aedbad06a3, skill: regular }
      recommended: 4
      loading: { name: heavy, words: on every ship }
      confirmed: null
      asked: { fights: 45000 }
  mass-energy-shield:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r4fe93c8 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r4fe93c8, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r4fe93c8, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: r4fe93c8, measured: red, seed: 1 }
    evidence:
      date: 2026-12-29
      status: red
      reasons:
        - Its edge, -12.3% to -10.8%, is outside ±5%.
        - Its fair price, -0.7 to 3.1, is outside the 24 to 36 that would suit its listed 30.
      priced: mass-energy-shield, emitters all/all, on a ship of mass 72
      listed: 30
      fair: { estimate: 1.1887, low: -0.61081, high: 3.0057 }
      edge: { estimate: -0.11567, low: -0.12297, high: -0.1083 }
      situational: false
      best: { host: large, opponent: fse-3000, edge: 0.1281 }
      worst: { host: small, opponent: esu-1500, edge: -0.30934 }
      readings:
        - { name: per-hit, status: red, edge: -0.1067, fair: 3.4021 }
      stand-ins:
        - { rule: mass-energy-shield, text: "A mass/energy shield costs 3 points per mass: the source gives no cost." }
      seed: 1
      fights: 11200
      fingerprint: { rule: 567a60554d64, cost: 23140d11be88, gauntlet: all-b70d1765981e, engine: 06f43371b528, skill: regular }
      recommended: 1
      loading: { name: heavy, words: on every ship }
      confirmed: null
      asked: { fights: 45000 }
  damage-shield:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r8aef81f }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r8aef81f, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r8aef81f, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: r8aef81f, measured: red, seed: 1 }
    evidence:
      date: 2026-12-29
      status: red
      reasons:
        - Its fair price, 21.8 to 24.4, is outside the 9.6 to 14.4 that would suit its listed 12.
      priced: damage-shield, on a ship of mass 72
      listed: 12
      fair: { estimate: 23.087, low: 21.847, high: 24.334 }
      edge: { estimate: 0.052664, low: 0.046782, high: 0.058579 }
      situational: false
      best: { host: light, opponent: fse-1500, edge: 0.23193 }
      worst: { host: ticonderoga, opponent: esu-1500, edge: -0.10338 }
      readings:
        - { name: from-first-threshold, status: red, edge: 0.070677, fair: 26.886 }
      seed: 1
      fights: 22400
      fingerprint: { rule: 87283c4a4045, cost: 0248a63dbfc5, gauntlet: all-eebc0681d1db, engine: 624e300b05c4, skill: regular }
      recommended: 23
      loading: { name: heavy, words: on every ship }
      confirmed: null
      asked: { fights: 45000 }
  schroedingers-hammer:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r6e1746b }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r6e1746b, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r6e1746b, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: r6e1746b, measured: red, seed: 1 }
    evidence:
      date: 2026-12-29
      status: red
      reasons:
        - Its fair price, -6.8 to -4.4, is outside the 3 to 5 that would suit its listed 4.
      priced: schroedingers-hammer, on a ship of mass 72
      listed: 4
      fair: { estimate: -5.5648, low: -6.718, high: -4.4058 }
      edge: { estimate: -0.038722, low: -0.043392, high: -0.034028 }
      situational: false
      best: { host: large, opponent: fse-3000, edge: 0.0035571 }
      worst: { host: markgraf, opponent: nac-1500, edge: -0.086077 }
      seed: 1
      fights: 22400
      fingerprint: { rule: e85905f3a45f, cost: 044d15dbf5c3, gauntlet: all-6d17c5d31fb7, engine: ee08c22decbd, skill: regular }
      recommended: 0
      loading: { name: heavy, words: on every ship }
      confirmed: null
      asked: { fights: 45000 }
  evasive-maneuvers:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: ra24d28f }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: green, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: promoted, status: green, revision: ra24d28f, measured: green, seed: 1, fights: 26400, listed: 0, fair: null, edge: { estimate: 0.026339, low: 0.021276, high: 0.031427 }, games: 0 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: green, revision: ra24d28f, measured: green, seed: 1 }
      - { date: 2026-12-26, by: Shakedown, what: tested, status: green, revision: ra24d28f, measured: green, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: ra24d28f, measured: red, seed: 1 }
    evidence:
      date: 2026-12-29
      status: red
      reasons:
        - Its edge, +5.01% to +6.63%, is outside ±5%.
      priced: evasive-maneuvers
      listed: 0
      fair: null
      edge: { estimate: 0.058165, low: 0.050095, high: 0.066296 }
      situational: false
      best: { host: ticonderoga, opponent: nsl-1500, edge: 0.13318 }
      worst: { host: victoria, opponent: fse-3000, edge: 0.0017623 }
      seed: 1
      fights: 11200
      fingerprint: { rule: f6c29836da8c, cost: 3d5812abc84c, gauntlet: all-5b9cc9635bfa, engine: fe7ff4d32351, skill: regular }
      confirmed: null
      asked: { fights: 45000 }
  short-range-jump:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: ra24d28f }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
    evidence:
      date: 2026-12-29
      status: blue
      reasons:
        - Its edge on the large hull against fse-3000 is -16.8% to +5.9%, and green needs every matchup within ±15%.
        - "That may be only the dice: run it again with --precision 0.3% and a higher --fights."
        - "It has not been shown to pay in any matchup: its edge is -0.5% (-1.0% to +0.1%). Make it stronger, or name the enemy that it is meant for with --opponent."
      priced: short-range-jump
      listed: 0
      fair: null
      edge: { estimate: -0.0047859, low: -0.01047, high: 0.00093099 }
      situational: false
      best: { host: ticonderoga, opponent: nac-1500, edge: 0.024544 }
      worst: { host: large, opponent: fse-3000, edge: -0.06166 }
      seed: 1
      fights: 11200
      fingerprint: { rule: f6c29836da8c, cost: 3d5812abc84c, gauntlet: all-42ffd38c6192, engine: 4de7f85493a5, skill: regular }
      confirmed: null
      asked: { fights: 45000 }
  side-slip:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: ra24d28f }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: green, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
    evidence:
      date: 2026-12-29
      status: blue
      reasons:
        - "It has not been shown to pay in any matchup: its edge is +0.1% (-0.6% to +0.8%). Make it stronger, or name the enemy that it is meant for with --opponent."
      priced: side-slip
      listed: 0
      fair: null
      edge: { estimate: 0.0011064, low: -0.0056676, high: 0.0079265 }
      situational: false
      best: { host: ticonderoga, opponent: nac-1500, edge: 0.03486 }
      worst: { host: medium, opponent: nac-1500, edge: -0.05341 }
      seed: 1
      fights: 11200
      fingerprint: { rule: f6c29836da8c, cost: 3d5812abc84c, gauntlet: all-e337cdf41cd0, engine: 574a2a568c68, skill: regular }
      confirmed: null
      asked: { fights: 45000 }
  redlined-engines:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: ra24d28f }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
    evidence:
      date: 2026-12-29
      status: blue
      reasons:
        - "It has not been shown to pay in any matchup: its edge is 0.0% (-0.5% to +0.5%). Make it stronger, or name the enemy that it is meant for with --opponent."
      priced: redlined-engines
      listed: 0
      fair: null
      edge: { estimate: 0.0000091915, low: -0.0053848, high: 0.0054324 }
      situational: false
      best: { host: ticonderoga, opponent: nac-1500, edge: 0.026551 }
      worst: { host: large, opponent: fse-3000, edge: -0.026469 }
      seed: 1
      fights: 11200
      fingerprint: { rule: f6c29836da8c, cost: 3d5812abc84c, gauntlet: all-1ad548750b5c, engine: c5794431eb54, skill: regular }
      confirmed: null
      asked: { fights: 45000 }
  afterburners:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: rae4a638 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: rae4a638, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: rae4a638, measured: blue, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: rae4a638, measured: red, seed: 1 }
    evidence:
      date: 2026-12-29
      status: red
      reasons:
        - Its fair price, -1.4 to -0.8, is outside the 0 to 2 that would suit its listed 1.
      priced: afterburners
      listed: 1
      fair: { estimate: -1.1116, low: -1.367, high: -0.85525 }
      edge: { estimate: -0.025925, low: -0.029063, high: -0.022777 }
      situational: false
      best: { host: large, opponent: fse-1500, edge: 0.020296 }
      worst: { host: ticonderoga, opponent: esu-1500, edge: -0.081332 }
      seed: 1
      fights: 38400
      fingerprint: { rule: 4e6dbc677426, cost: e61b9f584dbe, gauntlet: all-9c08337b2f62, engine: 9ed7724824be, skill: regular }
      recommended: 0
      loading: { name: heavy, words: on every ship }
      confirmed: null
      asked: { fights: 45000 }
  corkscrew:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r747bb63 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r747bb63, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r747bb63, measured: blue, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: blue, revision: r747bb63, measured: blue, seed: 1 }
    evidence:
      date: 2026-12-29
      status: blue
      reasons:
        - "It has not been shown to pay in any matchup: its edge is 0.0% (-0.2% to +0.1%). Make it stronger, or name the enemy that it is meant for with --opponent."
      priced: corkscrew
      listed: 0
      fair: null
      edge: { estimate: -0.00023013, low: -0.001903, high: 0.0014456 }
      situational: false
      best: { host: medium, opponent: nsl-1500, edge: 0.0015948 }
      worst: { host: light, opponent: nsl-1500, edge: -0.0023831 }
      readings:
        - { name: two-missiles, status: blue, edge: -0.00023013, fair: null }
        - { name: incoming, status: red, edge: 0.095662, fair: null }
        - { name: incoming-salvos, status: blue, edge: -0.0002212, fair: null }
      seed: 1
      fights: 11200
      fingerprint: { rule: a867fbd79e95, cost: 3d5812abc84c, gauntlet: all-906172c56e80, engine: d744ee160df5, skill: regular }
      confirmed: null
      asked: { fights: 45000 }
  grav-backfire:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: ra24d28f }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: green, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: promoted, status: green, revision: ra24d28f, measured: green, seed: 1, fights: 26400, listed: 0, fair: null, edge: { estimate: 0.0054704, low: 0.0025417, high: 0.0084076 }, games: 0 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: green, revision: ra24d28f, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: demoted, status: blue, reason: On other dice it is not shown to pay in any context }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
    evidence:
      date: 2026-12-29
      status: blue
      reasons:
        - "It has not been shown to pay in any matchup: its edge is +0.1% (-0.3% to +0.5%). Make it stronger, or name the enemy that it is meant for with --opponent."
      priced: grav-backfire
      listed: 0
      fair: null
      edge: { estimate: 0.00088627, low: -0.0028961, high: 0.004683 }
      situational: false
      best: { host: ticonderoga, opponent: nac-1500, edge: 0.021597 }
      worst: { host: heavy, opponent: nsl-3000, edge: -0.019569 }
      seed: 1
      fights: 11200
      fingerprint: { rule: f6c29836da8c, cost: 3d5812abc84c, gauntlet: all-5444823ac0c1, engine: 5d7eec6f3d59, skill: regular }
      confirmed: null
      asked: { fights: 45000 }
  grav-compensation-firecon:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r76a286a }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r76a286a, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r76a286a, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: r76a286a, measured: red, seed: 1 }
    evidence:
      date: 2026-12-29
      status: red
      reasons:
        - Its fair price, -3.4 to -1.2, is outside the 4.8 to 7.2 that would suit its listed 6.
      priced: grav-compensation-firecon
      listed: 6
      fair: { estimate: -2.3118, low: -3.3426, high: -1.2746 }
      edge: { estimate: -0.035879, low: -0.040358, high: -0.031378 }
      situational: false
      best: { host: large, opponent: fse-3000, edge: 0.078168 }
      worst: { host: small, opponent: esu-1500, edge: -0.14042 }
      seed: 1
      fights: 19200
      fingerprint: { rule: a4f24db37d59, cost: 553ebf728dc0, gauntlet: all-0d02e7a02fa3, engine: 2138ec8956fd, skill: regular }
      recommended: 0
      loading: { name: heavy, words: on every ship }
      confirmed: null
      asked: { fights: 45000 }
  stealth-hull:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r5f507f5 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r5f507f5, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r5f507f5, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: r5f507f5, measured: red, seed: 1 }
    evidence:
      date: 2026-12-29
      status: red
      reasons:
        - Its edge, -6.528% to -5.003%, is outside ±5%.
        - Its fair price, 5 to 8.8, is outside the 16.8 to 25.2 that would suit its listed 21.
      priced: stealth-hull, on a ship of mass 72
      listed: 21
      fair: { estimate: 6.9313, low: 5.0802, high: 8.7974 }
      edge: { estimate: -0.057687, low: -0.065277, high: -0.050035 }
      situational: false
      best: { host: large, opponent: nsl-3000, edge: 0.086924 }
      worst: { host: markgraf, opponent: nac-1500, edge: -0.23433 }
      readings:
        - { name: degrading, status: red, edge: -0.049292, fair: 2.3241 }
        - { name: full-defence, status: red, edge: -0.057687, fair: 6.9313 }
      seed: 1
      fights: 11200
      fingerprint: { rule: 102b079c8071, cost: 988492830cb9, gauntlet: all-f7e2957cc497, engine: debb9080b07a, skill: regular }
      recommended: 7
      loading: { name: heavy, words: on every ship }
      confirmed: null
      asked: { fights: 45000 }
  stealth-system:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r7b37926 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r7b37926, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r7b37926, measured: blue, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: r7b37926, measured: red, seed: 1 }
    evidence:
      date: 2026-12-29
      status: red
      reasons:
        - Its edge, -9.9% to -8.3%, is outside ±5%.
        - Its fair price, 10.5 to 14.7, is outside the 28.8 to 43.2 that would suit its listed 36.
      priced: stealth-system, on a ship of mass 72
      listed: 36
      fair: { estimate: 12.563, low: 10.524, high: 14.622 }
      edge: { estimate: -0.090951, low: -0.098903, high: -0.082929 }
      situational: false
      best: { host: large, opponent: nsl-3000, edge: 0.027336 }
      worst: { host: ticonderoga, opponent: esu-1500, edge: -0.33294 }
      readings:
        - { name: three-per-mass, status: blue, edge: -0.0057318, fair: 10.667 }
        - { name: to-hit, status: red, edge: 0.066191, fair: 53.16 }
      seed: 1
      fights: 11200
      fingerprint: { rule: 5abb95ac4149, cost: 789d6b670114, gauntlet: all-68abb237829f, engine: 2323aa206f81, skill: regular }
      recommended: 13
      loading: { name: heavy, words: on every ship }
      confirmed: null
      asked: { fights: 45000 }
  sustained-fire:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r747bb63 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r747bb63, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r747bb63, measured: blue, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: blue, revision: r747bb63, measured: blue, seed: 1 }
    evidence:
      date: 2026-12-29
      status: blue
      reasons:
        - "It has not been shown to pay in any matchup: its edge is +0.5% (-0.1% to +1.2%). Make it stronger, or name the enemy that it is meant for with --opponent."
      priced: sustained-fire
      listed: 0
      fair: null
      edge: { estimate: 0.0052556, low: -0.0010141, high: 0.011565 }
      situational: false
      best: { host: markgraf, opponent: nac-1500, edge: 0.050953 }
      worst: { host: ticonderoga, opponent: esu-1500, edge: -0.043587 }
      readings:
        - { name: from-first-threshold, status: green, edge: 0.012285, fair: null }
      seed: 1
      fights: 11200
      fingerprint: { rule: a867fbd79e95, cost: 3d5812abc84c, gauntlet: all-7e58b490361f, engine: e7d98f0a0391, skill: regular }
      confirmed: null
      asked: { fights: 45000 }
  dedicated-firecon:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: ra24d28f }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: ra24d28f, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: ra24d28f, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: ra24d28f, measured: red, seed: 1 }
    evidence:
      date: 2026-12-29
      status: red
      reasons:
        - Its edge, +10.3% to +11.8%, is outside ±5%.
      priced: dedicated-firecon
      listed: 0
      fair: null
      edge: { estimate: 0.11051, low: 0.10327, high: 0.1178 }
      situational: false
      best: { host: ticonderoga, opponent: esu-1500, edge: 0.32192 }
      worst: { host: large, opponent: fse-3000, edge: 0.020514 }
      seed: 1
      fights: 11200
      fingerprint: { rule: f6c29836da8c, cost: 3d5812abc84c, gauntlet: all-fb9f17505aca, engine: ac52bcf12d12, skill: regular }
      confirmed: null
      asked: { fights: 45000 }
  heavy-needle-beam:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: rd52ca51 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: rd52ca51, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: rd52ca51, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: rd52ca51, measured: red, seed: 1 }
    evidence:
      date: 2026-12-29
      status: red
      reasons:
        - Its edge, -22.0% to -20.7%, is outside ±5%.
        - Its fair price, -1.9 to -0.9, is outside the 12 to 18 that would suit its listed 15.
      priced: heavy-needle-beam
      listed: 15
      fair: { estimate: -1.4175, low: -1.8824, high: -0.94878 }
      edge: { estimate: -0.21357, low: -0.21965, high: -0.20745 }
      situational: false
      best: { host: heavy, opponent: esu-3000, edge: -0.11635 }
      worst: { host: ticonderoga, opponent: fse-1500, edge: -0.35308 }
      seed: 1
      fights: 11200
      fingerprint: { rule: 95c0ea005bc6, cost: 064a06b96c86, gauntlet: all-46772ebb8b4b, engine: 0c14bda9be67, skill: regular }
      recommended: 0
      loading: { name: heavy, words: on every ship }
      relative:
        id: needle-beam
        listed: 6
        fair: { estimate: -1.291, low: -1.4503, high: -1.1305 }
        match: 19
      confirmed: null
      asked: { fights: 45000 }
  stutter-3-torpedo:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r1b4e4f5 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r1b4e4f5, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r1b4e4f5, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: r1b4e4f5, measured: red, seed: 1 }
    evidence:
      date: 2026-12-29
      status: red
      reasons:
        - Its edge, -9.9% to -8.5%, is outside ±5%.
        - Its fair price, 12.7 to 14, is outside the 16.8 to 25.2 that would suit its listed 21.
      priced: stutter-3-torpedo
      listed: 21
      fair: { estimate: 13.347, low: 12.764, high: 13.936 }
      edge: { estimate: -0.092044, low: -0.099071, high: -0.084961 }
      situational: false
      best: { host: large, opponent: fse-3000, edge: 0.13873 }
      worst: { host: ticonderoga, opponent: nsl-1500, edge: -0.21613 }
      readings:
        - { name: printed, status: red, edge: 0.092013, fair: 13.347 }
      seed: 1
      fights: 11200
      fingerprint: { rule: ffb1aaf4c691, cost: 59506f30c23f, gauntlet: all-104f614b5c50, engine: 5f5d00742345, skill: regular }
      recommended: 13
      loading: { name: heavy, words: on every ship }
      relative:
        id: pulse-torpedo
        listed: 12
        fair: { estimate: 9.424, low: 8.9763, high: 9.8754 }
        match: 17
      confirmed: null
      asked: { fights: 45000 }
  stutter-6-torpedo:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: rcfbc724 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: rcfbc724, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: rcfbc724, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: rcfbc724, measured: red, seed: 1 }
    evidence:
      date: 2026-12-29
      status: red
      reasons:
        - Its edge, -9.5% to -8.1%, is outside ±5%.
        - Its fair price, 20.5 to 22, is outside the 24 to 36 that would suit its listed 30.
      priced: stutter-6-torpedo
      listed: 30
      fair: { estimate: 21.207, low: 20.505, high: 21.915 }
      edge: { estimate: -0.088049, low: -0.095082, high: -0.080961 }
      situational: false
      best: { host: large, opponent: fse-3000, edge: 0.090444 }
      worst: { host: markgraf, opponent: fse-1500, edge: -0.16705 }
      readings:
        - { name: printed, status: red, edge: 0.1404, fair: 21.207 }
      seed: 1
      fights: 11200
      fingerprint: { rule: c42e7704928b, cost: 9fce969abb01, gauntlet: all-8b365d318c3c, engine: 950432cd00fb, skill: regular }
      recommended: 21
      loading: { name: heavy, words: on every ship }
      relative:
        id: pulse-torpedo
        listed: 12
        fair: { estimate: 9.424, low: 8.9763, high: 9.8754 }
        match: 25
      confirmed: null
      asked: { fights: 45000 }
  ortillery-anti-ship:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r3e2879f }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r3e2879f, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r3e2879f, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: r3e2879f, measured: red, seed: 1 }
    evidence:
      date: 2026-12-29
      status: red
      reasons:
        - Its edge, -30.9% to -29.8%, is outside ±5%.
        - Its fair price, -4.4 to -3.8, is outside the 7.2 to 10.8 that would suit its listed 9.
      priced: ortillery-anti-ship
      listed: 9
      fair: { estimate: -4.0996, low: -4.3212, high: -3.8764 }
      edge: { estimate: -0.30365, low: -0.30879, high: -0.29847 }
      situational: false
      best: { host: large, opponent: fse-3000, edge: -0.065019 }
      worst: { host: ticonderoga, opponent: fse-1500, edge: -0.43972 }
      seed: 1
      fights: 11200
      fingerprint: { rule: 1bdaf9c2f518, cost: c0e92655e48e, gauntlet: all-5c9873718e75, engine: 80cdde52fbf0, skill: regular }
      recommended: 0
      loading: { name: heavy, words: on every ship }
      relative:
        id: beam
        listed: 6
        fair: { estimate: 6, low: 6, high: 6 }
        match: 0
      confirmed: null
      asked: { fights: 45000 }
  meson-flechette:
    status: green
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: rcffce21 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: rcffce21, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: rcffce21, measured: green, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: promoted, status: green, revision: rcffce21, measured: green, seed: 1, fights: 25600, listed: 18, fair: { estimate: 17.792, low: 17.301, high: 18.285 }, edge: { estimate: -0.0022924, low: -0.0076968, high: 0.0031413 }, games: 0 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: green, revision: rcffce21, measured: green, seed: 1 }
      - { date: 2026-12-26, by: Shakedown, what: tested, status: green, revision: rcffce21, measured: green, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: green, revision: rcffce21, measured: green, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: green, revision: rcffce21, measured: green, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: green, revision: rcffce21, measured: green, seed: 1 }
    evidence:
      date: 2026-12-29
      status: green
      reasons:
        - It is within every band, overall and in each matchup.
      priced: meson-flechette, arcs 3
      listed: 18
      fair: { estimate: 17.956, low: 17.291, high: 18.626 }
      edge: { estimate: -0.00049901, low: -0.008071, high: 0.0071308 }
      situational: false
      best: { host: medium, opponent: nsl-1500, edge: 0.030665 }
      worst: { host: large, opponent: fse-3000, edge: -0.036536 }
      seed: 1
      fights: 11200
      fingerprint: { rule: 175efb96a9c9, cost: becb024a357b, gauntlet: all-4ad380300025, engine: cb8b33c5fb4b, skill: regular, expert: 3aaa5f46063e }
      recommended: 18
      loading: { name: heavy, words: on every ship }
      relative:
        id: beam
        listed: 6
        fair: { estimate: 6, low: 6, high: 6 }
        match: 18
      confirmed: true
      asked: { fights: 45000 }
      by-skill:
        regular:
          status: green
          fair: { estimate: 17.956, low: 17.291, high: 18.626 }
          edge: { estimate: -0.00049901, low: -0.008071, high: 0.0071308 }
          fights: 11200
        expert:
          status: green
          fair: { estimate: 17.218, low: 14.68, high: 19.832 }
          edge: { estimate: -0.0089045, low: -0.037801, high: 0.02086 }
          fights: 1120
  graviton-beam:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r33da1d6 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r33da1d6, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r33da1d6, measured: blue, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: r33da1d6, measured: red, seed: 1 }
    evidence:
      date: 2026-12-29
      status: red
      reasons:
        - Its edge, -7.4% to -5.9%, is outside ±5%.
        - Its fair price, 7.5 to 8.5, is outside the 9.6 to 14.4 that would suit its listed 12.
      priced: graviton-beam
      listed: 12
      fair: { estimate: 7.9992, low: 7.5574, high: 8.4446 }
      edge: { estimate: -0.066469, low: -0.073819, high: -0.059061 }
      situational: false
      best: { host: medium, opponent: fse-1500, edge: 0.097263 }
      worst: { host: markgraf, opponent: esu-1500, edge: -0.20781 }
      seed: 1
      fights: 11200
      fingerprint: { rule: 5d385518dd6a, cost: 0248a63dbfc5, gauntlet: all-32dce48cf801, engine: ef7e095dc0bd, skill: regular }
      recommended: 8
      loading: { name: heavy, words: on every ship }
      relative:
        id: beam
        listed: 6
        fair: { estimate: 6, low: 6, high: 6 }
        match: 8
      confirmed: null
      asked: { fights: 45000 }
  nannite-torpedo:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: rde357df }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: rde357df, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: rde357df, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: rde357df, measured: red, seed: 1 }
    evidence:
      date: 2026-12-29
      status: red
      reasons:
        - Its edge, -31.4% to -30.3%, is outside ±5%.
        - Its fair price, -6.8 to -6.1, is outside the 9.6 to 14.4 that would suit its listed 12.
      priced: nannite-torpedo
      listed: 12
      fair: { estimate: -6.4649, low: -6.7998, high: -6.127 }
      edge: { estimate: -0.30857, low: -0.31422, high: -0.30287 }
      situational: false
      best: { host: large, opponent: fse-3000, edge: -0.025146 }
      worst: { host: ticonderoga, opponent: esu-1500, edge: -0.46591 }
      readings:
        - { name: single-track, status: red, edge: -0.45164, fair: -14.884 }
      seed: 1
      fights: 11200
      fingerprint: { rule: 82fd6b3316f8, cost: 0248a63dbfc5, gauntlet: all-d95b27b06628, engine: 9b64abc85c47, skill: regular }
      recommended: 0
      loading: { name: heavy, words: on every ship }
      relative:
        id: pulse-torpedo
        listed: 12
        fair: { estimate: 9.424, low: 8.9763, high: 9.8754 }
        match: 0
      confirmed: null
      asked: { fights: 45000 }
  raking-fire:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: rdfb4665 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: rdfb4665, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: rdfb4665, measured: green, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: promoted, status: green, revision: rdfb4665, measured: green, seed: 1, fights: 26400, listed: 0, fair: null, edge: { estimate: 0.0096478, low: 0.0060144, high: 0.013294 }, games: 0 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: green, revision: rdfb4665, measured: green, seed: 1 }
      - { date: 2026-12-26, by: Shakedown, what: tested, status: green, revision: rdfb4665, measured: green, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: green, revision: rdfb4665, measured: blue, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: demoted, status: blue, reason: "Against the field, with regular pilots, it is not shown to pay" }
    evidence:
      date: 2026-12-29
      status: blue
      reasons:
        - "It has not been shown to pay in any matchup: its edge is -0.1% (-0.5% to +0.4%). Make it stronger, or name the enemy that it is meant for with --opponent."
      priced: raking-fire
      listed: 0
      fair: null
      edge: { estimate: -0.00051201, low: -0.0049139, high: 0.0039094 }
      situational: false
      best: { host: victoria, opponent: nsl-3000, edge: 0.030387 }
      worst: { host: victoria, opponent: fse-3000, edge: -0.042173 }
      seed: 1
      fights: 11200
      fingerprint: { rule: 1a920a06a146, cost: 3d5812abc84c, gauntlet: all-f7f2450044d5, engine: ada8b9b2b1ee, skill: regular }
      confirmed: null
      asked: { fights: 45000 }
  spread:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r547c1b2 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r547c1b2, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r547c1b2, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r547c1b2, measured: blue, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: blue, revision: r547c1b2, measured: blue, seed: 1 }
    evidence:
      date: 2026-12-29
      status: blue
      reasons:
        - "It has not been shown to pay in any matchup: its edge is 0.0% (-0.6% to +0.7%). Make it stronger, or name the enemy that it is meant for with --opponent."
      priced: spread
      listed: 0
      fair: null
      edge: { estimate: 0.00020564, low: -0.0061729, high: 0.0066251 }
      situational: false
      best: { host: heavy, opponent: nsl-3000, edge: 0.071018 }
      worst: { host: heavy, opponent: fse-3000, edge: -0.036327 }
      readings:
        - { name: round-loss-down, status: green, edge: 0.026361, fair: null }
      seed: 1
      fights: 11200
      fingerprint: { rule: 64721a88d3a5, cost: 3d5812abc84c, gauntlet: all-c69500a30430, engine: 64c5d805c32d, skill: regular }
      confirmed: null
      asked: { fights: 45000 }
  focused-fire:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: ra24d28f }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
    evidence:
      date: 2026-12-29
      status: blue
      reasons:
        - Pilots who may use it do worse than those who may not, by an edge of -1.3% to -0.2%, so it has not had a fair test. Try it at the table, or with --skill expert if the game has experts.
      priced: focused-fire
      listed: 0
      fair: null
      edge: { estimate: -0.0072234, low: -0.012752, high: -0.0016642 }
      situational: false
      best: { host: markgraf, opponent: fse-1500, edge: 0.059717 }
      worst: { host: light, opponent: esu-1500, edge: -0.097128 }
      seed: 1
      fights: 11200
      fingerprint: { rule: f6c29836da8c, cost: 3d5812abc84c, gauntlet: all-98d39452c8d5, engine: 5fab411a7c45, skill: regular }
      confirmed: null
      asked: { fights: 45000 }
  weak-arcs:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r9ade245 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r9ade245, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r9ade245, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r9ade245, measured: blue, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: blue, revision: r9ade245, measured: blue, seed: 1 }
    evidence:
      date: 2026-12-29
      status: blue
      reasons:
        - Its edge is -5.3% to -3.8%, and green needs all of that within ±5%.
        - Its fair price is 10.9 to 12.1, and green needs all of that within 12 to 18.
        - Try it at 11 points, or run it again with --precision 0.4%, raising --fights if that stops it.
        - Its edge on the markgraf hull against nac-1500 is -20.4% to -9.4%, and green needs every matchup within ±15%. 7 of the 28 matchups miss that.
        - "That may be only the dice: run it again with --precision 0.4% and a higher --fights."
      priced: beam, class 3, arcs F, weak-arcs FP/FS
      listed: 15
      fair: { estimate: 11.475, low: 10.918, high: 12.036 }
      edge: { estimate: -0.045746, low: -0.052974, high: -0.038464 }
      situational: false
      best: { host: large, opponent: fse-3000, edge: 0.10997 }
      worst: { host: markgraf, opponent: nac-1500, edge: -0.15122 }
      seed: 1
      fights: 11200
      fingerprint: { rule: 065c222054a1, cost: 064a06b96c86, gauntlet: all-b7d181599d6b, engine: "21827880e927", skill: regular }
      recommended: 11
      loading: { name: heavy, words: on every ship }
      relative:
        id: beam
        listed: 12
        fair: { estimate: 12.788, low: 12.316, high: 13.263 }
        match: 11
      confirmed: null
      asked: { fights: 45000 }
  nannite-missile:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: rcb67949 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: rcb67949, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: rcb67949, measured: blue, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: r8f56f26, measured: red, seed: 1 }
    evidence:
      date: 2026-12-29
      status: red
      reasons:
        - Its fair price, 9.6 to 11.1, is outside the 4.8 to 7.2 that would suit its listed 6.
      priced: nannite-missile
      listed: 6
      fair: { estimate: 10.385, low: 9.6795, high: 11.094 }
      edge: { estimate: 0.036479, low: 0.030615, high: 0.042376 }
      situational: true
      best: { host: large, opponent: fse-3000, edge: 0.30145 }
      worst: { host: victoria, opponent: nsl-3000, edge: -0.095074 }
      seed: 1
      fights: 22400
      fingerprint: { rule: 39a12bce2e4d, cost: 553ebf728dc0, gauntlet: all-65570792057e, engine: da0c70b3e3e4, skill: regular }
      recommended: 10
      loading: { name: light, words: on one ship in four }
      relative:
        id: missile
        listed: 6
        fair: { estimate: 30.113, low: 28.709, high: 31.533 }
        match: 0
      confirmed: null
      readings:
        - { name: not-astern, status: red, edge: 0.025087, fair: 9.042 }
        - { name: single-track, status: red, edge: 0.023199, fair: 8.8182 }
      asked: { fights: 45000 }
  planetary-defence-missile:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r68f7f9d }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r68f7f9d, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r68f7f9d, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: r5c60a8e, measured: red, seed: 1 }
    evidence:
      date: 2026-12-29
      status: red
      reasons:
        - Its edge, +51.0% to +54.4%, is outside ±5%.
        - Its fair price, 37.8 to 40.1, is outside the 4.8 to 7.2 that would suit its listed 6.
      priced: planetary-defence-missile
      listed: 6
      fair: { estimate: 38.943, low: 37.849, high: 40.05 }
      edge: { estimate: 0.52693, low: 0.5096, high: 0.54446 }
      situational: false
      best: { host: large, opponent: fse-3000, edge: 1.0986 }
      worst: { host: ticonderoga, opponent: fse-1500, edge: 0.26715 }
      stand-ins:
        - { rule: planet, text: "A planet’s atmosphere counts as level-2 screens for its installations, unless `atmosphere` says otherwise." }
        - { rule: planet, text: 'Ortillery within 6" does 2d6 to an installation each turn, half of it past armour, unless `damage` says otherwise.' }
      seed: 1
      fights: 11200
      fingerprint: { rule: 15b865390ff1, cost: 4c43cc6ce951, gauntlet: all-2d4644815d71, engine: 580ef00c5ea6, skill: regular }
      recommended: 39
      loading: { name: light, words: on one ship in four }
      relative:
        id: missile
        listed: 6
        fair: { estimate: 30.113, low: 28.709, high: 31.533 }
        match: 20
      confirmed: null
      readings:
        - { name: not-astern, status: red, edge: 0.51992, fair: 38.644 }
      asked: { fights: 45000 }
  nuke-torpedo:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r6b6e83f }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r6b6e83f, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r6b6e83f, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: r6b6e83f, measured: red, seed: 1 }
    evidence:
      date: 2026-12-29
      status: red
      reasons:
        - Its edge, +11.6% to +13.0%, is outside ±5%.
        - Its fair price, 62.8 to 67.6, is outside the 19.2 to 28.8 that would suit its listed 24.
      priced: nuke-torpedo
      listed: 24
      fair: { estimate: 65.171, low: 62.844, high: 67.513 }
      edge: { estimate: 0.12291, low: 0.11597, high: 0.12988 }
      situational: false
      best: { host: light, opponent: nsl-1500, edge: 0.22989 }
      worst: { host: markgraf, opponent: fse-1500, edge: 0.0031641 }
      readings:
        - { name: point-defence, status: red, edge: 0.033517, fair: 36.209 }
      seed: 1
      fights: 22400
      fingerprint: { rule: d2d8c37828cf, cost: c70c8f927db4, gauntlet: all-ae7f13c9cdcc, engine: dd80d8bf628d, skill: regular }
      recommended: 65
      loading: { name: light, words: on one ship in four }
      relative:
        id: pulse-torpedo
        listed: 12
        fair: { estimate: 6.9472, low: 5.1792, high: 8.7284 }
        match: 73
      confirmed: null
      asked: { fights: 45000 }
  mad-generator:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: rbc9c4d0 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: rbc9c4d0, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: rbc9c4d0, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: rbc9c4d0, measured: red, seed: 1 }
    evidence:
      date: 2026-12-29
      status: red
      reasons:
        - Its edge, -44.3% to -43.5%, is outside ±5%.
        - Its fair price, -33.7 to -31.4, is outside the 80 to 120 that would suit its listed 100.
      priced: mad-generator
      listed: 100
      fair: { estimate: -32.515, low: -33.611, high: -31.405 }
      edge: { estimate: -0.43877, low: -0.44293, high: -0.43458 }
      situational: false
      best: { host: large, opponent: esu-3000, edge: -0.21032 }
      worst: { host: small, opponent: esu-1500, edge: -0.71959 }
      seed: 1
      fights: 11200
      fingerprint: { rule: 9ad6eec87e27, cost: 898b19b72ab1, gauntlet: all-8ff51e55bd05, engine: 73eefd6bbd3a, skill: regular }
      recommended: 0
      loading: { name: heavy, words: on every ship }
      confirmed: null
      asked: { fights: 45000 }
  torpedo-m:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r8b8b094 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r8b8b094, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r8b8b094, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: r8b8b094, measured: red, seed: 1 }
    evidence:
      date: 2026-12-29
      status: red
      reasons:
        - Its edge, -35.5% to -34.4%, is outside ±5%.
        - Its fair price, -9.3 to -8.5, is outside the 9.6 to 14.4 that would suit its listed 12.
      priced: torpedo-m
      listed: 12
      fair: { estimate: -8.9074, low: -9.2255, high: -8.5865 }
      edge: { estimate: -0.34985, low: -0.35524, high: -0.34442 }
      situational: false
      best: { host: large, opponent: fse-3000, edge: -0.079366 }
      worst: { host: markgraf, opponent: esu-1500, edge: -0.58181 }
      readings:
        - { name: inherits-velocity, status: red, edge: -0.3366, fair: -8.1245 }
      seed: 1
      fights: 11200
      fingerprint: { rule: 7fc857fc58e6, cost: 0248a63dbfc5, gauntlet: all-71d95bb9a160, engine: 7e6eff007539, skill: regular }
      recommended: 0
      loading: { name: heavy, words: on every ship }
      relative:
        id: missile
        listed: 6
        fair: { estimate: 10.494, low: 10.041, high: 10.953 }
        match: 0
      confirmed: null
      asked: { fights: 45000 }
  torpedo-m-fighter:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r45a6b79 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r45a6b79, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r45a6b79, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: r45a6b79, measured: red, seed: 1 }
    evidence:
      date: 2026-12-29
      status: red
      reasons:
        - Its edge, -29.5% to -28.3%, is outside ±5%.
        - Its fair price, 4.4 to 7.1, is outside the 55.2 to 82.8 that would suit its listed 69.
      priced: torpedo-m-fighter, reloads 1
      listed: 69
      fair: { estimate: 5.7545, low: 4.4497, high: 7.0712 }
      edge: { estimate: -0.28932, low: -0.29535, high: -0.28324 }
      situational: false
      best: { host: heavy, opponent: esu-3000, edge: -0.083812 }
      worst: { host: small, opponent: esu-1500, edge: -0.53895 }
      seed: 1
      fights: 11200
      fingerprint: { rule: e1208faa7b86, cost: debc00163cb2, gauntlet: all-09981841a002, engine: 39b293207c48, skill: regular }
      recommended: 6
      loading: { name: heavy, words: on every ship }
      relative:
        id: torpedo-fighter
        listed: 63
        fair: { estimate: 59.579, low: 58.248, high: 60.921 }
        match: 9
      confirmed: null
      asked: { fights: 45000 }
  planet-based-fighters:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: re46af41 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: re46af41, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: re46af41, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: re46af41, measured: red, seed: 1 }
    evidence:
      date: 2026-12-29
      status: red
      reasons:
        - Its edge, +27.3% to +29.0%, is outside ±5%.
        - Its fair price, 101.5 to 104.3, is outside the 45.6 to 68.4 that would suit its listed 57.
      priced: planet-based-fighters
      listed: 57
      fair: { estimate: 102.91, low: 101.54, high: 104.28 }
      edge: { estimate: 0.28135, low: 0.27301, high: 0.28975 }
      situational: false
      best: { host: ticonderoga, opponent: nsl-1500, edge: 0.58863 }
      worst: { host: medium, opponent: nac-1500, edge: 0.046633 }
      stand-ins:
        - { rule: planet, text: "A planet’s atmosphere counts as level-2 screens for its installations, unless `atmosphere` says otherwise." }
        - { rule: planet, text: 'Ortillery within 6" does 2d6 to an installation each turn, half of it past armour, unless `damage` says otherwise.' }
      seed: 1
      fights: 44800
      fingerprint: { rule: f6d056f373f5, cost: ddc2daf5058c, gauntlet: all-c305f03f76cf, engine: 2d4ea394c08c, skill: regular }
      recommended: 103
      loading: { name: heavy, words: on every ship }
      relative:
        id: standard-fighter
        listed: 45
        fair: { estimate: 80.201, low: 78.744, high: 81.67 }
        match: 63
      confirmed: null
      asked: { fights: 45000 }
  stealth-fighter:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r11efdc9 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r11efdc9, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r11efdc9, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: r11efdc9, measured: red, seed: 1 }
    evidence:
      date: 2026-12-29
      status: red
      reasons:
        - Its edge, +20.3% to +21.7%, is outside ±5%.
        - Its fair price, 89.7 to 92.1, is outside the 45.6 to 68.4 that would suit its listed 57.
      priced: stealth-fighter
      listed: 57
      fair: { estimate: 90.9, low: 89.752, high: 92.056 }
      edge: { estimate: 0.20978, low: 0.20268, high: 0.21692 }
      situational: false
      best: { host: medium, opponent: fse-1500, edge: 0.63626 }
      worst: { host: markgraf, opponent: nac-1500, edge: -0.23384 }
      seed: 1
      fights: 22400
      fingerprint: { rule: d0cdaa86fd7a, cost: 59bb1e8beeaf, gauntlet: all-020ce7f81d79, engine: 34d3b7d43037, skill: regular }
      recommended: 91
      loading: { name: heavy, words: on every ship }
      relative:
        id: standard-fighter
        listed: 45
        fair: { estimate: 80.201, low: 78.744, high: 81.67 }
        match: 54
      confirmed: null
      asked: { fights: 45000 }
  agile-fighter:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r283bc93 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r283bc93, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r283bc93, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: r283bc93, measured: red, seed: 1 }
    evidence:
      date: 2026-12-29
      status: red
      reasons:
        - Its fair price, 25.1 to 29.7, is outside the 36 to 54 that would suit its listed 45.
      priced: agile-fighter
      listed: 45
      fair: { estimate: 27.42, low: 25.197, high: 29.653 }
      edge: { estimate: -0.030571, low: -0.034442, high: -0.026686 }
      situational: true
      best: { host: light, opponent: fse-1500, edge: 0.10539 }
      worst: { host: markgraf, opponent: nac-1500, edge: -0.17551 }
      readings:
        - { name: beam-reroll, status: blue, edge: -0.012189, fair: 38.118 }
      stand-ins:
        - { rule: agile-fighter, text: "Agile fighters have no published cost, and are priced as standard fighters." }
      seed: 1
      fights: 44800
      fingerprint: { rule: dd3e465f1c7b, cost: 024b1e12e941, gauntlet: all-5afed242b3e6, engine: 62cdf7521b0b, skill: regular }
      recommended: 27
      loading: { name: light, words: on one ship in four }
      relative:
        id: standard-fighter
        listed: 45
        fair: { estimate: 49.512, low: 45.219, high: 53.839 }
        match: 23
      confirmed: null
      asked: { fights: 45000 }
  feint:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: ra24d28f }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
    evidence:
      date: 2026-12-29
      status: blue
      reasons:
        - "It has not been shown to pay in any matchup: its edge is +0.1% (-0.2% to +0.3%). Make it stronger, or name the enemy that it is meant for with --opponent."
      priced: feint
      listed: 0
      fair: null
      edge: { estimate: 0.00070529, low: -0.001548, high: 0.0029636 }
      situational: false
      best: { host: small, opponent: nac-1500, edge: 0.01997 }
      worst: { host: large, opponent: fse-3000, edge: -0.0079897 }
      seed: 1
      fights: 11200
      fingerprint: { rule: f6c29836da8c, cost: 3d5812abc84c, gauntlet: all-f0b7facd55af, engine: 89249050ec94, skill: regular }
      confirmed: null
      asked: { fights: 45000 }
  starburst-attack:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: ra24d28f }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
    evidence:
      date: 2026-12-29
      status: blue
      reasons:
        - "It has not been shown to pay in any matchup: its edge is 0.0% (-0.2% to +0.2%). Make it stronger, or name the enemy that it is meant for with --opponent."
      priced: starburst-attack
      listed: 0
      fair: null
      edge: { estimate: 0.000038415, low: -0.0021407, high: 0.0022223 }
      situational: false
      best: { host: markgraf, opponent: fse-3000, edge: 0.0048496 }
      worst: { host: victoria, opponent: nsl-3000, edge: -0.0051567 }
      seed: 1
      fights: 11200
      fingerprint: { rule: f6c29836da8c, cost: 3d5812abc84c, gauntlet: all-756f3760ce5c, engine: 7cbaf455e9e3, skill: regular }
      confirmed: null
      asked: { fights: 45000 }
  programmable-pds:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r9c47549 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r9c47549, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r9c47549, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: r9c47549, measured: red, seed: 1 }
    evidence:
      date: 2026-12-29
      status: red
      reasons:
        - Its fair price, 2.8 to 3.5, is outside the 4 to 6 that would suit its listed 5.
      priced: programmable-pds
      listed: 5
      fair: { estimate: 3.12, low: 2.8176, high: 3.4248 }
      edge: { estimate: -0.044949, low: -0.052181, high: -0.037661 }
      situational: false
      best: { host: large, opponent: fse-3000, edge: 0.27557 }
      worst: { host: ticonderoga, opponent: esu-1500, edge: -0.3083 }
      stand-ins:
        - { rule: programmable-pds, text: "The source gives no table for PDS modes. Ours is +1 against the mode’s speciality, and as a class-1 beam against the other." }
      seed: 1
      fights: 11200
      fingerprint: { rule: 8de7f7397190, cost: 391834dc5854, gauntlet: all-175de545a801, engine: ddbb5cda6c6b, skill: regular }
      recommended: 3
      loading: { name: heavy, words: on every ship }
      relative:
        id: pds
        listed: 3
        fair: { estimate: 2.4299, low: 2.1333, high: 2.7288 }
        match: 4
      confirmed: null
      asked: { fights: 45000 }
  long-range-defence-firecon:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r869613e }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r869613e, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r869613e, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: r869613e, measured: red, seed: 1 }
    evidence:
      date: 2026-12-29
      status: red
      reasons:
        - Its fair price, 36.6 to 47.2, is outside the 6.4 to 9.6 that would suit its listed 8.
      priced: long-range-defence-firecon
      listed: 8
      fair: { estimate: 41.924, low: 36.699, high: 47.184 }
      edge: { estimate: 0.035345, low: 0.029927, high: 0.040792 }
      situational: true
      best: { host: light, opponent: fse-1500, edge: 0.24013 }
      worst: { host: ticonderoga, opponent: nsl-1500, edge: -0.066349 }
      seed: 1
      fights: 22400
      fingerprint: { rule: 482b0594a261, cost: 6ca4cc083038, gauntlet: all-624835e497ac, engine: 1f2d786ae869, skill: regular }
      recommended: 42
      loading: { name: light, words: on one ship in four }
      relative:
        id: adfc
        listed: 8
        fair: { estimate: 3.795, low: -1.3479, high: 8.9758 }
        match: 46
      confirmed: null
      asked: { fights: 45000 }
  beam:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r2bd5f8d }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r2bd5f8d, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r2bd5f8d, measured: blue, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: r2bd5f8d, measured: red, seed: 1 }
    evidence:
      date: 2026-12-29
      status: red
      reasons:
        - Its edge, -9.9% to -8.6%, is outside ±5%.
        - Its fair price, 9.2 to 10.5, is outside the 14.4 to 21.6 that would suit its listed 18.
      priced: beam, class 3, arcs 3
      listed: 18
      fair: { estimate: 9.8661, low: 9.2815, high: 10.455 }
      edge: { estimate: -0.092623, low: -0.099282, high: -0.085914 }
      situational: false
      best: { host: large, opponent: fse-3000, edge: 0.10375 }
      worst: { host: markgraf, opponent: nac-1500, edge: -0.23542 }
      seed: 1
      fights: 11200
      fingerprint: { rule: d4bef7995f23, cost: becb024a357b, gauntlet: all-d4c6610bf109, engine: 48c4cbfd1b76, skill: regular }
      recommended: 10
      loading: { name: heavy, words: on every ship }
      confirmed: null
      asked: { fights: 45000 }
  pulse-torpedo:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: rf2c0e9c }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: rf2c0e9c, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: rf2c0e9c, measured: blue, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: blue, revision: rf2c0e9c, measured: blue, seed: 1 }
    evidence:
      date: 2026-12-29
      status: blue
      reasons:
        - Its edge is -5.02% to -3.53%, and green needs all of that within ±5%.
        - Its fair price is 8.9 to 9.9, and green needs all of that within 9.6 to 14.4.
        - Try it at 9 points, or run it again with --precision 0.4%, raising --fights if that stops it.
        - Its edge on the ticonderoga hull against nsl-1500 is -29.1% to -21.8%, and green needs every matchup within ±15%. 9 of the 28 matchups miss that.
        - Strengthen it there, or limit which ships may have it.
      priced: pulse-torpedo
      listed: 12
      fair: { estimate: 9.424, low: 8.9763, high: 9.8754 }
      edge: { estimate: -0.042778, low: -0.050221, high: -0.035277 }
      situational: false
      best: { host: large, opponent: fse-3000, edge: 0.23046 }
      worst: { host: ticonderoga, opponent: nsl-1500, edge: -0.2557 }
      seed: 1
      fights: 11200
      fingerprint: { rule: 832cd6d69209, cost: 0248a63dbfc5, gauntlet: all-1de78b38295f, engine: 6097ee3fbf73, skill: regular }
      recommended: 9
      loading: { name: heavy, words: on every ship }
      confirmed: null
      asked: { fights: 45000 }
  needle-beam:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: rceeae83 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: rceeae83, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: rceeae83, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: rceeae83, measured: red, seed: 1 }
    evidence:
      date: 2026-12-29
      status: red
      reasons:
        - Its edge, -25.8% to -24.6%, is outside ±5%.
        - Its fair price, -1.5 to -1.1, is outside the 4.8 to 7.2 that would suit its listed 6.
      priced: needle-beam
      listed: 6
      fair: { estimate: -1.291, low: -1.4503, high: -1.1305 }
      edge: { estimate: -0.25202, low: -0.25753, high: -0.24647 }
      situational: false
      best: { host: large, opponent: fse-3000, edge: -0.068593 }
      worst: { host: victoria, opponent: fse-3000, edge: -0.4341 }
      seed: 1
      fights: 11200
      fingerprint: { rule: 5ecb5c4ed057, cost: 553ebf728dc0, gauntlet: all-2306e3c15403, engine: c9671b94bd75, skill: regular }
      recommended: 0
      loading: { name: heavy, words: on every ship }
      confirmed: null
      asked: { fights: 45000 }
  submunition:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r7e741fa }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r7e741fa, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r7e741fa, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: r7e741fa, measured: red, seed: 1 }
    evidence:
      date: 2026-12-29
      status: red
      reasons:
        - Its edge, -19.5% to -18.2%, is outside ±5%.
        - Its fair price, 0.1 to 0.4, is outside the 2 to 4 that would suit its listed 3.
      priced: submunition
      listed: 3
      fair: { estimate: 0.27452, low: 0.1859, high: 0.36382 }
      edge: { estimate: -0.18838, low: -0.19451, high: -0.1822 }
      situational: false
      best: { host: large, opponent: fse-3000, edge: 0.10221 }
      worst: { host: ticonderoga, opponent: nsl-1500, edge: -0.39561 }
      seed: 1
      fights: 11200
      fingerprint: { rule: 7e708f1edc55, cost: 51ad5c36f38f, gauntlet: all-7803bcac25cb, engine: 31d4d3b6db70, skill: regular }
      recommended: 0
      loading: { name: heavy, words: on every ship }
      confirmed: null
      asked: { fights: 45000 }
  k-gun:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: rb6dc28b }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: rb6dc28b, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: rb6dc28b, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: rb6dc28b, measured: red, seed: 1 }
    evidence:
      date: 2026-12-29
      status: red
      reasons:
        - Its edge, -7.9% to -6.4%, is outside ±5%.
        - Its fair price, 13.4 to 14.8, is outside the 16 to 24 that would suit its listed 20.
      priced: k-gun, class 3
      listed: 20
      fair: { estimate: 14.093, low: 13.473, high: 14.718 }
      edge: { estimate: -0.071914, low: -0.079466, high: -0.064299 }
      situational: false
      best: { host: large, opponent: fse-3000, edge: 0.15171 }
      worst: { host: markgraf, opponent: nac-1500, edge: -0.14651 }
      seed: 1
      fights: 11200
      fingerprint: { rule: 3564beb54802, cost: d6d7fd0f1847, gauntlet: all-863717013b72, engine: be3a554e432b, skill: regular }
      recommended: 14
      loading: { name: heavy, words: on every ship }
      confirmed: null
      asked: { fights: 45000 }
  salvo-launcher:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r39479cf }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r39479cf, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r39479cf, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: r39479cf, measured: red, seed: 1 }
    evidence:
      date: 2026-12-29
      status: red
      reasons:
        - Its edge, +5.1% to +6.6%, is outside ±5%.
        - Its fair price, 33.7 to 35.7, is outside the 21.6 to 32.4 that would suit its listed 27.
      priced: salvo-launcher with magazine, salvos 3
      listed: 27
      fair: { estimate: 34.707, low: 33.739, high: 35.681 }
      edge: { estimate: 0.058729, low: 0.051357, high: 0.066153 }
      situational: false
      best: { host: medium, opponent: nsl-1500, edge: 0.44369 }
      worst: { host: markgraf, opponent: nac-1500, edge: -0.4613 }
      seed: 1
      fights: 22400
      fingerprint: { rule: 9b3c7b217508, cost: 1c677ca27c95, gauntlet: all-bb6a20615f55, engine: f94e9a2cd5a2, skill: regular }
      recommended: 35
      loading: { name: heavy, words: on every ship }
      confirmed: null
      asked: { fights: 45000 }
  salvo-rack:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r7578ebd }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r7578ebd, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r7578ebd, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: r7578ebd, measured: red, seed: 1 }
    evidence:
      date: 2026-12-29
      status: red
      reasons:
        - Its fair price, 17.3 to 19.6, is outside the 9.6 to 14.4 that would suit its listed 12.
      priced: salvo-rack
      listed: 12
      fair: { estimate: 18.451, low: 17.337, high: 19.571 }
      edge: { estimate: 0.025677, low: 0.021246, high: 0.030127 }
      situational: false
      best: { host: large, opponent: fse-3000, edge: 0.10731 }
      worst: { host: markgraf, opponent: esu-1500, edge: -0.043753 }
      seed: 1
      fights: 44912
      fingerprint: { rule: 8e7c485857e9, cost: 0248a63dbfc5, gauntlet: all-777ee6b1ce6d, engine: bc59116d728c, skill: regular }
      recommended: 18
      loading: { name: light, words: on one ship in four }
      confirmed: null
      asked: { fights: 45000 }
  missile:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r6bebf62 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r6bebf62, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r6bebf62, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: r33070ff, measured: red, seed: 1 }
    evidence:
      date: 2026-12-29
      status: red
      reasons:
        - Its edge, +23.8% to +25.1%, is outside ±5%.
        - Its fair price, 29.5 to 30.9, is outside the 4.8 to 7.2 that would suit its listed 6.
      priced: missile
      listed: 6
      fair: { estimate: 30.235, low: 29.578, high: 30.895 }
      edge: { estimate: 0.24411, low: 0.23752, high: 0.25073 }
      situational: false
      best: { host: light, opponent: nac-1500, edge: 0.66341 }
      worst: { host: ticonderoga, opponent: esu-1500, edge: 0.015445 }
      seed: 1
      fights: 44800
      fingerprint: { rule: a8d0eb4ec1bc, cost: 553ebf728dc0, gauntlet: all-c134564a914c, engine: 29c4f067ba45, skill: regular }
      recommended: 30
      loading: { name: light, words: on one ship in four }
      confirmed: null
      readings:
        - { name: not-astern, status: red, edge: 0.22394, fair: 28.585 }
      asked: { fights: 45000 }
  standard-fighter:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r19336e0 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r19336e0, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r19336e0, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: r19336e0, measured: red, seed: 1 }
    evidence:
      date: 2026-12-29
      status: red
      reasons:
        - Its edge, +22.6% to +24.5%, is outside ±5%.
        - Its fair price, 78.7 to 81.7, is outside the 36 to 54 that would suit its listed 45.
      priced: standard-fighter
      listed: 45
      fair: { estimate: 80.201, low: 78.744, high: 81.67 }
      edge: { estimate: 0.23544, low: 0.2257, high: 0.24525 }
      situational: false
      best: { host: large, opponent: fse-3000, edge: 0.77118 }
      worst: { host: markgraf, opponent: nac-1500, edge: -0.22173 }
      seed: 1
      fights: 11200
      fingerprint: { rule: b6577911bc72, cost: 024b1e12e941, gauntlet: all-89874b6390e1, engine: cd8df9abb867, skill: regular }
      recommended: 80
      loading: { name: heavy, words: on every ship }
      confirmed: null
      asked: { fights: 45000 }
  pds:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: rec8322b }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: rec8322b, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: rec8322b, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: blue, revision: rec8322b, measured: blue, seed: 1 }
    evidence:
      date: 2026-12-29
      status: blue
      reasons:
        - Its edge on the large hull against fse-3000 is +24.5% to +44.5%, and green needs every matchup within ±15%. 19 of the 28 matchups miss that.
        - Weaken it there, or limit which ships may have it.
      priced: pds
      listed: 3
      fair: { estimate: 2.4299, low: 2.1333, high: 2.7288 }
      edge: { estimate: -0.014319, low: -0.021769, high: -0.0068115 }
      situational: true
      best: { host: large, opponent: fse-3000, edge: 0.34127 }
      worst: { host: ticonderoga, opponent: esu-1500, edge: -0.27131 }
      seed: 1
      fights: 11200
      fingerprint: { rule: 78eea780454b, cost: 51ad5c36f38f, gauntlet: all-d522426a3204, engine: ddbb5cda6c6b, skill: regular }
      recommended: 2
      loading: { name: heavy, words: on every ship }
      confirmed: null
      asked: { fights: 45000 }
  screen:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r84c6f43 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r84c6f43, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r84c6f43, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: blue, revision: r84c6f43, measured: blue, seed: 1 }
    evidence:
      date: 2026-12-29
      status: blue
      reasons:
        - Its edge on the ticonderoga hull against esu-1500 is -23.3% to -19.7%, and green needs every matchup within ±15%. 4 of the 28 matchups miss that.
        - Strengthen it there, or limit which ships may have it.
      priced: screen, on a ship of mass 72
      listed: 12
      fair: { estimate: 11.573, low: 10.721, high: 12.428 }
      edge: { estimate: -0.001836, low: -0.0054984, high: 0.0018398 }
      situational: true
      best: { host: heavy, opponent: nsl-3000, edge: 0.09131 }
      worst: { host: ticonderoga, opponent: esu-1500, edge: -0.21552 }
      seed: 1
      fights: 44912
      fingerprint: { rule: 707725a95a62, cost: 0248a63dbfc5, gauntlet: all-7527f3585164, engine: f2ab82bca15f, skill: regular }
      recommended: 12
      loading: { name: heavy, words: on every ship }
      confirmed: null
      asked: { fights: 45000 }
