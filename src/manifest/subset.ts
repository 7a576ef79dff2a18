import { compareText, sha256 } from '../../corpus/model/canonical.js';
import type { Manifest } from '../../corpus/model/manifest.js';
import { CorpusError, suggest } from '../io/errors.js';

function subsetNames({ sources }: Manifest): string[] {
  return [...new Set(sources.flatMap(({ subsets = [] }) => subsets))].sort(compareText);
}

/** A subset has a digest of its own, so that its runs and baselines can't be taken for those of the whole. */
export function subsetOf(manifest: Manifest, subset: string): Manifest {
  const known = subsetNames(manifest);
  if (!known.includes(subset)) {
    throw new CorpusError(`the manifest ${manifest.name} has no subset "${subset}"`, suggest(subset, known));
  }
  const isIn = ({ subsets = [] }: { subsets?: string[] }): boolean => subsets.includes(subset);
  const sources = manifest.sources.filter(isIn);
  const ids = new Set(sources.map(({ id }) => id));
  return {
    ...manifest,
    digest: `sha256:${sha256(`${manifest.digest}:${subset}`)}`,
    name: `${manifest.name}:${subset}`,
    sources,
    cases: manifest.cases.filter(({ source }) => ids.has(source)),
    exclusions: manifest.exclusions.filter(isIn),
  };
}
