/** What `price` and the ledger make of a scenario's own mechanics. */
import { expect, it } from 'vitest';
import { fightPlan, scenarioOf } from '../../table.js';
import { recipe } from './recipes.js';

const size = { mass: 2, cost: 8 };
const drain = (thrust) => [{ when: 'hit', do: { thrust, on: 'target' } }];
const dragBeam = (effects) => ({ weapons: { it: { ...size, damage: 0, bands: [{ to: 24, hit: 3 }], effects } } });
const defence = (keys) => ({ defences: { it: { ...size, ...keys } } });

/** The Furious has guns, and no fighters or ordnance. */
async function trialOf(data) {
  return (await scenarioOf(data)).armoury.trial({ id: 'it', hosts: ['vandenburg'], opponents: ['furious'] });
}

it.each([
  ['a gun that only drains thrust', dragBeam(drain(-1)), true],
  ['a field that shrinks range bands', defence(recipe('stealth').defences['blur-field']), true],
  ['a save against guns', defence({ save: 3, against: 'guns' }), true],
  ['a save against fighters', defence({ save: 3, against: 'fighters' }), false],
  [
    'a jammer for giants',
    defence({ effects: [{ when: 'targeted', if: { 'target.mass': 'over 900' }, do: { rolls: -1, on: 'target' } }] }),
    false,
  ],
])('knows whether %s came into play', async (_, data, used) => {
  const trial = await trialOf(data);
  const [{ withRule }] = trial.contexts(1);
  const plan = withRule.plan({ ships: 1, playstyle: withRule.playstyles[0], enemies: 1, enemyDoctrine: 'close' });
  expect(trial.uses(fightPlan(plan, 10)) > 0).toBe(used);
});

it('has another revision once an effect or a defence is edited, but not for its description', async () => {
  const revisionOf = async (data) => JSON.stringify((await trialOf(data)).revision);
  const mending = (repair) => ({ effects: [{ when: 'turn end', do: { repair } }] });
  const edits = [
    dragBeam(drain(-1)),
    dragBeam(drain(-2)),
    ...[{ save: 4 }, { save: 5 }, mending(1), mending(2)].map(defence),
  ];
  expect(new Set(await Promise.all(edits.map(revisionOf))).size).toBe(edits.length);
  expect(await revisionOf(defence({ save: 4, about: 'A ward' }))).toBe(await revisionOf(defence({ save: 4 })));
});
