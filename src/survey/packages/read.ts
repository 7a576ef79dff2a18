import { sortBy } from '../../../corpus/model/canonical.js';
import { localGitDirectory, type Repository } from '../../sources/git/location.js';
import { objectStream } from '../../sources/git/object-stream.js';
import { firstParent } from '../../sources/git/objects.js';
import { fetchHistory } from '../../sources/git/remote.js';
import { visit } from '../../sources/git/visit.js';
import { isTypesName } from '../../sources/install/names.js';
import { type Blobs, blobsOf } from '../history/blobs.js';
import { type Commit, dayOf, readAllCommits } from '../history/log.js';
import type { PackageUpgrade, UpgradeFindings } from './format.js';
import { type Graph, graphOf } from './graph.js';
import { isManifest, type Project, readProject } from './project.js';
import { findRepairs } from './repairs.js';
import { scriptCounter } from './scripts.js';
import { findSteps, folderAround, type Step } from './steps.js';
import { groupsIn } from './together.js';

/** Every major upgrade in the history of one commit. */
export function readUpgrades(repository: Repository, commit: string): Promise<UpgradeFindings> {
  return visit(repository, async (open) => {
    const { gitDirectory } = open;
    await open.bring(commit, 'folders');
    if (localGitDirectory(repository) === undefined) await fetchHistory(gitDirectory, repository, commit);
    const objects = objectStream(gitDirectory);
    try {
      const blobs = blobsOf(open, objects);
      const log = await readAllCommits(gitDirectory, commit);
      const project = await readProject(log, graphOf(log), blobs);
      const { steps, bumped } = await findSteps(project);
      const upgrades = await upgradesIn(steps, project.graph, blobs);
      const shallow = (await firstParent(gitDirectory, project.graph.main.commits[0]?.id ?? commit)) !== undefined;
      const usesVendor = bumped || hasRange(project, log, () => true);
      const pinned = bumped || hasRange(project, log, (range) => /\d/.test(range));
      return { commit, usesVendor, pinned, bumped, upgrades, shallow, unread: blobs.unread.size };
    } finally {
      objects.close();
    }
  });
}

const hasRange = (
  { graph, manifestOf }: Project,
  log: readonly Commit[],
  isWanted: (range: string) => boolean,
): boolean =>
  log
    .flatMap(graph.describing)
    .some(
      ({ path, after }) =>
        isManifest(path) && Object.values(manifestOf(after)?.ranges ?? {}).some((range) => isWanted(String(range))),
    );

async function upgradesIn(steps: readonly Step[], graph: Graph, blobs: Blobs): Promise<PackageUpgrade[]> {
  const groups = steps.flatMap(({ raised, ...step }) =>
    groupsIn(raised).map((members) => ({
      ...step,
      members,
      names: members.map((member) => member.package),
      directory: folderAround(members.map(({ directory }) => `${directory}/package.json`)),
    })),
  );
  const repairs = await findRepairs(groups, blobs);
  const scriptsBefore = scriptCounter(graph);
  return groups.flatMap(({ commit, members, names, touched, directory }, index) => {
    const imported = [...(repairs[index]?.files.values() ?? [])];
    const timesImported = (name: string): number => imported.filter((each) => each.includes(name)).length;
    const [main = ''] = sortBy(
      names,
      (name) => Number(isTypesName(name)),
      (name) => -timesImported(name),
      ({ length }) => length,
      String,
    );
    return sortBy(
      members,
      (member) => Number(member.package !== main),
      (member) => member.package,
    ).map((member) => ({
      ...member,
      commit: commit.id,
      parent: commit.parents[0] ?? '',
      date: dayOf(commit),
      main,
      through: repairs[index]?.through?.id,
      editedFiles: imported.length,
      editedImporters: imported.filter(({ length }) => length > 0).length,
      otherDependencies: [...touched].filter((name) => !names.includes(name)).length,
      scripts: member.package === main ? scriptsBefore(commit, directory) : undefined,
    }));
  });
}
