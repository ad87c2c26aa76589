/** Not every browser unfolds what a link points into. */
export function unfoldLinks(): void {
  document.addEventListener('click', ({ target }) => {
    const link = (target as Element).closest('a');
    const goal = link && document.getElementById(link.hash.slice(1));
    for (let fold = goal?.closest('details'); fold; fold = fold.parentElement?.closest('details')) fold.open = true;
  });
}
