/** Brings each `<shakedown-replay>` to life: one turn is chosen, and the map and the log both show it. */
import { drawTurn } from '../replay/map.js';
import { type PageData, turnTitle } from '../replay/scene.js';

const SAVED_WIDTH = 900;
const STEPS = new Map([
  ['ArrowLeft', -1],
  ['ArrowRight', 1],
]);

function wake(root: HTMLElement, signal: AbortSignal): void {
  const part = <Part extends HTMLElement>(selector: string): Part => root.querySelector<Part>(selector)!;
  const control = (name: string): HTMLInputElement => part(`[name="${name}"]`);
  const data: PageData = JSON.parse(part('figure > script').textContent);
  const [map, log, slider] = [part('.map'), part('.log'), control('turn')];
  const chosen = (): { turn: number; whole: boolean } => ({
    turn: slider.valueAsNumber,
    whole: control('whole').checked,
  });
  let width = 0;

  const draw = (): void => {
    // A replay in a hidden tab has no width yet.
    if (width > 0) map.innerHTML = drawTurn(data, { ...chosen(), width }).source;
  };
  const follow = (): void => {
    const section = log.querySelector<HTMLElement>(`[data-turn="${slider.value}"]`);
    log.querySelector('.shown')?.classList.remove('shown');
    section?.classList.add('shown');
    // Only the log scrolls: the buttons must stay under the pointer.
    log.scrollTop = section?.offsetTop ?? 0;
  };
  const show = (turn: number): void => {
    slider.valueAsNumber = turn;
    slider.ariaValueText = turnTitle(slider.valueAsNumber);
    control('previous').ariaDisabled = String(slider.valueAsNumber === 0);
    control('next').ariaDisabled = String(slider.valueAsNumber === data.turns);
    draw();
    follow();
  };
  const step = (by: number): void => show(slider.valueAsNumber + by);
  const save = (): void => {
    const holder = document.createElement('div');
    holder.innerHTML = drawTurn(data, { ...chosen(), width: SAVED_WIDTH, heading: data.heading }).source;
    const svg = new XMLSerializer().serializeToString(holder.firstElementChild!);
    const href = URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' }));
    Object.assign(document.createElement('a'), { href, download: `${data.slug}-turn-${slider.value}.svg` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };

  const on = (name: string, event: string, action: () => void): void =>
    control(name).addEventListener(event, action, { signal });
  on('previous', 'click', () => step(-1));
  on('next', 'click', () => step(1));
  on('turn', 'input', () => step(0));
  on('whole', 'change', draw);
  on('routine', 'change', follow);
  on('save', 'click', save);
  const pickTurn = ({ target }: MouseEvent): void => {
    const turn = (target as Element).closest('h3')?.parentElement?.dataset.turn;
    if (turn !== undefined) show(Number(turn));
  };
  log.addEventListener('click', pickTurn, { signal });
  const pressKey = (event: KeyboardEvent): void => {
    const { key, target, altKey, ctrlKey, metaKey, shiftKey } = event;
    // The slider has these keys already, and so may anything else on a page that holds a replay.
    const ours = target === document.body || (root.contains(target as Node) && target !== slider);
    if (!ours || !STEPS.has(key) || altKey || ctrlKey || metaKey || shiftKey) return;
    event.preventDefault();
    step(STEPS.get(key)!);
  };
  document.addEventListener('keydown', pressKey, { signal });

  // Drawing at the map's true width keeps names legible on a phone.
  const resized = new ResizeObserver(() =>
    requestAnimationFrame(() => {
      if (map.clientWidth === width) return;
      width = map.clientWidth;
      step(0);
    }),
  );
  resized.observe(map);
  signal.addEventListener('abort', () => resized.disconnect());
  width = map.clientWidth;
  step(0);
}

customElements.define(
  'shakedown-replay',
  class extends HTMLElement {
    private listening?: AbortController;

    connectedCallback(): void {
      this.listening = new AbortController();
      wake(this, this.listening.signal);
    }

    disconnectedCallback(): void {
      this.listening?.abort();
    }
  },
);
