import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { vi } from 'vitest';
import { listFolder } from '../../src/manifest/folder.js';
import { writeNote } from '../../src/sources/cache.js';
import { integrityOf, storeTarball } from '../../src/sources/npm/tarball.js';
import { tarballOf } from './registry.js';
import { scratch } from './scratch.js';

const declarations = `declare class Acme {
  constructor(key: string);
  charges: Acme.ChargesResource;
}
declare namespace Acme {
  interface Charge {
    id: string;
    amount: number;
    currency: string;
    paid: boolean;
    receipt_url: string;
  }
  interface ChargeCreateParams {
    amount: number;
    currency?: string;
    description?: string;
  }
  class ChargesResource {
    create(params: ChargeCreateParams): Promise<Charge>;
    retrieve(id: string): Promise<Charge>;
  }
}
export = Acme;
`;

/** A small program that uses the SDK `acme`. Shops with different names are different trees. */
export const shop = (name: string): Record<string, string> => ({
  'package.json': JSON.stringify({ name, dependencies: { acme: '1.0.0' } }),
  'src/pay.ts': `import Acme from 'acme';

const acme = new Acme('key');

export async function pay(total: number) {
  const charge = await acme.charges.create({
    amount: total,
    description: '${name}',
  });
  return charge.paid;
}
`,
});

export function useEmptyCache(): string {
  const cache = scratch();
  vi.stubEnv('CORPUS_CACHE', cache);
  return cache;
}

/** Switches to a new cache that holds acme 1.0.0 alone, so that no test needs a registry. */
export async function useCacheWithSdk(): Promise<string> {
  const cache = useEmptyCache();
  const pin = { name: 'acme', version: '1.0.0' };
  const tarball = tarballOf([
    { path: 'package/package.json', text: JSON.stringify(pin) },
    { path: 'package/index.d.ts', text: declarations },
  ]);
  await storeTarball(tarball, 'acme');
  writeNote(['package', pin.name, pin.version], { ...pin, integrity: integrityOf(tarball) });
  return cache;
}

export const bytesOf = (manifest: string): Record<string, string> =>
  Object.fromEntries(listFolder(manifest).map((file) => [file, readFileSync(join(manifest, file), 'latin1')]));
