import { BASE_GAME, type Sheet } from '../rule.js';

export const jinking: Sheet = {
  title: 'Jinking',
  source: { document: BASE_GAME, heading: 'Movement' },
  summary: 'Salvo and blast markers are placed before ships move, so a ship may fly to spoil the guess.',
  cost: 'Free.',
  policy:
    'While an enemy marker weapon is loaded and in reach, a pilot guesses where the marker will fall, and draws afresh each turn how much position it will give up to be elsewhere. Against bursts it also keeps clear of friends. Against salvos a regular stakes more the more harm they could do it, and keeps up the speed to swerve as they come into range.',
  gaps: 'Only an expert allows for its target’s jinking. A regular brackets a nimble ship with salvos, but learns nothing from a miss.',
};
