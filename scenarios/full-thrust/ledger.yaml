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
      - { date: 2027-01-02, by: Shakedown, what: tested, status: red, revision: ra5c339c, measured: red, seed: 1 }
    evidence:
      date: 2027-01-02
      status: red
      reasons:
        - Its edge, -37.4% to -36.4%, is outside ±5%.
        - Its fair price, 6 to 6.4, is outside the 14.4 to 21.6 that would suit its listed 18.
      priced: beam, class 2, miniaturization
      listed: 18
      fair: { estimate: 6.1742, low: 6.012, high: 6.3377 }
      edge: { estimate: -0.36877, low: -0.37386, high: -0.36364 }
      situational: false
      best: { host: ticonderoga, opponent: esu-1500, edge: -0.20618 }
      worst: { host: heavy, opponent: fse-3000, edge: -0.52353 }
      seed: 1
      fights: 11200
      fingerprint: { rule: 7f35f4b7cb0e, cost: 28d852587a1e, gauntlet: all-b967d5fcabd5, engine: 905990f18564, skill: regular, expert: 3aaa5f46063e }
      recommended: 6
      loading: { name: heavy, words: on every ship }
      relative:
        id: beam
        listed: 6
        fair: { estimate: 6, low: 6, high: 6 }
        match: 6
      confirmed: true
      by-skill:
        regular:
          status: red
          fair: { estimate: 6.1742, low: 6.012, high: 6.3377 }
          edge: { estimate: -0.36877, low: -0.37386, high: -0.36364 }
          fights: 11200
        expert:
          status: red
          fair: { estimate: 6.3481, low: 5.6889, high: 7.0302 }
          edge: { estimate: -0.36331, low: -0.38402, high: -0.34191 }
          fights: 672
  maximalization:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: rfe52b7f }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: rfe52b7f, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: rfe52b7f, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: blue, revision: rfe52b7f, measured: blue, seed: 1 }
      - { date: 2027-01-02, by: Shakedown, what: tested, status: blue, revision: rfe52b7f, measured: blue, seed: 1 }
    evidence:
      date: 2027-01-02
      status: blue
      reasons:
        - "It depends on how well it is flown: regulars find 2.2 to 3 points (green), and experts 0.8 to 4 points (blue). The two figures overlap, so this may be only the experts' few fights (1,120): run it again with --confirm-precision 1%."
      priced: beam, class 2, maximalization
      listed: 3
      fair: { estimate: 2.5984, low: 2.2964, high: 2.9022 }
      edge: { estimate: -0.0072414, low: -0.01269, high: -0.0017628 }
      situational: false
      best: { host: large, opponent: fse-3000, edge: 0.12322 }
      worst: { host: markgraf, opponent: nac-1500, edge: -0.11117 }
      seed: 1
      fights: 31200
      fingerprint: { rule: 91f109ca5230, cost: 8be6d66e9099, gauntlet: all-15a33d10115e, engine: 6e4c2a3004a4, skill: regular, expert: 3aaa5f46063e }
      recommended: 3
      loading: { name: heavy, words: on every ship }
      relative:
        id: beam
        listed: 6
        fair: { estimate: 6, low: 6, high: 6 }
        match: 3
      confirmed: false
      by-skill:
        regular:
          status: green
          fair: { estimate: 2.5984, low: 2.2964, high: 2.9022 }
          edge: { estimate: -0.0072414, low: -0.01269, high: -0.0017628 }
          fights: 31200
        expert:
          status: blue
          fair: { estimate: 2.3665, low: 0.83806, high: 3.9424 }
          edge: { estimate: -0.011425, low: -0.039035, high: 0.016978 }
          fights: 1120
  core-ejection:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r747bb63 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r747bb63, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r747bb63, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r747bb63, measured: blue, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: blue, revision: r747bb63, measured: blue, seed: 1 }
      - { date: 2027-01-02, by: Shakedown, what: tested, status: blue, revision: r747bb63, measured: blue, seed: 1 }
    evidence:
      date: 2027-01-02
      status: blue
      reasons:
        - "Using it made no clear gain on any hull or against any opponent: its edge is +0.1% (-0.3% to +0.6%). Make it stronger, or name the enemy that it is meant for with --opponent."
      priced: core-ejection
      listed: 0
      fair: null
      edge: { estimate: 0.0012438, low: -0.0033748, high: 0.0058837 }
      situational: false
      best: { host: victoria, opponent: fse-3000, edge: 0.052369 }
      worst: { host: medium, opponent: nsl-1500, edge: -0.021547 }
      readings:
        - { name: counts-as-lost, status: blue, edge: 0.0012438, fair: null }
      seed: 1
      fights: 11200
      fingerprint: { rule: a867fbd79e95, cost: 3d5812abc84c, gauntlet: all-571d23629448, engine: bd022ab7ce5a, skill: regular, expert: 3aaa5f46063e }
      confirmed: true
      by-skill:
        regular:
          status: blue
          fair: null
          edge: { estimate: 0.0012438, low: -0.0033748, high: 0.0058837 }
          fights: 11200
        expert:
          status: blue
          fair: null
          edge: { estimate: 0.0043506, low: -0.021553, high: 0.03094 }
          fights: 1344
  black-hole:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r0a9127a }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r0a9127a, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r0a9127a, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r0a9127a, measured: blue, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: blue, revision: r0a9127a, measured: blue, seed: 1 }
      - { date: 2027-01-02, by: Shakedown, what: tested, status: blue, revision: r0a9127a, measured: blue, seed: 1 }
    evidence:
      date: 2027-01-02
      status: blue
      reasons:
        - Its edge on the heavy hull against fse-3000 is -22.5% to -8.3%, and green needs every matchup within ±15%. 2 of the 28 matchups miss that.
        - "That may be only the dice: run it again with --precision 0.4% and a higher --fights."
      priced: black-hole
      listed: 0
      fair: null
      edge: { estimate: -0.020888, low: -0.028346, high: -0.013372 }
      situational: false
      best: { host: medium, opponent: esu-1500, edge: 0.10747 }
      worst: { host: heavy, opponent: fse-3000, edge: -0.15673 }
      seed: 1
      fights: 12400
      fingerprint: { rule: 36f72cbef3ac, cost: 3d5812abc84c, gauntlet: all-50d257772b24, engine: a719e1382ce6, skill: regular, expert: 3aaa5f46063e }
      confirmed: true
      by-skill:
        regular:
          status: blue
          fair: null
          edge: { estimate: -0.020888, low: -0.028346, high: -0.013372 }
          fights: 12400
        expert:
          status: blue
          fair: null
          edge: { estimate: -0.016801, low: -0.045781, high: 0.013061 }
          fights: 896
  energy-field:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: reb3a409 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: reb3a409, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: reb3a409, measured: green, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: reb3a409, measured: blue, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: blue, revision: reb3a409, measured: blue, seed: 1 }
      - { date: 2027-01-02, by: Shakedown, what: tested, status: blue, revision: reb3a409, measured: blue, seed: 1 }
    evidence:
      date: 2027-01-02
      status: blue
      reasons:
        - Its edge on the medium hull against esu-1500 is +7.8% to +29.6%, and green needs every matchup within ±15%. 4 of the 28 matchups miss that.
        - "That may be only the dice: run it again with --precision 0.4% and a higher --fights."
      priced: energy-field
      listed: 0
      fair: null
      edge: { estimate: -0.016353, low: -0.024827, high: -0.0078047 }
      situational: false
      best: { host: medium, opponent: esu-1500, edge: 0.18158 }
      worst: { host: heavy, opponent: fse-3000, edge: -0.14882 }
      stand-ins:
        - { rule: energy-field, text: 'The source gives an energy field no size. Where the scenario sets no radius, ours is 4".' }
      seed: 1
      fights: 11200
      fingerprint: { rule: 40f26384dd86, cost: 3d5812abc84c, gauntlet: all-1dbd33f005e8, engine: 9ffc8e55be5b, skill: regular, expert: 3aaa5f46063e }
      confirmed: true
      by-skill:
        regular:
          status: blue
          fair: null
          edge: { estimate: -0.016353, low: -0.024827, high: -0.0078047 }
          fights: 11200
        expert:
          status: blue
          fair: null
          edge: { estimate: -0.0016559, low: -0.029083, high: 0.026546 }
          fights: 896
  marine-landing-craft:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: rc9e905a }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: rc9e905a, measured: null, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: rc9e905a, measured: null, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: blue, revision: rc9e905a, measured: null, seed: 1 }
      - { date: 2027-01-02, by: Shakedown, what: tested, status: blue, revision: rc9e905a, measured: null, seed: 1 }
    evidence:
      date: 2027-01-02
      status: null
      reasons:
        - The craft’s own figures are stand-ins.
      priced: one whole craft
      listed: 35
      fair: { estimate: 52.733, low: 50.018, high: 55.464 }
      edge: { estimate: 0.037256, low: 0.031557, high: 0.042988 }
      situational: false
      best: { host: markgraf, opponent: nac-1500, edge: 0.22806 }
      worst: { host: victoria, opponent: nsl-3000, edge: -0.038198 }
      stand-ins:
        - { rule: marine-landing-craft, text: "The source gives a landing craft no figures. Ours has mass 10, thrust 4 and 3 hull boxes, and its marines take mass 5 and cost 15 points." }
      seed: 1
      fights: 43200
      fingerprint: { rule: 74ff71cdb4eb, cost: a8579a863b58, gauntlet: all-3d48b08511a8, engine: dc2d9d4d79c7, skill: regular, expert: 3aaa5f46063e }
      recommended: 53
      loading: { name: light, words: on one ship in four }
      confirmed: true
      by-skill:
        regular:
          status: null
          fair: { estimate: 52.733, low: 50.018, high: 55.464 }
          edge: { estimate: 0.037256, low: 0.031557, high: 0.042988 }
          fights: 43200
        expert:
          status: null
          fair: { estimate: 37.09, low: 22.879, high: 51.728 }
          edge: { estimate: 0.0041727, low: -0.024217, high: 0.033389 }
          fights: 1120
  gravitic-shield:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r226b56d }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r226b56d, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r226b56d, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: r226b56d, measured: red, seed: 1 }
      - { date: 2027-01-02, by: Shakedown, what: tested, status: blue, revision: r226b56d, measured: blue, seed: 1 }
    evidence:
      date: 2027-01-02
      status: blue
      reasons:
        - "It depends on how well it is flown: regulars find 3.2 to 5.6 points (red), and experts 1.1 to 13.4 points (blue). The two figures overlap, so this may be only the experts' few fights (896): run it again with --confirm-precision 1%."
      priced: gravitic-shield, on a ship of mass 72
      listed: 12
      fair: { estimate: 4.3843, low: 3.2346, high: 5.5406 }
      edge: { estimate: -0.032793, low: -0.037753, high: -0.027806 }
      situational: true
      best: { host: large, opponent: fse-3000, edge: 0.21428 }
      worst: { host: ticonderoga, opponent: esu-1500, edge: -0.27856 }
      readings:
        - { name: halved-thrust, status: red, edge: -0.046397, fair: 1.2327 }
        - { name: passes-emp, status: red, edge: -0.032793, fair: 4.3843 }
      seed: 1
      fights: 22400
      fingerprint: { rule: 8972dfa64274, cost: 0248a63dbfc5, gauntlet: all-8d0058152eb6, engine: d7aedbad06a3, skill: regular, expert: 3aaa5f46063e }
      recommended: 4
      loading: { name: heavy, words: on every ship }
      confirmed: false
      by-skill:
        regular:
          status: red
          fair: { estimate: 4.3843, low: 3.2346, high: 5.5406 }
          edge: { estimate: -0.032793, low: -0.037753, high: -0.027806 }
          fights: 22400
        expert:
          status: blue
          fair: { estimate: 7.1483, low: 1.1661, high: 13.31 }
          edge: { estimate: -0.020878, low: -0.046685, high: 0.0056277 }
          fights: 896
  mass-energy-shield:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r4fe93c8 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r4fe93c8, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r4fe93c8, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: r4fe93c8, measured: red, seed: 1 }
      - { date: 2027-01-02, by: Shakedown, what: tested, status: red, revision: r4fe93c8, measured: red, seed: 1 }
    evidence:
      date: 2027-01-02
      status: red
      reasons:
        - Its edge, -12.1% to -10.7%, is outside ±5%.
        - Its fair price, -0.2 to 3.5, is outside the 24 to 36 that would suit its listed 30.
      priced: mass-energy-shield, emitters all/all, on a ship of mass 72
      listed: 30
      fair: { estimate: 1.6023, low: -0.18421, high: 3.406 }
      edge: { estimate: -0.11399, low: -0.12123, high: -0.10668 }
      situational: false
      best: { host: large, opponent: fse-3000, edge: 0.1281 }
      worst: { host: small, opponent: esu-1500, edge: -0.30934 }
      readings:
        - { name: per-hit, status: red, edge: -0.10534, fair: 3.7387 }
      stand-ins:
        - { rule: mass-energy-shield, text: "A mass/energy shield costs 3 points per mass: the source gives no cost." }
      seed: 1
      fights: 11200
      fingerprint: { rule: 567a60554d64, cost: 23140d11be88, gauntlet: all-b70d1765981e, engine: 06f43371b528, skill: regular, expert: 3aaa5f46063e }
      recommended: 2
      loading: { name: heavy, words: on every ship }
      confirmed: true
      by-skill:
        regular:
          status: red
          fair: { estimate: 1.6023, low: -0.18421, high: 3.406 }
          edge: { estimate: -0.11399, low: -0.12123, high: -0.10668 }
          fights: 11200
        expert:
          status: red
          fair: { estimate: -5.3294, low: -11.815, high: 1.4023 }
          edge: { estimate: -0.14216, low: -0.16868, high: -0.1148 }
          fights: 672
  damage-shield:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r8aef81f }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r8aef81f, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r8aef81f, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: r8aef81f, measured: red, seed: 1 }
      - { date: 2027-01-02, by: Shakedown, what: tested, status: blue, revision: r8aef81f, measured: blue, seed: 1 }
    evidence:
      date: 2027-01-02
      status: blue
      reasons:
        - "It depends on how well it is flown: regulars find 22.7 to 25.9 points (red), and experts 12.2 to 24 points (blue). The two figures overlap, so this may be only the experts' few fights (1,120): run it again with --confirm-precision 1%."
      priced: damage-shield, on a ship of mass 72
      listed: 12
      fair: { estimate: 24.265, low: 22.702, high: 25.839 }
      edge: { estimate: 0.05825, low: 0.050837, high: 0.065715 }
      situational: false
      best: { host: light, opponent: fse-1500, edge: 0.23193 }
      worst: { host: ticonderoga, opponent: esu-1500, edge: -0.092099 }
      readings:
        - { name: from-first-threshold, status: red, edge: 0.07419, fair: 27.627 }
      seed: 1
      fights: 13200
      fingerprint: { rule: 87283c4a4045, cost: 0248a63dbfc5, gauntlet: all-eebc0681d1db, engine: 624e300b05c4, skill: regular, expert: 3aaa5f46063e }
      recommended: 24
      loading: { name: heavy, words: on every ship }
      confirmed: false
      by-skill:
        regular:
          status: red
          fair: { estimate: 24.265, low: 22.702, high: 25.839 }
          edge: { estimate: 0.05825, low: 0.050837, high: 0.065715 }
          fights: 13200
        expert:
          status: blue
          fair: { estimate: 18.021, low: 12.265, high: 23.942 }
          edge: { estimate: 0.028615, low: 0.0012588, high: 0.056719 }
          fights: 1120
  schroedingers-hammer:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r6e1746b }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r6e1746b, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r6e1746b, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: r6e1746b, measured: red, seed: 1 }
      - { date: 2027-01-02, by: Shakedown, what: tested, status: red, revision: r6e1746b, measured: red, seed: 1 }
    evidence:
      date: 2027-01-02
      status: red
      reasons:
        - Its fair price, -7.4 to -4.4, is outside the 3 to 5 that would suit its listed 4.
      priced: schroedingers-hammer, on a ship of mass 72
      listed: 4
      fair: { estimate: -5.8965, low: -7.3617, high: -4.422 }
      edge: { estimate: -0.040065, low: -0.046, high: -0.034094 }
      situational: false
      best: { host: large, opponent: fse-3000, edge: 0.0035571 }
      worst: { host: markgraf, opponent: nac-1500, edge: -0.086077 }
      seed: 1
      fights: 14400
      fingerprint: { rule: e85905f3a45f, cost: 044d15dbf5c3, gauntlet: all-6d17c5d31fb7, engine: ee08c22decbd, skill: regular, expert: 3aaa5f46063e }
      recommended: 0
      loading: { name: heavy, words: on every ship }
      confirmed: true
      by-skill:
        regular:
          status: red
          fair: { estimate: -5.8965, low: -7.3617, high: -4.422 }
          edge: { estimate: -0.040065, low: -0.046, high: -0.034094 }
          fights: 14400
        expert:
          status: red
          fair: { estimate: -13.523, low: -19.782, high: -7.0845 }
          edge: { estimate: -0.070963, low: -0.096337, high: -0.044877 }
          fights: 896
  evasive-maneuvers:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: ra24d28f }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: green, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: promoted, status: green, revision: ra24d28f, measured: green, seed: 1, fights: 26400, listed: 0, fair: null, edge: { estimate: 0.026339, low: 0.021276, high: 0.031427 }, games: 0 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: green, revision: ra24d28f, measured: green, seed: 1 }
      - { date: 2026-12-26, by: Shakedown, what: tested, status: green, revision: ra24d28f, measured: green, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: ra24d28f, measured: red, seed: 1 }
      - { date: 2027-01-02, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
      - { date: 2027-01-02, by: Shakedown, what: demoted, status: blue, reason: It gains more than the 5% that a free option may }
    evidence:
      date: 2027-01-02
      status: blue
      reasons:
        - "It depends on how well it is flown: regulars find an edge of +5.9% (+5.1% to +6.7%) (red), and experts an edge of +7.4% (+4.5% to +10.3%) (blue). The two figures overlap, so this may be only the experts' few fights (1,120): run it again with --confirm-precision 1%."
      priced: evasive-maneuvers
      listed: 0
      fair: null
      edge: { estimate: 0.058772, low: 0.050688, high: 0.066917 }
      situational: false
      best: { host: ticonderoga, opponent: nsl-1500, edge: 0.13318 }
      worst: { host: victoria, opponent: fse-3000, edge: 0.0017623 }
      seed: 1
      fights: 11200
      fingerprint: { rule: f6c29836da8c, cost: 3d5812abc84c, gauntlet: all-5b9cc9635bfa, engine: fe7ff4d32351, skill: regular, expert: 3aaa5f46063e }
      confirmed: false
      by-skill:
        regular:
          status: red
          fair: null
          edge: { estimate: 0.058772, low: 0.050688, high: 0.066917 }
          fights: 11200
        expert:
          status: blue
          fair: null
          edge: { estimate: 0.073668, low: 0.044946, high: 0.10318 }
          fights: 1120
  short-range-jump:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: ra24d28f }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
      - { date: 2027-01-02, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
    evidence:
      date: 2027-01-02
      status: blue
      reasons:
        - Its edge on the large hull against fse-3000 is -16.8% to +5.9%, and green needs every matchup within ±15%.
        - "That may be only the dice: run it again with --precision 0.3% and a higher --fights."
        - "Using it made no clear gain on any hull or against any opponent: its edge is -0.5% (-1.0% to +0.1%). Make it stronger, or name the enemy that it is meant for with --opponent."
      priced: short-range-jump
      listed: 0
      fair: null
      edge: { estimate: -0.0047859, low: -0.01047, high: 0.00093099 }
      situational: false
      best: { host: ticonderoga, opponent: nac-1500, edge: 0.024544 }
      worst: { host: large, opponent: fse-3000, edge: -0.06166 }
      seed: 1
      fights: 11200
      fingerprint: { rule: f6c29836da8c, cost: 3d5812abc84c, gauntlet: all-42ffd38c6192, engine: 4de7f85493a5, skill: regular, expert: 3aaa5f46063e }
      confirmed: true
      by-skill:
        regular:
          status: blue
          fair: null
          edge: { estimate: -0.0047859, low: -0.01047, high: 0.00093099 }
          fights: 11200
        expert:
          status: blue
          fair: null
          edge: { estimate: -0.013079, low: -0.037215, high: 0.011662 }
          fights: 896
  side-slip:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: ra24d28f }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: green, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
      - { date: 2027-01-02, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
    evidence:
      date: 2027-01-02
      status: blue
      reasons:
        - "Using it made no clear gain on any hull or against any opponent: its edge is 0.0% (-0.7% to +0.7%). Make it stronger, or name the enemy that it is meant for with --opponent."
      priced: side-slip
      listed: 0
      fair: null
      edge: { estimate: -0.00010516, low: -0.006915, high: 0.0067513 }
      situational: false
      best: { host: ticonderoga, opponent: nac-1500, edge: 0.03486 }
      worst: { host: medium, opponent: nac-1500, edge: -0.05341 }
      seed: 1
      fights: 11200
      fingerprint: { rule: f6c29836da8c, cost: 3d5812abc84c, gauntlet: all-e337cdf41cd0, engine: 574a2a568c68, skill: regular, expert: 3aaa5f46063e }
      confirmed: true
      by-skill:
        regular:
          status: blue
          fair: null
          edge: { estimate: -0.00010516, low: -0.006915, high: 0.0067513 }
          fights: 11200
        expert:
          status: blue
          fair: null
          edge: { estimate: -0.012704, low: -0.03957, high: 0.014914 }
          fights: 1120
  redlined-engines:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: ra24d28f }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
      - { date: 2027-01-02, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
    evidence:
      date: 2027-01-02
      status: blue
      reasons:
        - "Using it made no clear gain on any hull or against any opponent: its edge is 0.0% (-0.6% to +0.6%). Make it stronger, or name the enemy that it is meant for with --opponent."
      priced: redlined-engines
      listed: 0
      fair: null
      edge: { estimate: 0.0001665, low: -0.0057083, high: 0.006076 }
      situational: false
      best: { host: ticonderoga, opponent: nac-1500, edge: 0.026551 }
      worst: { host: large, opponent: fse-3000, edge: -0.026469 }
      seed: 1
      fights: 11200
      fingerprint: { rule: f6c29836da8c, cost: 3d5812abc84c, gauntlet: all-1ad548750b5c, engine: c5794431eb54, skill: regular, expert: 3aaa5f46063e }
      confirmed: true
      by-skill:
        regular:
          status: blue
          fair: null
          edge: { estimate: 0.0001665, low: -0.0057083, high: 0.006076 }
          fights: 11200
        expert:
          status: blue
          fair: null
          edge: { estimate: -0.010628, low: -0.038651, high: 0.018211 }
          fights: 896
  afterburners:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: rae4a638 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: rae4a638, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: rae4a638, measured: blue, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: rae4a638, measured: red, seed: 1 }
      - { date: 2027-01-02, by: Shakedown, what: tested, status: red, revision: rae4a638, measured: red, seed: 1 }
    evidence:
      date: 2027-01-02
      status: red
      reasons:
        - Its fair price, -1.3 to -0.6, is outside the 0 to 2 that would suit its listed 1.
      priced: afterburners
      listed: 1
      fair: { estimate: -0.94995, low: -1.263, high: -0.63559 }
      edge: { estimate: -0.02394, low: -0.027786, high: -0.020079 }
      situational: false
      best: { host: large, opponent: fse-1500, edge: 0.020296 }
      worst: { host: ticonderoga, opponent: esu-1500, edge: -0.073464 }
      seed: 1
      fights: 26400
      fingerprint: { rule: 4e6dbc677426, cost: e61b9f584dbe, gauntlet: all-9c08337b2f62, engine: 9ed7724824be, skill: regular, expert: 3aaa5f46063e }
      recommended: 0
      loading: { name: heavy, words: on every ship }
      confirmed: true
      by-skill:
        regular:
          status: red
          fair: { estimate: -0.94995, low: -1.263, high: -0.63559 }
          edge: { estimate: -0.02394, low: -0.027786, high: -0.020079 }
          fights: 26400
        expert:
          status: red
          fair: { estimate: -3.0994, low: -5.4109, high: -0.7136 }
          edge: { estimate: -0.050355, low: -0.078796, high: -0.021037 }
          fights: 576
  corkscrew:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r747bb63 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r747bb63, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r747bb63, measured: blue, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: blue, revision: r747bb63, measured: blue, seed: 1 }
      - { date: 2027-01-02, by: Shakedown, what: tested, status: blue, revision: r747bb63, measured: blue, seed: 1 }
    evidence:
      date: 2027-01-02
      status: blue
      reasons:
        - "Using it made no clear gain on any hull or against any opponent: its edge is +0.2% (-0.1% to +0.5%). Make it stronger, or name the enemy that it is meant for with --opponent."
      priced: corkscrew
      listed: 0
      fair: null
      edge: { estimate: 0.00175, low: -0.0012668, high: 0.0047758 }
      situational: false
      best: { host: medium, opponent: esu-1500, edge: 0.043308 }
      worst: { host: medium, opponent: fse-1500, edge: -0.015856 }
      readings:
        - { name: two-missiles, status: blue, edge: 0.00175, fair: null }
        - { name: incoming, status: red, edge: 0.078486, fair: null }
        - { name: incoming-salvos, status: blue, edge: -0.0016419, fair: null }
      seed: 1
      fights: 11200
      fingerprint: { rule: a867fbd79e95, cost: 3d5812abc84c, gauntlet: all-336829777e1b, engine: d5a78376a62f, skill: regular, expert: 3aaa5f46063e }
      confirmed: true
      by-skill:
        regular:
          status: blue
          fair: null
          edge: { estimate: 0.00175, low: -0.0012668, high: 0.0047758 }
          fights: 11200
        expert:
          status: blue
          fair: null
          edge: { estimate: -0.012432, low: -0.041527, high: 0.017545 }
          fights: 672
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
      - { date: 2027-01-02, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
    evidence:
      date: 2027-01-02
      status: blue
      reasons:
        - "Using it made no clear gain on any hull or against any opponent: its edge is +0.2% (-0.2% to +0.6%). Make it stronger, or name the enemy that it is meant for with --opponent."
      priced: grav-backfire
      listed: 0
      fair: null
      edge: { estimate: 0.0023683, low: -0.0015019, high: 0.0062535 }
      situational: false
      best: { host: ticonderoga, opponent: nac-1500, edge: 0.021597 }
      worst: { host: heavy, opponent: nsl-3000, edge: -0.019569 }
      seed: 1
      fights: 11200
      fingerprint: { rule: f6c29836da8c, cost: 3d5812abc84c, gauntlet: all-5444823ac0c1, engine: 5d7eec6f3d59, skill: regular, expert: 3aaa5f46063e }
      confirmed: true
      by-skill:
        regular:
          status: blue
          fair: null
          edge: { estimate: 0.0023683, low: -0.0015019, high: 0.0062535 }
          fights: 11200
        expert:
          status: blue
          fair: null
          edge: { estimate: -0.0094865, low: -0.03694, high: 0.018749 }
          fights: 896
  grav-compensation-firecon:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r76a286a }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r76a286a, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r76a286a, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: r76a286a, measured: red, seed: 1 }
      - { date: 2027-01-02, by: Shakedown, what: tested, status: red, revision: r76a286a, measured: red, seed: 1 }
    evidence:
      date: 2027-01-02
      status: red
      reasons:
        - Its fair price, -2.6 to -0.2, is outside the 4.8 to 7.2 that would suit its listed 6.
      priced: grav-compensation-firecon
      listed: 6
      fair: { estimate: -1.4353, low: -2.5692, high: -0.29401 }
      edge: { estimate: -0.031414, low: -0.036231, high: -0.026573 }
      situational: false
      best: { host: large, opponent: fse-3000, edge: 0.078168 }
      worst: { host: small, opponent: esu-1500, edge: -0.13046 }
      seed: 1
      fights: 17200
      fingerprint: { rule: a4f24db37d59, cost: 553ebf728dc0, gauntlet: all-8a58545eaa42, engine: 2e372c5ca851, skill: regular, expert: 3aaa5f46063e }
      recommended: 0
      loading: { name: heavy, words: on every ship }
      confirmed: true
      by-skill:
        regular:
          status: red
          fair: { estimate: -1.4353, low: -2.5692, high: -0.29401 }
          edge: { estimate: -0.031414, low: -0.036231, high: -0.026573 }
          fights: 17200
        expert:
          status: red
          fair: { estimate: -1.8887, low: -7.4877, high: 3.8955 }
          edge: { estimate: -0.033339, low: -0.057211, high: -0.0088623 }
          fights: 672
  stealth-hull:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r5f507f5 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r5f507f5, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r5f507f5, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: r5f507f5, measured: red, seed: 1 }
      - { date: 2027-01-02, by: Shakedown, what: tested, status: blue, revision: r5f507f5, measured: blue, seed: 1 }
    evidence:
      date: 2027-01-02
      status: blue
      reasons:
        - "It depends on how well it is flown: regulars find 5.2 to 9.1 points (red), and experts 8.5 to 22.5 points (blue). The two figures overlap, so this may be only the experts' few fights (896): run it again with --confirm-precision 1%."
      priced: stealth-hull, on a ship of mass 72
      listed: 21
      fair: { estimate: 7.1365, low: 5.2412, high: 9.0475 }
      edge: { estimate: -0.056845, low: -0.064617, high: -0.049009 }
      situational: false
      best: { host: large, opponent: nsl-3000, edge: 0.086924 }
      worst: { host: markgraf, opponent: nac-1500, edge: -0.22485 }
      readings:
        - { name: degrading, status: red, edge: -0.046368, fair: 3.0168 }
        - { name: full-defence, status: red, edge: -0.056845, fair: 7.1365 }
      seed: 1
      fights: 11200
      fingerprint: { rule: 102b079c8071, cost: 988492830cb9, gauntlet: all-f7e2957cc497, engine: debb9080b07a, skill: regular, expert: 3aaa5f46063e }
      recommended: 7
      loading: { name: heavy, words: on every ship }
      confirmed: false
      by-skill:
        regular:
          status: red
          fair: { estimate: 7.1365, low: 5.2412, high: 9.0475 }
          edge: { estimate: -0.056845, low: -0.064617, high: -0.049009 }
          fights: 11200
        expert:
          status: blue
          fair: { estimate: 15.394, low: 8.5722, high: 22.417 }
          edge: { estimate: -0.022986, low: -0.050958, high: 0.0058104 }
          fights: 896
  stealth-system:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r7b37926 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r7b37926, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r7b37926, measured: blue, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: r7b37926, measured: red, seed: 1 }
      - { date: 2027-01-02, by: Shakedown, what: tested, status: red, revision: r7b37926, measured: red, seed: 1 }
    evidence:
      date: 2027-01-02
      status: red
      reasons:
        - Its edge, -10.1% to -8.5%, is outside ±5%.
        - Its fair price, 10 to 14.1, is outside the 28.8 to 43.2 that would suit its listed 36.
      priced: stealth-system, on a ship of mass 72
      listed: 36
      fair: { estimate: 12.019, low: 10.001, high: 14.057 }
      edge: { estimate: -0.093072, low: -0.10094, high: -0.085133 }
      situational: false
      best: { host: large, opponent: nsl-3000, edge: 0.027336 }
      worst: { host: ticonderoga, opponent: esu-1500, edge: -0.33294 }
      readings:
        - { name: three-per-mass, status: blue, edge: -0.0094684, fair: 9.7984 }
        - { name: to-hit, status: red, edge: 0.06868, fair: 53.806 }
      seed: 1
      fights: 11200
      fingerprint: { rule: 5abb95ac4149, cost: 789d6b670114, gauntlet: all-68abb237829f, engine: 2323aa206f81, skill: regular, expert: 3aaa5f46063e }
      recommended: 12
      loading: { name: heavy, words: on every ship }
      confirmed: true
      by-skill:
        regular:
          status: red
          fair: { estimate: 12.019, low: 10.001, high: 14.057 }
          edge: { estimate: -0.093072, low: -0.10094, high: -0.085133 }
          fights: 11200
        expert:
          status: red
          fair: { estimate: 13.286, low: 6.5179, high: 20.275 }
          edge: { estimate: -0.088136, low: -0.11454, high: -0.060942 }
          fights: 896
  sustained-fire:
    status: green
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r747bb63 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r747bb63, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r747bb63, measured: blue, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: blue, revision: r747bb63, measured: blue, seed: 1 }
      - { date: 2027-01-02, by: Shakedown, what: tested, status: blue, revision: r747bb63, measured: green, seed: 1 }
      - { date: 2027-01-02, by: Shakedown, what: promoted, status: green, revision: r747bb63, measured: green, seed: 1, fights: 11200, listed: 0, fair: null, edge: { estimate: 0.0051708, low: -0.0010972, high: 0.011478 }, games: 0 }
    evidence:
      date: 2027-01-02
      status: green
      reasons:
        - It is within every band, overall and in each matchup.
      priced: sustained-fire
      listed: 0
      fair: null
      edge: { estimate: 0.0051708, low: -0.0010972, high: 0.011478 }
      situational: false
      best: { host: markgraf, opponent: nsl-1500, edge: 0.060345 }
      worst: { host: ticonderoga, opponent: esu-1500, edge: -0.043587 }
      readings:
        - { name: from-first-threshold, status: green, edge: 0.0076806, fair: null }
      seed: 1
      fights: 11200
      fingerprint: { rule: a867fbd79e95, cost: 3d5812abc84c, gauntlet: all-7e245c97204c, engine: 811e801cd2df, skill: regular, expert: 3aaa5f46063e }
      confirmed: true
      by-skill:
        regular:
          status: green
          fair: null
          edge: { estimate: 0.0051708, low: -0.0010972, high: 0.011478 }
          fights: 11200
        expert:
          status: green
          fair: null
          edge: { estimate: 0.01691, low: -0.0095499, high: 0.044076 }
          fights: 1120
  dedicated-firecon:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: ra24d28f }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: ra24d28f, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: ra24d28f, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: ra24d28f, measured: red, seed: 1 }
      - { date: 2027-01-02, by: Shakedown, what: tested, status: red, revision: ra24d28f, measured: red, seed: 1 }
    evidence:
      date: 2027-01-02
      status: red
      reasons:
        - Its edge, +10.2% to +11.7%, is outside ±5%.
      priced: dedicated-firecon
      listed: 0
      fair: null
      edge: { estimate: 0.10976, low: 0.10236, high: 0.11721 }
      situational: false
      best: { host: ticonderoga, opponent: nac-1500, edge: 0.30989 }
      worst: { host: large, opponent: fse-3000, edge: 0.020514 }
      seed: 1
      fights: 11200
      fingerprint: { rule: f6c29836da8c, cost: 3d5812abc84c, gauntlet: all-7d6d1f03051c, engine: 2c13852bd5da, skill: regular, expert: 3aaa5f46063e }
      confirmed: true
      by-skill:
        regular:
          status: red
          fair: null
          edge: { estimate: 0.10976, low: 0.10236, high: 0.11721 }
          fights: 11200
        expert:
          status: red
          fair: null
          edge: { estimate: 0.096032, low: 0.070046, high: 0.12265 }
          fights: 896
  heavy-needle-beam:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: rd52ca51 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: rd52ca51, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: rd52ca51, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: rd52ca51, measured: red, seed: 1 }
      - { date: 2027-01-02, by: Shakedown, what: tested, status: red, revision: rd52ca51, measured: red, seed: 1 }
    evidence:
      date: 2027-01-02
      status: red
      reasons:
        - Its edge, -19.7% to -18.4%, is outside ±5%.
        - Its fair price, -1.7 to -0.5, is outside the 12 to 18 that would suit its listed 15.
      priced: heavy-needle-beam
      listed: 15
      fair: { estimate: -1.1202, low: -1.657, high: -0.57886 }
      edge: { estimate: -0.19037, low: -0.19676, high: -0.18393 }
      situational: false
      best: { host: heavy, opponent: esu-3000, edge: -0.10871 }
      worst: { host: ticonderoga, opponent: fse-1500, edge: -0.34846 }
      seed: 1
      fights: 11200
      fingerprint: { rule: 95c0ea005bc6, cost: 064a06b96c86, gauntlet: all-930184299b66, engine: 0c14bda9be67, skill: regular, expert: 3aaa5f46063e }
      recommended: 0
      loading: { name: heavy, words: on every ship }
      relative:
        id: needle-beam
        listed: 6
        fair: { estimate: -1.3169, low: -1.5083, high: -1.124 }
      confirmed: true
      by-skill:
        regular:
          status: red
          fair: { estimate: -1.1202, low: -1.657, high: -0.57886 }
          edge: { estimate: -0.19037, low: -0.19676, high: -0.18393 }
          fights: 11200
        expert:
          status: red
          fair: { estimate: -0.66553, low: -3.2182, high: 1.9936 }
          edge: { estimate: -0.18496, low: -0.21536, high: -0.15339 }
          fights: 672
  stutter-3-torpedo:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r1b4e4f5 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r1b4e4f5, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r1b4e4f5, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: r1b4e4f5, measured: red, seed: 1 }
      - { date: 2027-01-02, by: Shakedown, what: tested, status: red, revision: r1b4e4f5, measured: red, seed: 1 }
    evidence:
      date: 2027-01-02
      status: red
      reasons:
        - Its edge, -8.7% to -7.2%, is outside ±5%.
        - Its fair price, 13 to 14.4, is outside the 16.8 to 25.2 that would suit its listed 21.
      priced: stutter-3-torpedo
      listed: 21
      fair: { estimate: 13.741, low: 13.097, high: 14.389 }
      edge: { estimate: -0.079516, low: -0.086582, high: -0.072395 }
      situational: false
      best: { host: large, opponent: fse-3000, edge: 0.13873 }
      worst: { host: ticonderoga, opponent: nsl-1500, edge: -0.21613 }
      readings:
        - { name: printed, status: red, edge: 0.087625, fair: 13.741 }
      seed: 1
      fights: 11200
      fingerprint: { rule: ffb1aaf4c691, cost: 59506f30c23f, gauntlet: all-7b90fafb2a04, engine: 5f5d00742345, skill: regular, expert: 3aaa5f46063e }
      recommended: 14
      loading: { name: heavy, words: on every ship }
      relative:
        id: pulse-torpedo
        listed: 12
        fair: { estimate: 10.193, low: 9.7128, high: 10.676 }
        match: 16
      confirmed: true
      by-skill:
        regular:
          status: red
          fair: { estimate: 13.741, low: 13.097, high: 14.389 }
          edge: { estimate: -0.079516, low: -0.086582, high: -0.072395 }
          fights: 11200
        expert:
          status: red
          fair: { estimate: 13.452, low: 10.817, high: 16.178 }
          edge: { estimate: -0.082684, low: -0.11164, high: -0.052782 }
          fights: 896
  stutter-6-torpedo:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: rcfbc724 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: rcfbc724, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: rcfbc724, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: rcfbc724, measured: red, seed: 1 }
      - { date: 2027-01-02, by: Shakedown, what: tested, status: red, revision: rcfbc724, measured: red, seed: 1 }
    evidence:
      date: 2027-01-02
      status: red
      reasons:
        - Its edge, -7.8% to -6.3%, is outside ±5%.
        - Its fair price, 21.3 to 23, is outside the 24 to 36 that would suit its listed 30.
      priced: stutter-6-torpedo
      listed: 30
      fair: { estimate: 22.153, low: 21.327, high: 22.987 }
      edge: { estimate: -0.070862, low: -0.078338, high: -0.063326 }
      situational: false
      best: { host: large, opponent: fse-3000, edge: 0.11609 }
      worst: { host: light, opponent: nsl-1500, edge: -0.16219 }
      readings:
        - { name: printed, status: red, edge: 0.13443, fair: 22.153 }
      seed: 1
      fights: 11200
      fingerprint: { rule: c42e7704928b, cost: 9fce969abb01, gauntlet: all-3b65436c48cc, engine: 950432cd00fb, skill: regular, expert: 3aaa5f46063e }
      recommended: 22
      loading: { name: heavy, words: on every ship }
      relative:
        id: pulse-torpedo
        listed: 12
        fair: { estimate: 10.193, low: 9.7128, high: 10.676 }
        match: 26
      confirmed: true
      by-skill:
        regular:
          status: red
          fair: { estimate: 22.153, low: 21.327, high: 22.987 }
          edge: { estimate: -0.070862, low: -0.078338, high: -0.063326 }
          fights: 11200
        expert:
          status: red
          fair: { estimate: 21.045, low: 17.991, high: 24.197 }
          edge: { estimate: -0.080888, low: -0.10852, high: -0.052396 }
          fights: 672
  ortillery-anti-ship:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r3e2879f }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r3e2879f, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r3e2879f, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: r3e2879f, measured: red, seed: 1 }
      - { date: 2027-01-02, by: Shakedown, what: tested, status: red, revision: r3e2879f, measured: red, seed: 1 }
    evidence:
      date: 2027-01-02
      status: red
      reasons:
        - Its edge, -22.2% to -21.1%, is outside ±5%.
        - Its fair price, -2.5 to -1.8, is outside the 7.2 to 10.8 that would suit its listed 9.
      priced: ortillery-anti-ship
      listed: 9
      fair: { estimate: -2.1145, low: -2.4087, high: -1.8178 }
      edge: { estimate: -0.21647, low: -0.22228, high: -0.21062 }
      situational: false
      best: { host: large, opponent: fse-3000, edge: -0.11381 }
      worst: { host: medium, opponent: nac-1500, edge: -0.27897 }
      seed: 1
      fights: 11200
      fingerprint: { rule: 1bdaf9c2f518, cost: c0e92655e48e, gauntlet: all-d8e949f6cf3e, engine: 80cdde52fbf0, skill: regular, expert: 3aaa5f46063e }
      recommended: 0
      loading: { name: heavy, words: on every ship }
      relative:
        id: beam
        listed: 6
        fair: { estimate: 6, low: 6, high: 6 }
        match: 0
      confirmed: true
      by-skill:
        regular:
          status: red
          fair: { estimate: -2.1145, low: -2.4087, high: -1.8178 }
          edge: { estimate: -0.21647, low: -0.22228, high: -0.21062 }
          fights: 11200
        expert:
          status: red
          fair: { estimate: -3.5512, low: -4.8472, high: -2.2036 }
          edge: { estimate: -0.24489, low: -0.27063, high: -0.21823 }
          fights: 672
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
      - { date: 2027-01-02, by: Shakedown, what: tested, status: green, revision: rcffce21, measured: blue, seed: 1 }
      - { date: 2027-01-02, by: Shakedown, what: tested, status: green, revision: rcffce21, measured: green, seed: 1 }
    evidence:
      date: 2027-01-02
      status: green
      reasons:
        - It is within every band, overall and in each matchup.
      priced: meson-flechette, arcs 3
      listed: 18
      fair: { estimate: 18.068, low: 17.303, high: 18.84 }
      edge: { estimate: 0.0006942, low: -0.0070814, high: 0.0085307 }
      situational: false
      best: { host: medium, opponent: nsl-1500, edge: 0.030665 }
      worst: { host: large, opponent: fse-3000, edge: -0.036536 }
      seed: 1
      fights: 11600
      fingerprint: { rule: 175efb96a9c9, cost: becb024a357b, gauntlet: all-44c87bb1d644, engine: cb8b33c5fb4b, skill: regular, expert: 3aaa5f46063e }
      recommended: 18
      loading: { name: heavy, words: on every ship }
      relative:
        id: beam
        listed: 6
        fair: { estimate: 6, low: 6, high: 6 }
        match: 18
      confirmed: true
      by-skill:
        regular:
          status: green
          fair: { estimate: 18.068, low: 17.303, high: 18.84 }
          edge: { estimate: 0.0006942, low: -0.0070814, high: 0.0085307 }
          fights: 11600
        expert:
          status: green
          fair: { estimate: 16.503, low: 14.581, high: 18.464 }
          edge: { estimate: -0.015208, low: -0.034735, high: 0.0047139 }
          fights: 2016
      asked: { confirm-precision: 0.02 }
  graviton-beam:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r33da1d6 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r33da1d6, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r33da1d6, measured: blue, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: r33da1d6, measured: red, seed: 1 }
      - { date: 2027-01-02, by: Shakedown, what: tested, status: blue, revision: r33da1d6, measured: blue, seed: 1 }
    evidence:
      date: 2027-01-02
      status: blue
      reasons:
        - "It depends on how well it is flown: regulars find 8.2 to 9.3 points (red), and experts 6.5 to 10.3 points (blue). The two figures overlap, so this may be only the experts' few fights (672): run it again with --confirm-precision 1%."
      priced: graviton-beam
      listed: 12
      fair: { estimate: 8.7309, low: 8.2481, high: 9.2178 }
      edge: { estimate: -0.050304, low: -0.057747, high: -0.042802 }
      situational: false
      best: { host: medium, opponent: fse-1500, edge: 0.12788 }
      worst: { host: markgraf, opponent: nac-1500, edge: -0.17554 }
      seed: 1
      fights: 11200
      fingerprint: { rule: 5d385518dd6a, cost: 0248a63dbfc5, gauntlet: all-1c03c2099027, engine: ef7e095dc0bd, skill: regular, expert: 3aaa5f46063e }
      recommended: 9
      loading: { name: heavy, words: on every ship }
      relative:
        id: beam
        listed: 6
        fair: { estimate: 6, low: 6, high: 6 }
        match: 9
      confirmed: false
      by-skill:
        regular:
          status: red
          fair: { estimate: 8.7309, low: 8.2481, high: 9.2178 }
          edge: { estimate: -0.050304, low: -0.057747, high: -0.042802 }
          fights: 11200
        expert:
          status: blue
          fair: { estimate: 8.4021, low: 6.5823, high: 10.282 }
          edge: { estimate: -0.055372, low: -0.083461, high: -0.026422 }
          fights: 672
  nannite-torpedo:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: rde357df }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: rde357df, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: rde357df, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: rde357df, measured: red, seed: 1 }
      - { date: 2027-01-02, by: Shakedown, what: tested, status: red, revision: rde357df, measured: red, seed: 1 }
    evidence:
      date: 2027-01-02
      status: red
      reasons:
        - Its edge, -26.1% to -24.9%, is outside ±5%.
        - Its fair price, -4.9 to -4, is outside the 9.6 to 14.4 that would suit its listed 12.
      priced: nannite-torpedo
      listed: 12
      fair: { estimate: -4.4529, low: -4.8238, high: -4.0789 }
      edge: { estimate: -0.25511, low: -0.26094, high: -0.24924 }
      situational: false
      best: { host: large, opponent: fse-3000, edge: -0.025146 }
      worst: { host: ticonderoga, opponent: nsl-1500, edge: -0.40584 }
      readings:
        - { name: single-track, status: red, edge: -0.35158, fair: -10.547 }
      seed: 1
      fights: 11200
      fingerprint: { rule: 82fd6b3316f8, cost: 0248a63dbfc5, gauntlet: all-deae21a61856, engine: 9b64abc85c47, skill: regular, expert: 3aaa5f46063e }
      recommended: 0
      loading: { name: heavy, words: on every ship }
      relative:
        id: pulse-torpedo
        listed: 12
        fair: { estimate: 10.193, low: 9.7128, high: 10.676 }
        match: 0
      confirmed: true
      by-skill:
        regular:
          status: red
          fair: { estimate: -4.4529, low: -4.8238, high: -4.0789 }
          edge: { estimate: -0.25511, low: -0.26094, high: -0.24924 }
          fights: 11200
        expert:
          status: red
          fair: { estimate: -4.8724, low: -6.5785, high: -3.0951 }
          edge: { estimate: -0.26171, low: -0.28859, high: -0.23381 }
          fights: 672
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
      - { date: 2027-01-02, by: Shakedown, what: tested, status: blue, revision: rdfb4665, measured: blue, seed: 1 }
    evidence:
      date: 2027-01-02
      status: blue
      reasons:
        - "Using it made no clear gain on any hull or against any opponent: its edge is +0.1% (-0.2% to +0.5%). Make it stronger, or name the enemy that it is meant for with --opponent."
      priced: raking-fire
      listed: 0
      fair: null
      edge: { estimate: 0.001239, low: -0.002432, high: 0.0049236 }
      situational: false
      best: { host: victoria, opponent: nsl-3000, edge: 0.030387 }
      worst: { host: light, opponent: nac-1500, edge: -0.020434 }
      seed: 1
      fights: 11200
      fingerprint: { rule: 1a920a06a146, cost: 3d5812abc84c, gauntlet: all-f7f2450044d5, engine: ada8b9b2b1ee, skill: regular, expert: 3aaa5f46063e }
      confirmed: true
      by-skill:
        regular:
          status: blue
          fair: null
          edge: { estimate: 0.001239, low: -0.002432, high: 0.0049236 }
          fights: 11200
        expert:
          status: blue
          fair: null
          edge: { estimate: -0.010562, low: -0.037825, high: 0.017473 }
          fights: 896
  spread:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r547c1b2 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r547c1b2, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r547c1b2, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r547c1b2, measured: blue, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: blue, revision: r547c1b2, measured: blue, seed: 1 }
      - { date: 2027-01-02, by: Shakedown, what: tested, status: blue, revision: r547c1b2, measured: blue, seed: 1 }
    evidence:
      date: 2027-01-02
      status: blue
      reasons:
        - "Using it made no clear gain on any hull or against any opponent: its edge is +0.1% (-0.4% to +0.7%). Make it stronger, or name the enemy that it is meant for with --opponent."
      priced: spread
      listed: 0
      fair: null
      edge: { estimate: 0.0012019, low: -0.0044075, high: 0.0068429 }
      situational: false
      best: { host: victoria, opponent: esu-3000, edge: 0.02706 }
      worst: { host: victoria, opponent: nsl-3000, edge: -0.04875 }
      readings:
        - { name: round-loss-down, status: green, edge: 0.032805, fair: null }
      seed: 1
      fights: 11200
      fingerprint: { rule: 64721a88d3a5, cost: 3d5812abc84c, gauntlet: all-b098de90f1a8, engine: a5dd6e9deee7, skill: regular, expert: 3aaa5f46063e }
      confirmed: true
      by-skill:
        regular:
          status: blue
          fair: null
          edge: { estimate: 0.0012019, low: -0.0044075, high: 0.0068429 }
          fights: 11200
        expert:
          status: blue
          fair: null
          edge: { estimate: 0.0005037, low: -0.02815, high: 0.030002 }
          fights: 896
  focused-fire:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: ra24d28f }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
      - { date: 2027-01-02, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
    evidence:
      date: 2027-01-02
      status: blue
      reasons:
        - "It depends on how well it is flown: regulars find an edge of -0.5% (-1.0% to -0.1%) (blue), and experts an edge of -0.6% (-3.4% to +2.4%) (green). The two figures overlap, so the difference may be only the dice."
        - Pilots who may use it do worse than those who may not, by an edge of -1.0% to -0.1%, so it has not had a fair test. Try it at the table, or with --skill expert if the game has experts.
      priced: focused-fire
      listed: 0
      fair: null
      edge: { estimate: -0.0051845, low: -0.0095786, high: -0.00077096 }
      situational: false
      best: { host: ticonderoga, opponent: nac-1500, edge: 0.028163 }
      worst: { host: light, opponent: nac-1500, edge: -0.041904 }
      seed: 1
      fights: 11200
      fingerprint: { rule: f6c29836da8c, cost: 3d5812abc84c, gauntlet: all-98d39452c8d5, engine: 5fab411a7c45, skill: regular, expert: 3aaa5f46063e }
      confirmed: false
      by-skill:
        regular:
          status: blue
          fair: null
          edge: { estimate: -0.0051845, low: -0.0095786, high: -0.00077096 }
          fights: 11200
        expert:
          status: green
          fair: null
          edge: { estimate: -0.0057057, low: -0.034204, high: 0.023633 }
          fights: 1120
  weak-arcs:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r9ade245 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r9ade245, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r9ade245, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r9ade245, measured: blue, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: blue, revision: r9ade245, measured: blue, seed: 1 }
      - { date: 2027-01-02, by: Shakedown, what: tested, status: blue, revision: r9ade245, measured: blue, seed: 1 }
    evidence:
      date: 2027-01-02
      status: blue
      reasons:
        - "It depends on how well it is flown: regulars find 11.3 to 12.7 points (blue), and experts 12.1 to 16.8 points (green). The two figures overlap, so the difference may be only the dice."
        - Its fair price is 11.3 to 12.7, and green needs all of that within 12 to 18.
        - Try it at 12 points, or run it again with --precision 0.4%, raising --fights if that stops it.
        - Its edge on the ticonderoga hull against fse-1500 is -19.9% to -9.2%, and green needs every matchup within ±15%. 5 of the 28 matchups miss that.
        - "That may be only the dice: run it again with --precision 0.4% and a higher --fights."
      priced: beam, class 3, arcs F, weak-arcs FP/FS
      listed: 15
      fair: { estimate: 12.006, low: 11.376, high: 12.642 }
      edge: { estimate: -0.035176, low: -0.042596, high: -0.0277 }
      situational: false
      best: { host: medium, opponent: fse-1500, edge: 0.11905 }
      worst: { host: ticonderoga, opponent: fse-1500, edge: -0.14717 }
      seed: 1
      fights: 11200
      fingerprint: { rule: 065c222054a1, cost: 064a06b96c86, gauntlet: all-63b93d791810, engine: "21827880e927", skill: regular, expert: 3aaa5f46063e }
      recommended: 12
      loading: { name: heavy, words: on every ship }
      relative:
        id: beam
        listed: 12
        fair: { estimate: 12.948, low: 12.433, high: 13.468 }
        match: 11
      confirmed: false
      by-skill:
        regular:
          status: blue
          fair: { estimate: 12.006, low: 11.376, high: 12.642 }
          edge: { estimate: -0.035176, low: -0.042596, high: -0.0277 }
          fights: 11200
        expert:
          status: green
          fair: { estimate: 14.427, low: 12.157, high: 16.763 }
          edge: { estimate: -0.0067241, low: -0.033402, high: 0.02069 }
          fights: 896
  nannite-missile:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: rcb67949 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: rcb67949, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: rcb67949, measured: blue, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: r8f56f26, measured: red, seed: 1 }
      - { date: 2027-01-02, by: Shakedown, what: tested, status: blue, revision: r8f56f26, measured: blue, seed: 1 }
    evidence:
      date: 2027-01-02
      status: blue
      reasons:
        - "It depends on how well it is flown: regulars find 12.2 to 14.6 points (red), and experts 5.9 to 13.9 points (blue). The two figures overlap, so this may be only the experts' few fights (896): run it again with --confirm-precision 1%."
      priced: nannite-missile
      listed: 6
      fair: { estimate: 13.369, low: 12.216, high: 14.531 }
      edge: { estimate: 0.053335, low: 0.045007, high: 0.06173 }
      situational: false
      best: { host: large, opponent: fse-3000, edge: 0.35639 }
      worst: { host: ticonderoga, opponent: esu-1500, edge: -0.068727 }
      seed: 1
      fights: 11200
      fingerprint: { rule: 39a12bce2e4d, cost: 553ebf728dc0, gauntlet: all-e5d01eb75aac, engine: da0c70b3e3e4, skill: regular, expert: 3aaa5f46063e }
      recommended: 13
      loading: { name: light, words: on one ship in four }
      relative:
        id: missile
        listed: 6
        fair: { estimate: 36.559, low: 34.97, high: 38.167 }
        match: 2
      confirmed: false
      readings:
        - { name: not-astern, status: red, edge: 0.047285, fair: 12.568 }
        - { name: single-track, status: red, edge: 0.022315, fair: 9.1728 }
      by-skill:
        regular:
          status: red
          fair: { estimate: 13.369, low: 12.216, high: 14.531 }
          edge: { estimate: 0.053335, low: 0.045007, high: 0.06173 }
          fights: 11200
        expert:
          status: blue
          fair: { estimate: 9.847, low: 5.9145, high: 13.893 }
          edge: { estimate: 0.026611, low: -0.00059218, high: 0.054554 }
          fights: 896
  planetary-defence-missile:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r68f7f9d }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r68f7f9d, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r68f7f9d, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: r5c60a8e, measured: red, seed: 1 }
      - { date: 2027-01-02, by: Shakedown, what: tested, status: red, revision: r5c60a8e, measured: red, seed: 1 }
    evidence:
      date: 2027-01-02
      status: red
      reasons:
        - Its edge, +50.9% to +54.3%, is outside ±5%.
        - Its fair price, 37.8 to 40.1, is outside the 4.8 to 7.2 that would suit its listed 6.
      priced: planetary-defence-missile
      listed: 6
      fair: { estimate: 38.916, low: 37.839, high: 40.005 }
      edge: { estimate: 0.52589, low: 0.50885, high: 0.54312 }
      situational: false
      best: { host: large, opponent: fse-3000, edge: 1.0986 }
      worst: { host: ticonderoga, opponent: fse-1500, edge: 0.26715 }
      stand-ins:
        - { rule: planet, text: "A planet’s atmosphere counts as level-2 screens for its installations, unless `atmosphere` says otherwise." }
        - { rule: planet, text: 'Ortillery within 6" does 2d6 to an installation each turn, half of it past armour, unless `damage` says otherwise.' }
      seed: 1
      fights: 11200
      fingerprint: { rule: 15b865390ff1, cost: 4c43cc6ce951, gauntlet: all-2d4644815d71, engine: 580ef00c5ea6, skill: regular, expert: 3aaa5f46063e }
      recommended: 39
      loading: { name: light, words: on one ship in four }
      relative:
        id: missile
        listed: 6
        fair: { estimate: 36.559, low: 34.97, high: 38.167 }
        match: 6
      confirmed: true
      readings:
        - { name: not-astern, status: red, edge: 0.5208, fair: 38.699 }
      by-skill:
        regular:
          status: red
          fair: { estimate: 38.916, low: 37.839, high: 40.005 }
          edge: { estimate: 0.52589, low: 0.50885, high: 0.54312 }
          fights: 11200
        expert:
          status: red
          fair: { estimate: 43.302, low: 39.005, high: 47.808 }
          edge: { estimate: 0.64012, low: 0.56727, high: 0.71635 }
          fights: 672
  nuke-torpedo:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r6b6e83f }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r6b6e83f, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r6b6e83f, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: r6b6e83f, measured: red, seed: 1 }
      - { date: 2027-01-02, by: Shakedown, what: tested, status: red, revision: r6b6e83f, measured: red, seed: 1 }
    evidence:
      date: 2027-01-02
      status: red
      reasons:
        - Its edge, +11.7% to +13.7%, is outside ±5%.
        - Its fair price, 68.5 to 76.1, is outside the 19.2 to 28.8 that would suit its listed 24.
      priced: nuke-torpedo
      listed: 24
      fair: { estimate: 72.302, low: 68.539, high: 76.1 }
      edge: { estimate: 0.12728, low: 0.11739, high: 0.13726 }
      situational: false
      best: { host: light, opponent: nsl-1500, edge: 0.25975 }
      worst: { host: markgraf, opponent: fse-1500, edge: 0.0075346 }
      readings:
        - { name: point-defence, status: red, edge: 0.037376, fair: 39.411 }
      seed: 1
      fights: 11200
      fingerprint: { rule: d2d8c37828cf, cost: c70c8f927db4, gauntlet: all-ba74042da58f, engine: dd80d8bf628d, skill: regular, expert: 3aaa5f46063e }
      recommended: 72
      loading: { name: light, words: on one ship in four }
      relative:
        id: pulse-torpedo
        listed: 12
        fair: { estimate: 9.4068, low: 7.4236, high: 11.405 }
        match: 92
      confirmed: true
      by-skill:
        regular:
          status: red
          fair: { estimate: 72.302, low: 68.539, high: 76.1 }
          edge: { estimate: 0.12728, low: 0.11739, high: 0.13726 }
          fights: 11200
        expert:
          status: red
          fair: { estimate: 85.523, low: 73.591, high: 97.804 }
          edge: { estimate: 0.16497, low: 0.13307, high: 0.19777 }
          fights: 1344
  mad-generator:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: rbc9c4d0 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: rbc9c4d0, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: rbc9c4d0, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: rbc9c4d0, measured: red, seed: 1 }
      - { date: 2027-01-02, by: Shakedown, what: tested, status: red, revision: rbc9c4d0, measured: red, seed: 1 }
    evidence:
      date: 2027-01-02
      status: red
      reasons:
        - Its edge, -44.3% to -43.4%, is outside ±5%.
        - Its fair price, -33.6 to -31.3, is outside the 80 to 120 that would suit its listed 100.
      priced: mad-generator
      listed: 100
      fair: { estimate: -32.43, low: -33.528, high: -31.317 }
      edge: { estimate: -0.43845, low: -0.44262, high: -0.43425 }
      situational: false
      best: { host: large, opponent: esu-3000, edge: -0.21002 }
      worst: { host: small, opponent: esu-1500, edge: -0.71959 }
      seed: 1
      fights: 11200
      fingerprint: { rule: 9ad6eec87e27, cost: 898b19b72ab1, gauntlet: all-8ff51e55bd05, engine: 73eefd6bbd3a, skill: regular, expert: 3aaa5f46063e }
      recommended: 0
      loading: { name: heavy, words: on every ship }
      confirmed: true
      by-skill:
        regular:
          status: red
          fair: { estimate: -32.43, low: -33.528, high: -31.317 }
          edge: { estimate: -0.43845, low: -0.44262, high: -0.43425 }
          fights: 11200
        expert:
          status: red
          fair: { estimate: -37.628, low: -42.033, high: -32.96 }
          edge: { estimate: -0.45836, low: -0.47569, high: -0.44046 }
          fights: 672
  torpedo-m:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r8b8b094 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r8b8b094, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r8b8b094, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: r8b8b094, measured: red, seed: 1 }
      - { date: 2027-01-02, by: Shakedown, what: tested, status: red, revision: r8b8b094, measured: red, seed: 1 }
    evidence:
      date: 2027-01-02
      status: red
      reasons:
        - Its edge, -26.7% to -25.5%, is outside ±5%.
        - Its fair price, -5.2 to -4.4, is outside the 9.6 to 14.4 that would suit its listed 12.
      priced: torpedo-m
      listed: 12
      fair: { estimate: -4.8067, low: -5.1911, high: -4.4188 }
      edge: { estimate: -0.26089, low: -0.26694, high: -0.25478 }
      situational: false
      best: { host: large, opponent: fse-3000, edge: -0.079366 }
      worst: { host: ticonderoga, opponent: esu-1500, edge: -0.43028 }
      readings:
        - { name: inherits-velocity, status: red, edge: -0.24475, fair: -3.7801 }
      seed: 1
      fights: 11200
      fingerprint: { rule: 7fc857fc58e6, cost: 0248a63dbfc5, gauntlet: all-8fdeb264a7dc, engine: 7e6eff007539, skill: regular, expert: 3aaa5f46063e }
      recommended: 0
      loading: { name: heavy, words: on every ship }
      relative:
        id: missile
        listed: 6
        fair: { estimate: 17.237, low: 16.62, high: 17.862 }
        match: 0
      confirmed: true
      by-skill:
        regular:
          status: red
          fair: { estimate: -4.8067, low: -5.1911, high: -4.4188 }
          edge: { estimate: -0.26089, low: -0.26694, high: -0.25478 }
          fights: 11200
        expert:
          status: red
          fair: { estimate: -6.7886, low: -8.1927, high: -5.3339 }
          edge: { estimate: -0.29214, low: -0.31437, high: -0.26919 }
          fights: 672
  torpedo-m-fighter:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r45a6b79 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r45a6b79, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r45a6b79, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: r45a6b79, measured: red, seed: 1 }
      - { date: 2027-01-02, by: Shakedown, what: tested, status: red, revision: r45a6b79, measured: red, seed: 1 }
    evidence:
      date: 2027-01-02
      status: red
      reasons:
        - Its edge, -26.3% to -25.1%, is outside ±5%.
        - Its fair price, 7.9 to 10.9, is outside the 55.2 to 82.8 that would suit its listed 69.
      priced: torpedo-m-fighter, reloads 1
      listed: 69
      fair: { estimate: 9.3457, low: 7.9014, high: 10.804 }
      edge: { estimate: -0.25713, low: -0.26347, high: -0.25075 }
      situational: false
      best: { host: victoria, opponent: esu-3000, edge: -0.013677 }
      worst: { host: small, opponent: esu-1500, edge: -0.53895 }
      seed: 1
      fights: 11200
      fingerprint: { rule: e1208faa7b86, cost: debc00163cb2, gauntlet: all-766903532fc3, engine: 39b293207c48, skill: regular, expert: 3aaa5f46063e }
      recommended: 9
      loading: { name: heavy, words: on every ship }
      relative:
        id: torpedo-fighter
        listed: 63
        fair: { estimate: 66.837, low: 65.324, high: 68.362 }
        match: 9
      confirmed: true
      by-skill:
        regular:
          status: red
          fair: { estimate: 9.3457, low: 7.9014, high: 10.804 }
          edge: { estimate: -0.25713, low: -0.26347, high: -0.25075 }
          fights: 11200
        expert:
          status: red
          fair: { estimate: 8.4627, low: 2.2674, high: 14.925 }
          edge: { estimate: -0.261, low: -0.28823, high: -0.23273 }
          fights: 672
  planet-based-fighters:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: re46af41 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: re46af41, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: re46af41, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: re46af41, measured: red, seed: 1 }
      - { date: 2027-01-02, by: Shakedown, what: tested, status: red, revision: re46af41, measured: red, seed: 1 }
    evidence:
      date: 2027-01-02
      status: red
      reasons:
        - Its edge, +27.3% to +29.1%, is outside ±5%.
        - Its fair price, 101.4 to 104.5, is outside the 45.6 to 68.4 that would suit its listed 57.
      priced: planet-based-fighters
      listed: 57
      fair: { estimate: 102.97, low: 101.48, high: 104.48 }
      edge: { estimate: 0.28179, low: 0.27265, high: 0.291 }
      situational: false
      best: { host: ticonderoga, opponent: nsl-1500, edge: 0.58863 }
      worst: { host: medium, opponent: nac-1500, edge: 0.046633 }
      stand-ins:
        - { rule: planet, text: "A planet’s atmosphere counts as level-2 screens for its installations, unless `atmosphere` says otherwise." }
        - { rule: planet, text: 'Ortillery within 6" does 2d6 to an installation each turn, half of it past armour, unless `damage` says otherwise.' }
      seed: 1
      fights: 35200
      fingerprint: { rule: f6d056f373f5, cost: ddc2daf5058c, gauntlet: all-c305f03f76cf, engine: 2d4ea394c08c, skill: regular, expert: 3aaa5f46063e }
      recommended: 103
      loading: { name: heavy, words: on every ship }
      relative:
        id: standard-fighter
        listed: 45
        fair: { estimate: 84.625, low: 83.009, high: 86.254 }
        match: 55
      confirmed: true
      by-skill:
        regular:
          status: red
          fair: { estimate: 102.97, low: 101.48, high: 104.48 }
          edge: { estimate: 0.28179, low: 0.27265, high: 0.291 }
          fights: 35200
        expert:
          status: red
          fair: { estimate: 104.02, low: 95.354, high: 113.07 }
          edge: { estimate: 0.28707, low: 0.23425, high: 0.34215 }
          fights: 1120
  stealth-fighter:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r11efdc9 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r11efdc9, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r11efdc9, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: r11efdc9, measured: red, seed: 1 }
      - { date: 2027-01-02, by: Shakedown, what: tested, status: red, revision: r11efdc9, measured: red, seed: 1 }
    evidence:
      date: 2027-01-02
      status: red
      reasons:
        - Its edge, +20.7% to +22.6%, is outside ±5%.
        - Its fair price, 94.5 to 98, is outside the 45.6 to 68.4 that would suit its listed 57.
      priced: stealth-fighter
      listed: 57
      fair: { estimate: 96.213, low: 94.501, high: 97.939 }
      edge: { estimate: 0.21673, low: 0.20731, high: 0.22623 }
      situational: false
      best: { host: medium, opponent: fse-1500, edge: 0.64047 }
      worst: { host: markgraf, opponent: nac-1500, edge: -0.12591 }
      seed: 1
      fights: 12400
      fingerprint: { rule: d0cdaa86fd7a, cost: 59bb1e8beeaf, gauntlet: all-f60121392bac, engine: 34d3b7d43037, skill: regular, expert: 3aaa5f46063e }
      recommended: 96
      loading: { name: heavy, words: on every ship }
      relative:
        id: standard-fighter
        listed: 45
        fair: { estimate: 84.625, low: 83.009, high: 86.254 }
        match: 51
      confirmed: true
      by-skill:
        regular:
          status: red
          fair: { estimate: 96.213, low: 94.501, high: 97.939 }
          edge: { estimate: 0.21673, low: 0.20731, high: 0.22623 }
          fights: 12400
        expert:
          status: red
          fair: { estimate: 91.357, low: 85.029, high: 97.883 }
          edge: { estimate: 0.18999, low: 0.1551, high: 0.22592 }
          fights: 672
  agile-fighter:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r283bc93 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r283bc93, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r283bc93, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: r283bc93, measured: red, seed: 1 }
      - { date: 2027-01-02, by: Shakedown, what: tested, status: blue, revision: r283bc93, measured: blue, seed: 1 }
    evidence:
      date: 2027-01-02
      status: blue
      reasons:
        - "It depends on how well it is flown: regulars find 33 to 40 points (blue), and experts -4 to 35 points (red). The two figures overlap, so the difference may be only the dice."
        - Its fair price is 33.5 to 39.1, and green needs all of that within 36 to 54.
        - Try it at 36 points, or run it again with --precision 0.2%, raising --fights if that stops it.
        - Its edge on the small hull against nac-1500 is -15.1% to -8.5%, and green needs every matchup within ±15%. 2 of the 28 matchups miss that.
        - "That may be only the dice: run it again with --precision 0.2% and a higher --fights."
      priced: agile-fighter
      listed: 45
      fair: { estimate: 36.299, low: 33.582, high: 39.028 }
      edge: { estimate: -0.013558, low: -0.017794, high: -0.0093027 }
      situational: false
      best: { host: light, opponent: fse-1500, edge: 0.10539 }
      worst: { host: small, opponent: nac-1500, edge: -0.1183 }
      readings:
        - { name: beam-reroll, status: blue, edge: -0.024737, fair: 40.862 }
      stand-ins:
        - { rule: agile-fighter, text: "Agile fighters have no published cost, and are priced as standard fighters." }
      seed: 1
      fights: 38400
      fingerprint: { rule: dd3e465f1c7b, cost: 024b1e12e941, gauntlet: all-f052f25bae4a, engine: 62cdf7521b0b, skill: regular, expert: 3aaa5f46063e }
      recommended: 36
      loading: { name: light, words: on one ship in four }
      relative:
        id: standard-fighter
        listed: 45
        fair: { estimate: 52.175, low: 47.358, high: 57.033 }
        match: 31
      confirmed: false
      by-skill:
        regular:
          status: blue
          fair: { estimate: 36.299, low: 33.582, high: 39.028 }
          edge: { estimate: -0.013558, low: -0.017794, high: -0.0093027 }
          fights: 38400
        expert:
          status: red
          fair: { estimate: 15.477, low: -3.0526, high: 34.624 }
          edge: { estimate: -0.044685, low: -0.072832, high: -0.015684 }
          fights: 896
  feint:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: ra24d28f }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
      - { date: 2027-01-02, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
    evidence:
      date: 2027-01-02
      status: blue
      reasons:
        - "Using it made no clear gain on any hull or against any opponent: its edge is 0.0% (-0.2% to +0.2%). Make it stronger, or name the enemy that it is meant for with --opponent."
      priced: feint
      listed: 0
      fair: null
      edge: { estimate: 0.00032612, low: -0.0017507, high: 0.0024072 }
      situational: false
      best: { host: small, opponent: nac-1500, edge: 0.01997 }
      worst: { host: large, opponent: fse-3000, edge: -0.0079897 }
      seed: 1
      fights: 11200
      fingerprint: { rule: f6c29836da8c, cost: 3d5812abc84c, gauntlet: all-cd15688981c0, engine: bec6f2dc7050, skill: regular, expert: 3aaa5f46063e }
      confirmed: true
      by-skill:
        regular:
          status: blue
          fair: null
          edge: { estimate: 0.00032612, low: -0.0017507, high: 0.0024072 }
          fights: 11200
        expert:
          status: blue
          fair: null
          edge: { estimate: 0.0033065, low: -0.0176, high: 0.024658 }
          fights: 672
  starburst-attack:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: ra24d28f }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
      - { date: 2027-01-02, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
      - { date: 2027-01-02, by: Shakedown, what: tested, status: blue, revision: ra24d28f, measured: blue, seed: 1 }
    evidence:
      date: 2027-01-02
      status: blue
      reasons:
        - "Using it made no clear gain on any hull or against any opponent: its edge is 0.0% (-0.2% to +0.2%). Make it stronger, or name the enemy that it is meant for with --opponent."
      priced: starburst-attack
      listed: 0
      fair: null
      edge: { estimate: 0.00021341, low: -0.0018309, high: 0.0022619 }
      situational: false
      best: { host: victoria, opponent: nac-3000, edge: 0.0035801 }
      worst: { host: light, opponent: esu-1500, edge: -0.0024728 }
      seed: 1
      fights: 11200
      fingerprint: { rule: f6c29836da8c, cost: 3d5812abc84c, gauntlet: all-c3dc7ea67c4a, engine: f9666bb89017, skill: regular, expert: 3aaa5f46063e }
      confirmed: true
      by-skill:
        regular:
          status: blue
          fair: null
          edge: { estimate: 0.00021341, low: -0.0018309, high: 0.0022619 }
          fights: 11200
        expert:
          status: blue
          fair: null
          edge: { estimate: 0.0083188, low: -0.017717, high: 0.035045 }
          fights: 672
  programmable-pds:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r9c47549 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r9c47549, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r9c47549, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: r9c47549, measured: red, seed: 1 }
      - { date: 2027-01-02, by: Shakedown, what: tested, status: blue, revision: r9c47549, measured: blue, seed: 1 }
    evidence:
      date: 2027-01-02
      status: blue
      reasons:
        - "It depends on how well it is flown: regulars find 2.8 to 3.5 points (red), and experts 2.1 to 4.7 points (blue). The two figures overlap, so this may be only the experts' few fights (672): run it again with --confirm-precision 1%."
      priced: programmable-pds
      listed: 5
      fair: { estimate: 3.1429, low: 2.8414, high: 3.4468 }
      edge: { estimate: -0.044401, low: -0.051613, high: -0.037135 }
      situational: false
      best: { host: large, opponent: fse-3000, edge: 0.27557 }
      worst: { host: ticonderoga, opponent: esu-1500, edge: -0.3083 }
      stand-ins:
        - { rule: programmable-pds, text: "The source gives no table for PDS modes. Ours is +1 against the mode’s speciality, and as a class-1 beam against the other." }
      seed: 1
      fights: 11200
      fingerprint: { rule: 8de7f7397190, cost: 391834dc5854, gauntlet: all-175de545a801, engine: ddbb5cda6c6b, skill: regular, expert: 3aaa5f46063e }
      recommended: 3
      loading: { name: heavy, words: on every ship }
      relative:
        id: pds
        listed: 3
        fair: { estimate: 2.4418, low: 2.1443, high: 2.7416 }
        match: 4
      confirmed: false
      by-skill:
        regular:
          status: red
          fair: { estimate: 3.1429, low: 2.8414, high: 3.4468 }
          edge: { estimate: -0.044401, low: -0.051613, high: -0.037135 }
          fights: 11200
        expert:
          status: blue
          fair: { estimate: 3.3897, low: 2.1988, high: 4.6173 }
          edge: { estimate: -0.0385, low: -0.066981, high: -0.0091491 }
          fights: 672
  long-range-defence-firecon:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r869613e }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r869613e, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r869613e, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: r869613e, measured: red, seed: 1 }
      - { date: 2027-01-02, by: Shakedown, what: tested, status: blue, revision: r869613e, measured: blue, seed: 1 }
    evidence:
      date: 2027-01-02
      status: blue
      reasons:
        - "It depends on how well it is flown: regulars find 36 to 48 points (red), and experts 4 to 58 points (blue). The two figures overlap, so this may be only the experts' few fights (1,120): run it again with --confirm-precision 1%."
      priced: long-range-defence-firecon
      listed: 8
      fair: { estimate: 42.303, low: 36.97, high: 47.674 }
      edge: { estimate: 0.035735, low: 0.030206, high: 0.041295 }
      situational: true
      best: { host: light, opponent: fse-1500, edge: 0.24013 }
      worst: { host: ticonderoga, opponent: nsl-1500, edge: -0.063747 }
      seed: 1
      fights: 21200
      fingerprint: { rule: 482b0594a261, cost: 6ca4cc083038, gauntlet: all-624835e497ac, engine: 1f2d786ae869, skill: regular, expert: 3aaa5f46063e }
      recommended: 42
      loading: { name: light, words: on one ship in four }
      relative:
        id: adfc
        listed: 8
        fair: { estimate: 3.4536, low: -1.7237, high: 8.6695 }
      confirmed: false
      by-skill:
        regular:
          status: red
          fair: { estimate: 42.303, low: 36.97, high: 47.674 }
          edge: { estimate: 0.035735, low: 0.030206, high: 0.041295 }
          fights: 21200
        expert:
          status: blue
          fair: { estimate: 30.549, low: 4.3613, high: 57.676 }
          edge: { estimate: 0.023086, low: -0.0037425, high: 0.050638 }
          fights: 1120
  beam:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r2bd5f8d }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r2bd5f8d, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: r2bd5f8d, measured: blue, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: r2bd5f8d, measured: red, seed: 1 }
      - { date: 2027-01-02, by: Shakedown, what: tested, status: red, revision: r2bd5f8d, measured: red, seed: 1 }
    evidence:
      date: 2027-01-02
      status: red
      reasons:
        - Its edge, -8.1% to -6.8%, is outside ±5%.
        - Its fair price, 9.9 to 11.4, is outside the 14.4 to 21.6 that would suit its listed 18.
      priced: beam, class 3, arcs 3
      listed: 18
      fair: { estimate: 10.666, low: 9.9931, high: 11.344 }
      edge: { estimate: -0.074571, low: -0.081421, high: -0.067669 }
      situational: false
      best: { host: large, opponent: fse-3000, edge: 0.10375 }
      worst: { host: ticonderoga, opponent: esu-1500, edge: -0.18515 }
      seed: 1
      fights: 11200
      fingerprint: { rule: d4bef7995f23, cost: becb024a357b, gauntlet: all-723da98f34db, engine: 48c4cbfd1b76, skill: regular, expert: 3aaa5f46063e }
      recommended: 11
      loading: { name: heavy, words: on every ship }
      confirmed: true
      by-skill:
        regular:
          status: red
          fair: { estimate: 10.666, low: 9.9931, high: 11.344 }
          edge: { estimate: -0.074571, low: -0.081421, high: -0.067669 }
          fights: 11200
        expert:
          status: red
          fair: { estimate: 11.08, low: 8.6697, high: 13.558 }
          edge: { estimate: -0.070356, low: -0.094904, high: -0.045142 }
          fights: 672
  pulse-torpedo:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: rf2c0e9c }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: rf2c0e9c, measured: blue, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: blue, revision: rf2c0e9c, measured: blue, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: blue, revision: rf2c0e9c, measured: blue, seed: 1 }
      - { date: 2027-01-02, by: Shakedown, what: tested, status: blue, revision: rf2c0e9c, measured: blue, seed: 1 }
    evidence:
      date: 2027-01-02
      status: blue
      reasons:
        - Its edge on the large hull against fse-3000 is +12.2% to +29.9%, and green needs every matchup within ±15%. 6 of the 28 matchups miss that.
        - "That may be only the dice: run it again with --precision 0.4% and a higher --fights."
      priced: pulse-torpedo
      listed: 12
      fair: { estimate: 10.193, low: 9.7128, high: 10.676 }
      edge: { estimate: -0.027765, low: -0.035145, high: -0.020328 }
      situational: false
      best: { host: large, opponent: fse-3000, edge: 0.20704 }
      worst: { host: ticonderoga, opponent: fse-1500, edge: -0.15156 }
      seed: 1
      fights: 11200
      fingerprint: { rule: 832cd6d69209, cost: 0248a63dbfc5, gauntlet: all-1ee8e9241212, engine: 6097ee3fbf73, skill: regular, expert: 3aaa5f46063e }
      recommended: 10
      loading: { name: heavy, words: on every ship }
      confirmed: true
      by-skill:
        regular:
          status: blue
          fair: { estimate: 10.193, low: 9.7128, high: 10.676 }
          edge: { estimate: -0.027765, low: -0.035145, high: -0.020328 }
          fights: 11200
        expert:
          status: blue
          fair: { estimate: 9.2109, low: 7.5036, high: 10.97 }
          edge: { estimate: -0.042869, low: -0.069172, high: -0.015822 }
          fights: 896
  needle-beam:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: rceeae83 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: rceeae83, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: rceeae83, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: rceeae83, measured: red, seed: 1 }
      - { date: 2027-01-02, by: Shakedown, what: tested, status: red, revision: rceeae83, measured: red, seed: 1 }
    evidence:
      date: 2027-01-02
      status: red
      reasons:
        - Its edge, -22.5% to -21.3%, is outside ±5%.
        - Its fair price, -1.6 to -1.1, is outside the 4.8 to 7.2 that would suit its listed 6.
      priced: needle-beam
      listed: 6
      fair: { estimate: -1.3169, low: -1.5083, high: -1.124 }
      edge: { estimate: -0.21915, low: -0.22493, high: -0.21333 }
      situational: false
      best: { host: large, opponent: fse-3000, edge: -0.064184 }
      worst: { host: ticonderoga, opponent: fse-1500, edge: -0.3893 }
      seed: 1
      fights: 11200
      fingerprint: { rule: 5ecb5c4ed057, cost: 553ebf728dc0, gauntlet: all-ec6a47beed0e, engine: c9671b94bd75, skill: regular, expert: 3aaa5f46063e }
      recommended: 0
      loading: { name: heavy, words: on every ship }
      confirmed: true
      by-skill:
        regular:
          status: red
          fair: { estimate: -1.3169, low: -1.5083, high: -1.124 }
          edge: { estimate: -0.21915, low: -0.22493, high: -0.21333 }
          fights: 11200
        expert:
          status: red
          fair: { estimate: -1.6954, low: -2.5538, high: -0.80472 }
          edge: { estimate: -0.23059, low: -0.25659, high: -0.20369 }
          fights: 672
  submunition:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r7e741fa }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r7e741fa, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r7e741fa, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: r7e741fa, measured: red, seed: 1 }
      - { date: 2027-01-02, by: Shakedown, what: tested, status: blue, revision: r7e741fa, measured: blue, seed: 1 }
    evidence:
      date: 2027-01-02
      status: blue
      reasons:
        - "It depends on how well it is flown: regulars find 1.5 to 1.8 points (red), and experts 1.4 to 2.3 points (blue). The two figures overlap, so this may be only the experts' few fights (1,344): run it again with --confirm-precision 1%."
      priced: submunition
      listed: 3
      fair: { estimate: 1.6493, low: 1.5341, high: 1.7653 }
      edge: { estimate: -0.08061, low: -0.087501, high: -0.073667 }
      situational: false
      best: { host: large, opponent: fse-3000, edge: 0.10221 }
      worst: { host: ticonderoga, opponent: nsl-1500, edge: -0.15759 }
      seed: 1
      fights: 11200
      fingerprint: { rule: 7e708f1edc55, cost: 51ad5c36f38f, gauntlet: all-164af933cec1, engine: 31d4d3b6db70, skill: regular, expert: 3aaa5f46063e }
      recommended: 2
      loading: { name: heavy, words: on every ship }
      confirmed: false
      by-skill:
        regular:
          status: red
          fair: { estimate: 1.6493, low: 1.5341, high: 1.7653 }
          edge: { estimate: -0.08061, low: -0.087501, high: -0.073667 }
          fights: 11200
        expert:
          status: blue
          fair: { estimate: 1.8234, low: 1.4455, high: 2.2113 }
          edge: { estimate: -0.070196, low: -0.092804, high: -0.047026 }
          fights: 1344
  k-gun:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: rb6dc28b }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: rb6dc28b, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: rb6dc28b, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: rb6dc28b, measured: red, seed: 1 }
      - { date: 2027-01-02, by: Shakedown, what: tested, status: blue, revision: rb6dc28b, measured: blue, seed: 1 }
    evidence:
      date: 2027-01-02
      status: blue
      reasons:
        - "It depends on how well it is flown: regulars find 13.8 to 15.3 points (red), and experts 11.8 to 17 points (blue). The two figures overlap, so this may be only the experts' few fights (896): run it again with --confirm-precision 1%."
      priced: k-gun, class 3
      listed: 20
      fair: { estimate: 14.574, low: 13.877, high: 15.277 }
      edge: { estimate: -0.060093, low: -0.067824, high: -0.052297 }
      situational: false
      best: { host: large, opponent: fse-3000, edge: 0.15171 }
      worst: { host: medium, opponent: nac-1500, edge: -0.13994 }
      seed: 1
      fights: 11200
      fingerprint: { rule: 3564beb54802, cost: d6d7fd0f1847, gauntlet: all-5de9647ee201, engine: be3a554e432b, skill: regular, expert: 3aaa5f46063e }
      recommended: 15
      loading: { name: heavy, words: on every ship }
      confirmed: false
      by-skill:
        regular:
          status: red
          fair: { estimate: 14.574, low: 13.877, high: 15.277 }
          edge: { estimate: -0.060093, low: -0.067824, high: -0.052297 }
          fights: 11200
        expert:
          status: blue
          fair: { estimate: 14.386, low: 11.893, high: 16.958 }
          edge: { estimate: -0.062183, low: -0.089858, high: -0.033665 }
          fights: 896
  salvo-launcher:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r39479cf }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r39479cf, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r39479cf, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: r39479cf, measured: red, seed: 1 }
      - { date: 2027-01-02, by: Shakedown, what: tested, status: red, revision: r39479cf, measured: red, seed: 1 }
    evidence:
      date: 2027-01-02
      status: red
      reasons:
        - Its edge, +15.9% to +17.7%, is outside ±5%.
        - Its fair price, 50.7 to 53.4, is outside the 21.6 to 32.4 that would suit its listed 27.
      priced: salvo-launcher with magazine, salvos 3
      listed: 27
      fair: { estimate: 52.004, low: 50.706, high: 53.313 }
      edge: { estimate: 0.16777, low: 0.1591, high: 0.17651 }
      situational: false
      best: { host: medium, opponent: nsl-1500, edge: 0.44369 }
      worst: { host: small, opponent: fse-1500, edge: -0.073878 }
      seed: 1
      fights: 16800
      fingerprint: { rule: 9b3c7b217508, cost: 1c677ca27c95, gauntlet: all-c02d408321ba, engine: f94e9a2cd5a2, skill: regular, expert: 3aaa5f46063e }
      recommended: 52
      loading: { name: heavy, words: on every ship }
      confirmed: true
      by-skill:
        regular:
          status: red
          fair: { estimate: 52.004, low: 50.706, high: 53.313 }
          edge: { estimate: 0.16777, low: 0.1591, high: 0.17651 }
          fights: 16800
        expert:
          status: red
          fair: { estimate: 50.804, low: 46.378, high: 55.353 }
          edge: { estimate: 0.15975, low: 0.13016, high: 0.19013 }
          fights: 1344
  salvo-rack:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r7578ebd }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r7578ebd, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r7578ebd, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: r7578ebd, measured: red, seed: 1 }
      - { date: 2027-01-02, by: Shakedown, what: tested, status: blue, revision: r7578ebd, measured: blue, seed: 1 }
    evidence:
      date: 2027-01-02
      status: blue
      reasons:
        - "It depends on how well it is flown: regulars find 19.2 to 21.8 points (red), and experts 9.7 to 25.4 points (blue). The two figures overlap, so this may be only the experts' few fights (896): run it again with --confirm-precision 1%."
      priced: salvo-rack
      listed: 12
      fair: { estimate: 20.504, low: 19.24, high: 21.774 }
      edge: { estimate: 0.031238, low: 0.026601, high: 0.035896 }
      situational: false
      best: { host: medium, opponent: esu-1500, edge: 0.11176 }
      worst: { host: ticonderoga, opponent: esu-1500, edge: -0.031087 }
      seed: 1
      fights: 36800
      fingerprint: { rule: 8e7c485857e9, cost: 0248a63dbfc5, gauntlet: all-534e0b6d5429, engine: bc59116d728c, skill: regular, expert: 3aaa5f46063e }
      recommended: 21
      loading: { name: light, words: on one ship in four }
      confirmed: false
      by-skill:
        regular:
          status: red
          fair: { estimate: 20.504, low: 19.24, high: 21.774 }
          edge: { estimate: 0.031238, low: 0.026601, high: 0.035896 }
          fights: 36800
        expert:
          status: blue
          fair: { estimate: 17.395, low: 9.7088, high: 25.312 }
          edge: { estimate: 0.019207, low: -0.0081662, high: 0.047336 }
          fights: 896
  missile:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r6bebf62 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r6bebf62, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r6bebf62, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: r33070ff, measured: red, seed: 1 }
      - { date: 2027-01-02, by: Shakedown, what: tested, status: red, revision: r33070ff, measured: red, seed: 1 }
    evidence:
      date: 2027-01-02
      status: red
      reasons:
        - Its edge, +25.7% to +27.5%, is outside ±5%.
        - Its fair price, 35.2 to 37.4, is outside the 4.8 to 7.2 that would suit its listed 6.
      priced: missile
      listed: 6
      fair: { estimate: 36.308, low: 35.276, high: 37.348 }
      edge: { estimate: 0.26557, low: 0.25661, high: 0.2746 }
      situational: false
      best: { host: light, opponent: nac-1500, edge: 0.69861 }
      worst: { host: light, opponent: fse-1500, edge: 0.087701 }
      seed: 1
      fights: 22400
      fingerprint: { rule: a8d0eb4ec1bc, cost: 553ebf728dc0, gauntlet: all-c8b900339177, engine: 29c4f067ba45, skill: regular, expert: 3aaa5f46063e }
      recommended: 36
      loading: { name: light, words: on one ship in four }
      confirmed: true
      readings:
        - { name: not-astern, status: red, edge: 0.247, fair: 34.666 }
      by-skill:
        regular:
          status: red
          fair: { estimate: 36.308, low: 35.276, high: 37.348 }
          edge: { estimate: 0.26557, low: 0.25661, high: 0.2746 }
          fights: 22400
        expert:
          status: red
          fair: { estimate: 31.932, low: 27.114, high: 36.924 }
          edge: { estimate: 0.21453, low: 0.17493, high: 0.25547 }
          fights: 896
  standard-fighter:
    status: red
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r19336e0 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r19336e0, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r19336e0, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: red, revision: r19336e0, measured: red, seed: 1 }
      - { date: 2027-01-02, by: Shakedown, what: tested, status: red, revision: r19336e0, measured: red, seed: 1 }
    evidence:
      date: 2027-01-02
      status: red
      reasons:
        - Its edge, +22.6% to +24.5%, is outside ±5%.
        - Its fair price, 83 to 86.3, is outside the 36 to 54 that would suit its listed 45.
      priced: standard-fighter
      listed: 45
      fair: { estimate: 84.625, low: 83.009, high: 86.254 }
      edge: { estimate: 0.23534, low: 0.22579, high: 0.24497 }
      situational: false
      best: { host: large, opponent: fse-3000, edge: 0.77118 }
      worst: { host: markgraf, opponent: nac-1500, edge: -0.099935 }
      seed: 1
      fights: 11200
      fingerprint: { rule: b6577911bc72, cost: 024b1e12e941, gauntlet: all-e38d69ded053, engine: cd8df9abb867, skill: regular, expert: 3aaa5f46063e }
      recommended: 85
      loading: { name: heavy, words: on every ship }
      confirmed: true
      by-skill:
        regular:
          status: red
          fair: { estimate: 84.625, low: 83.009, high: 86.254 }
          edge: { estimate: 0.23534, low: 0.22579, high: 0.24497 }
          fights: 11200
        expert:
          status: red
          fair: { estimate: 81.919, low: 75.76, high: 88.276 }
          edge: { estimate: 0.21934, low: 0.18289, high: 0.25692 }
          fights: 672
  pds:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: rec8322b }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: rec8322b, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: rec8322b, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: blue, revision: rec8322b, measured: blue, seed: 1 }
      - { date: 2027-01-02, by: Shakedown, what: tested, status: blue, revision: rec8322b, measured: blue, seed: 1 }
    evidence:
      date: 2027-01-02
      status: blue
      reasons:
        - Its edge on the large hull against fse-3000 is +24.5% to +44.5%, and green needs every matchup within ±15%. 21 of the 28 matchups miss that.
        - Weaken it there, or limit which ships may have it.
      priced: pds
      listed: 3
      fair: { estimate: 2.4418, low: 2.1443, high: 2.7416 }
      edge: { estimate: -0.014021, low: -0.021493, high: -0.006491 }
      situational: true
      best: { host: large, opponent: fse-3000, edge: 0.34127 }
      worst: { host: ticonderoga, opponent: esu-1500, edge: -0.27131 }
      seed: 1
      fights: 11200
      fingerprint: { rule: 78eea780454b, cost: 51ad5c36f38f, gauntlet: all-d522426a3204, engine: ddbb5cda6c6b, skill: regular, expert: 3aaa5f46063e }
      recommended: 2
      loading: { name: heavy, words: on every ship }
      confirmed: true
      by-skill:
        regular:
          status: blue
          fair: { estimate: 2.4418, low: 2.1443, high: 2.7416 }
          edge: { estimate: -0.014021, low: -0.021493, high: -0.006491 }
          fights: 11200
        expert:
          status: blue
          fair: { estimate: 2.6391, low: 1.5505, high: 3.759 }
          edge: { estimate: -0.009063, low: -0.03641, high: 0.01906 }
          fights: 896
  screen:
    status: blue
    history:
      - { date: 2026-12-25, by: Shakedown, what: added, status: blue, revision: r84c6f43 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r84c6f43, measured: red, seed: 1 }
      - { date: 2026-12-25, by: Shakedown, what: tested, status: red, revision: r84c6f43, measured: red, seed: 1 }
      - { date: 2026-12-29, by: Shakedown, what: tested, status: blue, revision: r84c6f43, measured: blue, seed: 1 }
      - { date: 2027-01-02, by: Shakedown, what: tested, status: blue, revision: r84c6f43, measured: blue, seed: 1 }
    evidence:
      date: 2027-01-02
      status: blue
      reasons:
        - Its edge on the ticonderoga hull against esu-1500 is -23.3% to -19.7%, and green needs every matchup within ±15%. 4 of the 28 matchups miss that.
        - Strengthen it there, or limit which ships may have it.
      priced: screen, on a ship of mass 72
      listed: 12
      fair: { estimate: 11.809, low: 11.068, high: 12.552 }
      edge: { estimate: -0.00082239, low: -0.0040092, high: 0.0023746 }
      situational: true
      best: { host: heavy, opponent: nsl-3000, edge: 0.092137 }
      worst: { host: ticonderoga, opponent: esu-1500, edge: -0.21529 }
      seed: 1
      fights: 57600
      fingerprint: { rule: 707725a95a62, cost: 0248a63dbfc5, gauntlet: all-7527f3585164, engine: f2ab82bca15f, skill: regular, expert: 3aaa5f46063e }
      recommended: 12
      loading: { name: heavy, words: on every ship }
      confirmed: true
      by-skill:
        regular:
          status: blue
          fair: { estimate: 11.809, low: 11.068, high: 12.552 }
          edge: { estimate: -0.00082239, low: -0.0040092, high: 0.0023746 }
          fights: 57600
        expert:
          status: blue
          fair: { estimate: 12.408, low: 6.4287, high: 18.561 }
          edge: { estimate: 0.0017554, low: -0.023978, high: 0.028168 }
          fights: 896
