// Plays the ready suite against the example bot, on the stand-in. `--fault NAME` breaks the bot; all else goes to the CLI.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { faults } from '../../../examples/review-bot/bot.js';
import { suggest } from '../../../src/io/errors.js';
import { ownPath } from '../../../src/io/own-package.js';
import { botAccount, startSandbox } from './local-sandbox.js';

const args = process.argv.slice(2).flatMap((arg) => (arg.startsWith('--fault=') ? arg.split('=') : arg));
const fault = args.includes('--fault') ? (args.splice(args.indexOf('--fault'), 2)[1] ?? '') : undefined;
if (fault !== undefined && !Object.hasOwn(faults, fault)) {
  console.error(`error: the example bot has no fault "${fault}"\n${suggest(fault, Object.keys(faults))}`);
  process.exit(2);
}

const folder = mkdtempSync(join(tmpdir(), 'corpus-demo-'));
const sandbox = await startSandbox(join(folder, 'model-calls'));
sandbox.installBot(() => fault);

const target = ['--repo', 'acme/sandbox', '--bot', `${botAccount.login}[bot]`, '--meter', sandbox.meter];
// A fault has to wait out its time-out, where the sound bot never does.
const waits = ['--timeout', fault ? '15' : '120', '--quiet-period', '5', '--poll', '0.1'];
const command = [ownPath('dist/src/cli/main.js'), 'scenarios', 'run', 'ready', ...target, ...waits, ...args];
const cli = spawn(process.execPath, command, {
  stdio: 'inherit',
  env: { ...process.env, GH_TOKEN: undefined, ...sandbox.env },
});
// The stand-in must outlive the CLI, which cleans up after a signal.
for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => cli.kill(signal));
const [code] = await once(cli, 'close');
await sandbox.close();
rmSync(folder, { recursive: true });
for (const error of code === 0 || code === 1 ? sandbox.botErrors : [])
  console.error(`the example bot failed: ${error}`);
process.exitCode = code ?? 2;
