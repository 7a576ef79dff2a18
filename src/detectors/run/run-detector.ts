import { sep } from 'node:path';
import type { Case } from '../../../corpus/model/manifest.js';
import type { CaseResult } from '../../../corpus/model/run.js';
import { type Shard, shardOf } from '../../../corpus/model/shard.js';
import { CorpusError } from '../../io/errors.js';
import type { LoadedManifest } from '../../manifest/load.js';
import { SameName } from '../../manifest/same-name.js';
import { orExcluded } from '../../sources/unavailable.js';
import { checkRules } from '../attribution.js';
import { commitBaseline, type Detector, factsOf } from '../detector.js';
import { checkReplaceable, inStoredOrder, runFileAt, type StoredRun, writeStoredRun } from '../stored-run.js';
import { baselineLane } from './baseline-lane.js';
import { commandLane } from './command-lane.js';
import { fingerprintOf, localFingerprintOf } from './fingerprint.js';
import { type Journal, openJournal } from './journal.js';
import { failed, type Lane } from './lane.js';
import { groupedQueue } from './queue.js';
import { runReporter } from './reporter.js';

export interface RunOptions {
  readonly jobs: number;
  /** Where the run is written. Only a run that has such a place can be resumed. */
  readonly out?: string | undefined;
  readonly shard?: Shard | undefined;
  readonly repeat?: number | undefined;
  /** Reuse nothing from a run that was cut off. */
  readonly fresh?: boolean | undefined;
}

/** Runs a detector on a manifest's cases. Each gets a result, whatever the detector does. */
export async function runDetector(loaded: LoadedManifest, detector: Detector, options: RunOptions): Promise<StoredRun> {
  const { manifest } = loaded;
  const { out, shard, repeat = 1 } = options;
  const cases = shard ? shardOf(manifest.cases, shard, ({ id }) => id) : manifest.cases;
  const fingerprint = fingerprintOf(detector);
  const journal = out === undefined ? undefined : journalFor(out, loaded, detector, options.fresh);

  const kept = new Map(journal?.entries.map((entry) => [`${entry.repeat} ${entry.result.case}`, entry.result]));
  const repeats = Array.from({ length: repeat }, (_unused, round) =>
    cases.flatMap(({ id }) => kept.get(`${round} ${id}`) ?? []),
  );
  const tasks = cases.flatMap((each) =>
    repeats.flatMap((_results, round) => (kept.has(`${round} ${each.id}`) ? [] : [{ each, round }])),
  );
  const reporter = runReporter(detector.name, cases.length * repeat, repeats.flat().length, journal?.wasStale);
  checkRules(detector.rules, loaded, reporter.warn);
  const queue = groupedQueue(tasks, ({ each }) => each.source);

  // After a fault of ours, the other lanes finish the case in hand, so that its result is kept.
  const faults: unknown[] = [];
  async function work(): Promise<void> {
    const lane = await laneOf(loaded, detector, reporter.warn);
    try {
      for (const { each, round } of queue()) {
        if (faults.length > 0) break;
        const result = await resultOn(lane, each, reporter.warn);
        // A tool that edits is judged on every case, also on one where it failed.
        if (detector.format === 'diff') result.patch ??= '';
        // A source that can't be had now may be there next time.
        if (result.status !== 'excluded') journal?.add(round, result);
        repeats[round]?.push(result);
        reporter.finished(result);
      }
    } catch (fault) {
      faults.push(fault);
    } finally {
      await lane.close();
    }
  }
  await Promise.all(Array.from({ length: Math.min(options.jobs, tasks.length) }, work));
  if (faults.length > 0) {
    if (repeats.every((results) => results.length === 0)) journal?.remove();
    throw faults[0];
  }

  const run = inStoredOrder({
    manifest: manifest.digest,
    selection: manifest.selection,
    detector: factsOf(detector),
    fingerprint,
    shard,
    repeats,
  });
  if (out !== undefined) writeStoredRun(out, run);
  journal?.remove();
  return run;
}

async function laneOf(loaded: LoadedManifest, detector: Detector, warn: (message: string) => void): Promise<Lane> {
  if (!detector.builtIn) return commandLane(loaded, detector, warn);
  if (detector.name !== commitBaseline) return baselineLane(loaded, detector);
  const { commitLane } = await import('./commit-lane.js');
  return commitLane(loaded);
}

async function resultOn(lane: Lane, each: Case, warn: (message: string) => void): Promise<CaseResult> {
  const result = await orExcluded(lane.run(each)).catch((error) => {
    if (error instanceof SameName) return failed(each, 'excluded', `${error.message}. ${error.next}`);
    throw error;
  });
  if (!('excluded' in result)) return result;
  if (result.said) warn(result.said);
  return failed(each, 'excluded', `${result.excluded}: ${result.detail}`);
}

function journalFor(out: string, loaded: LoadedManifest, detector: Detector, fresh = false): Journal {
  const path = runFileAt(out);
  if (path.startsWith(loaded.folder + sep)) {
    throw new CorpusError(`${out}: it is inside the manifest, which is never edited`, 'Give --out another path.');
  }
  checkReplaceable(out);
  if (fresh) openJournal(`${path}.partial`, '').remove();
  return openJournal(`${path}.partial`, `${loaded.manifest.digest} ${localFingerprintOf(detector)}`);
}
