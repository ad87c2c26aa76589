/** Reading a page without a browser. */
const ENTITIES: Record<string, string> = { lt: '<', gt: '>', quot: '"', '#39': "'", amp: '&' };

export const all = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((match) => match[1]);
export const withoutCode = (page: string) => page.replace(/<(script|style)\b.*?<\/\1>/gs, '');
export const textOf = (markup: string) =>
  withoutCode(markup)
    .replace(/<[^>]*>/g, ' ')
    .replace(/&(lt|gt|quot|#39|amp);/g, (_, name) => ENTITIES[name])
    .replace(/\s+/g, ' ');
