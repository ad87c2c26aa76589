game: full-thrust
title: The same fleets under cinematic and vector movement
seed: 1
fights: 2000

# For Fleet Book 2's single budget of thrust, add:
# rules: { vector-movement: fleet-book-2 }

# Prices and searches with this file are under vector movement too.
field: { movement: vector }

engagements:
  - { name: 'NAC against NSL, vector', sides: [nac-1500, nsl-1500], movement: vector }
  - { name: 'NAC against NSL, cinematic', sides: [nac-1500, nsl-1500], movement: cinematic }
  - { name: 'FSE against NAC, vector', sides: [fse-1500, nac-1500], movement: vector }
  - { name: 'FSE against NAC, cinematic', sides: [fse-1500, nac-1500], movement: cinematic }
