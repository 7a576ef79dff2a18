// The history walk against `git log -G`, and a repeated survey against the first.
// It runs on real repositories: those under CORPUS_GIT_URL if that is a path, or else clones that it makes first.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cannotRun, corpus, scratch, target, time } from './measure.js';

/** Histories from small to large, each with bumps. Others may be named as arguments. */
const usual = ['nextjs/saas-starter', 'TaloDev/backend', 'mfts/papermark', 'ghostfolio/ghostfolio'];
const names = process.argv.length > 2 ? process.argv.slice(2) : usual;
const folder = scratch();

function localCopy(name) {
  const [owner, repository] = name.split('/');
  const template = process.env.CORPUS_GIT_URL || 'https://github.com/{owner}/{name}.git';
  const address = template.replaceAll('{owner}', owner).replaceAll('{name}', repository);
  if (existsSync(address)) return existsSync(join(address, '.git')) ? join(address, '.git') : address;
  const copy = join(folder, owner, repository);
  const { status, stderr } = spawnSync('git', ['clone', '--quiet', '--bare', '--', address, copy], {
    encoding: 'utf8',
  });
  return status === 0 ? copy : cannotRun(`${name}: ${stderr}Set CORPUS_GIT_URL to a mirror of ${names.join(', ')}.`);
}

const copies = names.map(localCopy);
const list = join(folder, 'repositories.txt');
writeFileSync(list, copies.join('\n'));

// Git is spared lockfiles, pictures and all else that can't hold a pin.
const scripts = ['js', 'jsx', 'mjs', 'cjs', 'ts', 'tsx', 'mts', 'cts', 'vue', 'svelte', 'astro'].map(
  (end) => `*.${end}`,
);
const pins = 'apiVersion|API_VERSION|setApiVersion|Stripe-Version';
const pickaxe = ['log', '--first-parent', '--no-patch', '--format=%H', `-G${pins}`, 'HEAD', '--', ...scripts];
const logAll = () => copies.map((copy) => execFileSync('git', ['--git-dir', copy, ...pickaxe]));

let output;
function count() {
  const args = ['count', '--vendor', 'stripe', '--repos', list, '--jobs', '1', '--json'];
  output = corpus(args, { CORPUS_CACHE: join(folder, 'cache') });
}

logAll(); // Both then find the packs in memory.
const log = await time(logAll);
const first = await time(count);
const cold = output;
const repeated = await time(count, 3);

const { funnel } = JSON.parse(cold);
if (funnel.bumped !== names.length) cannotRun(`only ${funnel.bumped} of ${names.length} repositories have a bump`);
if (output !== cold) cannotRun('the repeated survey differs from the first');
const seconds = (ms) => `${(ms / 1000).toFixed(2)} s`;
console.log(
  `${names.length} repositories: git log -G ${seconds(log)}, count ${seconds(first)}, again ${seconds(repeated)}`,
);
target('time of a whole survey, against git log --first-parent -G', first / log, { atMost: 1 });
target('speed of a repeated survey, against the first', first / repeated, { atLeast: 10 });
