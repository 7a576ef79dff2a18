import { ts } from 'ts-morph';
import { withChangeId } from '../../../corpus/model/change.js';
import { type Package, treeOf } from '../../../corpus/model/tree.js';
import { treeRoot } from '../../../corpus/sites/position.js';
import { textAt } from '../../sources/tree-text.js';
import { createWorkspace } from '../../typescript/workspace.js';
import { isPublic } from '../symbols.js';
import { hasCodeFor, isCommonJs } from './entry-points.js';
import { meaningsOf } from './members.js';
import type { ReleaseChange } from './release-change.js';
import { type Packages, type Surface, surfaceAt } from './surface.js';

/** Values that the new version still gives to `import`, and no longer to `require`. */
export function lostToCommonJs(before: Surface, after: Surface): ReleaseChange[] {
  const required = requiredValues(after);
  const lost = valuesOf(after).filter((name) => name !== 'default' && !required.has(name));
  const had = lost.length > 0 ? requiredValues(before) : new Set();
  return lost
    .filter((name) => had.has(name))
    .map((element) => ({
      change: withChangeId({ kind: 'export-removed', element, severity: 'breaking', note: 'for CommonJS only' }),
      declarations: [],
      everywhere: false,
      commonJsOnly: true,
    }));
}

/** The SDK, if it has stopped shipping CommonJS. */
export function becameModuleOnly([old]: Packages, [now]: Packages): ReleaseChange[] {
  if (!isCommonJs(old) || isCommonJs(now) || !hasCodeFor(now, now.name)) return [];
  const note = 'It is now an ES module only, which CommonJS code can load only from Node 20.19 and 22.12 on.';
  const change = withChangeId({ kind: 'behavior-changed', element: now.name, severity: 'breaking', note });
  return [{ change, declarations: [], everywhere: false, commonJsOnly: true, isEntry: true }];
}

function requiredValues(imported: Surface): Set<string> {
  const { packages, installed } = imported;
  const [sdk, ...companions] = packages;
  const swapped: Packages = [withConditionsSwapped(sdk), ...companions];
  const mainOf = (linked: Packages): string | undefined => {
    const { files, resolve } = createWorkspace({ tree: treeOf({}), packages: linked });
    return files.readFile(resolve(sdk.name, `${treeRoot}probe.ts`) ?? '')?.replace(/(\.d)?\.[cm]?[jt]s(?=['"])/g, '');
  };
  // Most packages write one text for both, and then a second program would show nothing new.
  const main = mainOf(swapped);
  const differs = main !== undefined && main !== mainOf(packages);
  return new Set(valuesOf(differs ? surfaceAt([sdk.name], swapped, installed) : imported));
}

/** Our resolver asks for `import`, so this makes it find what `require` would. */
function withConditionsSwapped(sdk: Package): Package {
  const manifest = textAt(sdk.tree, 'package.json');
  if (!manifest.includes('"require"')) return sdk;
  const swapped = manifest.replace(/"(import|require)"\s*:/g, (_all, key) =>
    key === 'import' ? '"require":' : '"import":',
  );
  const read = (path: string) => (path === 'package.json' ? Buffer.from(swapped) : sdk.tree.read(path));
  return { ...sdk, tree: { paths: sdk.tree.paths, read } };
}

function valuesOf({ checker, entries, packages: [{ name }] }: Surface): string[] {
  const main = entries.get(name);
  if (!main) return [];
  const isAssigned = main.module.exports?.has(ts.InternalSymbolName.ExportEquals);
  const properties = isAssigned ? checker.getTypeOfSymbol(main.root).getProperties() : [];
  return [...checker.getExportsOfModule(main.module), ...properties]
    .filter((symbol) => isPublic(symbol) && meaningsOf(checker, symbol) & ts.SymbolFlags.Value)
    .map((symbol) => symbol.name);
}
