import semver from 'semver';
import type { Locked } from '../../lockfiles/graph/graph.js';
import { majorOf } from '../../sdk/choose.js';
import { textAt } from '../../tree-text.js';
import { inSameMajor } from '../choose-direct.js';
import { isDeclaration } from '../declarations.js';
import { isTypesName, typesNameOf } from '../names.js';
import type { Wanted } from '../releases.js';
import { edgeOf, isYetToBeMade } from '../side.js';
import { bundledTree } from '../stored-declarations.js';
import type { Summary } from '../summary.js';
import { isHad, type Supply } from '../supply.js';
import { atRoot, type Draft, migratedTo, type Rule, underTest } from './rule.js';

/** DefinitelyTyped numbers its packages after the major version that they describe, where it has kept up. */
export async function typesFor(
  supply: Supply,
  described: Locked,
  when: Pick<Wanted, 'asOf' | 'isRecent'> = {},
): Promise<Locked | undefined> {
  for (const range of [majorOf(described.version), `<=${semver.major(described.version)}`, '*']) {
    const picked = await supply.pick({ name: typesNameOf(described.name), range, asOf: described, ...when });
    if (isHad(picked)) return picked;
  }
  return undefined;
}

/** Whether an import can reach declarations of a package's own. A stray one, which describes no script, doesn't count. */
function hasOwnTypes({ isTyped, content, name }: Summary): boolean {
  if (!isTyped) return false;
  const tree = bundledTree(content, name);
  const paths = new Set(tree.paths);
  const isReached = (path: string): boolean =>
    /^(src\/)?index\.(d\.)?[cm]?tsx?$/.test(path) ||
    (isDeclaration(path) && paths.has(path.replace(/\.d\.([cm]?)ts$/, '.$1js')));
  return tree.paths.some(isReached) || /"(types|typings|typesVersions)"\s*:/.test(textAt(tree, 'package.json'));
}

/** The `@types` package of what is under test, on each side that has no declarations of its own. */
export const ownTypes: Rule = async function* (draft) {
  for (const { name, before, after } of underTest(draft)) {
    const types = typesNameOf(name);
    const known = draft.moves.get(types);
    if (isTypesName(name) || (known && !known.isLinked) || [before, after].every((each) => !each || hasOwnTypes(each)))
      continue;
    const was =
      before && !hasOwnTypes(before)
        ? (atRoot(draft.before, types) ?? (await typesFor(draft.supply, before)))
        : undefined;
    const now = after && (hasOwnTypes(after) ? 'dropped' : await newTypes(draft, before, after, was));
    if (was || typeof now === 'object') yield [types, { before: was, after: now }];
  }
};

async function newTypes(draft: Draft, before: Locked | undefined, after: Locked, was: Locked | undefined) {
  const migrated = await migratedTo(draft, typesNameOf(after.name), was);
  if (migrated && inSameMajor(migrated, after)) return migrated;
  if (was && before && inSameMajor(before, after)) return migrated ?? was;
  const matching = await typesFor(draft.supply, after, { isRecent: isYetToBeMade(draft) });
  if (matching && inSameMajor(matching, after)) return matching;
  const newest = [was, matching].filter(isHad).sort((a, b) => semver.rcompare(a.version, b.version));
  return migrated ?? newest[0];
}

/** Types for Node and for the peers of what is under test, where the source has none. Both sides get the same. */
export const peerTypes: Rule = async function* (draft) {
  for (const side of ['before', 'after'] as const) {
    for (const holder of underTest(draft).flatMap((tested) => tested[side] ?? [])) {
      for (const name of holder.imports.filter((each) => !Object.hasOwn(holder.dependencies, each))) {
        const types = isTypesName(name) ? name : typesNameOf(name);
        const [peer, typed] = [name, types].map((each) => draft[side].edges.get(edgeOf(holder, each)));
        if (typed || draft.moves.has(types) || (name !== '@types/node' && peer?.isTyped !== false)) continue;
        const asOf = draft.sdk[side];
        const guess =
          atRoot(draft.before, types) ??
          (await (peer ? typesFor(draft.supply, peer, { asOf }) : draft.supply.pick({ name, range: '*', asOf })));
        if (isHad(guess)) yield [types, { before: guess, after: guess, isLinked: true }];
      }
    }
  }
};
