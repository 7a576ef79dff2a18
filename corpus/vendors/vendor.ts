import validVersion from 'semver/functions/valid.js';
import { z } from 'zod';

const text = z.string().trim().min(1);
const names = z.array(text).default([]);
const source = text.describe('Where these facts come from.');

export const packageNamePattern = /^(@[\w.~-]+\/)?\w[\w.~-]*$/;

/** A version on its own is a release of that one version. */
const releaseSchema = z.union([
  text.transform((version) => ({ name: version, versions: [version] })),
  z.strictObject({ name: text, versions: z.array(text).min(1) }),
]);

const pinsSchema = z
  .strictObject({
    options: names.describe("Keys that set the version in the client's options, or in those of one call."),
    setters: names.describe('Methods of the client that set the version.'),
    headers: names.describe('HTTP headers that carry the version.'),
    urls: z
      .array(text.regex(/^.+\{version\}/, 'needs some text and then {version}'))
      .default([])
      .describe('Parts of a request URL that carry the version.'),
    constants: z.record(z.string(), text).default({}).describe("The SDK's names for versions, as enum members."),
    latest: names.describe("The SDK's names for whichever version it was built for."),
    wrappers: names.describe('Other packages that make the client from options. A * stands for any text.'),
  })
  .refine(({ options, setters, headers, urls }) => [options, setters, headers, urls].flat().length > 0, {
    error: 'give at least one of options, setters, headers and urls',
  });

const releasesSchema = z.strictObject({
  source,
  list: z
    .array(releaseSchema)
    .min(1)
    .superRefine((list, context) => {
      const seen = new Set<string>();
      for (const [index, { versions }] of list.entries()) {
        for (const version of versions) {
          if (seen.has(version))
            context.addIssue({ code: 'custom', path: [index], message: `${version} is listed twice` });
          seen.add(version);
        }
      }
    })
    .describe('Oldest first. A move from one release to another breaks; a move within one does not.'),
  preview: text.optional().describe('A release name that may stand in for that of any listed version.'),
});

const defaultsSchema = z.strictObject({
  source,
  sdk: z
    .array(
      z.strictObject({
        from: text.refine((version) => validVersion(version) !== null, 'must be an exact version, such as 2.0.0'),
        version: text,
      }),
    )
    .default([])
    .describe('The version that the SDK sends unasked, from each SDK release on.'),
  otherwise: text.optional().describe("What the server assumes when none is sent. Default: the account's version."),
});

/** A vendor's file. */
export const vendorFileSchema = z.strictObject({
  version: z.literal(1).default(1).describe("This file's format."),
  name: text,
  sdk: text.regex(packageNamePattern, 'must be an npm package name').describe('The npm package of the SDK.'),
  packages: names.describe('Other packages that export the client. A * stands for any text.'),
  hosts: names.describe('Hosts of the API. Code that names one uses the vendor, with or without the SDK.'),
  pins: pinsSchema,
  releases: releasesSchema,
  defaults: defaultsSchema.optional(),
  search: names.describe('Code search queries. Default: the SDK with each option, and each header.'),
});

/** A vendor whose API has versions of its own. */
export type ApiVendor = z.infer<typeof vendorFileSchema> & { readonly kind: 'api' };

/** A plain npm package: the pin is its locked version, and a major breaks. */
interface PackageVendor {
  readonly kind: 'package';
  readonly name: string;
  readonly sdk: string;
}

export type Vendor = ApiVendor | PackageVendor;
