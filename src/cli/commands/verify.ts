import { type Command, Option } from 'commander';
import { counted } from '../../../scorer/report/document.js';
import { CorpusError } from '../../io/errors.js';
import { print, printJson, progress } from '../../io/terminal.js';
import type { Disagreement } from '../../labels/recheck/agreement.js';
import { ManifestDiffers } from '../../manifest/differs.js';
import { type LoadedManifest, loadManifest } from '../../manifest/load.js';
import { linkedPackagesOf, packagesOf } from '../../manifest/pins.js';
import type { Selection } from '../../manifest/selection.js';
import { summarise, summaryTable } from '../../manifest/summary.js';
import { verifyContents } from '../../manifest/verify.js';
import { integer, jsonOption, manifestArgument, positiveInteger } from '../options.js';
import { addSelectionOptions } from '../selecting.js';

interface Options extends Selection {
  readonly realInstall?: true;
  readonly jobs: number;
  readonly manifestOnly?: true;
  readonly pairs?: number;
  readonly seed: number;
  readonly json?: true;
}

const mostShown = 50;

export function define(command: Command): void {
  addSelectionOptions(command)
    .description('check that every byte of a manifest, its trees and its SDKs is as it was frozen')
    .addArgument(manifestArgument())
    .option('--manifest-only', "check the manifest's own files, and fetch nothing")
    .addOption(
      new Option('--pairs <n>', 'also compile this many synthetic pairs one at a time, and compare their labels')
        .argParser(positiveInteger)
        .conflicts('manifestOnly'),
    )
    .option('--seed <n>', 'the seed that draws those pairs', integer, 1)
    .addOption(
      new Option(
        '--real-install',
        'also install each real upgrade with pnpm, and fail if a new error of tsc would score as false',
      ).conflicts('manifestOnly'),
    )
    .option('--jobs <n>', 'how many upgrades to install at once', positiveInteger, 1)
    .addOption(jsonOption())
    .action(async (path: string, options: Options) => {
      try {
        await verify(loadManifest(path, options), options);
      } catch (error) {
        if (!(error instanceof ManifestDiffers)) throw error;
        fail(error.faults, error.next, options);
      }
    });
}

async function verify(loaded: LoadedManifest, options: Options): Promise<void> {
  if (!options.manifestOnly) {
    const { differences, unavailable } = await verifyContents(loaded, (done, total) =>
      progress(`checked ${done} of ${total} trees and packages`),
    );
    const unchecked = unavailable.map(({ message }) => `not checked: ${message}`).join('\n');
    if (differences.length > 0) return fail(differences, unchecked, options);
    if (unavailable.length > 0) {
      const next = `${unavailable[0]?.next} An archive from corpus pack also fills the cache.`;
      throw new CorpusError(`could not verify ${loaded.manifest.name}\n${unchecked}`, next);
    }
  }
  const { pairs, disagreements } = await rechecked(loaded, options);
  if (disagreements.length > 0) {
    const differing = new Set(disagreements.map(({ pair }) => pair)).size;
    const lines = disagreements.map(({ pair, kind, file, line }) => `${pair}: ${file}:${line}: ${kind}`);
    return fail(lines, `${differing} of ${pairs} pairs disagree. docs/manifest.md explains each kind.`, options);
  }

  const real = options.realInstall && (await (await import('../real-install.js')).realInstalls(loaded, options.jobs));
  const more = real && { realInstalls: real.checks };
  if (real?.differences.length) return fail(real.differences, real.unchecked.join('\n'), options, more);
  if (real?.unchecked.length) {
    throw new CorpusError(
      `could not verify ${loaded.manifest.name}\n${real.unchecked.join('\n')}`,
      'Run it again if the fault may pass: finished cases are reused.',
    );
  }

  const summary = summarise(loaded.manifest);
  const checked = options.manifestOnly
    ? { trees: 0, packages: 0, pairs }
    : {
        trees: loaded.manifest.sources.length,
        packages: packagesOf(loaded.manifest).length + linkedPackagesOf(loaded.manifest).length,
        pairs,
      };
  if (options.json) return printJson({ verified: true, differences: [], checked, ...more, ...summary });
  print(summaryTable(summary));
  const fetched = `${counted(checked.trees, 'tree')} and ${counted(checked.packages, 'package')}`;
  if (options.manifestOnly)
    print("\nVerified: the manifest's files are as frozen. Its trees and SDKs were not checked.");
  else print(`\nVerified: the manifest's files, ${fetched} are as frozen.`);
  if (pairs > 0) print(`${pairs} pairs, each compiled alone, agree with their labels.`);
  if (real)
    print(`In a real install of ${counted(real.checks.length, 'upgrade')}, no new error of tsc would score as false.`);
}

async function rechecked(loaded: LoadedManifest, { pairs: size, seed }: Options) {
  if (size === undefined) return { pairs: 0, disagreements: [] };
  const { recheckPairs } = await import('../../labels/recheck/recheck.js');
  const disagreements: (Disagreement & { pair: string })[] = [];
  let pairs = 0;
  for await (const { pair, found } of recheckPairs(loaded, size, seed)) {
    progress(`[${++pairs}] ${pair}: ${[...new Set(found.map(({ kind }) => kind))].join(', ') || 'agrees'}`);
    disagreements.push(...found.map((each) => ({ ...each, pair })));
  }
  return { pairs, disagreements };
}

function fail(differences: readonly string[], next: string | undefined, { json }: Options, details?: object): void {
  process.exitCode = 1;
  const more = differences.length > mostShown ? [`and ${differences.length - mostShown} more; --json lists all`] : [];
  if (json) printJson({ verified: false, differences, ...details });
  else print(['Verification failed:', ...differences.slice(0, mostShown), ...more].join('\n  '));
  if (next) progress(next);
}
