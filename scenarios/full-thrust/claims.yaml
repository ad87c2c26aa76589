game: full-thrust
title: Claims about Full Thrust house rules
fights: 4000

include:
  - claims/stutter-torpedoes.yaml
  - claims/ship-systems.yaml
  - claims/fighters.yaml
  - claims/new-rules.yaml
