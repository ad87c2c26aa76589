/** The page's scripts. They only add tooltips and controls: everything is readable without them. */
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

export const EMBEDDED = ['vega', 'vega-lite', 'vega-embed'];

// These options need neither eval nor injected styles, both of which the page's policy forbids.
const WAKE = `
const options = {
  mode: 'vega-lite', ast: true, renderer: 'svg', actions: false, defaultStyle: false, tooltip: { disableDefaultStyle: true },
};
const dataOf = (panel) => JSON.parse(panel.querySelector('script').textContent);
async function wake(picture) {
  const live = picture.cloneNode(false);
  const { title, ...spec } = dataOf(picture.parentElement).spec;
  await vegaEmbed(live, spec, options);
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

function saveButton(label, type, make) {
  const button = Object.assign(document.createElement('button'), { type: 'button', textContent: label });
  button.addEventListener('click', () => {
    const [download, text] = make();
    const href = URL.createObjectURL(new Blob([text], { type }));
    Object.assign(document.createElement('a'), { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  });
  return button;
}
document.querySelectorAll('.chart').forEach((picture, index, all) => {
  const panel = picture.parentElement;
  const number = String(index + 1).padStart(Math.max(2, String(all.length).length), '0');
  const bar = Object.assign(document.createElement('p'), { className: 'save' });
  bar.append(
    saveButton('Save SVG', 'image/svg+xml', () => {
      const { slug, frame } = dataOf(panel);
      return [number + '-' + slug + '.svg', frame.join(new XMLSerializer().serializeToString(picture.firstElementChild))];
    }),
    saveButton('Save Vega-Lite', 'application/json', () => {
      const { slug, spec } = dataOf(panel);
      return [number + '-' + slug + '.vl.json', JSON.stringify(spec, null, 2) + '\\n'];
    }),
  );
  panel.append(bar);
  nearby.observe(picture);
});

// Not every browser unfolds what a link points into.
document.addEventListener('click', ({ target }) => {
  const goal = document.getElementById(target.closest('a')?.hash.slice(1));
  for (let fold = goal?.closest('details'); fold; fold = fold.parentElement.closest('details')) fold.open = true;
});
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
  return [...(await Promise.all(EMBEDDED.map(browserBuild))), WAKE];
}
