import { NEW_ISRAEL, type Sheet } from '../rule.js';

export const sideSlip: Sheet = {
  title: 'Side-slip',
  source: { document: NEW_ISRAEL, heading: 'Side-Slip' },
  summary: 'A turn of two points or more may go one way at the start of the move, and the other way at its middle.',
  cinematicOnly: 'it splits a turn between the two halves of a move, and a vector move has no halves',
  cost: 'The thrust of the whole turn.',
  reading: 'The points are split as in any turn, with the smaller half first.',
  policy: 'When it ends in a better place than any plain order.',
};
