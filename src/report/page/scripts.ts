/** The page's scripts. They only add tooltips and controls: everything is readable without them. */
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

// These options need neither eval nor injected styles, both of which the page's policy forbids.
const WAKE = `
const options = {
  mode: 'vega', ast: true, renderer: 'svg', actions: false, defaultStyle: false, tooltip: { disableDefaultStyle: true },
};
async function wake(picture) {
  const live = picture.cloneNode(false);
  const data = picture.nextElementSibling;
  await vegaEmbed(live, JSON.parse(data.textContent), options);
  if (live.querySelector('input')) live.setAttribute('role', 'group');
  picture.replaceWith(live);
}
const nearby = new IntersectionObserver((entries) => {
  for (const { isIntersecting, target } of entries) {
    if (!isIntersecting) continue;
    nearby.unobserve(target);
    wake(target).catch(console.error);
  }
}, { rootMargin: '800px' });
for (const picture of document.querySelectorAll('.chart')) nearby.observe(picture);
`;

/** The packages' `exports` hide their browser builds, which lie beside their entry points. */
async function browserBuild(name: string): Promise<string> {
  const entry = createRequire(import.meta.url).resolve(name);
  const source = await readFile(join(dirname(entry), `${name}.min.js`), 'utf8');
  return (
    source
      .replace(/^\/\/# sourceMappingURL=.*$/m, '')
      // The browser hashes a script after it has normalised line ends.
      .replace(/\r\n?/g, '\n')
      .replace(/<(?=\/script|!--)/gi, '\\x3C')
  );
}

export async function pageScripts(): Promise<string[]> {
  return [...(await Promise.all(['vega', 'vega-embed'].map(browserBuild))), WAKE];
}
