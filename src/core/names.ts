/** What sides and ships are called, in every game's replays and in results. */

/** A fleet that fights itself is told apart by its side. */
export function sideName(fleets: readonly { name: string }[], side: number): string {
  const { name } = fleets[side];
  return name === fleets[1 - side].name ? `${name} (side ${side + 1})` : name;
}

/** Names one side's ships: the side's name, one character, the design and any number. No two get the same name. */
export function shipNamer(side: string, separator: ' ' | '/'): (design: string, number: number | false) => string {
  const taken = new Set<string>();
  return (design, number) => {
    let name = `${side}${separator}${design}${number === false ? '' : ` ${number}`}`;
    // The first of several "scout" meets a design called "scout 1".
    while (taken.has(name)) name += '′';
    taken.add(name);
    return name;
  };
}
