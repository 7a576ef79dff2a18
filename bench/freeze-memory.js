// A worker's peak resident memory on the largest repository that we know to use Stripe.
import { download, freeze } from './freezing.js';
import { target } from './measure.js';

const source = { repo: 'formbricks/formbricks', commit: 'b66c1dd978af618a0e402bd3343b456bed68594c' };

const { tree } = await download(source);
const { summary, ms, workerMb, mainMb } = freeze([source]);
console.log(`${source.repo}: ${tree.paths.length} files, ${summary.pairs} pairs in ${Math.round(ms)} ms`);
console.log(`peak of the main process: ${mainMb} MB`);
target('peak of the worker', workerMb, { atMost: 2000, unit: ' MB' });
