/** How hard an expert thinks. It is counted in playouts, never in time, so equal inputs give equal fights. */
import { integersOf } from '../../../../core/memory.js';
import { MOST_CHOICES } from './race.js';

interface RoundOfRace {
  field: number;
  samples: number;
  turns: number;
}

function schedule(...rounds: RoundOfRace[]): Int32Array {
  return integersOf(rounds.flatMap(({ field, samples, turns }) => [field, samples, turns]));
}

/** One turn costs little, since its orders are already written, and weeds out blunders. Later turns tell the rest apart. */
export const FLEET_RACE = schedule(
  { field: MOST_CHOICES, samples: 3, turns: 1 },
  { field: 9, samples: 3, turns: 2 },
  { field: 4, samples: 6, turns: 3 },
  { field: 2, samples: 8, turns: 4 },
);

export const SHIP_RACE = schedule({ field: MOST_CHOICES, samples: 3, turns: 1 }, { field: 4, samples: 6, turns: 1 });

/** A missile launched or held, or a charge begun, shows its worth only turns later. */
export const RULE_RACE = schedule({ field: MOST_CHOICES, samples: 2, turns: 4 }, { field: 3, samples: 5, turns: 4 });

export const ATTACK_RACE = schedule({ field: MOST_CHOICES, samples: 1, turns: 1 }, { field: 3, samples: 3, turns: 1 });

/** Fire modes are raced on rolled dice, which takes many more samples: in a few, two modes often do just the same. */
export const GAMBLE_RACE = schedule(
  { field: MOST_CHOICES, samples: 12, turns: 1 },
  { field: 3, samples: 20, turns: 1 },
);

/** What a choice must gain to be worth taking, in Lead units: about what such choices lose, on average, in self-play. */
export const enum Handicap {
  AnyChange = 20,
  Stance = 40,
  EachPointTurned = 110,
  EachInchFaster = 30,
  Overruling = 60,
}
