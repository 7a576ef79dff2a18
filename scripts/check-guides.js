// Holds the shipped guides against published packages, so it needs the registry. Give names such as zod-4 to check some.
// Each element must exist in the version before, and each proof must give its two results.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { locateElement } from '../dist/src/api/changes/locate.js';
import { openSurface } from '../dist/src/api/changes/surface.js';
import { parseGuide, shippedGuides } from '../dist/src/api/guides/guides.js';
import { installAlone } from '../dist/src/sources/install/alone.js';
import { fetchPackage } from '../dist/src/sources/npm/package.js';

/** A package's file in guide-proofs has, for each of its guides, the versions to try it on, and any proofs. */
const proofFiles = readdirSync(new URL('./guide-proofs', import.meta.url));
const modules = await Promise.all(proofFiles.map((file) => import(`./guide-proofs/${file}`)));
const upgrades = Object.assign({}, ...modules.map((own) => own.upgrades));

async function missingElements({ package: name, changes }, from, to) {
  const elements = changes.flatMap((change) => (change.in ? [] : [change.element, ...(change.also ?? [])]));
  if (elements.length === 0) return [];
  const old = await fetchPackage(name, from);
  const { companions, installed } = await installAlone(old, await fetchPackage(name, to));
  const surface = openSurface([old, ...companions.map(({ before }) => before)], installed.before);
  return elements
    .filter((element) => 'missing' in locateElement(surface, element))
    .map((own) => `${from} has no ${own}`);
}

/** What each proof gives in a folder that has one version installed. A proof opens no connection. */
function resultsOf(name, version, proofs) {
  const folder = mkdtempSync(join(tmpdir(), 'corpus-guide-'));
  try {
    const install = ['install', `${name}@${version}`, '--prefix', folder, '--ignore-scripts', '--no-audit', '--silent'];
    execFileSync('npm', install);
    const script = `import { createRequire } from 'node:module';
      const require = createRequire(import.meta.url);
      const results = [];
      for (const proof of [${proofs.map(({ run }) => run)}]) {
        results.push(await Promise.resolve().then(() => proof(require)).catch(() => 'throws'));
      }
      process.stdout.write('\\n' + JSON.stringify(results));
      process.exit();`;
    writeFileSync(join(folder, 'proofs.mjs'), script);
    const printed = execFileSync(process.execPath, ['proofs.mjs'], { cwd: folder, encoding: 'utf8', stdio: 'pipe' });
    return JSON.parse(printed.split('\n').at(-1));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function failedProofs({ package: name }, { from, to, proofs = [] }) {
  if (proofs.length === 0) return [];
  const [before, after] = [from, to].map((version) => resultsOf(name, version, proofs));
  return proofs.flatMap(({ run, gives }, index) => {
    const got = JSON.stringify([before[index], after[index]]);
    return got === JSON.stringify(gives) ? [] : `${run}\ngives ${got}, and not ${JSON.stringify(gives)}`;
  });
}

const asked = process.argv.slice(2);
for (const file of shippedGuides()) {
  const [name, guide] = [file.name.replace('.yaml', ''), parseGuide(file)];
  if (guide.changes.length === 0 || (asked.length > 0 && !asked.includes(name))) continue;
  const upgrade = upgrades[name];
  const faults = upgrade
    ? [...(await missingElements(guide, upgrade.from, upgrade.to)), ...failedProofs(guide, upgrade)]
    : ['scripts/guide-proofs names no versions for it'];
  console.log(
    `${name}: ${faults.join('\n') || `${guide.changes.length} changes, ${upgrade.proofs?.length ?? 0} proofs hold`}`,
  );
  if (faults.length > 0) process.exitCode = 1;
}
