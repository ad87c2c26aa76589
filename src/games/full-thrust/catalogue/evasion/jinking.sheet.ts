import { BASE_GAME, type Sheet } from '../rule.js';

export const jinking: Sheet = {
  title: 'Jinking',
  source: { document: BASE_GAME, heading: 'Movement' },
  summary: 'Salvo and blast markers are placed before ships move, so a ship may fly to spoil the guess.',
  cost: 'Free.',
  policy:
    'While an enemy marker weapon is loaded and in reach, a pilot guesses where the marker will fall, and draws afresh each turn how much position it will give up to be elsewhere. Against bursts it also keeps clear of friends.',
  gaps: 'Launchers do not learn that their target jinks, so a player who mixes up the aim would hit more often.',
};
