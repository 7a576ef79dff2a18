const json = (value: unknown) => JSON.stringify(value, null, 2);

/** In each, the root asks for sdk ^1.0.0 and has 1.2.3. With `hasMember`, apps/web asks for ^2.0.0 and has 2.1.0. */
export const samples: { title: string; file: string; hasMember: boolean; text: string }[] = [
  {
    title: 'npm 1',
    file: 'package-lock.json',
    hasMember: false,
    text: json({
      lockfileVersion: 1,
      dependencies: {
        other: { version: '1.0.0', dependencies: { sdk: { version: '1.9.0' } } },
        sdk: { version: '1.2.3' },
      },
    }),
  },
  {
    title: 'npm 2 and 3',
    file: 'npm-shrinkwrap.json',
    hasMember: true,
    text: json({
      lockfileVersion: 3,
      packages: {
        '': {},
        'apps/web': {},
        'apps/web/node_modules/sdk': { version: '2.1.0' },
        'node_modules/@types/sdk': { version: '1.8.0' },
        'node_modules/other/node_modules/sdk': { version: '1.9.0' },
        'node_modules/sdk': { version: '1.2.3' },
      },
    }),
  },
  {
    title: 'pnpm 5',
    file: 'pnpm-lock.yaml',
    hasMember: false,
    text: 'lockfileVersion: 5.4\n\nspecifiers:\n  sdk: ^1.0.0\n\ndependencies:\n  sdk: 1.2.3_peer@4.0.0\n\npackages:\n\n  /sdk/1.9.0:\n    dev: false\n',
  },
  {
    title: 'pnpm 6',
    file: 'pnpm-lock.yaml',
    hasMember: false,
    text: "lockfileVersion: '6.0'\n\ndevDependencies:\n  sdk:\n    specifier: ^1.0.0\n    version: 1.2.3(patch_hash=abc)\n",
  },
  {
    title: 'pnpm 9, after a document for the package manager',
    file: 'pnpm-lock.yaml',
    hasMember: true,
    text: `---
lockfileVersion: '9.0'
importers:
  .:
    configDependencies: {}
---
lockfileVersion: '9.0'
catalogs:
  default:
    sdk:
      specifier: ^2.0.0
      version: 2.1.0
importers:

  .:
    dependencies:
      sdk:
        specifier: ^1.0.0
        version: 1.2.3(@types/node@20.0.0)

  "apps/web":
    dependencies:
      'sdk':
        specifier: 'catalog:'
        version: "2.1.0"
snapshots:
  other@1.0.0:
    dependencies:
      sdk: 1.9.0
`,
  },
  {
    title: 'Yarn 1',
    file: 'yarn.lock',
    hasMember: true,
    text: `# yarn lockfile v1

"@types/sdk@^1.0.0":
  version "1.8.0"

"sdk@>= 1.0.0 < 2", sdk@^1.0.0:
  version "1.2.3"
  dependencies:
    version "^7.0.0"

sdk@^1.9.0:
  version "1.9.0"

sdk@^2.0.0, "sdk@^2.1.0":
  version "2.1.0"
`,
  },
  {
    title: 'Yarn Berry',
    file: 'yarn.lock',
    hasMember: true,
    text: `__metadata:
  version: 8

"sdk@npm:^1.0.0, sdk@npm:~1.2.0":
  version: 1.2.3
  resolution: "sdk@npm:1.2.3"

"sdk@npm:^1.9.0":
  version: 1.9.0

"sdk@npm:2.1.0":
  version: 2.1.0

"sdk@workspace:packages/sdk":
  version: 2.9.0
`,
  },
  {
    title: 'Bun',
    file: 'bun.lock',
    hasMember: true,
    text: `{
  "lockfileVersion": 1,
  "workspaces": { "": { "name": "root", }, "apps/web": { "name": "@shop/web", }, },
  "packages": {
    "sdk": ["sdk@1.2.3", "", {}, "sha512-x"],
    "other/sdk": ["sdk@1.9.0", "", {}, "sha512-x"],
    "@shop/web/sdk": ["sdk@2.1.0", "", {}, "sha512-x"],
  }
}`,
  },
  {
    title: 'Deno 2',
    file: 'deno.lock',
    hasMember: false,
    text: json({ version: '2', npm: { specifiers: { 'sdk@^1.0.0': 'sdk@1.2.3' } } }),
  },
  {
    title: 'Deno 3',
    file: 'deno.lock',
    hasMember: false,
    text: json({ version: '3', packages: { specifiers: { 'npm:sdk@^1.0.0': 'npm:sdk@1.2.3' } } }),
  },
  {
    title: 'Deno 5',
    file: 'deno.lock',
    hasMember: true,
    text: json({ version: '5', specifiers: { 'npm:sdk@1': '1.2.3_@types+node@20.0.0', 'npm:sdk@2': '2.1.0' } }),
  },
];
