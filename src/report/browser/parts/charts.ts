/** Gives drawn charts their tooltips, and buttons that save them. */
import type { Item, TooltipHandler } from 'vega';
import type { EmbedOptions, default as embed } from 'vega-embed';
import { type ChartFile, filesOf, type SavedChart } from '../../charts/files.js';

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

/** In pixels. A finger is wider than most marks. */
const REACH = 24;

type Tipped = Item & { tooltip?: unknown };

function markNear(chart: Element, { clientX: x, clientY: y }: MouseEvent): Tipped | undefined {
  let nearest: { item?: Tipped; gap: number } = { gap: REACH };
  for (const mark of chart.querySelectorAll<Element & { __data__?: Tipped }>('.role-mark > *')) {
    const { left, right, top, bottom } = mark.getBoundingClientRect();
    const gap = Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
    if (mark.__data__?.tooltip && gap <= nearest.gap) nearest = { item: mark.__data__, gap };
  }
  return nearest.item;
}

function hideTooltip(): void {
  document.getElementById('vg-tooltip-element')?.classList.remove('visible');
}

// A finger that touches again is tapping something else, or scrolling away.
document.addEventListener('pointerdown', hideTooltip);

/** Replaces a drawn picture with a chart that has tooltips. */
async function makeLive(picture: Element): Promise<void> {
  const live = picture.cloneNode(false) as HTMLElement;
  const { spec } = dataOf(picture.parentElement!);
  delete spec.title;
  // Vega writes the description as the label whenever it starts the view again.
  const description = picture.getAttribute('aria-label')!;
  const { view } = await vegaEmbed(live, { ...spec, description }, OPTIONS);
  live.setAttribute('aria-label', description);
  live.removeAttribute('aria-roledescription');
  live.querySelector('svg')!.setAttribute('aria-hidden', 'true');
  // An image may not hold a control.
  live.setAttribute('role', live.querySelector('input') ? 'group' : 'img');
  // A finger has left the screen by the time it has tapped, and Vega has hidden the tooltip.
  live.addEventListener('click', (event) => {
    const item = markNear(live, event);
    // Vega's typings leave out the getter.
    if (item) (view.tooltip as unknown as () => TooltipHandler)()(view, event, item, item.tooltip);
  });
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

/** `beforeEach` may start Vega, where the page has not yet. The result stops what is still to come. */
export function enliven(root: ParentNode, beforeEach = (): void => {}): () => void {
  // A report has hundreds of charts, so each comes to life only as the reader nears it.
  const nearby = new IntersectionObserver(
    (entries) => {
      for (const { isIntersecting, target } of entries) {
        if (!isIntersecting) continue;
        nearby.unobserve(target);
        beforeEach();
        makeLive(target).catch(console.error);
      }
    },
    { rootMargin: '800px' },
  );

  root.querySelectorAll('.chart').forEach((picture, index, all) => {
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

  return () => nearby.disconnect();
}
