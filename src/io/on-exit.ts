import { constants } from 'node:os';

const pending = new Set<() => void>();
const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

const leave = (signal: (typeof signals)[number]): never => process.exit(128 + constants.signals[signal]);

function cleanUp(): void {
  for (const work of [...pending].reverse()) work();
}

/** Does `work` if this process ends or is interrupted first, the latest first. The result calls it off. */
export function onExit(work: () => void): () => void {
  if (pending.size === 0) listen('on');
  pending.add(work);
  return () => {
    if (pending.delete(work) && pending.size === 0) listen('off');
  };
}

function listen(how: 'on' | 'off'): void {
  process[how]('exit', cleanUp);
  for (const signal of signals) process[how](signal, leave);
}
