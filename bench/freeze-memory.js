// A worker's peak resident memory on the largest repository that we know to use Stripe, and on a large real upgrade.
import { download, freeze } from './freezing.js';
import { target } from './measure.js';

const source = { repo: 'formbricks/formbricks', commit: 'b66c1dd978af618a0e402bd3343b456bed68594c' };

const { tree } = await download(source);
const { summary, ms, workerMb, mainMb } = freeze([source]);
console.log(`${source.repo}: ${tree.paths.length} files, ${summary.pairs} pairs in ${Math.round(ms)} ms`);
console.log(`peak of the main process: ${mainMb} MB`);
target('peak of the worker', workerMb, { atMost: 2000, unit: ' MB' });

// Its files and its dependencies' declarations fill two thirds of the heap before either side is checked.
const upgraded = {
  repo: 'elie222/inbox-zero',
  commit: 'fcbca06fd22244bfceaceb292c98adf2cee63cfc',
  directory: 'apps/web',
  vendor: 'ai',
  origins: ['release'],
  upgrade: {
    to: '5.0.0',
    commit: '07434e2ee96094722cb46e717c26a376624732a0',
  },
};

const real = freeze([upgraded]);
console.log(`\n${upgraded.repo}, ${upgraded.vendor} to ${upgraded.upgrade.to}: ${real.summary.pairs} pairs`);
target('peak of the worker', real.workerMb, { atMost: 2000, unit: ' MB' });
