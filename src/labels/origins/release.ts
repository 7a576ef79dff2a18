import semver from 'semver';
import type { ts } from 'ts-morph';
import { sortBy } from '../../../corpus/model/canonical.js';
import type { Label } from '../../../corpus/model/label.js';
import { pathOf, treeRoot } from '../../../corpus/sites/position.js';
import type { Vendor } from '../../../corpus/vendors/vendor.js';
import { cachedChangesBetween, guidesBetween, sidesOf } from '../../api/changes/between.js';
import type { ChangeList } from '../../api/changes/release-change.js';
import { Untyped } from '../../api/changes/surface.js';
import { replacementsIn, replacementsUsed } from '../../api/guides/replacements.js';
import { loadVendor } from '../../api/load-vendor.js';
import type { Indexed } from '../../sites/indexed.js';
import { findPins } from '../../sites/pins/find-pins.js';
import type { SiteIndex } from '../../sites/site-index.js';
import { pinOf } from '../../sources/npm/package.js';
import { sdkModule } from '../../typescript/workspace.js';
import { withSilence } from '../judge/silence.js';
import type { Spare } from '../oracle/room.js';
import { type Asked, compileUpgrade } from '../oracle/upgrade.js';
import type { DraftCase, Drafts, Subject, SubjectUpgrade } from '../subject.js';
import { toLabels } from '../to-labels.js';
import { withScoped } from './release/behaviour/scoped.js';
import { blindSpotsOf } from './release/blind-spots.js';
import { isIsolated } from './release/isolation.js';
import { judgeRelease } from './release/judge-release.js';
import { withLookalikes } from './release/lookalikes.js';
import { pairsOf, restChanges, restOf } from './release/pairs.js';
import { defaultVersionChange, withPins } from './release/pins.js';
import { withRepairs } from './release/repairs.js';
import { rewrittenLines } from './release/rewritten-lines.js';

const made = new WeakMap<Indexed, Drafts>();

/** Real, untouched code, against a published release. Imported labels draw on the same case, so it is made once. */
export function releaseCases(subject: Subject, source: Indexed): Drafts {
  const drafts =
    made.get(source) ?? (subject.upgrade ? draftsOf(subject, subject.upgrade, source) : { cases: [], excluded: [] });
  made.set(source, drafts);
  return drafts;
}

function draftsOf(subject: Subject, upgrade: SubjectUpgrade, source: Indexed): Drafts {
  const { sdk, tree } = subject;
  const { to, companions } = upgrade;
  const unusable = (detail: string): Drafts => ({
    cases: [],
    excluded: [{ origin: 'release', reason: 'upgrade-unusable', count: 1, detail }],
    warnings: [`the upgrade gives no release case: ${detail}`],
  });
  const alreadyMoved = (): Drafts =>
    unusable(
      `the source already has ${sdk.name}@${sdk.version}; if its code was written for an older version, set sdk: to that`,
    );
  if (semver.lt(to.version, sdk.version)) return alreadyMoved();
  const sides = sidesOf(sdk, to, companions);
  const after = source.workspace.withPackages(sides.after, upgrade.installed?.after);
  if (!sdkModule(after.program([]))) return unusable(`${to.name}@${to.version} has no declarations`);
  const vendor = loadVendor(subject.vendor);
  const listed = changesOf(subject, upgrade, vendor);
  if (listed instanceof Untyped) return unusable(listed.message);
  const { changes: found, caveats } = listed;
  if (found.length === 0 && to.version === sdk.version) return alreadyMoved();

  const { asked, hidden, spare } = questionsOf(source);
  const [old, now] = [source.workspace.without(hidden), after.without(hidden)];
  const compiled = compileUpgrade(old, now, asked, spare);
  const { files } = asked;
  const index = source.index();
  const claimed = withLookalikes(
    index,
    pairsOf(index, [...found.filter(({ scope }) => !scope), ...restChanges(sdk.name)]),
  );
  const pairs = withSilence(
    index.flow,
    withScoped(index, files, found, judgeRelease(index, claimed, compiled, after.packages)),
  );
  const changes = pairs.map(({ change }) => change);
  let labels = pairs.flatMap(({ change, claims }) => toLabels(change, claims));

  const move = changes.find(({ kind }) => kind === 'api-version-changed');
  if (move && vendor.kind === 'api') {
    const unread = new Set(index.unread.map(({ file }) => file));
    labels = withPins(
      labels,
      move,
      restOf(sdk.name),
      findPins(tree, vendor).filter(({ file }) => !unread.has(file)),
      vendor,
    );
  }
  const migration = migrationOf(upgrade, index, labels);
  const rewritten = upgrade.migration?.trees ? rewrittenLines(tree, upgrade.migration.trees) : new Map<string, never>();
  if (migration?.status === 'isolated') labels = withRepairs(labels, changes, restOf(sdk.name), rewritten);
  const blindSpots = blindSpotsOf(
    index,
    files.values(),
    pairs.flatMap(({ change, claims }) =>
      change.severity === 'breaking' ? claims.filter(({ verdict }) => verdict === 'affected') : [],
    ),
    new Map([...rewritten].map(([file, lines]) => [file, [...lines.keys()]])),
  );

  const guides = guidesBetween(sides.before, sides.after, upgrade);
  const draft: DraftCase = {
    origin: 'release',
    changes,
    edits: [],
    after: { kind: 'published', package: pinOf(to) },
    ...(companions.length > 0 && {
      companions: companions.map(({ before, after }) => ({ before: pinOf(before), after: pinOf(after) })),
    }),
    partial: false,
    ...(blindSpots.length > 0 && { blindSpots }),
    replacements: replacementsUsed(replacementsIn(guides), labels, index.scope.text),
    ...(migration && { migration }),
    labels: sortBy(
      labels,
      ({ file }) => file,
      ({ line }) => line,
      ({ change }) => change,
    ),
  };
  return { cases: [draft], excluded: [], warnings: caveats };
}

/** What the compiler is to be asked. Nothing in it holds the index, whose memory the compiler may need. */
function questionsOf(source: Indexed): { asked: Asked; hidden: string[]; spare: Spare } {
  const index = source.index();
  const { workspace, program } = index.flow;
  const near = new Set([...index.scope.roots, ...[...index.files].map(pathOf)]);
  const names = index.sites.flatMap(({ form, node }) => (form === 'expansion' ? [] : node));
  return {
    asked: { files: readableFiles(index), names, near },
    hidden: [...workspace.hidden],
    spare: { types: program.getTypeCount(), files: new WeakSet(program.getSourceFiles()), letGo: source.letGo },
  };
}

function readableFiles({ flow: { program }, scope, unread }: SiteIndex): Map<string, ts.SourceFile> {
  const skipped = new Set(unread.map(({ file }) => file));
  return new Map(
    scope.scripts.flatMap((path) => {
      const file = skipped.has(path) ? undefined : program.getSourceFile(treeRoot + path);
      return file ? [[path, file]] : [];
    }),
  );
}

/** The packages may have declarations in some file, and none that a user can import. */
function changesOf({ sdk }: Subject, upgrade: SubjectUpgrade, vendor: Vendor): ChangeList | Untyped {
  const { to, companions } = upgrade;
  const { before, after } = sidesOf(sdk, to, companions);
  try {
    const { changes, caveats } = cachedChangesBetween(before, after, upgrade);
    const isShown = changes.some(({ change }) => change.kind === 'api-version-changed');
    const moved = vendor.kind === 'api' && !isShown ? defaultVersionChange(vendor, sdk.version, to.version) : [];
    return { changes: [...changes, ...moved], caveats };
  } catch (error) {
    if (error instanceof Untyped) return error;
    throw error;
  }
}

function migrationOf(
  { migration }: SubjectUpgrade,
  { flow, scope }: SiteIndex,
  labels: readonly Label[],
): DraftCase['migration'] {
  if (!migration?.trees) return migration && { commit: migration.commit, status: 'unusable' };
  const isolated = isIsolated(migration.trees, {
    packages: flow.workspace.packages.map(({ name }) => name),
    mentionsVendor: scope.mentionsVendor,
    explained: new Set(
      labels
        .filter(({ verdict, evidence }) => verdict === 'affected' || evidence.includes('compiler'))
        .map(({ file }) => file),
    ),
  });
  return { commit: migration.commit, through: migration.through, status: isolated ? 'isolated' : 'bundled' };
}
