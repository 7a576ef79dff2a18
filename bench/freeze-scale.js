// Time and memory of freeze on ten times the sources. Each source is one real package with a file of its own added,
// so that all cost the same and none repeats another.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { download, freeze } from './freezing.js';
import { scratch, target } from './measure.js';

const { tree } = await download({ npm: 'medusa-payment-stripe@6.0.11' });
const folder = scratch();

function copy(index) {
  const path = join(folder, `copy-${index}`);
  for (const file of tree.paths) {
    mkdirSync(dirname(join(path, file)), { recursive: true });
    writeFileSync(join(path, file), tree.read(file));
  }
  writeFileSync(join(path, 'copy.txt'), `${index}\n`);
  return { path };
}

const [few, many] = [2, 20].map((count) => {
  const result = freeze(Array.from({ length: count }, (_, index) => copy(index)));
  const memory = `worker ${result.workerMb} MB, main process ${result.mainMb} MB`;
  console.log(`${count} sources: ${result.summary.pairs} pairs in ${Math.round(result.ms)} ms; peaks: ${memory}`);
  return result;
});

target('time of ten times the sources', many.ms / few.ms, { atMost: 12 });
target('peak memory of ten times the sources', (many.workerMb + many.mainMb) / (few.workerMb + few.mainMb), {
  atMost: 1.5,
});
