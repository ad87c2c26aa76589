import { NEW_ISRAEL, type Sheet } from '../rule.js';

export const evasiveManeuvers: Sheet = {
  title: 'Evasive maneuvers',
  source: { document: NEW_ISRAEL, heading: 'Evasive Maneuvers' },
  summary:
    'A ship that is declared a target turns one point. That attack is at -1, and each salvo in it loses half a die of missiles, rounded down. If the ship has yet to fire, its own guns are at -1 too.',
  cinematicOnly: 'it turns a ship off its course, and under vector a turn changes only the facing',
  cost: '2 thrust and a check on the main drive, at +1 for each earlier evasion that turn. A ship with thrust 1 may evade once, at +1, if it has used none.',
  reading:
    'The thrust must be left over from this turn’s order, and the check is at current level. One evasion answers one ship’s guns, or all the fighters and salvos of the turn, and is chosen before any dogfight or point defence is rolled. The penalties to its own guns add up, and spare its point defence and the salvos that it has already launched. Single missiles, bursts and a Torpedo/M are not affected.',
  policy:
    'It keeps 2 thrust in hand when that costs little, and evades when the damage saved outweighs its own spoilt fire and the risk to the drive.',
};
