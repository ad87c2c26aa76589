/** Runs in every page. It only adds tooltips and controls: everything is readable without it. */
import type { EmbedOptions, default as embed } from 'vega-embed';
import { type ChartFile, filesOf, type SavedChart } from '../charts/files.js';

/** Defined by an earlier script of the page. */
declare const vegaEmbed: typeof embed;

// These need neither eval nor injected styles, both of which the page's security policy forbids.
const OPTIONS: EmbedOptions = {
  mode: 'vega-lite',
  ast: true,
  renderer: 'svg',
  actions: false,
  defaultStyle: false,
  tooltip: { disableDefaultStyle: true },
};

function dataOf(panel: Element): Omit<SavedChart, 'svg'> {
  return JSON.parse(panel.querySelector('script')!.textContent);
}

/** Replaces a drawn picture with a chart that has tooltips. */
async function makeLive(picture: Element): Promise<void> {
  const live = picture.cloneNode(false) as HTMLElement;
  const { spec } = dataOf(picture.parentElement!);
  delete spec.title;
  await vegaEmbed(live, spec, OPTIONS);
  // Vega has overwritten what screen readers are told. An image may not hold a control.
  live.setAttribute('aria-label', picture.getAttribute('aria-label')!);
  live.setAttribute('role', live.querySelector('input') ? 'group' : 'img');
  picture.replaceWith(live);
}

function saveButton(label: string, type: string, file: () => ChartFile): HTMLButtonElement {
  const button = Object.assign(document.createElement('button'), { type: 'button', textContent: label });
  button.addEventListener('click', () => {
    const { name, text } = file();
    const href = URL.createObjectURL(new Blob([text], { type }));
    Object.assign(document.createElement('a'), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
  return button;
}

// A report has hundreds of charts, so each comes to life only as the reader nears it.
const nearby = new IntersectionObserver(
  (entries) => {
    for (const { isIntersecting, target } of entries) {
      if (!isIntersecting) continue;
      nearby.unobserve(target);
      makeLive(target).catch(console.error);
    }
  },
  { rootMargin: '800px' },
);

document.querySelectorAll('.chart').forEach((picture, index, all) => {
  const panel = picture.parentElement!;
  const files = (): ReturnType<typeof filesOf> => {
    const svg = new XMLSerializer().serializeToString(picture.firstElementChild!);
    return filesOf({ ...dataOf(panel), svg }, index, all.length);
  };
  const bar = Object.assign(document.createElement('p'), { className: 'save' });
  bar.append(
    saveButton('Save SVG', 'image/svg+xml', () => files().svg),
    saveButton('Save Vega-Lite', 'application/json', () => files().spec),
  );
  panel.append(bar);
  nearby.observe(picture);
});

// Not every browser unfolds what a link points into.
document.addEventListener('click', ({ target }) => {
  const link = (target as Element).closest('a');
  const goal = link && document.getElementById(link.hash.slice(1));
  for (let fold = goal?.closest('details'); fold; fold = fold.parentElement?.closest('details')) fold.open = true;
});
