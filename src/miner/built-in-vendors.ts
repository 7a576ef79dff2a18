import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { compareText, sha256 } from '../../corpus/model/canonical.js';
import { type Vendor, vendorFileSchema } from '../../corpus/vendors/vendor.js';
import { ownPackage, ownPath } from '../io/own-package.js';
import { readNote, writeNote } from '../sources/cache.js';

export function builtInVendors(): string[] {
  const files = readdirSync(ownPath('corpus/vendors')).filter((file) => file.endsWith('.yaml'));
  return files.map((file) => basename(file, '.yaml')).sort(compareText);
}

export function builtInFile(name: string): string | undefined {
  const builtIn = builtInVendors().find((each) => each === name.toLowerCase());
  return builtIn && ownPath('corpus/vendors', `${builtIn}.yaml`);
}

/** As `loadVendor`, but a built-in file is parsed once and cached, so that a repeated survey loads no YAML parser. */
export async function rememberedVendor(nameOrFile: string): Promise<Vendor> {
  const file = builtInFile(nameOrFile);
  const question = file && ['vendor', ownPackage.version, sha256(readFileSync(file))];
  const known = question && readNote(question, vendorFileSchema);
  if (known) return { kind: 'api', ...known };
  const vendor = (await import('./load-vendor.js')).loadVendor(nameOrFile);
  if (question) writeNote(question, { ...vendor, kind: undefined });
  return vendor;
}
