import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { checkOutsideFixtures, readPlan } from '../../src/freeze/plan.js';
import { CorpusError } from '../../src/io/errors.js';
import { damage } from '../support/damage.js';
import { scratch } from '../support/scratch.js';

// Hashing the build for each of several hundred recipes would be most of this file's time.
vi.mock('../../src/freeze/generator.js', () => ({ generatorDigest: () => 'code' }));

const recipe = `name: payments
vendor: acme
sources:
  - repo: acme/shop
    commit: "1234e56"
    sdk: "17.10"
    upgrade: { to: "18", commit: "0123456" }
  - npm: billing@2.0.0
  - path: ./shop
`;

const planOf = (content: string | Uint8Array, others = {}, seed?: number) =>
  readPlan(join(scratch({ 'recipe.yaml': content, ...others }), 'recipe.yaml'), { seed });

function faultOf(content: string): string {
  try {
    planOf(content);
  } catch (error) {
    if (error instanceof CorpusError) return `${error.message.replace(/^.*?(?=recipe\.yaml)/, '')} ${error.next}`;
    throw error;
  }
  return 'accepted';
}

describe('a recipe', () => {
  it('gives each source the origins that apply to it', () => {
    expect(planOf(recipe).entries.map(({ origins }) => origins)).toEqual([
      ['contract', 'injected', 'release'],
      ['contract', 'injected'],
      ['contract', 'injected'],
    ]);
    expect(planOf(`origins: [release]\n${recipe}`).entries.map(({ origins }) => origins)).toEqual([
      ['release'],
      [],
      [],
    ]);
  });

  it('keeps a SHA or version that YAML took for a number as it was written', () => {
    expect(planOf(recipe.replaceAll('"', '')).entries[0]?.source).toEqual({
      repo: 'acme/shop',
      commit: '1234e56',
      sdk: '17.10',
      upgrade: { to: '18', commit: '0123456' },
    });
  });

  it.each<[string, string | Buffer]>([
    ['a BOM and CRLF', `\ufeff${recipe.replaceAll('\n', '\r\n')}`],
    ['UTF-16', Buffer.from(`\ufeff${recipe}`, 'utf16le')],
    ['comments and blank lines', `---\n# ours\n\n${recipe.replaceAll('\n', '  # note\n\n')}`],
    ['a quoted number', `seed: "1"\n${recipe}`],
    ['a code fence', `\`\`\`yaml\n${recipe}\`\`\`\n`],
    ['no-break spaces', recipe.replace(/^ +|(?<=^\w+:) /gm, (spaces) => '\u00a0'.repeat(spaces.length))],
    ['no last line end', recipe.trimEnd()],
  ])('is the same plan in another folder with %s', (_form, content) => {
    expect(planOf(content).digest).toBe(planOf(recipe).digest);
  });

  it('is another plan with another seed or another file of changes', () => {
    const naming = recipe.replace('to: "18"', 'to: "18", changes: .\\notes.yaml');
    const digests = [
      planOf(naming, { 'notes.yaml': '- element: one\n' }),
      planOf(naming, { 'notes.yaml': '- element: one\r\n' }),
      planOf(naming, { 'notes.yaml': '- element: two\n' }),
      planOf(naming, { 'notes.yaml': '- element: one\n' }, 2),
    ].map(({ digest }) => digest);
    expect(digests.map((digest) => digests.indexOf(digest))).toEqual([0, 0, 2, 3]);
  });

  it.each([
    ['commit:', 'comit:', 'recipe.yaml:5: sources[0]: unknown key "comit" Did you mean "commit"?'],
    ['vendor: acme\n', '', 'recipe.yaml:3: sources[0]: it has no vendor'],
    ['billing@2.0.0', 'billing@2.0.0\n    commit: main', 'recipe.yaml:9: sources[1].commit: only a repo has commits'],
    ['./shop', './shop\n    origins: [release]', 'recipe.yaml:10: sources[2].origins: release needs "upgrade'],
    ['acme/shop', '--upload-pack=x', 'recipe.yaml:4: sources[0].repo: "--upload-pack=x" is not a repository'],
    ['to: "18"', 'to: "18", changes: gone.yaml', 'gone.yaml: cannot read the file of changes'],
    ['vendor: acme', 'vendor: acme@2', '"acme@2" is not a vendor'],
  ])('is refused, with the place and the cause, when %j becomes %j', (from, to, message) => {
    expect(faultOf(recipe.replace(from, to))).toContain(message);
  });

  it('is read or refused, and never crashes, whatever is spliced into it', () => {
    const splices = damage(...'- : [ ] { } " & *a !! # ? | \n \t null 1e999 file://x/ ../ \0 <<'.split(' '));
    fc.assert(
      fc.property(splices, (spliced) => void faultOf(spliced(recipe))),
      { seed: 1, numRuns: 300 },
    );
  });

  it('may not be frozen into one of its own sources', () => {
    const plan = planOf(recipe);
    expect(() => checkOutsideFixtures(plan, join(plan.folder, 'shop', 'm'))).toThrow('inside the source ./shop');
    expect(() => checkOutsideFixtures(plan, join(plan.folder, 'shop-manifest'))).not.toThrow();
  });
});
