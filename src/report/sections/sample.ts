import { tracksChart, tracksKey } from '../charts/tracks.js';
import { replayWords, skillIn } from '../../analysis/commands.js';
import { counted, formatNumber, formatRate } from '../../stats/format.js';
import { sideNames } from '../../analysis/side-names.js';
import { figure } from '../page/figure.js';
import { fold, folds } from '../page/fold.js';
import { html } from '../page/markup.js';
import { flownBy } from '../pilots.js';
import { replayTitle } from '../story.js';
import { entriesOf, type Section } from './section.js';

export const sample: Section = {
  id: 'sample',
  label: 'Sample fight',
  title: 'A sample fight',
  async evidence(report) {
    const maps = entriesOf(report, 'sample', (scenario) => scenario.sample).map(async (entry) => {
      const { item: fight, scenario, id, open, where } = entry;
      const { marks, rangeUnit: unit, seed, standIns } = fight;
      const [first, second] = sideNames(fight);
      const rows = marks.map(({ turn, side, name, x, y, strength }) => [
        ...[side === null ? 'Terrain' : [first, second][side], name, turn],
        ...[formatNumber(x, 1), formatNumber(y, 1), formatRate(strength, 0)],
      ]);
      const drawn = await figure({
        title: replayTitle(fight),
        note: `${tracksKey(marks)}. Numbers are turns. Large marks show the end, and grow paler with damage.`,
        charts: [{ chart: tracksChart(marks, { sides: [first, second], unit, size: 380 }) }],
        beside: html`<div>
          <p>${fight.story.join(' ')}</p>
          <p class="aside">
            Conditions: ${fight.conditions}. ${flownBy(fight.sides)} No other pairing of outcome and length came up more
            often. The command below prints its log; add <code>--html fight.html</code> to see it turn by turn, with
            names and fire.
          </p>
        </div>`,
        table: { head: ['Side', 'Piece', 'Turn', `x (${unit})`, `y (${unit})`, 'Strength'], rows, textColumns: [0, 1] },
        origin: { fights: 1, seed, standIns, command: replayWords(scenario.file, fight, skillIn(scenario.flags)) },
      });
      return fold({ id, open, title: fight.engagement, where, gist: counted(fight.turns, 'turn') }, drawn);
    });
    return folds(await Promise.all(maps));
  },
};
