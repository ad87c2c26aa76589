/** Runs in the replay page, where the map's slider also picks a turn of the log. */
document.addEventListener('input', ({ target }) => {
  const log = document.querySelector('.log')!;
  const turn = document.getElementById(`turn-${(target as HTMLInputElement).value}`);
  log.querySelector('.shown')?.classList.remove('shown');
  turn?.classList.add('shown');
  // Only the log scrolls: the slider must stay under the pointer.
  log.scrollTop = turn?.offsetTop ?? 0;
});
