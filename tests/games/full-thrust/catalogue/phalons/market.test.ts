import { expect, it } from 'vitest';
import { design, scenarioOf } from '../../table.js';

const PHALON = ['pulser', 'vapour-shroud', 'shell'];
const ownPulser = { weapons: { pulser: { mass: 2, cost: 6, bands: [{ to: 6, dice: 1 }] } } };

it.each([
  ['by default', {}, {}, []],
  ['with every house rule', { houseRules: true }, {}, []],
  ['for another navy', { faction: 'kravak' }, {}, []],
  ['beside a weapon that has taken a name', {}, { ...ownPulser, designs: { own: design(['pulser']) } }, ['pulser']],
  ['for their navy', { faction: 'phalon' }, {}, PHALON],
  ['when a ship is required', { require: ['keraph'] }, {}, PHALON],
  ['when a design has one', {}, { designs: { own: design(['pulser']) } }, PHALON],
  ['when a fleet has one', {}, { fleets: { own: { ships: { dinth: 1 } } } }, PHALON],
])('the Phalon systems on sale %s', async (_, limits, data, expected) => {
  const { wares } = (await scenarioOf(data)).armoury.market(limits);
  expect(PHALON.filter((id) => wares.includes(id))).toEqual(expected);
});
