/**
 * Rock-paper-scissors cycles, where `beats[a]` lists those that a surely beats: every triangle, and the shortest ring
 * through any win that is in none. Each starts at its lowest index.
 */
export function findCycles(beats: number[][]): number[][] {
  const cycles = new Map<string, number[]>();
  beats.forEach((beaten, a) => {
    for (const b of beaten) {
      const triangles = beats[b].filter((c) => beats[c].includes(a)).map((c) => [b, c, a]);
      for (const ring of triangles.length > 0 ? triangles : shortestChain(beats, b, a)) {
        const start = ring.indexOf(Math.min(...ring));
        const turned = [...ring.slice(start), ...ring.slice(0, start)];
        cycles.set(turned.join(), turned);
      }
    }
  });
  return [...cycles.values()].sort((a, b) => a.length - b.length);
}

function shortestChain(beats: number[][], from: number, to: number): number[][] {
  const chains = new Map([[from, [from]]]);
  for (const [last, chain] of chains) {
    if (last === to) return [chain];
    for (const next of beats[last]) if (!chains.has(next)) chains.set(next, [...chain, next]);
  }
  return [];
}
