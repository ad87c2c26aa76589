/** A fleet that fights itself is told apart by its side. */
export function sideNames({ sides }: { sides: { fleet: string }[] }): string[] {
  const mirror = sides[0].fleet === sides[1].fleet;
  return sides.map(({ fleet }, side) => (mirror ? `${fleet} (side ${side + 1})` : fleet));
}
