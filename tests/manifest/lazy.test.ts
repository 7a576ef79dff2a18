import { expect, test } from 'vitest';
import { renderManifest } from '../../src/manifest/render.js';
import { digestFile, seal } from '../../src/manifest/seal.js';
import { corpus } from '../support/cli.js';
import { sampleManifest } from '../support/sample-manifest.js';
import { scratch } from '../support/scratch.js';

/** The sample, sealed anew after all that only its last case uses was made unreadable. */
function partlyUnreadable(): string {
  const spoilt = [...renderManifest(sampleManifest).files]
    .filter(([file]) => ![digestFile, '.gitattributes'].includes(file))
    .map(([file, bytes]): [string, Buffer] => {
      const text = String(bytes).replace('"Charge.paid"', 'Charge.paid').replace('"isolated"', 'isolated');
      return [file, Buffer.from(file.startsWith('labels/billing') ? 'no table\n' : text)];
    });
  return scratch(Object.fromEntries(seal(new Map(spoilt)).files));
}

test.each([
  ['cases', ':quick'],
  ['labels', '', '--case', 'case00000001', '--element', 'Charge.amount', '--file', 'src/pay.ts'],
  ['explain', '', 'src/pay.ts:3', '--case', 'case00000001', '--brief'],
  ['verify', '', '--case', 'case00000001', '--manifest-only'],
  ['score', '', 'findings.json', '--case', 'case00000001'],
])('%s parses nothing of the other cases', async (command, suffix, ...rest) => {
  const cwd = scratch({ 'findings.json': '[{"file":"src/pay.ts","line":3,"change":"Charge.amount"}]' });
  expect(await corpus([command, partlyUnreadable() + suffix, ...rest], { cwd })).toMatchObject({ code: 0 });
});

test('a command that reads the whole manifest names the line that it cannot parse', async () => {
  expect(await corpus(['verify', partlyUnreadable(), '--manifest-only'])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/(cases\.jsonl:3|billing\S+\.tsv:1)/),
  });
});
