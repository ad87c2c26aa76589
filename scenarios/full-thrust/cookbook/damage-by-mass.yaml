# A gun that does more damage to heavier ships.
game: full-thrust
weapons:
  tidal-gun: { mass: 4, cost: 14, damage: target.mass / 25, bands: [{ to: 18, hit: 4 }] }
