/** Record sheets for whole fleets, and the rules that they use. */
import type { SheetSet } from '../../analysis/record-sheets.js';
import { distinct } from '../../core/distinct.js';
import type { RuleBrief } from '../../core/record-sheet.js';
import type { StandIn } from '../../core/stand-in.js';
import { formatNumber } from '../../stats/format.js';
import { html, type Markup } from '../page/markup.js';
import { printedPage } from './page.js';
import { drawSheet } from './sheet.js';

/** `fresh` starts it on a page of its own, so that each player can be handed a fleet. */
export function sheetSet({ title, points, ships }: SheetSet, fresh: boolean): Markup {
  const sheets = ships.flatMap(({ sheet, count }) =>
    Array.from({ length: count }, (_, copy) =>
      drawSheet(sheet, count > 1 ? `${sheet.design} ${copy + 1}` : sheet.design),
    ),
  );
  return html`<section class="${fresh ? 'fresh' : ''}">
    <h2>${title}${points !== undefined && `, ${formatNumber(points)} points`}</h2>
    ${ships[0]?.sheet.key && html`<p class="aside">${ships[0].sheet.key}</p>`}
    <div class="columns">${sheets}</div>
  </section>`;
}

export function brief({ title, text }: RuleBrief): Markup {
  return html`<p><b>${title}.</b> ${text.replaceAll('`', '')}</p>`;
}

/** `standIns` are any beside those of the ships. */
export function reference(sets: SheetSet[], standIns: StandIn[] = []): Markup {
  const sheets = sets.flatMap(({ ships }) => ships.map(({ sheet }) => sheet));
  const rules = distinct(sheets.flatMap((sheet) => sheet.rules));
  const invented = distinct([...standIns, ...sheets.flatMap((sheet) => sheet.standIns)]);
  const section = (title: string, briefs: RuleBrief[]): Markup | false =>
    briefs.length > 0 &&
    html`<section>
      <h2>${title}</h2>
      <div class="briefs">${briefs.map(brief)}</div>
    </section>`;
  return html`${section('The rules in brief', rules)}
  ${section(
    'Stand-ins: figures that we had to invent',
    invented.map(({ rule, text }) => ({ title: rule, text })),
  )}`;
}

export function sheetsHtml(gameTitle: string, sets: SheetSet[], note?: string): string {
  return printedPage(
    `${gameTitle} record sheets`,
    html`${note && html`<p>${note}</p>`} ${sets.map((set, index) => sheetSet(set, index > 0))} ${reference(sets)}`,
  );
}
