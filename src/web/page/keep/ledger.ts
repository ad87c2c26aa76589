import type { Work } from '../../contents.js';

/** The work with this ledger in place of any that it had. */
export function withLedger({ files, scenario, ledger }: Work, name: string, text: string): Work {
  const rest = Object.entries(files).filter(([path]) => path !== ledger);
  const free = rest.some(([path]) => path === name) ? `ledger-${name}` : name;
  return { files: Object.fromEntries([...rest, [free, text]]), scenario, ledger: free };
}
