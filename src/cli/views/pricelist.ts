import type { Metagame, PriceListResult } from '../../analysis/pricelist/result.js';
import { describePilots } from '../../analysis/skill.js';
import { alignmentOf, type Grid } from '../../report/grids.js';
import { buysTable, metagameTable, MIX_NOTE, notableBuys, priceListTable } from '../../report/price-list.js';
import { counted, formatCount } from '../../stats/format.js';
import { blocks, lines, paragraph, standInNotes, table } from '../terminal.js';

function gridText(grid: Grid): string {
  return table(grid.head, alignmentOf(grid), grid.rows);
}

/** A fleet's description is too long for a column. */
function metagameText(heading: string, metagame: Metagame): string {
  const fleets = metagameTable(metagame).rows.map(([share, score, fleet]) => {
    const figures = [score && `${score} against the field`, share && `${share} of the mix`].filter(Boolean);
    return paragraph(`${fleet}: ${figures.join(', ')}.`, '    ').replace('    ', '  - ');
  });
  return lines([heading, ...fleets]);
}

export function priceListText(result: PriceListResult): string {
  const { title, seed, conditions, pairs, points, anchor, metagames, skill } = result;
  const pilots = describePilots([{ skill }]);
  return blocks([
    ...result.summary.map((sentence) => paragraph(sentence)),
    gridText(priceListTable(result)),
    lines(['The best and worst buys among the published ships:', gridText(buysTable(notableBuys(result)))]),
    metagameText('The best fleets found at listed prices, and the field:', metagames.listed),
    metagameText('The same at fitted prices:', metagames.fitted),
    lines([
      paragraph(MIX_NOTE),
      paragraph(
        `${title} (seed ${seed}): fitted to ${counted(pairs, 'pair')} of fleets of about ${formatCount(points)} points, with "${anchor}" held at its price; ${conditions}.`,
      ),
      pilots && paragraph(pilots),
      standInNotes(result.standIns),
    ]),
  ]);
}
