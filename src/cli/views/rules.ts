import type { RulesResult } from '../../analysis/results.js';
import { byDocument, factsOf } from '../../report/reference.js';
import { blocks, lines, paragraph, table } from '../terminal.js';

export function rulesText({ rules }: RulesResult): string {
  const lists = [...new Set(rules.map(({ game }) => game))].flatMap((game) =>
    byDocument(rules.filter((rule) => rule.game === game)).map(([document, some]) => {
      const status = some.some(({ authorStatus }) => authorStatus !== null) ? "Author's status" : '';
      const rows = some.map(({ id, title, kind, authorStatus }) => [id, title, kind, authorStatus ?? '']);
      return lines([paragraph(`${document} (${game})`), table(['Id', 'Title', 'Kind', status], 'llll', rows)]);
    }),
  );
  return blocks([...lists, 'For the cost, keys and reading of one: shakedown rules ID']);
}

export function ruleText({ rules }: RulesResult): string {
  return blocks(
    rules.flatMap((rule) => [
      paragraph(`${rule.id}: ${rule.title} (${rule.game}, ${rule.kind})`),
      rule.about && paragraph(rule.about),
      paragraph(rule.summary),
      lines(factsOf(rule).flatMap(({ label, items }) => [`${label}:`, ...items.map((item) => paragraph(item, '  '))])),
    ]),
  );
}
