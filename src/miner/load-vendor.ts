import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { compareText } from '../../corpus/model/canonical.js';
import { packageNamePattern, type Vendor, vendorFileSchema } from '../../corpus/vendors/vendor.js';
import { CorpusError } from '../io/errors.js';
import { ownPath } from '../io/own-package.js';
import { userPath } from '../io/text.js';
import { readUserFile } from '../io/user-file.js';

export function builtInVendors(): string[] {
  const files = readdirSync(ownPath('corpus/vendors')).filter((file) => file.endsWith('.yaml'));
  return files.map((file) => basename(file, '.yaml')).sort(compareText);
}

/** Whether a vendor is given as a path, and not as a name. It goes by the spelling alone. */
export function isVendorFile(nameOrFile: string): boolean {
  return /\.(ya?ml|json)$/i.test(nameOrFile) || /^([./\\]|[a-z]:[/\\]|file:\/\/)/i.test(nameOrFile);
}

/**
 * A built-in vendor, a vendor's file (relative to `base`) or any npm package.
 * `npm:stripe` is the plain package, even though a built-in vendor has that name.
 */
export function loadVendor(nameOrFile: string, base?: string): Vendor {
  if (isVendorFile(nameOrFile)) return readVendor(userPath(nameOrFile, base));
  const builtIn = builtInVendors().find((name) => name === nameOrFile.toLowerCase());
  if (builtIn) return readVendor(ownPath('corpus/vendors', `${builtIn}.yaml`));

  const sdk = nameOrFile.replace(/^npm:/, '');
  if (packageNamePattern.test(sdk)) return { kind: 'package', name: sdk, sdk };
  throw new CorpusError(
    `"${nameOrFile}" is not a vendor`,
    `Give one of ${builtInVendors().join(', ')}, an npm package name without a version, or the path of a .yaml file.`,
  );
}

function readVendor(path: string): Vendor {
  return { kind: 'api', ...readUserFile(path, 'vendor file', vendorFileSchema) };
}
