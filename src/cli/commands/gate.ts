import type { Command } from 'commander';
import { readScore } from '../../scores/score-file.js';
import { addGateOptions, type GateFlags, runGate } from '../gating.js';

export function define(command: Command): void {
  command
    .description('fail when a score is worse than its recorded baseline')
    .argument('<score>', 'a score file, or - for stdin');
  addGateOptions(command).action((path: string, flags: GateFlags) => runGate(readScore(path), flags));
}
