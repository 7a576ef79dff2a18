import type { Command } from 'commander';

interface Entry {
  readonly name: string;
  /** `define` adds the arguments and the action. An action sets `process.exitCode = 1` for a failed gate. */
  readonly load: () => Promise<{ define(command: Command): void }>;
}

/** In the order in which --help lists them. */
export const commands: readonly Entry[] = [
  { name: 'gate', load: () => import('./commands/gate.js') },
  { name: 'compare', load: () => import('./commands/compare.js') },
];
